/** Two models on the same cases: the figures, and what can be concluded from them. */

import { sum } from "d3-array";
import { Calculation } from "../../data/calculation.js";
import { floatText } from "../../formulas/display.js";
import { FLOATS } from "../../formulas/floats.js";
import { repeats } from "../../results/metrics.js";
import { levelText } from "../../results/section.js";
import { pairedDifference } from "../../statistics/differences.js";
import { grouped } from "../../text/wording.js";
import { scoreColumn } from "../metrics/scores-csv.js";
import { matrixTable, ruleText } from "./matrices.js";
import { showMatrix } from "./python.js";
import { estimateOf } from "./scores.js";

/**
 * @import { Metric } from "../../formulas/types.js"
 * @import { Estimate, Section } from "../../results/section.js"
 * @import { Outcome } from "../view/result.js"
 */

const NO_TEST = "Weights carry no sample size, so the difference cannot be tested.";

/** Two models' counts on the same cases. A metric that is equal on both describes only the cases. */
const PROBES = [Float64Array.of(37, 10, 6, 83), Float64Array.of(23, 24, 31, 58)];

/** Those on which two models can differ, without those that only repeat another. @param {Outcome["results"][0]} result */
export function comparableMetrics(result) {
  const probes = PROBES.map(
    (counts) => new Calculation(result.definitions, FLOATS, { matrix: { counts } }),
  );
  const repeated = repeats(result);
  return result.listed.filter((metric) => {
    if (!metric.comparable || repeated.includes(metric)) return false;
    const [a, b] = probes.map((each) => each.value(metric.symbol, result.inputsOf(metric)));
    return a !== b;
  });
}

/** @param {number} p */
const pText = (p) =>
  p >= 1e-4 || Number.isNaN(p) ? undefined : p > 1e-300 ? p.toExponential(1) : "< 1e-300";

/** @param {Outcome} outcome @param {Metric} metric @returns {Section & {conclusion: string}} */
export function comparisonSection(outcome, metric) {
  const { counts, results } = outcome;
  const [result] = results;
  const [{ symbol }, name] = [metric, result.shortName(metric)];
  const { definitions, level } = result;
  const found = pairedDifference(definitions, metric, counts.cells, level, result.inputsOf(metric));
  const ends = counts.weighted ? null : found?.interval;
  const test = counts.weighted ? undefined : errorTest(outcome);
  const each = ["first", "second"].map((which, at) => ({
    ...results[at].estimate(metric),
    name: `${name} of the ${which}`,
    symbol: `${which}_${symbol}`,
  }));
  const difference = {
    name: found?.isRatio ? "Ratio" : "Difference",
    symbol: "difference",
    value: found?.difference ?? Number.NaN,
    interval: ends && { ends, method: "paired delta method" },
  };
  const findings = [finding(name, found), test?.finding].filter(Boolean).join(", and ");
  const conclusion = counts.weighted
    ? NO_TEST
    : `At the ${levelText(result.level)} level, ${findings}.`;
  const rules = counts.rules.map((rule, at) =>
    ruleText(rule).startsWith(outcome.names[at])
      ? ruleText(rule)
      : `${outcome.names[at]}, classed by ${ruleText(rule)}`,
  );
  const options = [
    counts.labels.length === 2 ? "positive=0" : "classes=places",
    ...result.inputValues(metric).map(([input, value]) => `${input}=${value.valueOf()}`),
  ];
  const values = ["matrix", "other"].map((own) => `formulas.value("${symbol}", ${own})`);
  const subtracting = found ? [`print(${values.join(found.isRatio ? " / " : " - ")})`] : [];
  const comparing = [
    `cells = ${JSON.stringify(counts.cells)}  # actual class, then each model's`,
    "places = range(len(cells))",
    "cases = [(i, j, k) for i in places for j in places for k in places for _ in range(cells[i][j][k])]",
    `print(formulas.compare("${symbol}", *zip(*cases), level=LEVEL, ${options.join(", ")}))${found?.isRatio ? "  # logarithms of the ratio" : ""}`,
  ];
  return {
    title: "Two models on the same cases",
    conclusion,
    estimates: [...each, difference, ...(test ? [test.estimate] : [])],
    table: matrixTable(results[1].matrix),
    matrix: results[1].matrix,
    notes: [
      `The first model is ${rules[0]}. The second is ${rules[1]}, and this is its matrix.`,
      ...(test ? [test.note] : []),
    ],
    python: [
      ...showMatrix([metric], results[1]),
      ...(counts.weighted ? subtracting : comparing),
      ...(test ? [test.python] : []),
    ],
  };
}

/** @param {string} name @param {ReturnType<typeof pairedDifference>} found */
function finding(name, found) {
  if (!found) return `an undefined ${name} cannot be compared`;
  if (!found.interval) return `the difference in ${name} has no interval`;
  const [[low, high], even] = [found.interval, Number(found.isRatio)];
  if (low > even || high < even)
    return `the ${low > even ? "first" : "second"} model has the higher ${name} on cases like these`;
  const reach = found.isRatio
    ? ""
    : ` (the first’s could be up to ${floatText(high)} higher or ${floatText(-low)} lower)`;
  return `these cases do not show which model has the higher ${name}${reach}`;
}

/** The site's paired test is about errors, so it can disagree with any one metric. @param {Outcome} outcome */
function errorTest({ counts: { cells }, results: [result] }) {
  const metric = result.data.metrics.find(({ symbol }) => symbol === result.data.pairedTest);
  if (!metric) return undefined;
  const { symbol, term, url } = metric;
  const first = sum(cells, (plane, i) => sum(plane[i]) - plane[i][i]);
  const second = sum(cells, (plane, i) => sum(plane, (row) => row[i]) - plane[i][i]);
  const inputs = { only_A: first, only_B: second };
  const p = Number(new Calculation(result.definitions, FLOATS, {}).column(symbol, inputs)[0]);
  return {
    estimate: { name: `${term}, p`, symbol, url, value: p, text: pText(p) },
    finding:
      p < 1 - result.level
        ? `${term} finds that the ${first > second ? "first" : "second"} makes fewer errors`
        : `${term} does not show that either makes fewer errors`,
    note: `The first alone is right on ${grouped(first)} of the cases, and the second alone on ${grouped(second)}.`,
    python: `print(formulas.value("${symbol}", only_A=${first}, only_B=${second}))`,
  };
}

/** DeLong's test, for each metric whose entry gives its placement values. @param {Outcome} outcome @returns {Section[]} */
export function scoreTestSections(outcome) {
  const tests = outcome.scores?.tests ?? [];
  /** @type {Estimate[]} */
  const estimates = tests.flatMap(({ symbol, difference: value, interval: ends, p }) => {
    const { name } = estimateOf(outcome, { symbol, value });
    return [
      {
        name: `${name}, first less second`,
        symbol: `${symbol}_difference`,
        value,
        interval: { ends, method: "paired DeLong" },
      },
      { name: "Paired DeLong test, p", symbol: `${symbol}_p`, value: p, text: pText(p) },
    ];
  });
  const [first, second] = [0, 1].map((model) => `scored("${scoreColumn(model, 0)}")`);
  const python = tests.flatMap(({ symbol }) => [
    `both = ("${symbol}", *${first}.values(), ${second}["score"])`,
    "print(formulas.compare(*both, level=LEVEL), formulas.p_value(*both))",
  ]);
  return tests.length ? [{ title: "The two models’ scores compared", estimates, python }] : [];
}
