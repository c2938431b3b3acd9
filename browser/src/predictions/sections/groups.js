/** Each group's metrics, beside those of all the cases together. */

import { extent, nice, range, sum } from "d3-array";
import { brief, typeset } from "../../formulas/display.js";
import { Result } from "../../results/result.js";
import { levelText } from "../../results/section.js";
import { scoreColumn } from "../metrics/scores-csv.js";
import { matrixOf } from "./matrices.js";
import { showMatrix, showScores } from "./python.js";
import { estimateOf } from "./scores.js";

/**
 * @import { Chart } from "../../charts/layout.js"
 * @import { Metric } from "../../formulas/types.js"
 * @import { Section } from "../../results/section.js"
 * @import { Outcome } from "../view/result.js"
 */

const POOLED = "Pooled";
/** The scores come after the counts, and must not cost every interval again. @type {WeakMap<number[][], Result>} */
const known = new WeakMap();

/** @param {Outcome} outcome @param {string} column @param {number} model @returns {Section[]} */
export function groupSections(outcome, column, model) {
  const { counts, scores } = outcome;
  const pooled = outcome.results[model];
  if (!counts.groups || !pooled.headline) return [];
  const metrics = [pooled.headline, ...pooled.leading];
  const own = counts.groups.matrices[model].map((rows) => resultOf(rows, counts, pooled));
  const names = [POOLED, ...counts.groups.names];
  const results = [pooled, ...own];
  const { measures = [], byGroup = [] } = scores?.models[model].positive ?? {};
  const scored = [measures.slice(0, 1), ...byGroup].map((each) =>
    each.map((measure) => estimateOf(outcome, measure)),
  );
  const rows = results.map((result, at) => {
    const [first, ...rest] = metrics.map((metric) => result.estimate(metric));
    return [names[at], typeset(brief(result.table.total)), first, ...(scored[at] ?? []), ...rest];
  });
  const [first, ...rest] = metrics.map((metric) => pooled.shortName(metric));
  const whose = outcome.results.length > 1 ? `, for the ${model ? "second" : "first"} model` : "";
  const size = counts.weighted ? "Weight" : "Cases";
  const head = [column, size, first, ...scored[0].map(({ name }) => name), ...rest];
  const note = `Each range is a ${levelText(pooled.level)} interval for one group. Among many groups, some stand out by chance.`;
  const notes = counts.weighted ? [] : [note];
  const chart = chartOf(`${first} by ${column}${whose}`, column, names, results, pooled.headline);
  const python = results.flatMap((result, at) => {
    const symbols = (scored[at] ?? []).map(({ symbol }) => symbol);
    const group = at ? at - 1 : undefined;
    return [...showMatrix(metrics, result), ...showScores(symbols, scoreColumn(model, 0), group)];
  });
  return [{ title: `By ${column}${whose}`, table: { head, rows }, notes, charts: [chart], python }];
}

/** @param {number[][]} rows @param {Outcome["counts"]} counts @param {Result} pooled */
function resultOf(rows, counts, { data, settings }) {
  let result = known.get(rows);
  if (result?.settings !== settings) result = new Result(data, matrixOf(counts, rows), settings);
  known.set(rows, result);
  return result;
}

/**
 * @param {string} title @param {string} label @param {string[]} names
 * @param {Result[]} results The pooled one first. @param {Metric} metric @returns {Chart}
 */
function chartOf(title, label, [, ...names], [pooled, ...results], metric) {
  const values = results.map((result) => result.number(metric.symbol));
  const intervals = results.map((result) => result.interval(metric)?.ends ?? []);
  const overall = pooled.number(metric.symbol);
  const drawn = [0, overall, metric.range[1] ?? 0, ...values, ...intervals.flat()];
  const [low = 0, high = 1] = extent(drawn);
  /** A NaN breaks the line, so that each interval is a stroke of its own. */
  const strokes = intervals.flatMap((ends, x) =>
    [...ends, Number.NaN].map((y) => /** @type {[number, number]} */ ([x, y])),
  );
  /** @type {[number, number]} */
  const domain = [-0.5, names.length - 0.5];
  return {
    title,
    description: `Each group’s value and interval. ${sum(values, (value) => Number(value < overall))} of ${names.length} lie below the pooled value`,
    x: { label, domain, ticks: range(names.length), format: (at) => names[at].slice(0, 12) },
    y: { label: pooled.shortName(metric), domain: nice(low, high, 5) },
    series: [
      { points: strokes },
      { name: POOLED, kind: "guide", points: domain.map((x) => [x, overall]) },
    ],
    markers: values.map((y, x) => ({ x, y })),
  };
}
