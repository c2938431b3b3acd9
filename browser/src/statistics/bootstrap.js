/** The percentile bootstrap of a metric. */

import { bisectLeft, nice, quantileSorted, ticks } from "d3-array";
import { randomBinomial, randomLcg } from "d3-random";

/**
 * An endless, repeatable series of matrices, each of as many cases drawn with replacement.
 * A multinomial draw takes one binomial a cell, so its cost does not depend on the counts.
 * @param {number[][]} rows
 * @param {number} seed A whole number.
 * @returns {Generator<number[][], never>}
 */
export function* resamples(rows, seed) {
  const binomial = randomBinomial.source(randomLcg(seed));
  const { cells, total } = shares(rows);
  while (true) {
    const drawn = rows.map((row) => row.map(() => 0));
    let left = total;
    for (const { i, j, share } of cells) {
      drawn[i][j] = binomial(left, share)();
      left -= drawn[i][j];
    }
    yield drawn;
  }
}

/**
 * @param {number[]} values A metric on each resample, with NaN where it is undefined.
 * @param {number} level
 */
export function summarise(values, level) {
  const defined = values.filter(Number.isFinite).sort((a, b) => a - b);
  const tail = (1 - level) / 2;
  const ends = [tail, 1 - tail].map((p) => quantileSorted(defined, p));
  const interval = defined.length ? /** @type {import("./levels.js").Interval} */ (ends) : null;
  return { defined, undefinedCount: values.length - defined.length, interval };
}

/**
 * Each bin's lower edge with its count, and then the upper edge of the last.
 * @param {number[]} sorted At least one value.
 * @returns {[number, number][]}
 */
export function histogram(sorted, bins = 30) {
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  // Values that differ only in a float's last digits make one bar.
  const size = Math.abs(most);
  const margin = most - least > size * 1e-12 ? 0 : (size || 1) / 100;
  const edges = ticks(...nice(least - margin, most + margin, bins), bins);
  const below = edges.map((edge, i) =>
    i < edges.length - 1 ? bisectLeft(sorted, edge) : sorted.length,
  );
  return edges.map((edge, i) => [edge, (below[i + 1] ?? below[i]) - below[i]]);
}

/**
 * Each cell's share of the cases in itself and the cells after it. The smallest come first, so
 * that a float does not lose them beside a huge one.
 * @param {number[][]} rows
 */
function shares(rows) {
  const largestFirst = rows
    .flatMap((row, i) => row.map((count, j) => ({ i, j, count })))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  let total = 0;
  const cells = largestFirst.map(({ i, j, count }) => {
    total += count;
    return { i, j, share: count / total };
  });
  return { cells: cells.reverse(), total };
}
