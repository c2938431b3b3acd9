/** The first model's result, with whatever scores, a second model or groups add to it. */

import { html, nothing } from "lit-html";
import "../../calculators/matrix-result.js";
import "../../charts/svg-chart.js";
import { button, choice } from "../../elements/controls.js";
import { tiles } from "../../results/metrics.js";
import { fold, remark, scroller } from "../../results/parts.js";
import { Result } from "../../results/result.js";
import { sectionTable, tableView } from "../../results/table-view.js";
import { counted, grouped, quoted } from "../../text/wording.js";
import { scoreFormulas } from "../metrics/score-formulas.js";
import { scoreCharts, sweepChart } from "../sections/charts.js";
import { comparableMetrics, comparisonSection, scoreTestSections } from "../sections/comparison.js";
import { groupSections } from "../sections/groups.js";
import { matrixTable, modelMatrices, ruleText } from "../sections/matrices.js";
import { loadScores } from "../sections/python.js";
import { scoreSections } from "../sections/scores.js";
import { columnName } from "./choices.js";
import { thresholdField, thresholdSwitch, thresholdView, unusedRemark } from "./threshold.js";

/**
 * @import { Chart } from "../../charts/layout.js"
 * @import { Section } from "../../results/section.js"
 * @import { Findings } from "../analyse.js"
 * @import { Counts } from "../metrics/counts.js"
 * @import { Session } from "../session.js"
 *
 * @typedef {object} Outcome All that the sections are made from.
 * @property {Counts} counts
 * @property {Result[]} results One for each model.
 * @property {string[]} names Each model's, short enough for a legend.
 * @property {ReturnType<typeof scoreFormulas>} formulas
 * @property {Session["scores"]} scores
 */

/** A matrix of more classes than this takes the full width. */
const NARROW_CLASSES = 3;
const WAITING = "The result will appear when the threshold can be read.";
const TUNED =
  "The threshold is the best on these cases; if it was chosen for that, the result is optimistic.";

/** @param {Session} session @param {Findings} findings @param {Counts} counts */
export function resultView(session, { roles, reading }, counts) {
  const { data, settings, scores, typed, uploads } = session;
  const nameOf = (/** @type {Findings["columns"][0] | undefined} */ column) =>
    column ? columnName(session, column) : "";
  const results = modelMatrices(counts).map((matrix) => new Result(data, matrix, settings));
  const names = [roles.score ?? roles.prediction, roles.rivalScore ?? roles.rival].map(nameOf);
  /** @type {Outcome} */
  const outcome = { counts, results, names, scores, formulas: scoreFormulas(data, settings) };
  const { sweep, sections, view, conclusion } = furtherSections(
    session,
    outcome,
    roles.group?.name,
  );

  const [[first], [rule]] = [results, counts.rules];
  const peak = scores?.models[0].positive?.best;
  const best = peak && { ...peak, name: first.shortName(first.among(outcome.formulas.swept)[0]) };
  const isTuned = best && best.threshold === rule.threshold;
  /** @type {import("../../results/result.js").Context} */
  const context = {
    threshold: rule.threshold === undefined ? undefined : ruleText(rule),
    methods: [isTuned && TUNED, conclusion].filter(Boolean).join(" "),
    notes: [...reading.notes, ...reading.warnings],
    facts: [
      ["File", uploads.map(({ file }) => file.name).join(", ")],
      ["Actual class from", nameOf(roles.truth)],
      ["Predicted class from", ruleText(rule)],
      ["Weights from", roles.weight ? `${roles.weight.name}, on ${grouped(counts.rows)} rows` : ""],
    ],
    sections,
    beforeWorking: view,
    waiting: WAITING,
  };
  const { head, rows } = matrixTable(first.matrix);
  const positive = rows.length === 2 ? ` The positive class is ${quoted(counts.labels[0])}.` : "";
  const size = counted(counts.rows, counts.weighted ? "weighted row" : "case");
  const isUnreadable = Boolean(typed[0]?.error);
  // Hidden counts keep their room, so that the field below stays put while it is typed in.
  return html`<h2>Result</h2>
    <div class="vg-calculator">
      <div class=${rows.length > NARROW_CLASSES ? "vg-wide" : nothing}>
        <div class="vg-file-counts" style=${isUnreadable ? "visibility:hidden" : nothing}>
          ${scroller("Confusion matrix", tableView(head, rows))}
          ${remark(`${size}, classed by ${ruleText(rule)}.${positive}`)}
        </div>
        ${thresholdView(session, rule, best)}
      </div>
      ${sweep.map(chartView)}
      <matrix-result .data=${data} .matrix=${isUnreadable ? null : first.matrix} .settings=${settings}
        .context=${context}
        @settingschange=${(/** @type {CustomEvent} */ { detail }) => session.setSettings(detail)}
      ></matrix-result>
    </div>`;
}

