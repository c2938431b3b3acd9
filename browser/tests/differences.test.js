import assert from "node:assert/strict";
import { test } from "node:test";
import { Calculation } from "../src/data/calculation.js";
import { FLOATS } from "../src/formulas/floats.js";
import { pairedDifference, pairedPlacements } from "../src/statistics/differences.js";
import { assertClose, definitions, metric } from "./metrics.js";
import { counts, op } from "./trees.js";

/** A table of A against B for each actual class, with bars between them. */
const compared = (chosen, text) =>
  pairedDifference(definitions, chosen, text.split(" | ").map(counts), 0.95);

// The definition in docs/intervals.md, worked out by mpmath with numerical derivatives.
for (const [symbol, text, expected] of [
  ["F1", "35 10; 5 20 | 6 4; 14 106", [0.104615384615, 0.012864689079, 0.191278353652]],
  ["recall", "0 30; 0 0 | 5 0; 0 5", [1.0, 0.690401056992, 0.99706962081]],
  ["recall", "0 0; 30 0 | 5 0; 0 5", [-1.0, -0.99706962081, -0.690401056992]],
  ["J", "35 10; 5 20 | 6 4; 14 106", [0.148351648352, 0.0217936894521, 0.270581554875]],
  ["log_LR", "35 10; 5 20 | 6 4; 14 106", [0.810930216216, 0.183403466215, 1.38751649544]],
  ["LR_plus", "35 10; 5 20 | 6 4; 14 106", [2.25, 1.20129899388, 4.16009781837]],
  ["LR_plus", "9 1; 0 2 | 1 0; 7 30", [8.88888888889, 1.36665735601, 56.2487750675]],
  ["gain", "35 10; 5 20 | 6 4; 14 106", [2.25, 1.20129899388, 4.16009781837]],
  [
    "accuracy",
    "9 0 0; 0 0 0; 2 0 0 | 0 0 0; 0 0 0; 0 0 0 | 0 0 0; 0 0 0; 0 0 0",
    [-0.181818181818, -0.387160912427, 0.0979856729619],
  ],
  ["accuracy", "9 0; 0 0 | 0 0; 0 0", [0.0, -0.17631660531, 0.17631660531]],
]) {
  test(`two models' ${symbol} on ${text}`, () => {
    const { difference, interval, isRatio } = compared(metric(symbol), text);
    assertClose([difference, ...interval], expected);
    assert.equal(isRatio, ["LR_plus", "gain"].includes(symbol));
  });
}

test("an undefined metric, or one that cannot be compared, has no difference", () => {
  assert.equal(compared(metric("LR_plus"), "35 10; 5 20 | 0 0; 14 106"), null);
  assert.equal(compared(metric("F1", { comparable: false }), "35 10; 5 20 | 6 4; 14 106"), null);
});

test("a ratio that is not smooth has no interval", () => {
  const rough = metric(op("abs", "LR_plus"), { range: [0, null] });
  const { difference, interval } = compared(rough, "35 10; 5 20 | 6 4; 14 106");
  assertClose([difference], [45 / 10 / (40 / 20)]);
  assert.equal(interval, null);
});

const half = (name) => op("/", op("change", name), 2);
const AUC = {
  symbol: "AUC",
  placements: {
    positive: op("+", op("-", 1, "FPR"), half("FPR")),
    negative: op("-", "recall", half("recall")),
  },
};
const ACTUAL = "111110000000";
const [A, B] = [[11, 9, 7, 4, 0, 10, 8, 6, 5, 3, 2, 1], "592637831421"];

function model(scores, actual = ACTUAL, weights = undefined) {
  const columns = { actual: Float64Array.from(actual), score: Float64Array.from(scores) };
  return new Calculation(definitions, FLOATS, { rows: { columns, weights } });
}

test("DeLong's test matches a count of pairs in NumPy, with SciPy's normal distribution", () => {
  const { difference, interval, z, p } = pairedPlacements(AUC, model(A), model(B), 0.95);
  assertClose(
    [difference, ...interval, z, p],
    [-0.0571428571429, -0.417709848597, 0.303424134311, -0.31061618126, 0.756092424427],
  );
});

test("a perfect model against a useless one differs by a half, with nothing to test", () => {
  assert.deepEqual(pairedPlacements(AUC, model(ACTUAL), model("5".repeat(12)), 0.95), {
    difference: 0.5,
    interval: [0.5, 0.5],
    z: Number.NaN,
    p: Number.NaN,
  });
});

test("DeLong's test needs placements, no weights, and two cases of each class", () => {
  assert.equal(pairedPlacements({ symbol: "AUC" }, model(A), model(B), 0.95), null);
  const weighted = [A, B].map((scores) => model(scores, ACTUAL, new Float64Array(12).fill(1)));
  assert.equal(pairedPlacements(AUC, ...weighted, 0.95), null);
  const lone = [A, B].map((scores) => model(scores, "100000000000"));
  assert.equal(pairedPlacements(AUC, ...lone, 0.95), null);
});
