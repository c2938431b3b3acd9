/** Metrics against the threshold, and the threshold at which one peaks. */

import { range } from "d3-array";
import { stepAt } from "../../data/ranking.js";
import { spanOf } from "./counts.js";

/**
 * @import { Calculation, Formula } from "../../data/calculation.js"
 * @import { Scale } from "../cases/model.js"
 * @import { Points } from "../../charts/plot-points.js"
 */

const SWEEP_STEPS = 400;

/**
 * Each formula against the threshold.
 * @param {Calculation<number>} calculation @param {Scale} scale @param {Formula[]} formulas
 * @param {number[]} extra Thresholds that the lines must pass through.
 * @returns {Points[]}
 */
export function sweep(calculation, scale, formulas, extra) {
  const [low, high] = spanOf(scale);
  const grid = range(SWEEP_STEPS + 1).map((at) => low + (at * (high - low)) / SWEEP_STEPS);
  const cuts = [...grid, ...extra].sort((a, b) => a - b);
  const steps = cuts.map((cut) => stepAt(calculation.ranking.thresholds, cut));
  return calculation
    .atSteps(formulas, steps)
    .map((values) => cuts.map((cut, at) => [cut, Number(values[at])]));
}

/**
 * The highest threshold at which a formula peaks; null if it is never defined.
 * @param {Calculation<number>} calculation @param {Formula} formula
 */
export function peak(calculation, formula) {
  let [value, step] = [-Infinity, 0];
  for (const { first, columns } of calculation.atThresholds([formula])) {
    const values = /** @type {Float64Array} */ (columns[0]);
    for (let at = 0; at < values.length; at++) {
      if (values[at] > value && values[at] < Infinity) [value, step] = [values[at], first + at];
    }
  }
  const { thresholds } = calculation.ranking;
  return step ? { value, threshold: shortest(thresholds[step - 1], thresholds[step]) } : null;
}

/**
 * The number with the fewest digits that passes this score and not the next below.
 * @param {number} score @param {number} [below]
 */
export function shortest(score, below = score) {
  const rounded = range(1, 17).flatMap((digits) =>
    [score, (score + below) / 2].map((number) => Number(number.toPrecision(digits))),
  );
  return rounded.find((cut) => below < cut && cut <= score) ?? score;
}
