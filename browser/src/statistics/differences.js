/** Two models judged on the same cases. */

import { variance as varianceOf } from "d3-array";
import { Calculation } from "../data/calculation.js";
import { stepAt } from "../data/ranking.js";
import { normal_cdf as normalCdf } from "../formulas/distributions/normal-cdf.js";
import { EXACT } from "../formulas/exact.js";
import { positionOf, Slopes } from "./delta.js";
import "./normal.js";
import { around } from "./scales.js";

/** @import { Inputs } from "../data/calculation.js" */
/** @import { Definitions, Metric } from "../formulas/types.js" */
/** @import { Interval } from "./levels.js" */
/** @import { Position } from "./scales.js" */

/**
 * A metric of model A less that of model B, or A over B if its range has one end. The interval is
 * the plain one with two cases spread evenly over the cells; a ratio's also holds the one without.
 * @param {Definitions} definitions
 * @param {Metric} metric
 * @param {number[][][]} cells Numbers of cases, as `cells[actual][predictedByA][predictedByB]`.
 * @param {number} level
 * @param {Inputs} inputs
 * @returns {{difference: number, interval: Interval | null, isRatio: boolean} | null} null where
 *   the metric cannot be compared, or the difference is undefined.
 */
export function pairedDifference(definitions, metric, cells, level, inputs = {}) {
  if (!metric.comparable) return null;
  const size = cells.length;
  const matrices = bothMatrices(cells);
  const exact = matrices.map(
    (counts) => new Calculation(definitions, EXACT, { matrix: { counts: EXACT.of(counts) } }),
  );
  const estimate = contrast(exact.map((each) => positionOf(each, metric, inputs)));
  if (!Number.isFinite(estimate.value)) return null;

  const { all } = exact[0].matrix;
  const seen = all.filter((i) => exact.some(({ matrix }) => matrix.used.includes(i)));
  const used = seen.length < 2 ? all : seen;

  /** With so many more cases, spread evenly over the cells. @param {number} added */
  function plainEnds(added) {
    const padding = `${added}/${used.length ** 2}`;
    const models = matrices.map((each) => new Slopes(definitions, each, used, padding));
    const centre = contrast(
      models.map(({ calculation }) => positionOf(calculation, metric, inputs)),
    );
    const [a, b] = models.map((each) => each.of(metric, inputs));
    let variance = 0;
    for (const i of used) {
      for (const j of used) {
        for (const k of used) {
          const count = cells[i][j][k] + added / used.length ** 3;
          const slope = a(i * size + j) * centre.factors[0] - b(i * size + k) * centre.factors[1];
          if (count) variance += count * slope ** 2;
        }
      }
    }
    return around(centre, Math.sqrt(variance), level);
  }

  const interval = plainEnds(2);
  if (!estimate.isRatio) return { difference: estimate.value, interval, isRatio: false };
  // Padding pulls a ratio of small counts far towards 1.
  const ends = interval && [estimate.value, ...interval, ...(plainEnds(0) ?? [])].map(Math.exp);
  /** @type {Interval | null} */
  const ratios = ends && [Math.min(...ends), Math.max(...ends)];
  return { difference: Math.exp(estimate.value), interval: ratios, isRatio: true };
}

/**
 * The paired DeLong test of a metric that declares its placement values.
 * @param {Metric} metric
 * @param {Calculation<number>} a On doubles, as is `b`, and on the same rows.
 * @param {Calculation<number>} b
 * @param {number} level
 * @param {Inputs} inputs
 * @returns {{difference: number, interval: Interval, z: number, p: number} | null} null for
 *   weights, or fewer than two cases of a class. `z` and `p` are NaN where nothing varies.
 */
export function pairedPlacements({ symbol, placements }, a, b, level, inputs = {}) {
  if (!placements || !a.countsCases) return null;
  const { actual } = a.rows.columns;
  const byStep = new Float64Array(actual.length + 1);
  let variance = 0;
  for (const [label, tree] of [placements.negative, placements.positive].entries()) {
    const gaps = new Float64Array(Number((label ? a.ranking.hits : a.ranking.alarms).at(-1)));
    for (const model of [a, b]) {
      for (const { first, columns } of model.atThresholds([tree], inputs))
        byStep.set(columns[0], first);
      const [{ thresholds }, { score }] = [model.ranking, model.rows.columns];
      for (let [row, at] = [0, 0]; row < actual.length; row++) {
        if (actual[row] !== label) continue;
        gaps[at] = byStep[stepAt(thresholds, Number(score[row]))] - gaps[at];
        at++;
      }
    }
    variance += (varianceOf(gaps) ?? Number.NaN) / gaps.length;
  }
  const difference = a.column(symbol, inputs)[0] - b.column(symbol, inputs)[0];
  const interval = around(unbounded(difference), Math.sqrt(variance), level);
  const z = variance ? difference / Math.sqrt(variance) : Number.NaN;
  return interval && { difference, interval, z, p: 2 * Math.min(...normalCdf(z)) };
}

/**
 * The difference on the scale of its interval, and its slope in each model's value.
 * @param {Position[]} positions
 * @returns {Position & {factors: number[], isRatio: boolean}}
 */
function contrast([a, b]) {
  const [low, high] = a.range;
  if ((low === null) !== (high === null)) {
    const gaps = [a, b].map(({ below, above }) => Math.min(below, above));
    const factors = gaps.map((gap) => 1 / gap);
    // Below an upper end, the larger value is the one with less room.
    const sign = low === null ? -1 : 1;
    return { ...unbounded(sign * Math.log(gaps[0] / gaps[1])), factors, isRatio: true };
  }
  const plain = { ...unbounded(a.value - b.value), factors: [1, 1], isRatio: false };
  if (low === null || high === null) return plain;
  const gaps = { below: a.below + b.above, above: a.above + b.below };
  return { ...plain, ...gaps, range: [low - high, high - low] };
}

/** @param {number} value @returns {Position} */
const unbounded = (value) => ({ value, range: [null, null], below: Infinity, above: Infinity });

/** Each model's counts, row by row. @param {number[][][]} cells */
function bothMatrices(cells) {
  const size = cells.length;
  const [a, b] = [new Float64Array(size ** 2), new Float64Array(size ** 2)];
  for (const [i, plane] of cells.entries()) {
    for (const [j, row] of plane.entries()) {
      for (let k = 0; k < size; k++) {
        a[i * size + j] += row[k];
        b[i * size + k] += row[k];
      }
    }
  }
  return [a, b];
}
