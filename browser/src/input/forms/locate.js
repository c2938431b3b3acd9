/** Finding the counts among the lines, and the names beside them. */

import { cross, greatest, max, range } from "d3-array";
import { classKey, positiveByName } from "../words.js";
import { hasNumber, isNumber, looksNumeric } from "./lines.js";

/** @import { Line } from "./lines.js" */

/**
 * @typedef {object} Block
 * @property {Line[]} body
 * @property {number[]} columns
 * @property {Line} [header]
 * @property {number} side The column of the rows' names, or −1.
 * @property {number} shared How many names the header shares with the rows.
 */

/** A header may be a line of numbers, or stand up to two lines of titles above the first. */
const HEADER_OFFSETS = range(-3, 3);
const RATE = /^\d*(?:\.\d+|,\d\d?)%?$/;

/** Each table whose header names its rows or, failing those, each run of numbers. @param {Line[]} lines */
export function findBlocks(lines) {
  const runs = runsOfNumbers(lines);
  const named = runs.flatMap((run) => {
    const blocks = cross(HEADER_OFFSETS, [2, 1, 0], (offset, back) => {
      const at = lines.indexOf(run[0]) + offset;
      const [above, header, body] = [lines[at - 1], lines[at], run.slice(Math.max(0, offset + 1))];
      const side = (body[0]?.cells.findIndex(isNumber) ?? -1) - back;
      // A line of numbers that the line above names is a row, and no header.
      const isRow = offset >= 0 && above?.cells.filter(Boolean).includes(header?.cells[side]);
      return header && side >= 0 && !isRow ? namedBlock(header, body, side) : [];
    });
    return greatest(blocks.flat().reverse(), ({ shared }) => shared) ?? [];
  });
  return named.length ? named : runs.flatMap((run) => plainBlock(run, lines));
}

/** Consecutive lines of numbers. A blank line parts them unless both sides have as many cells. @param {Line[]} lines */
function runsOfNumbers(lines) {
  const filled = (/** @type {number} */ i) => lines[i].cells.filter(Boolean).length;
  /** @type {Line[][]} */
  const runs = [];
  for (const [i, line] of lines.entries()) {
    if (!hasNumber(line)) continue;
    const follows = i > 0 && hasNumber(lines[i - 1]);
    if (follows && (!line.afterGap || filled(i) === filled(i - 1))) runs.at(-1)?.push(line);
    else runs.push([line]);
  }
  return runs;
}

/** @param {Line} header @param {Line[]} run @param {number} side @returns {Block[]} */
function namedBlock(header, run, side) {
  const names = header.cells.slice(side + 1).filter(Boolean);
  // Rates under the counts, as SAS and SPSS print them, have no name of their own.
  const isRates = (/** @type {string[]} */ cells) => cells.every((c) => !c || RATE.test(c));
  const body = run.filter(({ cells }) => cells[side] || !isRates(cells.slice(side)));
  const keys = new Set(body.map(({ cells }) => classKey(cells[side])));
  const shared = new Set(names.map(classKey).filter((key) => keys.has(key))).size;
  // A line of bare numbers may be a row of counts, so it must name every row but the totals.
  const bare = header.cells.every((cell) => !cell || isNumber(cell));
  if (isNumber(header.cells[side]) || shared < (bare ? Math.max(2, body.length - 1) : 1)) return [];
  // If a class name stands left of a number here, this column holds counts and not names.
  const isName = (cell = "") => cell && header.cells.includes(cell);
  if (body.some(({ cells }) => isName(cells[side - 1]) && isNumber(cells[side]))) return [];
  const columns = usedColumns([header, ...body], Boolean).filter((j) => j > side);
  const counted = usedColumns(body, looksNumeric);
  return [
    {
      header,
      body,
      side,
      shared,
      columns: columns.filter((j) => header.cells[j] || counted.includes(j)),
    },
  ];
}

/** @param {Line[]} run @param {Line[]} lines @returns {Block[]} */
function plainBlock(run, lines) {
  // A title may end in a number too, so a table starts with two.
  let body = run.slice(run.findIndex(({ cells }) => cells.filter(looksNumeric).length > 1));
  if (body.length < 2) return [];
  let columns = usedColumns(body, isNumber);
  // Classes may be numbered along one side only.
  const top = columns.map((j) => body[0].cells[j] ?? "");
  if (body.length === columns.length + 1 && areCodes(top)) body = body.slice(1);
  const above = body[0].afterGap ? undefined : lines[lines.indexOf(body[0]) - 1];
  const first = body.map(({ cells }) => cells[columns[0]] ?? "");
  if (above && columns.length === body.length + 1 && areCodes(first)) columns = columns.slice(1);
  const names = columns.map((j) => above?.cells[j] ?? "");
  const side = body[0].cells.slice(0, columns[0]).findLastIndex(Boolean);
  // Over bare counts, words that run on from the margin are a title and not names.
  const isTitle = side < 0 ? /^[^\s|&]+(?: [^\s|&]+)+$/ : /matrix/i;
  const heads = names.every(Boolean) && (areCodes(names) || !isTitle.test(above?.text ?? ""));
  const header = heads ? above : undefined;
  return [{ body, columns, header, side, shared: 0 }];
}

/** @param {Line[]} lines @param {(cell: string) => boolean} counts */
function usedColumns(lines, counts) {
  const all = range(max(lines, ({ cells }) => cells.length) ?? 0);
  return all.filter((j) => lines.some(({ cells }) => counts(cells[j])));
}

/** Whether they only number the classes, or are a yes and a no. @param {string[]} cells */
const areCodes = (cells) =>
  [0, 1].some((first) => cells.every((cell, i) => cell === `${first + i}`)) ||
  positiveByName(cells) >= 0;
