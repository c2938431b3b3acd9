import assert from "node:assert/strict";
import { test } from "node:test";
import { range } from "d3-array";
import { Calculation } from "../src/data/calculation.js";
import { EXACT } from "../src/formulas/exact.js";
import { intervalOf, loadMethod } from "../src/statistics/intervals.js";
import { assertClose, definitions, metric } from "./metrics.js";
import { counts, op } from "./trees.js";

const FORM = { sameAs: [], working: [] };
await loadMethod({ definitions, metrics: [metric("F1", { binary: FORM })] }, "standard");

function intervalOn(matrix, chosen, { method = "standard", level = 0.95, inputs } = {}) {
  const calculation = new Calculation(definitions, EXACT, { matrix });
  return intervalOf(calculation, chosen, { level, method }, inputs);
}
const ends = (text, ...rest) => intervalOn({ rows: counts(text) }, ...rest)?.ends;

// The definitions of docs/intervals.md, worked out by mpmath with numerical derivatives.
for (const [symbol, text, plain, widened] of [
  ["F1", "12 0; 9 479", [0.529108640639, 0.863549832758], [0.521174437407, 0.863549832758]],
  ["F1", "12 0; 0 479", null, [0.765311080786, 1.0]],
  ["F1", "0 3; 4 50", null, [0.0, 0.685178243085]],
  ["F1", "9 0; 0 0", null, [0.707629643004, 1.0]],
  [
    "F1",
    "1 1e18; 2 5",
    [2.81726988186e-19, 1.41981427685e-17],
    [2.81726988186e-19, 1.48636135219e-17],
  ],
  ["LR_plus", "40 30; 10 120", [3.95999675345, 13.9352825028], [3.8505542411, 13.9352825028]],
  [
    "LR_plus",
    "1 1e18; 1 1",
    [1.81353220013e-19, 2.20564046214e-17],
    [1.81353220013e-19, 2.20564046214e-17],
  ],
  ["J", "40 30; 10 120", [0.360106637651, 0.608795353283], [0.356566025614, 0.608795353283]],
  [
    "J",
    "1e15 3; 1e15 7",
    [-2.19795032305e-15, 1.0197950323e-14],
    [-2.50046513933e-15, 1.05004651393e-14],
  ],
  [
    "J",
    "1e7 3; 1e7 7",
    [-2.19794893083e-7, 1.01979409308e-6],
    [-2.50046334228e-7, 1.05004541423e-6],
  ],
  ["gain", "40 30; 10 120", [0.747474540445, 0.928239703802], [0.740297126755, 0.928239703802]],
  ["log_LR", "40 30; 10 120", [1.37624320543, 2.63442393362], [1.34821709667, 2.63442393362]],
  [
    "accuracy",
    "4 0 1; 0 0 0; 2 0 9",
    [0.552544136463, 0.938296116988],
    [0.535332968541, 0.938296116988],
  ],
  ["accuracy", "4 0 0; 0 0 0; 0 0 0", null, [0.338075231658, 1.0]],
  ["LR_plus", "40 30; 0 120", null, null],
]) {
  test(`the intervals of ${symbol} on ${text}`, () => {
    assertClose(ends(text, metric(symbol)), plain);
    assertClose(ends(text, metric(symbol), { method: "default" }), widened);
  });
}

test("huge counts keep their digits with many classes too, by mpmath", () => {
  const rows = range(11).map((i) => range(11).map((j) => (i === j ? 1 : 1e18)));
  const found = intervalOn({ rows }, metric("accuracy"));
  assertClose(found.ends, [5.53800161678e-20, 1.8057055039e-19]);
});

test("an end next to its bound keeps its digits, by mpmath", () => {
  const steep = metric(op("**", "recall", 20), { range: [0, 1] });
  assertClose(ends("1 1; 1 1", steep), [8.74140724156e-19, 0.999999038875]);
});

test("a share without a range has SciPy's normal interval, at the level asked for", () => {
  const share = metric("recall", { range: [null, null] });
  assertClose(ends("40 30; 1 1", share, { level: 0.8 }), [0.49562674875112, 0.647230394106023]);
});

