/** A whole file as columns. It is read once; every choice about it is then made in memory. */

import { bisectRight, sum } from "d3-array";
import { isTotal } from "../../input/words.js";
import { Refusal } from "../../text/refusal.js";
import { counted, grouped, quoted } from "../../text/wording.js";
import { isChosen, yesOrNo } from "../choices.js";
import { LIMITS, tooManyColumns, tooManyScores, tooManyValues } from "../limits.js";
import { isBlank, trimmed } from "./cells.js";
import { ColumnReader, numbersOf } from "./column.js";
import { hintOf, isModel } from "./column-names.js";
import * as delimited from "./formats/delimited.js";
import * as jsonLines from "./formats/json-lines.js";
import { findHeader } from "./header.js";
import { RowList } from "./row-list.js";

/**
 * @import { Choices, Layout, Upload } from "../choices.js"
 * @import { Batch, Cell } from "./cells.js"
 * @import { Column, Heading } from "./column.js"
 *
 * @typedef {object} Source A file of any format as rows of cells.
 * @property {string} format
 * @property {Layout} layout As much of it as the format has.
 * @property {AsyncGenerator<Batch>} batches
 * @property {string[]} notes Complete once the batches have been read.
 * @property {string[]} [names] Where the format names its columns. More may come with any batch.
 * @property {string[]} [sheets]
 *
 * @typedef {object} Table
 * @property {string} name The file's, in quotation marks.
 * @property {Column[]} columns
 * @property {number} length
 * @property {(row: number) => number} lineOf
 * @property {string[]} notes
 * @property {Preview} preview
 * @property {{id: string | null, ids: string[]}} [join] The column that joined it, and all that could.
 *
 * @typedef {{format: string, layout: Layout, sheets?: string[], rows: string[][]}} Preview
 *
 * @typedef {object} Options
 * @property {Choices} choices
 * @property {boolean} isJoined
 * @property {(preview: Preview) => void} onPreview
 * @property {(share: number) => void} onProgress
 */

const SAMPLE_ROWS = 300;
/** By this row, a column with too many classes has shown it. */
const EARLY_ROWS = 4000;
const PREVIEW_ROWS = 5;
/** With fewer rows, a label that occurs once is nothing odd. */
const FEWEST_ROWS = 10;
/** Past this many cells, a many-valued column is kept only if its name or the reader asks for it. */
const LARGE_FILE_CELLS = 3e7;

