/** Telling a table's header from the title above it and the cases below it. */

import { greatest, mode, rollup } from "d3-array";
import { Refusal } from "../../text/refusal.js";
import { yesOrNo } from "../choices.js";
import { isMissing, isNumber, meaning, trimmed } from "./cells.js";
import { hintOf } from "./column-names.js";

const SEARCHED_ROWS = 30;

/**
 * Where the table starts, and its columns' names, which are empty if it has no header.
 * @param {string[][]} rows The first rows of a file, without the blank ones.
 * @param {import("../choices.js").Upload} upload
 */
export function findHeader(rows, upload) {
  requireRowsOfCases(rows.map((row) => row.map(trimmed)));
  const width = mode(rows.toReversed(), (row) => row.length) ?? 0;
  const candidates = describeRows(rows, width);
  const body = candidates.findIndex(({ isCase }, at) => isCase && candidates[at + 1]?.isCase);
  const above = candidates.slice(0, body < 0 ? Math.max(1, candidates.length - 1) : body);
  const header = greatest(above.toReversed(), ({ names, size }) => names * width + size);
  const start = (header ?? candidates[0])?.at ?? 0;
  // pandas heads unnamed columns 0,1, and with its index ,0,1.
  const numbers = rows[start].filter((cell, at) => at || cell);
  const isNumbered = numbers.length > 1 && numbers.every((cell, at) => cell === String(at));
  const hasIndex = !rows[start][0] && rows[start + 1]?.[0] === "0";
  if (!header && isNumbered && !hasIndex && upload.layout.hasHeader === undefined) {
    const text = `The first row is ${numbers.join(", ")}. Is it a case?`;
    throw yesOrNo(text, "hasHeader", upload, ["It numbers the columns", "It is a case"]);
  }
  const hasHeader = upload.layout.hasHeader ?? Boolean(header || (isNumbered && hasIndex));
  const names = hasHeader ? namesOf(rows[start], rows.slice(start + 1)) : Array(width).fill("");
  return { start, hasHeader, names, mayRepeat: Boolean(header) && hasHeader };
}

/** For each early row of full width: its number of column names, and whether it looks like a case. @param {string[][]} rows @param {number} width */
function describeRows(rows, width) {
  // A repeated header counts once, or its names would look like recurring labels.
  const keyed = (/** @type {string[]} */ row) => row.filter(isName).length > 1 && row.join();
  const once = new Map(rows.map((row, at) => [keyed(row) || at, row]));
  const counts = rollup([...once.values()].flat(), (cells) => cells.length, meaning);
  const recurs = (/** @type {string} */ cell) => Number(counts.get(meaning(cell))) > 1;
  const last = rows.slice(-SEARCHED_ROWS);
  // "class 7" could be a name, but not in a column that also holds "class 12".
  const stemOf = (/** @type {string} */ cell = "") => cell.replace(/\d+/g, "0");
  const isOneOfSeries = (/** @type {string} */ cell, /** @type {number} */ column) =>
    last.some((row) => row[column] !== cell && stemOf(row[column]) === stemOf(cell));
  const isNumeric = (/** @type {number} */ at) =>
    last.filter((row) => isNumber(row[at] ?? "")).length * 2 >= last.length;
  const numeric = Array.from({ length: width }, (_, at) => isNumeric(at));
  return rows
    .slice(0, SEARCHED_ROWS)
    .map((row, at) => {
      const cells = row.filter((cell) => !isMissing(cell));
      const names = row.filter(
        (cell, column) => isName(cell) && !recurs(cell) && !isOneOfSeries(cell, column),
      ).length;
      const fits = row.filter((cell, column) =>
        isNumber(cell) ? numeric[column] : !isMissing(cell) && recurs(cell),
      ).length;
      const isCase = at ? fits > 0 && names < 2 : fits * 2 >= cells.length && !names;
      const headsNumbers = row.some((c, i) => numeric[i] && !isNumber(c) && !isMissing(c));
      return { at, row, size: cells.length, names, isCase: isCase && !headsNumbers };
    })
    .filter(({ row }) => row.length >= width - 1 && !/^\s*#\s.*:/.test(row[0]))
    .filter(({ size, isCase }) => isCase || size >= Math.min(2, width));
}

/** @param {string} cell */
const isName = (cell) => !isMissing(cell) && !isNumber(cell) && Boolean(hintOf(cell));

/**
 * NumPy's savetxt puts # before the header; R's write.table leaves out the column of row names.
 * @param {string[]} header @param {string[][]} cases
 */
function namesOf(header, cases) {
  if (header[0] === "#" && header.length > cases[0]?.length) return header.slice(1);
  const hasRowNames =
    cases.every((row) => row.length === header.length + 1) &&
    cases.some((row) => row[header.length].trim()) &&
    new Set(cases.map((row) => row[0])).size === cases.length;
  return [...(hasRowNames ? [""] : []), ...header.map(trimmed)];
}

/** Refuses tables whose rows are not cases, though they could be read so. @param {string[][]} rows */
function requireRowsOfCases([first, ...body]) {
  const cells = first.filter(Boolean);
  if (body.length === 1 && cells.length > 3 && new Set(cells).size < cells.length) {
    throw new Refusal("The cases run across two rows. Transpose them: one case to a row.");
  }
  const [corner, ...names] = first;
  const isSquare =
    body.length > 1 && [names.length, new Set(names).size].every((n) => n === body.length);
  const hasCounts = body.every(([name, ...rest]) => names.includes(name) && rest.every(isNumber));
  if (isSquare && hasCounts && !isNumber(corner)) {
    const advice = "Paste it into the two-class or multiclass calculator.";
    throw new Refusal(`This is a confusion matrix. ${advice}`);
  }
}
