/** A small table of rows, as it is pasted from a spreadsheet, a CSV file or Markdown. */

import Papa from "papaparse";
import { MAX_ROWS } from "../data/rows-example.js";
import { gettext, ngettext } from "../text/messages.js";
import { isAmbiguous, READS_COMMAS } from "../text/numerals.js";
import { Refusal } from "../text/refusal.js";
import { grouped, quoted } from "../text/wording.js";
import { markOf, readValue } from "./number.js";
import { readQuantity, withoutUnit, writeQuantity } from "./quantity.js";
import { isTotal } from "./words.js";

/** @import { Quantity } from "../formulas/types.js" */
/** @import { DecimalMark } from "./number.js" */

/** @typedef {{line: number, cells: string[]}} Line */

/** The comma and the space come last, since they can also stand inside a number. */
const SEPARATORS = ["\t", ";", "|", ",", " "];
const MAX_LENGTH = 1_000_000;
const TOO_MANY = gettext("This calculator takes up to {most} rows.", { most: grouped(MAX_ROWS) });

/**
 * Columns are found by name, in any order and among others. Without a header, there must be just
 * as many as are asked for. Throws a Refusal.
 * @param {string} text
 * @param {Quantity[]} columns
 * @param {DecimalMark} chosen The reader's answer to `ambiguous`.
 * @returns {{rows: string[][], hasHeader: boolean} | {ambiguous: string}} A cell that can be read is
 *   given in our own notation, and any other as it was typed.
 */
export function readRows(text, columns, chosen = null) {
  if (text.length > MAX_LENGTH) throw new Refusal(TOO_MANY);
  const splits = SEPARATORS.map((separator) => ({ separator, lines: split(text, separator) }));
  // Where 1,5 is a number, only a header can show that such commas part the cells.
  const hasDecimalCommas = READS_COMMAS && /\d,\d/.test(text);
  const plausible = splits.filter(({ separator }) => separator !== "," || !hasDecimalCommas);
  const { separator, rows, hasHeader } =
    withHeader(splits, columns) ?? withoutHeader(plausible, columns);
  if (rows.length > MAX_ROWS) throw new Refusal(TOO_MANY);
  const numerals = rows.flatMap((row) => row.map((cell, at) => withoutUnit(columns[at], cell)));
  const mark = markOf(numerals) ?? (separator === "," && columns.length > 1 ? "." : chosen);
  // Semicolons suggest a decimal comma, and so cast doubt on a point too.
  const inDoubt = (/** @type {string} */ cell) =>
    isAmbiguous(cell.replace("%", "")) && (READS_COMMAS || separator === ";" || cell.includes(","));
  const ambiguous = mark ? undefined : numerals.find(inDoubt);
  if (ambiguous) return { ambiguous };
  /** @param {string} cell @param {number} at */
  function tidy(cell, at) {
    const anyValue = /** @type {Quantity} */ ({
      ...columns[at],
      range: [null, null],
      integer: false,
    });
    const reading = readQuantity(anyValue, cell, mark ?? ".");
    return "value" in reading ? writeQuantity(anyValue, reading.value) : cell;
  }
  return { rows: rows.map((row) => row.map(tidy)), hasHeader };
}

/** @param {Quantity[]} columns @param {string[][]} rows */
export function writeRows(columns, rows) {
  return Papa.unparse([columns.map(({ name }) => name), ...rows], { newline: "\n" });
}

/** The lines that hold more than a rule or a fence. @param {string} text @param {string} separator @returns {Line[]} */
function split(text, separator) {
  const even = text.replace(/\r\n?/g, "\n").replace(/^ +|(?<! ) +$/gm, "");
  const bare = separator === " " ? even.replace(/ +/g, " ") : even.replace(/^\||\|$/gm, "");
  const { data } = Papa.parse(bare, { delimiter: separator, newline: "\n" });
  return /** @type {string[][]} */ (data)
    .map((cells, at) => ({ line: at + 1, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => !/^(?:[-:]{2,}|```\w*)?$/.test(cells.join("")));
}

/** @param {{separator: string, lines: Line[]}[]} splits @param {Quantity[]} columns */
function withHeader(splits, columns) {
  for (const { separator, lines } of splits) {
    const top = lines.findIndex(({ cells }) =>
      columns.every((column) => cells.some((cell) => names(cell, column))),
    );
    if (top < 0) continue;
    const header = lines[top].cells;
    const places = columns.map((column) => {
      const found = header.flatMap((cell, at) => (names(cell, column) ? at : []));
      if (found.length > 1)
        throw new Refusal(
          gettext("Two columns are called {name}. Remove one.", { name: quoted(column.name) }),
        );
      return found[0];
    });
    const body = lines.slice(top + 1);
    const last = (/** @type {string[]} */ cells) => cells.findLastIndex(Boolean);
    const uneven = body.find(
      ({ cells }) => last(cells) >= header.length || cells.length <= last(header),
    );
    if (uneven) {
      throw new Refusal(
        ngettext(
          "Line {line} has {count} cell, and the header has {wanted}.",
          "Line {line} has {count} cells, and the header has {wanted}.",
          uneven.cells.length,
          { line: uneven.line, wanted: header.length },
        ),
      );
    }
    const total = body.find(({ cells }) => cells.some((cell) => isTotal(cell)));
    if (total)
      throw new Refusal(
        gettext("Line {line} is a total, which would be counted as a row. Remove it.", {
          line: total.line,
        }),
      );
    const rows = body.map(({ cells }) => places.map((at) => cells[at]));
    return { separator, rows, hasHeader: true };
  }
}

/** @param {{separator: string, lines: Line[]}[]} splits @param {Quantity[]} columns */
function withoutHeader(splits, columns) {
  const isNumber = (/** @type {string} */ cell, /** @type {number} */ at) =>
    "value" in readValue(withoutUnit(columns[at], cell), ",");
  for (const { separator, lines } of splits) {
    const cells = lines.map((line) => line.cells);
    const rows =
      columns.length === 1 && cells.length === 1 ? cells[0].map((cell) => [cell]) : cells;
    const fits = rows.every(({ length }) => length === columns.length);
    if (fits && (rows[0] ?? []).every(isNumber)) return { separator, rows, hasHeader: false };
  }
  const wanted = columns.map(({ name }) => name).join(",");
  throw new Refusal(
    gettext("The columns could not be found. Start with the line {header}.", {
      header: quoted(wanted),
    }),
  );
}

/** Whether a heading is a column's, with its unit or without. @param {string} heading @param {Quantity} column */
function names(heading, { name, description, unit }) {
  const folded = (/** @type {string} */ text) =>
    text
      .replace(`(${unit})`, "")
      .toLowerCase()
      .replace(/[\s_`*]/g, "");
  return Boolean(folded(heading)) && [name, description].map(folded).includes(folded(heading));
}
