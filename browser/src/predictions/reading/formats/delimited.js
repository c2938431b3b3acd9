/** CSV and its relatives. */

import { greatest, mode } from "d3-array";
import Papa from "papaparse";
import { markOf } from "../../../input/number.js";
import { Question } from "../../choices.js";
import { LIMITS } from "../../limits.js";
import { isBlank } from "../cells.js";
import { RowList } from "../row-list.js";
import { encodingOf, overlong, pieces } from "./text.js";

/** @import { Upload } from "../../choices.js" */
/** @import { Source } from "../table.js" */

/** Where two fit equally well the earlier wins, as in 1;0,5. */
const SEPARATORS = new Map([
  ["\t", "tabs"],
  [";", "semicolons"],
  ["|", "vertical bars"],
  [",", "commas"],
  [" ", "spaces"],
]);
const SAMPLE_LINES = 300;

/** @param {Upload} upload @returns {Promise<Source>} */
export async function open(upload) {
  const encoding = await encodingOf(upload);
  let opening = "";
  for await (const { text } of pieces(upload, encoding)) {
    opening += text;
    if (opening.length > LIMITS.lineLength || lineBreaks(opening) > SAMPLE_LINES) break;
  }
  const { separator, rows } = bestSplit(opening.split("\n", SAMPLE_LINES).join("\n"));
  const mark = markOf(rows.flat()) ?? (separator === "," ? "." : null);
  const layout = { encoding, mark, quotes: true, ...upload.layout };
  const [width, notes] = [mode(rows, (row) => row.length) ?? 1, /** @type {string[]} */ ([])];
  const format = `${encoding} text separated by ${SEPARATORS.get(separator)}`;
  return { format, layout, notes, batches: batches(upload, { layout, notes }, separator, width) };
}

/** The rows under the separator that gives the most of them one width. @param {string} text */
function bestSplit(text) {
  const splits = [...SEPARATORS.keys()].map((separator) => {
    const rows = split(text, separator, true, true).rows.filter((row) => !isBlank(row));
    const width = mode(rows.toReversed(), (row) => row.length) ?? 0;
    const share = rows.filter((row) => row.length === width).length / rows.length;
    return { separator, rows, fit: width > 1 && isPlausible(separator, rows, width) ? share : 0 };
  });
  const marked = splits.filter(({ separator, fit }) => separator !== " " && fit);
  return greatest(marked.length ? marked : splits, ({ fit }) => fit) ?? splits[0];
}

/** @param {string} separator @param {string[][]} rows @param {number} width */
function isPlausible(separator, [first, ...rows], width) {
  // Runs of spaces would shift the columns.
  if (separator === " ") return rows.every((row) => row.length === width && !row.includes(""));
  // One named column of numbers such as 0,875 is not two columns.
  const isDecimal = (/** @type {string[]} */ row) => /^0,\d{3,}$/.test(row.join());
  return !(separator === "," && first.length === 1 && width === 2 && rows.some(isDecimal));
}

/** @param {Upload} upload @param {Pick<Source, "layout" | "notes">} source @param {string} separator @param {number} width */
async function* batches(upload, { layout, notes }, separator, width) {
  let [rest, line] = ["", 1];
  const spanning = new RowList();
  for await (const { text, progress } of pieces(upload, layout.encoding ?? "")) {
    const read = () => split(rest + text, separator, layout.quotes, progress === 1, line);
    let part = read();
    const isRows = (/** @type {string} */ value) =>
      value.split("\n").every((each) => !each || each.split(separator).length >= width);
    const swallowing = part.spanning.find(({ row }) => isRows(row.join(separator)))?.line;
    const unclosed = part.unclosed ?? (upload.layout.quotes ? undefined : swallowing);
    if (unclosed && layout.quotes) {
      // Tab-separated text is often written with no quoting at all; comma-separated text is not.
      if (separator !== "\t" || upload.layout.quotes) throw strayQuote(unclosed, part, upload);
      notes.push(`Quotation marks are read as text, since line ${unclosed} leaves one open.`);
      layout.quotes = false;
      part = read();
    }
    [rest, line] = [part.rest, part.nextLine];
    if (rest.length > LIMITS.lineLength) throw overlong(line);
    for (const each of part.spanning) spanning.add(each.line);
    yield { rows: part.rows, lines: part.lines, progress };
  }
  if (spanning.count) notes.push(`A quoted value runs over several lines in ${spanning}.`);
}

/** @param {number} line @param {{unclosed?: number}} part @param {Upload} upload */
function strayQuote(line, { unclosed }, { id }) {
  /** @type {Question["options"]} */
  const options = [[{ quotes: false }, "Quotation marks are ordinary text"]];
  if (!unclosed) options.push([{ quotes: true }, "They enclose one value"]);
  const text = `Line ${line} opens a quotation mark that its field does not close. How is it meant?`;
  return new Question(text, options, id);
}

/**
 * The rows of some text. Unless it is `complete`, its unfinished last row comes back as `rest`.
 * @param {string} text @param {string} separator
 * @param {boolean | undefined} quotes @param {boolean} complete
 */
function split(text, separator, quotes, complete, firstLine = 1) {
  const isQuoted = quotes && text.includes('"');
  /** @type {{data: string[][], errors: {row?: number}[], meta: {cursor: number}}} */
  const {
    data: rows,
    errors,
    meta,
  } = isQuoted
    ? new Papa.Parser({ delimiter: separator, newline: "\n" }).parse(text, 0, !complete)
    : splitUnquoted(complete ? `${text}\n` : text, separator);
  const rowEnds = rows.length - Number(complete);
  const spansLines = isQuoted && lineBreaks(text.slice(0, meta.cursor)) > rowEnds;
  /** @type {{row: string[], line: number}[]} */
  const spanning = [];
  let nextLine = firstLine;
  const lines = new Uint32Array(rows.length);
  for (let at = 0; at < rows.length; at++) {
    const breaks = spansLines ? lineBreaks(rows[at].join("")) : 0;
    if (breaks) spanning.push({ row: rows[at], line: nextLine });
    lines[at] = nextLine;
    nextLine += 1 + breaks;
  }
  const rest = text.slice(meta.cursor);
  const runaway = rest.length > LIMITS.lineLength && rest.includes("\n") ? nextLine : undefined;
  const unclosed = errors.map(({ row = 0 }) => lines[row]).find(Boolean) ?? runaway;
  return { rows, lines, nextLine, spanning, unclosed, rest };
}

/**
 * What Papa Parse gives for the whole lines, but sooner: each row is made as long as the one
 * before, where Papa's grow and leave more garbage.
 * @param {string} text @param {string} separator
 */
function splitUnquoted(text, separator) {
  const data = [];
  let cursor = 0;
  let width = 0;
  let next = text.indexOf(separator);
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", cursor)) {
    const row = new Array(width);
    for (width = 0; next >= 0 && next < end; next = text.indexOf(separator, cursor)) {
      row[width++] = text.slice(cursor, next);
      cursor = next + 1;
    }
    row[width++] = text.slice(cursor, end);
    if (row.length > width) row.length = width;
    data.push(row);
    cursor = end + 1;
  }
  return { data, errors: [], meta: { cursor } };
}

/** @param {string} text */
function lineBreaks(text) {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
