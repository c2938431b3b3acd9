/** Differentiating a formula by all of its data in one backward pass. */

import { Rounded } from "./reals.js";

/** @import { Arithmetic, Column } from "./arithmetic.js" */

/**
 * @typedef {[op: string, ...args: Term[]]} Operation
 * @typedef {number | "a" | "b" | "y" | Operation} Term
 * @typedef {{result: Column, operand: Column, back: (slope: Column) => Column}} Step
 */

/** Starting from this keeps every slope to 120 digits, which spares reducing a ratio in each cell. */
const ROUNDED_ONE = new Rounded(1n, 1n);

/** @type {Term} */
const ROOT_TWO_PI = ["sqrt", ["*", 2, ["pi"]]];

/**
 * The slope of the result `y` in each operand `a`, `b`. Any other operation is not smooth.
 * @type {Record<string, Term[]>}
 */
const PARTIALS = {
  "+": [1, 1],
  "-": [1, -1],
  "*": ["b", "a"],
  scale: ["b", "a"],
  "/": [
    ["/", 1, "b"],
    ["neg", ["/", "y", "b"]],
  ],
  "**": [
    ["*", "b", ["**", "a", ["-", "b", 1]]],
    ["*", "y", ["log", "a"]],
  ],
  neg: [-1],
  sqrt: [["/", 1, ["*", 2, "y"]]],
  exp: ["y"],
  log: [["/", 1, "a"]],
  log2: [["/", 1, ["*", "a", ["log", 2]]]],
  log10: [["/", 1, ["*", "a", ["log", 10]]]],
  sin: [["cos", "a"]],
  cos: [["neg", ["sin", "a"]]],
  tan: [["+", 1, ["*", "y", "y"]]],
  atan: [["/", 1, ["+", 1, ["*", "a", "a"]]]],
  tanh: [["-", 1, ["*", "y", "y"]]],
  atanh: [["/", 1, ["-", 1, ["*", "a", "a"]]]],
  normal_cdf: [["/", ["exp", ["/", ["*", "a", "a"], -2]], ROOT_TWO_PI]],
  normal_quantile: [["*", ["exp", ["/", ["*", "y", "y"], 2]], ROOT_TWO_PI]],
  or_zero: [["or_zero", ["==", "a", "a"]]],
  if: [0, "a", ["-", 1, "a"]],
  // These are flat wherever they have a slope.
  ...Object.fromEntries(["<", "<=", ">", ">=", "==", "floor", "ceil"].map((op) => [op, [0, 0]])),
};

/**
 * An arithmetic that records what another does with `source`, so that slopes can be carried back.
 * @template T
 * @param {Arithmetic<T>} base
 * @param {Column} source
 * @returns {Arithmetic<T> & {slopes: (result: Column) => Column}}
 */
export function traced(base, source) {
  /** @type {Step[]} */
  const steps = [];
  const varying = new Set([source]);

  /** @param {Column} result @param {Column} operand @param {Step["back"]} back */
  function record(result, operand, back) {
    if (varying.has(operand)) {
      varying.add(result);
      steps.push({ result, operand, back });
    }
    return result;
  }

  /** @param {Term} term @param {Record<string, Column>} names @returns {Column} */
  function partial(term, names) {
    if (typeof term === "number") return base.of([term]);
    if (typeof term === "string") return names[term];
    const [op, ...args] = term;
    return base.apply(op, ...args.map((arg) => partial(arg, names)));
  }

  /** The slope of one value that was used at many points is the sum over them. @param {Column} slope @param {number} size */
  const summed = (slope, size) => base.fold("+", slope, 0, size);

  return {
    ...base,
    isSlow: false,
    key: (column) => (varying.has(column) ? null : base.key(column)),
    apply(op, ...args) {
      const y = base.apply(op, ...args);
      for (const [at, operand] of args.entries()) {
        const term = PARTIALS[op]?.[at] ?? ["undefined"];
        if (term === 0) continue;
        /** Kept, since several formulas may pass back through this step. @type {Column | undefined} */
        let factor;
        record(y, operand, (slope) => {
          factor ??= partial(term, { a: args[0], b: args[1], y });
          // A part that the result ignores may have no slope, and `scale` keeps it from mattering.
          const own = term === 1 ? slope : base.apply("scale", slope, factor);
          return operand.length === y.length ? own : summed(own, y.length);
        });
      }
      return y;
    },
    fold: (op, column, from, to) =>
      record(base.fold(op, column, from, to), column, (slope) => {
        if (op !== "+" || from) return base.apply("undefined");
        return column.length === 1 ? summed(slope, to) : slope;
      }),
    gather: (column, points) =>
      record(base.gather(column, points), column, (slope) =>
        column.length === 1
          ? summed(slope, points.length)
          : base.collect(slope, points, column.length),
      ),
    collect: (column, groups, size) =>
      record(base.collect(column, groups, size), column, (slope) => base.gather(slope, groups)),
    join(columns) {
      const all = base.join(columns);
      for (const [at, each] of columns.entries())
        record(all, each, (slope) => base.gather(slope, [at]));
      return all;
    },
    slopes(result) {
      const slopes = new Map([[result, base.of([ROUNDED_ONE])]]);
      for (let at = steps.length - 1; at >= 0; at--) {
        const { result, operand, back } = steps[at];
        const later = slopes.get(result);
        if (!later) continue;
        const known = slopes.get(operand);
        slopes.set(operand, known ? base.apply("+", known, back(later)) : back(later));
      }
      return slopes.get(source) ?? base.of([0]);
    },
  };
}
