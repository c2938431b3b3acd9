/** The counts at every threshold. Tied cases share one, so that their order cannot matter. */

import { sortScores } from "./sort-scores.js";

/**
 * @typedef {object} Ranking
 * @property {Float64Array} thresholds The different scores, highest first.
 * @property {Float64Array | Uint32Array} hits The positive cases among the highest `step`
 *   thresholds, from `step` = 0.
 * @property {Float64Array | Uint32Array} alarms Likewise, the negative cases.
 */

/**
 * @param {Float64Array} scores
 * @param {ArrayLike<number>} actual 1 or 0.
 * @param {ArrayLike<number>} [weights]
 * @returns {Ranking}
 */
export function rank(scores, actual, weights) {
  const ranking = countCases(scores, actual);
  if (!weights) return ranking;
  const { thresholds } = ranking;
  const [hits, alarms] = [0, 1].map(() => new Float64Array(thresholds.length + 1));
  for (let row = 0; row < scores.length; row++) {
    (actual[row] ? hits : alarms)[stepAt(thresholds, scores[row])] += weights[row];
  }
  for (let step = 1; step < hits.length; step++) {
    hits[step] += hits[step - 1];
    alarms[step] += alarms[step - 1];
  }
  return { thresholds, hits, alarms };
}

/**
 * How many different scores are at or above a threshold.
 * @param {Float64Array} thresholds
 * @param {number} threshold
 */
export function stepAt(thresholds, threshold) {
  let [low, high] = [0, thresholds.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (thresholds[middle] >= threshold) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * Sorts each class and merges the two. The larger is sorted at the far end of the array that the
 * thresholds then fill, which saves the memory of a copy.
 * @param {Float64Array} scores @param {ArrayLike<number>} actual
 */
function countCases(scores, actual) {
  const size = scores.length;
  let count = 0;
  for (let row = 0; row < size; row++) count += actual[row];
  const thresholds = new Float64Array(size);
  const room = (/** @type {number} */ length, /** @type {boolean} */ isLarger) =>
    isLarger ? thresholds.subarray(size - length) : new Float64Array(length);
  const positives = room(count, 2 * count > size);
  const negatives = room(size - count, 2 * count <= size);
  sortScores(scores, actual, [negatives, positives]);

  const [hits, alarms] = [new Uint32Array(size + 1), new Uint32Array(size + 1)];
  const steps = merge(positives, negatives, { thresholds, hits, alarms });
  return {
    thresholds: thresholds.subarray(0, steps),
    hits: hits.subarray(0, steps + 1),
    alarms: alarms.subarray(0, steps + 1),
  };
}

/**
 * Fills a ranking, and gives the number of its thresholds.
 * @param {Float64Array} positives Highest first. @param {Float64Array} negatives Likewise.
 * @param {Ranking} ranking
 */
function merge(positives, negatives, { thresholds, hits, alarms }) {
  let p = 0;
  let n = 0;
  let steps = 0;
  let last = Number.NaN;
  while (p + n < thresholds.length) {
    const isPositive =
      n === negatives.length || (p < positives.length && positives[p] >= negatives[n]);
    const score = isPositive ? positives[p++] : negatives[n++];
    if (Number.isNaN(score)) throw new TypeError("a score is not a number");
    if (score !== last) thresholds[steps++] = last = score;
    hits[steps] = p;
    alarms[steps] = n;
  }
  return steps;
}
