import assert from "node:assert/strict";
import { test } from "node:test";
import { mean, sum, variance } from "d3-array";
import { histogram, resamples, summarise } from "../src/statistics/bootstrap.js";

const rowsOf = (text) => text.split(";").map((row) => row.trim().split(" ").map(Number));

function draw(rows, seed, count) {
  const draws = resamples(rows, seed);
  return Array.from({ length: count }, () => draws.next().value.flat());
}

for (const text of [
  "40 10; 0 950",
  "45 3 2; 4 38 5; 1 6 41",
  "1e18 3; 1e9 2e18",
  "3 1e18; 1e18 2e18",
]) {
  test(`resamples of ${text} have the multinomial's means and variances`, () => {
    const counts = rowsOf(text).flat();
    const [total, draws] = [sum(counts), draw(rowsOf(text), 1, 4000)];
    for (const [i, count] of counts.entries()) {
      const deviations = draws.map((cells) => cells[i] - count);
      const expected = count * (1 - count / total);
      assert.ok(Math.abs(mean(deviations)) <= 4 * Math.sqrt(expected / draws.length));
      assert.ok(Math.abs(variance(deviations) - expected) <= 0.12 * expected);
    }
    assert.ok(draws.every((cells) => Math.abs(sum(cells) - total) <= total * 1e-15));
  });
}

test("a seed fixes the resamples", () => {
  const rows = rowsOf("40 10; 30 920");
  assert.deepEqual(draw(rows, 5, 20), draw(rows, 5, 20));
  assert.notDeepEqual(draw(rows, 5, 20), draw(rows, 6, 20));
});

test("undefined resamples are counted and left out of the percentiles", () => {
  const { undefinedCount, interval } = summarise([Number.NaN, 30, 0, 100, 10, 20], 0.5);
  assert.deepEqual([undefinedCount, interval], [1, [10, 30]]);
  assert.equal(summarise([Number.NaN], 0.95).interval, null);
});

test("values that are all alike make one narrow bar", () => {
  for (const value of [0, 1e-9, 5e6]) {
    const edges = histogram([value, value]).map(([edge]) => edge);
    const width = edges.at(-1) - edges[0];
    assert.ok(width > 0 && width < 0.03 * (value || 1), `${edges}`);
  }
});

test("a histogram holds every value, even when they are all alike", () => {
  assert.deepEqual(histogram([0, 0.4, 1, 2], 2), rowsOf("0 2; 1 2; 2 0"));
  for (const values of rowsOf("0 0 0; 1 1 1; 0.3 0.3 0.30000000000000004; -1 0.013 0.97")) {
    assert.equal(
      sum(histogram(values), ([, count]) => count),
      values.length,
    );
  }
});