/** By a file's first bytes, whatever it is called. @param {Upload} upload */
export async function openSource(upload) {
  if (upload.file.size > LIMITS.bytes) {
    throw new Refusal(`This file is over the limit of ${LIMITS.bytes / 1e9} GB.`);
  }
  const start = await upload.file.slice(0, 20).text();
  if (start.startsWith("PK\x03\x04")) return (await import("./formats/workbook.js")).open(upload);
  if (start.startsWith("PAR1\x15")) return (await import("./formats/parquet.js")).open(upload);
  return (/^\s*\[?\s*\{/.test(start) ? jsonLines : delimited).open(upload);
}

/** @param {Upload} upload @param {Options} options @returns {Promise<Table>} */
export async function readTable(upload, options) {
  const name = quoted(upload.file.name);
  const source = await openSource(upload);
  const { format, layout, sheets } = source;
  const sample = await peek(source);
  if (!sample.length) throw new Refusal(`${name} is empty.`);
  const rows = sample.map(({ row }) => row);
  const shown = [...(source.names ? [source.names] : []), ...rows].slice(0, PREVIEW_ROWS);
  const preview = { format, layout, sheets, rows: shown };
  options.onPreview(preview);
  const header = source.names ? undefined : findHeader(rows, upload);
  const { names = header?.names ?? [] } = source;
  const firstLine = sample[header?.start ?? 0].line;
  if (header) layout.hasHeader = header.hasHeader;

  /** @type {{heading: Heading, reader: ColumnReader}[]} */
  const readers = [];
  const index = new LineIndex();
  const firstCase = firstLine + Number(Boolean(header?.hasHeader));
  const finish = (/** @type {number} */ length) =>
    readers.map(({ heading, reader }) => ({
      ...heading,
      ...reader.finish(length, index.lineOf(length - 1)),
    }));
  for await (const batch of caseRows(source, names, firstCase, header?.mayRepeat)) {
    if (names.length > LIMITS.columns) throw tooManyColumns();
    for (const each of names.slice(readers.length)) {
      const heading = headingOf(upload, each, readers.length);
      const keep = (/** @type {number} */ room) => whatToKeep(heading, room, names.length, options);
      const mark = layout.mark === undefined ? "." : layout.mark;
      readers.push({ heading, reader: new ColumnReader(mark, keep) });
    }
    const start = index.length;
    index.extend(batch.lines);
    // Rows vary in length, so the forecast has a margin. Memory that is never written costs nothing.
    const room = Math.ceil((index.length / batch.progress) * 1.2);
    if (index.length > LIMITS.rows || room > 2 * LIMITS.rows) {
      throw new Refusal(`There are more rows than the limit of ${grouped(LIMITS.rows)}.`);
    }
    for (const [place, { reader }] of readers.entries()) reader.append(batch, place, start, room);
    // In a long file of two columns, no later row or other choice could mend too many classes.
    if (
      start < EARLY_ROWS &&
      index.length >= EARLY_ROWS &&
      batch.progress < 0.5 &&
      names.length <= 2
    ) {
      const truth = finish(index.length).find(({ hint, numeric }) => hint === "truth" && !numeric);
      if (truth && truth.values.size > LIMITS.classes) throw tooManyValues(truth);
    }
    options.onProgress(batch.progress);
  }
  if (!index.length) throw new Refusal(`${name} has a header but no rows.`);

  const lastLine = index.lineOf(index.length - 1);
  if (header)
    layout.hasFooter ??= endsInFooter(finish(index.length), index.length, lastLine, upload);
  const length = index.length - Number(Boolean(layout.hasFooter));
  const facts = [
    format,
    layout.mark === "," && "decimal commas",
    header?.start && `the text above line ${firstLine} skipped`,
    header && !header.hasHeader && `no header, so line ${firstLine} is a case`,
    layout.hasFooter && `line ${lastLine} left out as a summary`,
  ];
  const summary = `${name}: ${facts.filter(Boolean).join("; ")}.`;
  const notes = [summary, ...source.notes];
  return { name, columns: finish(length), length, lineOf: index.lineOf, notes, preview };
}

/**
 * What is worth its memory, of a column with too many values for codes.
 * @param {Heading} heading @param {number} rows As forecast. @param {number} width @param {Options} options
 */
function whatToKeep(heading, rows, width, { choices, isJoined }) {
  // The forecast may be high, so only a file far past the limit is refused by it.
  if (isModel(heading) && rows > 1.8 * LIMITS.scoredRows) {
    if (choices.score === null) return undefined;
    throw tooManyScores();
  }
  if (isModel(heading) || heading.hint === "weight" || isChosen(heading, choices)) return "numbers";
  if (heading.hint === "id") return isJoined ? "ids" : undefined;
  return rows * width > LARGE_FILE_CELLS ? undefined : isJoined ? "ids" : "numbers";
}

/** @param {Upload} upload @param {string} name @param {number} place @returns {Heading} */
const headingOf = ({ id }, name, place) => ({
  key: `#${id}/${place}`,
  upload: id,
  name: name || `Column ${place + 1}`,
  isNamed: /\p{L}/u.test(name),
  hint: hintOf(name),
});

/** The first rows that are not blank, as text. The source still yields them later. @param {Source} source */
async function peek(source) {
  const { batches } = source;
  /** @type {Batch[]} */
  const seen = [];
  const found = [];
  while (found.length < SAMPLE_ROWS) {
    const { done, value: batch } = await batches.next();
    if (done) break;
    const before = found.length;
    for (let at = 0; at < batch.rows.length && found.length < SAMPLE_ROWS; at++) {
      const row = batch.rows[at];
      if (!isBlank(row)) found.push({ row: row.map(String), line: batch.lines[at] });
    }
    if (found.length > before) seen.push(batch);
  }
  source.batches = (async function* () {
    yield* seen;
    yield* batches;
  })();
  return found;
}

/**
 * The rows that are cases, all of one width.
 * @param {Source} source @param {string[]} names @param {number} firstLine
 * @param {boolean} [mayRepeat] Whether a row that equals the header is the header again.
 * @returns {AsyncGenerator<Batch>}
 */
async function* caseRows({ batches, notes, names: keys }, names, firstLine, mayRepeat) {
  const [short, repeated] = [new RowList(), new RowList()];
  const isHeader = (/** @type {Cell[]} */ row) =>
    row.every((cell, at) => trimmed(`${cell}`) === names[at]);
  const initial = names[0]?.charCodeAt(0);
  /** A quick test, which most rows pass, that a row is neither blank nor the header. @param {Cell} first */
  function isSurelyCase(first) {
    if (typeof first !== "string") return first !== undefined;
    const code = first.charCodeAt(0);
    return code > 34 && code < 127 && (code !== initial || !first.includes(names[0]));
  }
  for await (const { rows, lines, progress } of batches) {
    let kept = 0;
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at];
      const line = lines[at];
      const isDoubtful = !isSurelyCase(row[0]);
      if (line < firstLine || (isDoubtful && isBlank(row))) continue;
      if (isDoubtful && mayRepeat && isHeader(row)) repeated.add(line);
      else {
        if (row.length < names.length && !keys) short.add(line);
        rows[kept] = row.length === names.length ? row : fitted(row, line, names);
        lines[kept++] = line;
      }
    }
    rows.length = kept;
    if (kept) yield { rows, lines: lines.slice(0, kept), progress };
  }
  if (repeated.count) notes.push(`Left out for repeating the header: ${repeated}.`);
  if (short.count) notes.push(`Too few fields, so the last read as empty: ${short}.`);
}

