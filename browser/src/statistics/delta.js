/** The delta method: how far a metric of a matrix moves with each of its counts. */

import { Calculation } from "../data/calculation.js";
import { mask } from "../formulas/arithmetic.js";
import { EXACT } from "../formulas/exact.js";
import { FLOATS, toDouble } from "../formulas/floats.js";
import { traced } from "../formulas/slopes.js";

/** @import { Inputs } from "../data/calculation.js" */
/** @import { Arithmetic, Column } from "../formulas/arithmetic.js" */
/** @import { Definitions, Metric } from "../formulas/types.js" */
/** @import { Position } from "./scales.js" */

/**
 * How many times a double's error may grow before slopes are worked out exactly instead. With many
 * classes that takes about a second, so it is kept for the extremes.
 */
const MAX_LOSS = { few: 1e4, many: 1e10 };
const FEW_CLASSES = 10;

export class Slopes {
  #tape;

  /**
   * @param {Definitions} definitions
   * @param {Column} counts Row by row: whole numbers, exact or as doubles.
   * @param {number[]} used The classes whose cells are padded.
   * @param {string} padding A ratio, such as "2/9".
   */
  constructor(definitions, counts, used, padding) {
    const classes = Math.sqrt(counts.length);
    const doubles = /** @type {Float64Array} */ (FLOATS.of(counts));
    const base = /** @type {Arithmetic<any>} */ (losesDigits(doubles, classes) ? EXACT : FLOATS);
    const isPadded = new Uint8Array(counts.length);
    for (const i of used) for (const j of used) isPadded[i * classes + j] = 1;
    const added = base.gather(base.of([0, padding]), isPadded);
    const padded = base.apply("+", base === FLOATS ? doubles : base.of(counts), added);
    this.counts = FLOATS.of(padded);
    this.#tape = traced(base, padded);
    this.calculation = new Calculation(definitions, this.#tape, { matrix: { counts: padded } });
  }

  /** The slope in each count, with NaN where there is none. @param {Metric} metric @param {Inputs} inputs */
  of({ symbol }, inputs) {
    const slopes = this.#tape.slopes(this.calculation.column(symbol, inputs));
    const doubles = slopes instanceof Float64Array ? slopes : Array.from(slopes, orNaN);
    return (/** @type {number} */ cell) => doubles[cell & mask(doubles)];
  }

  /** NaN if a slope is undefined. @param {Metric} metric @param {Inputs} inputs */
  standardError(metric, inputs) {
    const [{ counts }, slope] = [this, this.of(metric, inputs)];
    let variance = 0;
    for (let cell = 0; cell < counts.length; cell++) {
      if (counts[cell]) variance += counts[cell] * slope(cell) ** 2;
    }
    return Math.sqrt(variance);
  }
}

/**
 * Where a metric stands in its range. The gaps are found before rounding, so they keep their digits.
 * @param {Calculation<any>} calculation @param {Metric} metric @param {Inputs} inputs
 * @returns {Position} With NaN for an undefined value.
 */
export function positionOf(calculation, { symbol, range }, inputs) {
  const { apply, of } = calculation.arithmetic;
  const value = calculation.column(symbol, inputs);
  const [below, above] = range.map((end) =>
    end === null ? Infinity : Math.abs(orNaN(apply("-", value, of([decimal(end)]))[0])),
  );
  return { value: orNaN(value[0]), below, above, range };
}

/** As text, 0.1 is read exactly. Fraction would only approximate a double, but cannot read "1e21". @param {number} end */
const decimal = (end) => (String(end).includes("e") ? end : String(end));

/** @param {any} entry One point of a column. */
const orNaN = (entry) => (entry === null || entry instanceof Error ? Number.NaN : toDouble(entry));

/**
 * Whether doubles would lose too many digits. A slope's error grows with the total over the smallest
 * count, and that of an interval's width with the root of the total.
 * @param {Float64Array} counts @param {number} classes
 */
function losesDigits(counts, classes) {
  let [total, least] = [0, Infinity];
  for (const count of counts) {
    total += count;
    least = Math.min(least, count || 1);
  }
  const loss = Math.max(total / least, Math.sqrt(total));
  return loss > MAX_LOSS[classes > FEW_CLASSES ? "many" : "few"];
}