test("an end of the range may be any decimal", () => {
  // So far from its ends, the logit scale is the value's own.
  const wide = metric("recall", { range: [-1e21, 1e21] });
  assertClose(ends("6 4; 1 1", wide), [0.296363685148402, 0.903636314851599]);
  assert.equal(
    ends("123456789 876543211; 1 1", metric("recall", { range: [0, 0.123456789] })),
    undefined,
  );
  assert.equal(ends("6 4; 1 1", metric("recall", { range: [0.6, 1] })), undefined);
});

test("a slope is needed only in the cells that hold cases", () => {
  const rooted = op("+", "recall", op("sqrt", "FP"));
  const share = metric(rooted, { range: [null, null] });
  assertClose(ends("6 4; 0 1", share), [0.296363685148402, 0.903636314851599]);
});

test("weights, shares, and a formula that is not smooth or declines one get no interval", () => {
  assert.equal(intervalOn({ rows: counts("6 2; 1 3"), weighted: true }, metric("F1")), null);
  assert.equal(ends("6.5 2; 1 3", metric("F1")), undefined);
  assert.equal(ends("6 2; 1 3", metric("F1", { interval: null })), undefined);
  for (const method of ["default", "standard"]) {
    const rough = metric(op("abs", "recall"), { range: [0, 1] });
    assert.equal(ends("6 2; 1 3", rough, { method }), undefined);
    assert.equal(ends("6e9 2; 1 3", rough, { method }), undefined);
  }
});

const own = (low, high) => ({ standard: { name: "Own", low, high } });

test("an entry's own interval takes the level and the inputs, and needs both ends", () => {
  const given = metric("F1", { interval: own({ input: "k" }, { input: "level" }) });
  assert.deepEqual(intervalOn({ rows: counts("6 2; 1 3") }, given, { inputs: { k: "1/4" } }), {
    ends: [0.25, 0.95],
    method: "Own",
    widened: false,
  });
  const half = metric("F1", { interval: own(op("/", 1, 4), op("/", 1, 0)) });
  assert.equal(ends("6 2; 1 3", half), undefined);
});

test("an interval for many classes is used from three up", () => {
  const [two, many] = [1, 3].map((low) => ({ interval: own(op("+", low, 0), op("+", low, 1)) }));
  const both = metric("accuracy", { ...two, multiclass: many });
  const three = "1 0 0; 0 1 0; 0 0 1";
  assert.deepEqual(ends("6 2; 1 3", both), [1, 2]);
  assert.deepEqual(ends(three, both), [3, 4]);
  assert.deepEqual(ends(three, metric("accuracy", two)), [1, 2]);
});

const CDF = op("normal_cdf", 0);
const curve = { tree: { name: "F1" } };

const dataWith = (changes, plots) => ({
  definitions: { ...definitions, probit: { binary: CDF } },
  metrics: [metric("F1", { binary: FORM, ...changes })],
  plots,
});

test("a distribution function is loaded if anything on the page uses it, and once", async () => {
  const plot = { x: curve, y: [curve], guide: null };
  const remark = { when: [], say: ["words"] };
  const without = dataWith({ reading: [remark] }, [plot]);
  assert.equal(loadMethod(without, "standard"), null);
  assert.equal(loadMethod(dataWith({ interval: null }), "standard"), null);
  const byMethod = dataWith({ interval: { default: {}, ...own(curve.tree, CDF) } });
  assert.equal(loadMethod(byMethod, "default"), null);

  const needing = [
    byMethod,
    dataWith({ symbol: "probit" }),
    dataWith({ convention: { tree: CDF } }),
    dataWith({ binary: { ...FORM, sameAs: [CDF] }, multiclass: FORM }),
    dataWith({ multiclass: { ...FORM, working: [{ name: "probit" }] } }),
    dataWith({ multiclass: { ...FORM, interval: own(CDF, curve.tree) } }),
    dataWith({ interval: own(CDF, CDF), multiclass: { ...FORM, interval: { standard: {} } } }),
    dataWith({ reading: [{ ...remark, when: [CDF] }] }),
    dataWith({ flatters: [{ ...remark, say: [{ tree: CDF }] }] }),
    dataWith({}, [{ ...plot, guide: { tree: CDF } }]),
  ];
  const loading = needing.map((data) => loadMethod(data, "standard"));
  assert.equal(loading.indexOf(null), -1);
  await Promise.all(loading);
  assert.equal(loadMethod(byMethod, "standard"), null);
});
