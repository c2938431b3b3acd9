/** What the page shows of scores, as the site's options and entries have it. */

import { fieldOf } from "../results/settings.js";

/**
 * @import { Data, Metric, Plot } from "../formulas/types.js"
 * @import { Settings } from "../results/settings.js"
 */

/** A plot has this many line colours. */
const MOST_LINES = 4;

/** @param {Data} data @param {Settings} settings @returns {import("./analysis/score-metrics.js").ScoreRequest} */
export function scoreRequest(data, settings, everything = false) {
  const { headline, leading, leadingScores } = fieldOf(data, settings);
  const rank = (/** @type {string | null} */ symbol) => [...leadingScores, symbol].indexOf(symbol);
  const fitsPlot = (/** @type {string} */ symbol) =>
    data.metrics.some((m) => m.symbol === symbol && !m.inputs.length && m.range[1] === 1);
  return {
    metrics: data.metrics.filter(runsOnScores).sort((a, b) => rank(a.symbol) - rank(b.symbol)),
    swept: [...new Set([...headline, ...leading])].filter(fitsPlot).slice(0, MOST_LINES),
    plots: data.plots.filter(runsOnScores).sort((a, b) => rank(a.summary) - rank(b.summary)),
    leading: leadingScores,
    everything,
    settings: { level: settings.level, method: settings.method },
  };
}

/** @param {Metric | Plot} formula */
function runsOnScores({ columns, inputs }) {
  const names = columns.map(({ name }) => name).sort();
  return String(names) === "actual,score" && inputs.every((input) => input.default !== null);
}
