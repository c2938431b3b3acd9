/** Columns of exact numbers, for results. A point holds null where it is undefined. */

import Fraction from "fraction.js";
import { mask, sizeOf } from "./arithmetic.js";
import { LONG, OPERATIONS, withinLimit } from "./operations.js";
import { isExact, isNegative, Rounded, ZERO } from "./reals.js";

/** @import { Arithmetic, Column } from "./arithmetic.js" */
/** @import { Real } from "./reals.js" */

/**
 * An error for a passed limit is stored and not thrown, since its branch may not be taken.
 * @typedef {Real | null | RangeError} Entry
 */

/** @param {Entry} entry @returns {entry is null | RangeError} */
const isMissing = (entry) => entry === null || entry instanceof RangeError;

/** @param {string} op @param {Entry[]} args @returns {Entry} */
function operate(op, args) {
  if (op === "or_zero") return args[0] ?? ZERO;
  if (op === "if") return isMissing(args[0]) ? args[0] : args[args[0].n ? 1 : 2];
  if (op === "scale") return EXACT.isZero(args, 0) ? ZERO : operate("*", args);
  if (args.some(isMissing)) return args.find((arg) => arg instanceof RangeError) ?? null;
  try {
    const result = OPERATIONS[op](.../** @type {Real[]} */ (args));
    return result && withinLimit(result);
  } catch (error) {
    if (error instanceof RangeError) return error;
    throw error;
  }
}

/** @param {string} op @param {Column[]} args @returns {Entry[]} */
function apply(op, ...args) {
  const results = new Array(sizeOf(args));
  const entries = new Array(args.length);
  for (let point = 0; point < results.length; point++) {
    for (let at = 0; at < args.length; at++) entries[at] = args[at][point & mask(args[at])];
    results[point] =
      op === "change"
        ? operate("-", [entries[0], args[0][Math.max(0, point - 1)]])
        : operate(op, entries);
  }
  return results;
}

/** Whole numbers, which most are, are added without being made into a ratio each time. @type {Arithmetic<Real>["collect"]} */
function collect(column, groups, size) {
  const wholes = new Array(size).fill(0n);
  /** @type {Entry[][]} */
  const others = Array.from({ length: size }, () => []);
  for (let point = 0; point < groups.length; point++) {
    const [entry, group] = [column[point & mask(column)], groups[point]];
    if (entry instanceof Fraction && entry.d === 1n) wholes[group] += entry.s * entry.n;
    else others[group].push(entry);
  }
  return others.map((entries, group) =>
    subtotals(entries).reduce((a, b) => operate("+", [a, b]), new Fraction(wholes[group])),
  );
}

/**
 * Terms of one denominator need only their numerators added. Signs stay apart, so that `add` still
 * sees where rounded values cancel.
 * @param {Entry[]} entries @returns {Entry[]}
 */
function subtotals(entries) {
  /** @type {Map<bigint, bigint>[]} */
  const [exact, above, below] = [new Map(), new Map(), new Map()];
  for (const entry of entries) {
    if (isMissing(entry)) return entries.filter(isMissing);
    const sums = isExact(entry) ? exact : isNegative(entry) ? below : above;
    sums.set(entry.d, (sums.get(entry.d) ?? 0n) + entry.s * entry.n);
  }
  return [
    ...overCommonDenominators(exact),
    ...[...above, ...below].map(([d, n]) => new Rounded(n, d)),
  ];
}

/**
 * Reducing is the slow part of adding ratios, so it waits until a denominator has grown long.
 * @param {Map<bigint, bigint>} numerators By denominator.
 */
function* overCommonDenominators(numerators) {
  let [sum, common] = [0n, 1n];
  for (const [d, n] of numerators) {
    const lacking = new Fraction(common, d);
    [sum, common] = [sum * lacking.d + n * lacking.n, common * lacking.d];
    if (common < LONG) continue;
    yield new Fraction(sum, common);
    [sum, common] = [0n, 1n];
  }
  yield new Fraction(sum, common);
}

/** @type {Arithmetic<Real>} */
export const EXACT = {
  isSlow: true,
  of: (values) =>
    Array.from(values, (value) => (typeof value === "object" ? value : new Fraction(value))),
  at(column, point) {
    const entry = column[point & mask(column)];
    if (entry instanceof RangeError) throw entry;
    return entry;
  },
  isZero: (column, point) => column[point & mask(column)]?.n === 0n,
  key(column) {
    const only = column[0];
    if (column.length !== 1 || isMissing(only)) return null;
    return `${isExact(only) ? "" : "~"}${only.s * only.n}/${only.d}`;
  },
  apply,
  fold(op, column, from, to) {
    if (column.length === 1)
      return op === "+" ? apply("*", column, [new Fraction(to - from)]) : column;
    const some = /** @type {Entry[]} */ (column).slice(from, to);
    if (op === "+") return collect(some, new Uint8Array(some.length), 1);
    return [some.reduce((best, entry) => operate(op, [best, entry]))];
  },
  gather: (column, points) => Array.from(points, (point) => column[point & mask(column)]),
  collect,
  join: (columns) => columns.map((column) => column[0]),
  scratch: () => () => {},
};
