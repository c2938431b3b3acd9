/** What the text of one cell means. */

import { range } from "d3-array";
import { readNumber } from "../../input/number.js";

/**
 * @typedef {string | number} Cell A number comes only from a format that has types.
 * @typedef {object} Batch
 * @property {Cell[][]} rows
 * @property {number[] | Uint32Array} lines The line on which each row starts.
 * @property {number} progress The share of the file read so far.
 */

const ZERO = "0".charCodeAt(0);
const EMPTY = /^("?)(nan)?\1$/i;
const MISSING = /^("?)(nan|na|n\/a|#n\/a|<na>|null|\\n)?\1$/i;
/** No number has any letter but the e of an exponent. */
const WORD = /[a-df-z]/i;
/** Visible ASCII without quotation marks, which needs no tidying. */
const TIDY = /^[!#-~]*$/;
/** Small batches keep rows short-lived, which makes garbage collection cheap. */
const BATCH_ROWS = 4000;
const TRUTHS = new Map([
  ["true", 1],
  ["false", 0],
]);

/** Without the spaces, or the quotes that a space after the separator leaves in place. */
export const trimmed = (/** @type {string} */ text) => text.trim().replace(/^"(.*)"$/s, "$1");

/** A value of a format that has types. @param {unknown} value @returns {Cell} */
export function cellOf(value) {
  if (typeof value === "string" || typeof value === "number") return value;
  if (Array.isArray(value)) return `[${value.map(cellOf).join("; ")}]`;
  if (!(value instanceof Object)) return String(value ?? "");
  return JSON.stringify(value, (_, part) => (typeof part === "bigint" ? String(part) : part));
}

/**
 * Rows `from` to `to` of a table that is in memory, and has `length` rows in all.
 * @param {(row: number) => Cell[]} rowAt @param {number} from @param {number} to @param {number} length
 */
export async function* batchesOf(rowAt, from, to, length) {
  for (let start = from; start < to; start += BATCH_ROWS) {
    const lines = range(start + 1, Math.min(start + BATCH_ROWS, to) + 1);
    yield {
      rows: lines.map((line) => rowAt(line - 1)),
      lines,
      progress: (start + lines.length) / length,
    };
  }
}

export const isBlank = (/** @type {Cell[]} */ row) => row.every((cell) => !String(cell).trim());

export const isEmpty = (/** @type {string} */ text) => EMPTY.test(text.trim());

/** Also true of words such as NA, which a reader may choose to keep as a class. */
export const isMissing = (/** @type {string} */ text) => MISSING.test(text.trim());

/**
 * NaN if it is none. NumPy writes a row of one score as [0.92].
 * @param {string} text @param {import("../../input/number.js").DecimalMark} mark
 */
export function numberIn(text, mark) {
  const quick = plainDecimal(text, mark);
  if (quick !== undefined || WORD.test(text)) return quick ?? Number.NaN;
  const number = readNumber(text, mark);
  return Number.isNaN(number)
    ? readNumber(trimmed(text).replace(/^\[(.*)\]$/, "$1"), mark)
    : number;
}

/**
 * A number such as 0.875, read quickly; undefined for any other kind. Up to 15 digits and their
 * power of ten are exact in doubles, so the one division rounds correctly.
 * @param {string} text @param {import("../../input/number.js").DecimalMark} mark
 */
function plainDecimal(text, mark) {
  if (!mark || text.length < 3 || text[1] !== mark) return undefined;
  let digits = 0;
  let power = 1;
  for (let at = 0; at < text.length; at++) {
    if (at === 1) continue;
    const digit = text.charCodeAt(at) - ZERO;
    if (digit < 0 || digit > 9) return undefined;
    digits = 10 * digits + digit;
    if (at) power *= 10;
  }
  if (text.length <= 16) return digits / power;
  return mark === "." ? Number(text) : undefined;
}

export const isNumber = (/** @type {string} */ cell) => !Number.isNaN(numberIn(cell, "."));

/** Without differences that cannot be seen, such as kinds of space. @param {string} label */
export const tidy = (label) =>
  TIDY.test(label)
    ? label
    : trimmed(
        label
          .normalize("NFKC")
          .replace(/\s+/g, " ")
          .replace(/[\p{Cc}\p{Cf}]/gu, ""),
      );

/**
 * What " 1", "1.0" and "True" have in common, or "Fraud" and "fraud".
 * @param {string} label
 * @returns {string | number}
 */
export function meaning(label) {
  const text = tidy(label).toLowerCase();
  const number = WORD.test(text) || /[ _%'’]/.test(text) ? Number.NaN : readNumber(text, ".");
  // Long codes stay text, because doubles would merge those that differ in the last digit.
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : (TRUTHS.get(text) ?? text);
}

/** Numbers in order, then words. @param {string} a @param {string} b */
export function byMeaning(a, b) {
  const [x, y] = [a, b].map((label) =>
    typeof meaning(label) === "number" ? meaning(label) : label,
  );
  if (typeof x !== typeof y) return typeof x === "number" ? -1 : 1;
  return (x === y ? a < b : x < y) ? -1 : 1;
}
