/** What the walker asks of a kind of number, and of the data that it runs on. */

/** @import { Node } from "./graph.js" */
/** @import { Real } from "./reals.js" */

/**
 * A value at each point. A column of one value holds it at every point.
 * @typedef {ArrayLike<any>} Column
 */

/**
 * @template T
 * @typedef {object} Arithmetic
 * @property {boolean} isSlow Whether looking a value up is quicker than working it out again.
 * @property {(values: ArrayLike<Real | number | string>) => Column} of A string is a ratio.
 * @property {(column: Column, point: number) => T | null} at null where it is undefined. It throws
 *   a RangeError where the value passed a limit.
 * @property {(column: Column, point: number) => boolean} isZero
 * @property {(column: Column) => string | null} key The same only for interchangeable columns.
 * @property {(op: string, ...args: Column[]) => Column} apply The operations of the language, and
 *   "undefined", and "scale": a product that is 0 wherever its first factor is, defined or not.
 * @property {(op: "+" | "max" | "min", column: Column, from: number, to: number) => Column} fold
 * @property {(column: Column, points: ArrayLike<number>) => Column} gather
 * @property {(column: Column, groups: ArrayLike<number>, size: number) => Column} collect The total
 *   of each group.
 * @property {(columns: Column[]) => Column} join Single values as one column.
 * @property {() => () => void} scratch Once the function that it returns is called, the columns
 *   made meanwhile may be overwritten.
 */

/**
 * @typedef {object} Points The tables, cells or rows on which a node is worked out at once.
 * @property {number} size
 * @property {Map<Node | string, Column>} known The columns worked out so far.
 * @property {(name: string) => Column | undefined} data Where it has none, the example's is used.
 * @property {(over: string, lookBack: number) => Iterable<Part>} [parts] What an aggregate runs
 *   over. Where it is missing, the example's is used.
 * @property {(over: string, point: number) => string} [whyNone] Why there is nothing to run over.
 */

/**
 * @typedef {object} Part Some of what an aggregate runs over.
 * @property {Points} points
 * @property {(point: number) => string} where A point's place, in words.
 * @property {number} [from] The points before this one are there only for `change`.
 * @property {Column} [weights] A point of weight 0 is left out.
 * @property {boolean} [aligned] Whether each point belongs to the point of the same index above.
 * @property {(chosen: number[]) => Points} [some] A few of the points on their own.
 * @property {(body: Node, inputs: string, workOut: (points: Points) => Column) => Column} [reuse]
 *   Gives a node's column, working out only the points that changed since it was last asked for
 *   with the same inputs.
 */

/** The length of a result. @param {Column[]} args */
export function sizeOf(args) {
  for (const { length } of args) if (length !== 1) return length;
  return 1;
}

/** `point & mask(column)` indexes a column of either length. @param {Column} column */
export const mask = (column) => (column.length === 1 ? 0 : -1);
