/** The part of a term's calculator that is the same on any data: its inputs, and its result. */

import { html, nothing } from "lit-html";
import { plotChart } from "../../charts/plot-chart.js";
import { plotPoints } from "../../charts/plot-points.js";
import { gettext } from "../../text/messages.js";
import "../../charts/svg-chart.js";
import { Calculation } from "../../data/calculation.js";
import { button } from "../../elements/controls.js";
import { writeLink } from "../../exports/link.js";
import { FLOATS, toDouble } from "../../formulas/floats.js";
import { Folds } from "../../results/folds.js";
import { emptyHeadline, headline } from "../../results/headline.js";
import { NOT_LOADED, remark, scroller } from "../../results/parts.js";
import { tableView } from "../../results/table-view.js";
import { working } from "../../results/working.js";
import { loadMethod } from "../../statistics/intervals.js";
import { InputFields } from "./input-fields.js";
import { legible, TermEstimates } from "./value-text.js";

/** @import { Plotted } from "../../charts/plot-points.js" */
/** @import { Shared } from "../../exports/link.js" */
/** @import { Plot } from "../../formulas/types.js" */
/** @import { Settings } from "../../results/settings.js" */
/** @import { CalculatorElement } from "../element.js" */

const NOTHING_TO_PLOT = gettext(
  "There is nothing to plot, since the values are undefined on these data.",
);

export class Term {
  #calculator;
  #folds;
  /** The link that was last copied, and what came of it. */
  #copied = { link: "", status: "" };
  #failedToLoad = false;

  /** @param {CalculatorElement} calculator */
  constructor(calculator) {
    this.#calculator = calculator;
    this.#folds = new Folds(() => calculator.update());
    this.fields = new InputFields(calculator);
  }

  /** Draws at once, unless a distribution function must be fetched first. @param {() => void} draw */
  whenLoaded(draw) {
    const loading = loadMethod(this.#calculator.data, this.#calculator.settings.method);
    const finish = (/** @type {boolean} */ failed) => () => {
      this.#failedToLoad = failed;
      draw();
    };
    if (loading) loading.then(() => this.whenLoaded(draw), finish(true));
    else finish(false)();
  }

  /** @param {Record<string, string>} inputs An example's. */
  load(inputs) {
    const { settings } = this.#calculator;
    if (inputs.level) this.#calculator.settings = { ...settings, level: toDouble(inputs.level) };
    this.fields.load(inputs);
  }

  /** Takes the inputs of a link that has just been opened, and comes into view. */
  open() {
    const { level, inputs } = this.#calculator.settings;
    this.fields.load({ level: String(level), ...inputs });
    this.whenLoaded(() =>
      requestAnimationFrame(() => this.#calculator.scrollIntoView({ block: "center" })),
    );
  }

  /** @param {Shared | null} shared null while it cannot be read. */
  link(shared) {
    const inputs = this.fields.values();
    return shared && inputs && writeLink(shared, this.#settings(inputs));
  }

  /** @param {Shared | null} shared */
  view(shared) {
    const { data, waiting } = this.#calculator;
    const [[metric], [plot]] = [data.metrics, data.plots];
    const inputs = this.fields.values();
    if (this.#failedToLoad || !shared || !inputs) {
      return emptyHeadline(metric?.symbol ?? "plot", this.#failedToLoad ? NOT_LOADED : waiting);
    }
    const dataset = { matrix: shared.matrix, rows: shared.columns && { columns: shared.columns } };
    const result = new TermEstimates(data, dataset, this.#settings(inputs));
    const drawn = plot
      ? this.#plot(plot, new Calculation(data.definitions, FLOATS, dataset), inputs)
      : nothing;
    // Where the plot is the entry's subject, it comes first.
    const leads = plot && (!metric || plot.summary);
    const value = metric ? headline(result, metric, this.#change) : nothing;
    return html`<div class="vg-term-result">${leads ? drawn : nothing}${value}</div>
      <div class="vg-details">
        ${leads ? nothing : [working(result, metric), drawn]}${this.#sharing(shared)}
      </div>`;
  }

  /** A formula that takes the level as an input has a field for it, which rules. @param {Settings["inputs"]} inputs */
  #settings(inputs) {
    const { settings } = this.#calculator;
    return { ...settings, inputs, level: inputs.level?.valueOf() ?? settings.level };
  }

  /** @param {Partial<Settings>} changes */
  #change = (changes) => {
    if (changes.level) this.fields.set("level", String(changes.level));
    this.#calculator.changeSettings(changes);
  };

  /** @param {Plot} plot @param {Calculation<number>} calculation @param {Record<string, any>} inputs */
  #plot(plot, calculation, inputs) {
    if (!plot.multiclass && calculation.graph.multiclass)
      return remark(gettext("The plot needs two classes."));
    const plotted = plotPoints(plot, calculation, inputs);
    if (!plotted.series.flat().some(([x, y]) => Number.isFinite(x + y)))
      return remark(NOTHING_TO_PLOT);
    return html`<div class="vg-term-plot">
      <svg-chart .chart=${plotChart(plot, [["", plotted]])}></svg-chart>
      ${this.#folds.view({ key: "points", title: gettext("The plotted points") }, () => pointsTable(plot, plotted))}
    </div>`;
  }

  /** @param {Shared} shared */
  #sharing(shared) {
    const link = this.link(shared) ?? "";
    const status = this.#copied.link === link ? this.#copied.status : "";
    return html`<div class="vg-buttons vg-sharing">
      ${button(gettext("Copy link"), () => this.#copy(link))}<span role="status">${status}</span>
    </div>`;
  }

  /** @param {string} link */
  async #copy(link) {
    this.#calculator.keepInAddress();
    try {
      await navigator.clipboard.writeText(location.href);
      this.#copied = { link, status: gettext("Copied.") };
    } catch {
      this.#copied = {
        link,
        status: gettext("The browser did not allow copying. Copy the page's address."),
      };
    }
    this.#calculator.update();
  }
}

/** @param {Plot} plot @param {Plotted} plotted */
function pointsTable({ title, x, y }, { samples }) {
  const curves = [x, ...y];
  const rows = samples.map((values) => curves.map(({ unit }, at) => legible(values[at], unit)));
  return scroller(
    title,
    tableView(
      curves.map(({ label }) => label),
      rows,
    ),
  );
}
