/** The entries' formulas of `actual` and `score`, on each model's scores. */

import { mean } from "d3-array";
import { plotPoints } from "../../charts/plot-points.js";
import { Calculation, withDefaults } from "../../data/calculation.js";
import { partition } from "../../data/partition.js";
import { FLOATS, toDouble } from "../../formulas/floats.js";
import { NoValue } from "../../formulas/walker.js";
import { whyUndefined } from "../../results/why-undefined.js";
import { pairedPlacements } from "../../statistics/differences.js";
import { intervalOf, loadMethod } from "../../statistics/intervals.js";
import { peak, sweep } from "./sweep.js";

/**
 * @import { Definitions, Metric, Plot } from "../../formulas/types.js"
 * @import { Cases } from "../reading/cases.js"
 * @import { Scale, Scores } from "../reading/model.js"
 *
 * @typedef {{columns: {actual: Uint8Array, score: Float64Array}, weights?: Float64Array}} Scored
 *
 * @typedef {object} ScoreRequest
 * @property {Metric[]} metrics The leading ones first.
 * @property {string[]} swept The symbols to plot against the threshold. The first is the headline.
 * @property {string[]} leading Of many classes, only these are given for each, and as their mean.
 * @property {boolean} everything Whether to go beyond the leading ones, however many the rows.
 * @property {Plot[]} plots
 * @property {Parameters<typeof intervalOf>[2]} settings
 *
 * @typedef {{symbol: string, value: number, why?: string, interval?: ReturnType<typeof intervalOf>}} Measure
 * @typedef {Awaited<ReturnType<typeof measureScores>>} ScoreResults
 */

/** Each metric takes a pass or more, so past this the lesser ones wait to be asked for. */
const QUICK_ROWS = 1e5;

/** @param {Cases} cases @param {Definitions} definitions @param {ScoreRequest} wanted */
export async function measureScores(cases, definitions, wanted) {
  const { leading, plots, settings } = wanted;
  const isWhole = wanted.everything || cases.actual.length <= QUICK_ROWS;
  const metrics = wanted.metrics.filter(({ symbol }) => isWhole || leading.includes(symbol));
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
    const taken = metrics.filter((metric) => takes(metric, [scores]));
    const best = wanted.swept.length ? peak(calculation, wanted.swept[0]) : null;
    return {
      measures: measure(calculation, taken),
      best,
      sweep: sweep(calculation, scores, wanted.swept, best ? [best.threshold] : []),
      plots: plots.map((plot) =>
        takes(plot, [scores]) ? plotPoints(plot, calculation, withDefaults(plot)) : null,
      ),
      byGroup:
        cases.groups &&
        Array.from(partition(rows, cases.groups.places, cases.groups.names.length), (own) =>
          measure(calculate(own), taken.slice(0, 1)),
        ),
    };
  }

  /** Each class that has cases, against the rest. @param {(Scores | undefined)[]} all */
  function ofClasses(all) {
    const present = all.flatMap((scores, place) =>
      scores && cases.actual.includes(place) ? { scores, place } : [],
    );
    const taken = metrics.filter(
      (metric) =>
        leading.includes(metric.symbol) &&
        takes(
          metric,
          present.map(({ scores }) => scores),
        ),
    );
    const byClass = present.map(({ scores, place }) => ({
      place,
      measures: measure(calculate(scored(cases, scores, place)), taken),
    }));
    /** @type {Measure[]} */
    const measures = taken.map(({ symbol }, at) => {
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
  return { models, tests, tried: metrics.map(({ symbol }) => symbol) };
}

/** Whether the scores lie within the range that a formula declares. @param {Metric | Plot} formula @param {Scale[]} scales */
function takes({ columns }, scales) {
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
