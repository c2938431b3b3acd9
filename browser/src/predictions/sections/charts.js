/** The plots of scores, with the threshold in use marked on them. */

import { min } from "d3-array";
import { plotChart } from "../../charts/plot-chart.js";
import { floatText } from "../../formulas/display.js";

/**
 * @import { Chart } from "../../charts/layout.js"
 * @import { Plotted } from "../../charts/plot-points.js"
 * @import { Outcome } from "../view/result.js"
 */

/** The first model's leading metrics against its threshold. @param {Outcome} outcome @returns {Chart[]} */
export function sweepChart({ scores, formulas, results: [result], counts }) {
  const { sweep, best } = scores?.models[0].positive ?? {};
  if (!sweep?.length) return [];
  const names = result.among(formulas.swept).map((metric) => result.shortName(metric));
  const lowest = Math.min(0, min(sweep.flat(), ([, value]) => value) ?? 0);
  const [low, high] = [sweep[0][0][0], sweep[0][sweep[0].length - 1][0]];
  const [{ threshold = Number.NaN }] = counts.rules;
  return [
    {
      title: "Metrics against the threshold",
      description: best
        ? `${names[0]} peaks at ${floatText(best.value)}`
        : `${names[0]} is never defined`,
      x: { label: "Threshold", domain: [low, high] },
      y: { label: "Value", domain: [Math.floor(5 * lowest) / 5, 1] },
      series: sweep.map((points, at) => ({ name: names[at], points })),
      markers: [
        ...(low <= threshold && threshold <= high ? [{ x: threshold, label: "in use" }] : []),
        ...(best ? [{ x: best.threshold, y: best.value }] : []),
      ],
    },
  ];
}

/** Those that the entries declare, with a line for each model. @param {Outcome} outcome @returns {Chart[]} */
export function scoreCharts({ scores, formulas, results, names, counts }) {
  return formulas.plots.flatMap((plot, at) => {
    const models = (scores?.models ?? []).flatMap(({ positive }, model) => {
      const plotted = positive?.plots[at];
      const isDrawn = plotted?.series[0].some((point) => point.every(Number.isFinite));
      return plotted && isDrawn ? [{ model, plotted }] : [];
    });
    if (!models.length) return [];
    const markers = models.flatMap(({ model }) => {
      const [{ threshold }, result] = [counts.rules[model], results[model]];
      if (plot.over !== "thresholds" || threshold === undefined || !result) return [];
      return plot.y.map(({ tree }) => ({
        x: result.number(plot.x.tree),
        y: result.number(tree),
        label: models.length > 1 ? "" : `≥ ${threshold}`,
      }));
    });
    /** @type {[string, Plotted][]} */
    const lines = models.map(({ model, plotted }) => [names[model], plotted]);
    return [{ ...plotChart(plot, lines), markers }];
  });
}
