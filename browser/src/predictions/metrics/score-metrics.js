/** The entries' formulas of `actual` and `score`, on each model's scores. */

import { mean } from "d3-array";
import { plotPoints } from "../../charts/plot-points.js";
import { Calculation, withDefaults } from "../../data/calculation.js";
import { partition } from "../../data/partition.js";
import { FLOATS, toDouble } from "../../formulas/floats.js";
import { NoValue } from "../../formulas/walker.js";
import { DEFAULT_SETTINGS } from "../../results/settings.js";
import { whyUndefined } from "../../results/why-undefined.js";
import { pairedPlacements } from "../../statistics/differences.js";
import { intervalOf, loadMethod } from "../../statistics/intervals.js";
import { scoreFormulas } from "./score-formulas.js";
import { EMBEDDED_ROWS, scoresCsv } from "./scores-csv.js";
import { peak, sweep } from "./sweep.js";

/**
 * @import { Data, Metric, Plot } from "../../formulas/types.js"
 * @import { Settings } from "../../results/settings.js"
 * @import { Cases } from "../cases/cases.js"
 * @import { Scale, Scores } from "../cases/model.js"
 *
 * @typedef {{columns: {actual: Uint8Array, score: Float64Array}, weights?: Float64Array}} Scored
 *
 * @typedef {{settings: Settings, everything: boolean}} ScoreOptions `everything` asks for the
 *   metrics that do not lead, however many the rows.
 * @typedef {{symbol: string, value: number, why?: string, interval?: ReturnType<typeof intervalOf>}} Measure
 * @typedef {Awaited<ReturnType<typeof measureScores>>} ScoreResults
 */

/** Past this many rows, the metrics that do not lead wait for a button: each is another pass. */
const QUICK_ROWS = 1e5;

/** Loads what the leading metrics need, while the reader looks for a file. @param {Data} data */
export function preloadScoreMetrics(data) {
  const { metrics, plots, leading } = scoreFormulas(data, DEFAULT_SETTINGS);
  const first = metrics.filter(({ symbol }) => leading.includes(symbol));
  return loadMethod({ ...data, metrics: first, plots }, DEFAULT_SETTINGS.method);
}

/** @param {Cases} cases @param {Data} data @param {ScoreOptions} options */
export async function measureScores(cases, data, { settings, everything }) {
  const { definitions } = data;
  const { leading, plots, swept, metrics: all } = scoreFormulas(data, settings);
  const isWhole = everything || cases.actual.length <= QUICK_ROWS;
  const metrics = all.filter(({ symbol }) => isWhole || leading.includes(symbol));
  await loadMethod({ definitions, metrics, plots }, settings.method);
  const calculate = (/** @type {Scored} */ rows) => new Calculation(definitions, FLOATS, { rows });

  /** @param {Calculation<number>} calculation @param {Metric[]} which @returns {Measure[]} */
  function measure(calculation, which) {
    // Worked out together, they share their passes over the rows. The values are remembered.
    calculation.values(which.filter(({ inputs }) => !inputs.length).map(({ symbol }) => symbol));
    return which.map((metric) => {
      const [{ symbol }, inputs] = [metric, withDefaults(metric)];
      const value = calculation.value(symbol, inputs);
      return {
        symbol,
        value: value instanceof NoValue ? Number.NaN : value,
        why: whyUndefined(metric, (formula) => calculation.value(formula, inputs)),
        interval: intervalOf(calculation, metric, settings, inputs),
      };
    });
  }

  /** @param {Scores} scores @param {Scored} rows @param {Calculation<number>} calculation */
  function ofPositive(scores, rows, calculation) {
    const usable = metrics.filter((metric) => acceptsScores(metric, [scores]));
    const best = swept.length ? peak(calculation, swept[0]) : null;
    return {
      measures: measure(calculation, usable),
      best,
      sweep: sweep(calculation, scores, swept, best ? [best.threshold] : []),
      plots: plots.map((plot) =>
        acceptsScores(plot, [scores]) ? plotPoints(plot, calculation, withDefaults(plot)) : null,
      ),
      byGroup:
        cases.groups &&
        Array.from(partition(rows, cases.groups.places, cases.groups.names.length), (own) =>
          measure(calculate(own), usable.slice(0, 1)),
        ),
    };
  }

  /** Each class that has cases, against the rest. @param {(Scores | undefined)[]} all */
  function ofClasses(all) {
    const present = all.flatMap((scores, place) =>
      scores && cases.actual.includes(place) ? { scores, place } : [],
    );
    const scales = present.map(({ scores }) => scores);
    const usable = metrics.filter((m) => leading.includes(m.symbol) && acceptsScores(m, scales));
    const byClass = present.map(({ scores, place }) => ({
      place,
      measures: measure(calculate(scored(cases, scores, place)), usable),
    }));
    /** @type {Measure[]} */
    const measures = usable.map(({ symbol }, at) => {
      const own = byClass.map((each) => each.measures[at]);
      return (
        own.find(({ why }) => why) ?? { symbol, value: Number(mean(own, ({ value }) => value)) }
      );
    });
    return { measures, byClass };
  }

  /** @type {Calculation<number>[]} */
  const calculations = [];
  const models = cases.models.map(({ scores, classScores }) => {
    if (!scores) return { classes: classScores && ofClasses(classScores) };
    const rows = scored(cases, scores, 0);
    calculations.push(calculate(rows));
    return { positive: ofPositive(scores, rows, calculations[calculations.length - 1]) };
  });
  const [first, second] = calculations;
  const tests = (second ? metrics : []).flatMap((metric) => {
    const test = pairedPlacements(metric, first, second, settings.level, withDefaults(metric));
    return test ? [{ ...test, symbol: metric.symbol }] : [];
  });
  const csv = cases.actual.length <= EMBEDDED_ROWS ? await scoresCsv(cases).text() : undefined;
  return { models, tests, csv, tried: metrics.map(({ symbol }) => symbol) };
}

/** Whether the scores lie within the range that a formula declares. @param {Metric | Plot} formula @param {Scale[]} scales */
function acceptsScores({ columns }, scales) {
  const [least, most] = columns.find(({ name }) => name === "score")?.range ?? [null, null];
  return scales.every(
    ({ low, high }) =>
      (least === null || low >= toDouble(least)) && (most === null || high <= toDouble(most)),
  );
}

/** @param {Cases} cases @param {Scores} scores @param {number} positive @returns {Scored} */
function scored({ actual: places, weights }, { values }, positive) {
  const actual = new Uint8Array(places.length);
  for (let row = 0; row < places.length; row++) actual[row] = Number(places[row] === positive);
  return { columns: { actual, score: values }, weights };
}
