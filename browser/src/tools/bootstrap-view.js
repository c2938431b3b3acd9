/** What a finished bootstrap shows: its interval, its histogram and how far to trust it. */

import { html, nothing } from "lit-html";
import { grouped } from "../text/wording.js";
import "../charts/svg-chart.js";
import { floatText } from "../formulas/display.js";
import { remark } from "../results/parts.js";
import { intervalText, levelText, valueText } from "../results/section.js";
import { histogram, summarise } from "../statistics/bootstrap.js";

/** @import { Chart } from "../charts/layout.js" */
/** @import { Metric } from "../formulas/types.js" */
/** @import { Result } from "../results/result.js" */
/** @import { Section } from "../results/section.js" */

/**
 * @typedef {object} Run
 * @property {Metric} metric
 * @property {number[][]} rows
 * @property {number} size
 * @property {number} seed
 * @property {number} estimate The metric on the counts themselves.
 * @property {number[]} values The metric on each resample so far.
 */

/** A rule of thumb: resampling says little about a count below this, and nothing about 0. */
const FEW = 10;

const CAUTION =
  "Cases are drawn with replacement. The percentile bootstrap is too narrow on small counts, " +
  "and an empty cell stays empty in every resample.";
const SMALL =
  `Some counts are under ${FEW}, so this interval may be too narrow. ` +
  "Where the main result gives an interval, prefer it.";

/** @param {Run} run @param {Result} result @returns {Required<Omit<Section, "table" | "matrix">>} */
export function bootstrapSection(run, result) {
  const { metric, rows, size, seed, estimate: value } = run;
  const { interval: ends, defined, undefinedCount } = summarise(run.values, result.level);
  const name = result.fullName(metric);
  const total = `${grouped(size)} resamples`;
  let outcome = `It was ${ends ? "defined" : "undefined"} in all ${total}`;
  if (ends && undefinedCount) {
    outcome = `It was undefined in ${grouped(undefinedCount)} of ${total}, which were left out`;
  }
  const small = ends && rows.flat().some((count) => count < FEW);
  return {
    title: "Bootstrap",
    estimates: [
      { name, symbol: metric.symbol, value, interval: ends && { ends, method: "percentile" } },
    ],
    notes: [`${outcome} (seed ${seed}).`, ...(small ? [SMALL] : [])],
    charts: ends ? [chart(run, defined, ends)] : [],
    python: ends ? python(run) : [],
  };
}

/** @param {Run | undefined} run @param {Result} result */
export function bootstrapView(run, result) {
  const section = run && bootstrapSection(run, result);
  return html`<div role="status">${section ? finding(section, result.level) : nothing}</div>
    ${section?.charts.map((each) => html`<svg-chart .chart=${each}></svg-chart>`)}
    ${remark(CAUTION)}`;
}

/** @param {ReturnType<typeof bootstrapSection>} section @param {number} level */
function finding({ estimates: [estimate], notes: [outcome, warning] }, level) {
  const { name, interval } = estimate;
  const within =
    interval &&
    html`, with a ${levelText(level)} percentile interval of <b>${intervalText(interval.ends)}</b>`;
  return html`<p>${name} is ${valueText(estimate)}${within}. ${outcome}</p>
    ${warning ? html`<p class="vg-tool-warning">${warning}</p>` : nothing}`;
}

/** @param {Run} run */
const python = ({ metric, size, seed }) => [
  "# NumPy draws other resamples than the page did, so the ends differ a little.",
  "import numpy as np  # pip install numpy",
  "",
  "counts = np.array(matrix.rows, dtype=float)",
  "shares = counts.ravel() / counts.sum()",
  `draws = np.random.default_rng(${seed}).multinomial(int(counts.sum()), shares, ${size})`,
  "resamples = (ConfusionMatrix(draw.reshape(counts.shape).tolist()) for draw in draws)",
  `values = [formulas.value("${metric.symbol}", resample) for resample in resamples]`,
  "tails = [(1 - LEVEL) / 2, (1 + LEVEL) / 2]",
  'print("bootstrap", np.quantile([value for value in values if value is not None], tails))',
];

/** @param {Run} run @param {number[]} sorted @param {number[]} interval @returns {Chart} */
function chart({ metric, estimate }, sorted, interval) {
  const points = histogram(sorted);
  const top = Math.max(...points.map(([, count]) => count));
  const [low, high] = [points[0][0], points[points.length - 1][0]];
  /** @type {Chart["series"]} */
  const ends = interval.map((end, i) => ({
    kind: "guide",
    name: i ? undefined : "Ends of the interval",
    points: [
      [end, 0],
      [end, top],
    ],
  }));
  return {
    title: `Bootstrap of ${metric.label}`,
    description: `A histogram from ${floatText(low)} to ${floatText(high)}.`,
    x: { label: metric.label, domain: [low, high] },
    y: { label: "Resamples", domain: [0, top], format: grouped },
    series: [{ kind: "bars", points }, ...ends],
    markers: low <= estimate && estimate <= high ? [{ x: estimate, label: "Yours" }] : [],
  };
}