/** @param {Cell[]} row @param {number} line @param {string[]} names */
function fitted(row, line, names) {
  if (isBlank(row.slice(names.length))) return names.map((_, at) => row[at] ?? "");
  throw new Refusal(
    `Line ${line} has ${row.length} fields, but the table has ${counted(names.length, "column")}. ` +
      "Put quotation marks round any value that holds the separator.",
  );
}

/**
 * A last row that starts with a word found in no other is a summary if it holds a column's sum.
 * @param {Column[]} columns @param {number} length @param {number} line @param {Upload} upload
 */
function endsInFooter(columns, length, line, upload) {
  const [{ fault, spellings, values }] = columns;
  const caption = fault?.line === line ? fault : spellings.find((each) => each.line === line);
  if (length < 3 || !caption?.text.trim() || !Number.isNaN(caption.number)) return false;
  if (isTotal(trimmed(caption.text).replace(/:$/, ""))) return true;
  if (length < FEWEST_ROWS || (caption !== fault && values.size > length / 4)) return false;
  // The column holds the sum itself too, so it adds up to twice that.
  const isSum = (/** @type {Float64Array} */ numbers) =>
    numbers[length - 1] > 1 && Math.abs(sum(numbers) / numbers[length - 1] - 2) < 1e-3;
  if (columns.some((column) => column.numeric && isSum(numbersOf(column)))) return true;
  const text = `Only the last row starts with ${quoted(caption.text)}. Is it a case?`;
  throw yesOrNo(text, "hasFooter", upload, ["Leave it out", "It is a case"]);
}

/** The line of each row. Only the rows that follow a skipped line are stored. */
class LineIndex {
  length = 0;
  #rows = [0];
  #gaps = [0];

  /** @param {Batch["lines"]} lines */
  extend(lines) {
    for (let at = 0; at < lines.length; at++) {
      const gap = lines[at] - this.length++;
      if (gap === this.#gaps[this.#gaps.length - 1]) continue;
      this.#rows.push(this.length - 1);
      this.#gaps.push(gap);
    }
  }

  /** @param {number} row */
  lineOf = (row) => row + this.#gaps[bisectRight(this.#rows, row) - 1];
}
