/** Each group's metrics, beside those of all the cases together. */

import { extent, nice, range, sum } from "d3-array";
import { brief, typeset } from "../../formulas/display.js";
import { Result } from "../../results/result.js";
import { levelText } from "../../results/section.js";
import { scoreColumn } from "../analysis/scores-csv.js";
import { matrixOf } from "./matrices.js";
import { showMatrix, showScores } from "./python.js";
import { estimateOf } from "./scores.js";

/**
 * @import { Chart } from "../../charts/layout.js"
 * @import { Metric } from "../../formulas/types.js"
 * @import { Section } from "../../results/section.js"
 * @import { Shown } from "./shown.js"
 */

const POOLED = "Pooled";

/** @param {Shown} shown @param {string} column @param {number} model @returns {Section[]} */
export function groupSections(shown, column, model) {
  const { counts, scores } = shown;
  const pooled = shown.results[model];
  if (!counts.groups || !pooled.headline) return [];
  const metrics = [pooled.headline, ...pooled.leading];
  const own = counts.groups.matrices[model].map(
    (rows) => new Result(pooled.data, matrixOf(counts, rows), pooled.settings),
  );
  const [names, results] = [
    [POOLED, ...counts.groups.names],
    [pooled, ...own],
  ];
  const { measures = [], byGroup = [] } = scores?.models[model].positive ?? {};
  const scored = [measures.slice(0, 1), ...byGroup].map((each) =>
    each.map((measure) => estimateOf(shown, measure)),
  );
  const rows = results.map((result, at) => {
    const [first, ...rest] = metrics.map((metric) => result.estimate(metric));
    return [names[at], typeset(brief(result.table.total)), first, ...(scored[at] ?? []), ...rest];
  });
  const [first, ...rest] = metrics.map((metric) => pooled.shortName(metric));
  const whose = shown.results.length > 1 ? `, for the ${model ? "second" : "first"} model` : "";

  return [
    {
      title: `By ${column}${whose}`,
      table: {
        head: [
          column,
          counts.weighted ? "Weight" : "Cases",
          first,
          ...scored[0].map(({ name }) => name),
          ...rest,
        ],
        rows,
      },
      notes: counts.weighted
        ? []
        : [
            `Each range is a ${levelText(pooled.level)} interval for one group. Among many groups, some stand out by chance.`,
          ],
      charts: [chartOf(`${first} by ${column}${whose}`, column, names, results, pooled.headline)],
      python: results.flatMap((result, at) => [
        ...showMatrix(metrics, result),
        ...showScores(
          (scored[at] ?? []).map(({ symbol }) => symbol),
          scoreColumn(model, 0),
          at ? at - 1 : undefined,
        ),
      ]),
    },
  ];
}

/**
 * @param {string} title @param {string} label @param {string[]} names
 * @param {Result[]} results The pooled one first. @param {Metric} metric @returns {Chart}
 */
function chartOf(title, label, [, ...names], [pooled, ...results], metric) {
  const values = results.map((result) => result.number(metric.symbol));
  const intervals = results.map((result) => result.interval(metric)?.ends ?? []);
  const overall = pooled.number(metric.symbol);
  const [low = 0, high = 1] = extent([
    0,
    overall,
    metric.range[1] ?? 0,
    ...values,
    ...intervals.flat(),
  ]);
  /** Each group's values as a stroke of its own. @param {number[][]} strokes @returns {[number, number][]} */
  const apart = (strokes) =>
    strokes.flatMap((ys, x) =>
      [...ys, Number.NaN].map((y) => /** @type {[number, number]} */ ([x, y])),
    );
  /** @type {[number, number]} */
  const domain = [-0.5, names.length - 0.5];
  return {
    title,
    description: `Each group’s value and interval. ${sum(values, (value) => Number(value < overall))} of ${names.length} lie below the pooled value`,
    x: { label, domain, ticks: range(names.length), format: (at) => names[at].slice(0, 12) },
    y: { label: pooled.shortName(metric), domain: nice(low, high, 5) },
    series: [
      { points: apart(intervals) },
      { name: POOLED, kind: "guide", points: domain.map((x) => [x, overall]) },
    ],
    markers: values.map((y, x) => ({ x, y })),
  };
}
