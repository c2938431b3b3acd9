/** Which of the page's formulas run on scores, in the order in which they are shown. */

import { fieldOf } from "../../results/settings.js";

/** @import { Data, Metric, Plot } from "../../formulas/types.js" */

/** A plot has this many line colours. */
const MOST_LINES = 4;

/** @param {Data} data @param {import("../../results/settings.js").Settings} settings */
export function scoreFormulas(data, settings) {
  const { headline, leading, leadingScores } = fieldOf(data, settings);
  const rank = (/** @type {string | null} */ symbol) => [...leadingScores, symbol].indexOf(symbol);
  const fitsPlot = (/** @type {string} */ symbol) =>
    data.metrics.some((m) => m.symbol === symbol && !m.inputs.length && m.range[1] === 1);
  return {
    metrics: data.metrics.filter(runsOnScores).sort((a, b) => rank(a.symbol) - rank(b.symbol)),
    plots: data.plots.filter(runsOnScores).sort((a, b) => rank(a.summary) - rank(b.summary)),
    leading: leadingScores,
    /** The symbols to plot against the threshold. The first is the headline. */
    swept: [...new Set([...headline, ...leading])].filter(fitsPlot).slice(0, MOST_LINES),
  };
}

/** @param {Metric | Plot} formula */
function runsOnScores({ columns, inputs }) {
  const names = columns.map(({ name }) => name).sort();
  return String(names) === "actual,score" && inputs.every((input) => input.default !== null);
}