/**
 * Scores, plots, the second model and groups: as `sections` for the exports, and as a `view`.
 * @param {Session} session @param {Outcome} outcome
 */
function furtherSections(session, outcome, groupColumn = "") {
  const { results, scores, formulas } = outcome;
  // Nothing that rests on the second model's threshold is shown while that cannot be read.
  const readable = results.slice(0, session.typed[1]?.error ? 1 : 2);
  const [sweep, plots] = [sweepChart(outcome), scoreCharts({ ...outcome, results: readable })];
  const charts = [...sweep, ...plots];
  const scored = results.flatMap((_, model) => scoreSections(outcome, model));
  scored.push(...scoreTestSections(outcome));
  scored[0]?.python?.unshift(...loadScores(scores?.csv));
  const compared = results.length > 1 ? comparisonView(session, outcome) : undefined;
  const groups = readable.flatMap((_, model) => groupSections(outcome, groupColumn, model));

  const plotSection = charts.length ? [{ title: "Plots", charts }] : [];
  const hasPositive = scores?.models.some(({ positive }) => positive);
  const untried = scores && hasPositive ? formulas.metrics.length - scores.tried.length : 0;
  const buttons = html`<div class="vg-buttons">
    ${untried ? button(`Work out ${counted(untried, "more score metric")}`, () => session.measureEverything()) : nothing}
    ${button("Download the scores as read", () => session.saveScores())}
  </div>`;
  return {
    sweep,
    conclusion: compared?.section?.conclusion,
    sections: [scored, plotSection, compared?.section ?? [], groups].flat(),
    view: [
      scored.map(sectionView),
      chartsView(plots),
      scored.length ? buttons : nothing,
      compared?.view,
      groups.map(sectionView),
    ],
  };
}

/** @param {Session} session @param {Outcome} outcome */
function comparisonView(session, outcome) {
  const [result] = outcome.results;
  const rule = outcome.counts.rules[1];
  const offered = comparableMetrics(result);
  const metric =
    offered.find(({ symbol }) => symbol === session.compared) ??
    offered.find((each) => each === result.headline) ??
    offered[0];
  const section =
    metric && !session.typed[1]?.error ? comparisonSection(outcome, metric) : undefined;
  /** @type {[string, string][]} */
  const options = offered.map((each) => {
    const values = result.inputValues(each);
    const inputs = each.inputs.map(({ label }, at) => `${label} = ${values[at][1]}`).join(", ");
    return [each.symbol, result.name(each) + (inputs && ` (${inputs})`)];
  });
  options.sort(([, a], [, b]) => a.localeCompare(b));
  const view = html`<h3>Two models on the same cases</h3>
    <div class="vg-choices">
      ${choice({ name: "compared", label: "Compare on", options, value: metric?.symbol }, (symbol) => session.compare(symbol))}
      ${thresholdField(session, 1, rule)}
    </div>
    ${unusedRemark(rule)} ${thresholdSwitch(session, 1, rule)}
    ${section ? [html`<p class="vg-conclusion">${section.conclusion}</p>`, bodyView(section)] : nothing}`;
  return { section, view };
}

/** @param {Section & {isFolded?: boolean}} section */
const sectionView = (section) =>
  section.isFolded
    ? fold(section.title, bodyView(section))
    : html`<h3>${section.title}</h3>${bodyView(section)}`;

/** @param {Section} section */
const bodyView = (section) => [
  section.estimates?.length ? tiles(section.estimates) : nothing,
  sectionTable(section),
  chartsView(section.charts),
];

/** @param {Chart[]} charts */
const chartsView = (charts = []) =>
  charts.length ? html`<div class="vg-plots">${charts.map(chartView)}</div>` : nothing;

/** @param {Chart} chart */
const chartView = (chart) => html`<svg-chart .chart=${chart}></svg-chart>`;
