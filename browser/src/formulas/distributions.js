/** The normal and beta distributions. Their library is large, so a page loads only what it uses. */

import { graphOf, reachable } from "./graph.js";

/** @import { Definitions, Tree } from "./types.js" */

/**
 * A probability and one minus it. The smaller has all of its digits.
 * @typedef {[number, number]} Tails
 */

const MAX_SHAPE = 1e9;
const CENTRE = 3e-4;
const MIN_TAIL = 1e-300;

/** Each exports the function of its name. @type {Record<string, () => Promise<typeof loaded>>} */
const MODULES = {
  normal_cdf: () => import("./distributions/normal-cdf.js"),
  normal_quantile: () => import("./distributions/normal-quantile.js"),
  beta_cdf: () => import("./distributions/beta-cdf.js"),
  beta_quantile: () => import("./distributions/beta-quantile.js"),
};

/** @type {Record<string, Function>} */
const loaded = {};

/** For code that always needs a function, and so imports it. @param {typeof loaded} functions */
export const provide = (functions) => void Object.assign(loaded, functions);

/**
 * The functions that these formulas need and that have not been loaded.
 * @param {Definitions} definitions
 * @param {(string | Tree)[]} formulas
 */
export function missingFunctions(definitions, formulas) {
  const nodes = [false, true].flatMap((multiclass) =>
    formulas.map((formula) => graphOf(definitions, multiclass).node(formula)),
  );
  const used = new Set(reachable(nodes).map(({ op }) => op));
  return Object.keys(MODULES).filter((name) => used.has(name) && !loaded[name]);
}

/** @param {string[]} names From `missingFunctions`. */
export async function loadFunctions(names = Object.keys(MODULES)) {
  await Promise.all(names.map(async (name) => provide(await MODULES[name]())));
}

/** @param {string} name */
export function library(name) {
  if (!loaded[name]) throw new TypeError(`${name} was used before it was loaded`);
  return loaded[name];
}

/**
 * The four operations in an arithmetic. Each gives null outside its domain, and throws a RangeError
 * past a limit.
 * @template T
 * @param {(value: T) => number} toDouble
 * @param {(value: number) => T} fromDouble
 * @param {(a: T, b: T) => T} subtract
 * @param {T} one
 * @returns {Record<string, (...args: T[]) => T | null>}
 */
export function distributionOperations(toDouble, fromDouble, subtract, one) {
  const oneMinus = (/** @type {T} */ value) => subtract(one, value);
  /** @param {T} p @returns {Tails} */
  const split = (p) => [toDouble(p), toDouble(oneMinus(p))];
  /** @param {Tails} tails */
  const join = ([lower, upper]) =>
    lower <= upper ? fromDouble(lower) : oneMinus(fromDouble(upper));
  /** @param {string} name @returns {(p: T, a: T, b: T) => T | null} */
  const beta = (name) => (p, a, b) => {
    const [tails, shapes] = [split(p), [a, b].map(toDouble)];
    if (Math.min(...tails) < 0 || Math.min(...shapes) <= 0) return null;
    if (Math.max(...shapes) > MAX_SHAPE) {
      throw new RangeError("a shape is past the limit of 1,000,000,000; use a smaller one");
    }
    return join(library(name)(tails, ...shapes));
  };
  return {
    normal_cdf: (x) => join(library("normal_cdf")(toDouble(x))),
    normal_quantile(p) {
      const tail = Math.min(...split(p));
      if (tail <= 0) return null;
      if (tail < MIN_TAIL)
        throw new RangeError("a probability is past the limit of 1e-300; use a larger one");
      // Near a half, a double of p has lost the digits that matter, and the curve is all but straight.
      const offset = toDouble(subtract(p, oneMinus(p))) / 2;
      if (Math.abs(offset) > CENTRE) return fromDouble(library("normal_quantile")(split(p)));
      return fromDouble(Math.sqrt(2 * Math.PI) * (offset + (Math.PI * offset ** 3) / 3));
    },
    beta_cdf: beta("beta_cdf"),
    beta_quantile: beta("beta_quantile"),
  };
}
