/** `<matrix-result>`: the whole result for a matrix, shared by the three calculators. */

import { html, nothing, render } from "lit-html";
import { cache } from "lit-html/directives/cache.js";
import { batched } from "../elements/batched.js";
import "../elements/deferred.js";
import "../exports/export-bar.js";
import { Folds } from "../results/folds.js";
import { emptyHeadline, headline } from "../results/headline.js";
import {
  bareOutputs,
  fieldChoice,
  groupedList,
  leadingTiles,
  otherMetrics,
  repeats,
} from "../results/metrics.js";
import { NOT_LOADED } from "../results/parts.js";
import { CLASSES, classSection } from "../results/per-class.js";
import { Result } from "../results/result.js";
import { DEFAULT_SETTINGS, fieldOf } from "../results/settings.js";
import { sectionTable } from "../results/table-view.js";
import { totals, working } from "../results/working.js";
import { loadMethod } from "../statistics/intervals.js";
import { counted } from "../text/wording.js";
import { Tools } from "../tools/tools.js";

/** @import { Data, Metric } from "../formulas/types.js" */
/** @import { Matrix } from "../data/matrix.js" */
/** @import { Context } from "../results/result.js" */
/** @import { Settings } from "../results/settings.js" */

const FAILED = "The result could not be worked out. Reload the page to try again.";

/** Fires `settingschange`, with all the settings as its `detail`, when the reader changes one. */
class MatrixResult extends HTMLElement {
  /** @type {{data: Data | null, matrix: Matrix | null, settings: Settings, context: Context}} */
  #state = { data: null, matrix: null, settings: DEFAULT_SETTINGS, context: {} };
  /** @type {Result | null} */
  #result = null;

  /** @param {Partial<Settings>} changes */
  #change = (changes) => {
    const settings = { ...this.#state.settings, ...changes };
    this.settings = settings;
    this.dispatchEvent(new CustomEvent("settingschange", { detail: settings, bubbles: true }));
  };

  /** @type {() => void} */
  #redraw = batched(() => {
    const { data, settings } = this.#state;
    const loading = data && loadMethod(data, settings.method);
    if (loading) {
      loading.then(this.#redraw, () => render(this.#noResult(NOT_LOADED), this));
      return;
    }
    try {
      // The cache keeps the tools' fields as they are while a count is being retyped.
      render(cache(this.#view()), this);
    } catch (error) {
      // Or the last result would stay beside counts that are not its own.
      render(this.#noResult(FAILED), this);
      throw error;
    }
  });

  #folds = new Folds(this.#redraw);
  #tools = new Tools(this.#folds, { redraw: this.#redraw, change: this.#change });

  /** @param {Data} data */
  set data(data) {
    this.#set({ data });
  }

  /** @param {Matrix | null} matrix */
  set matrix(matrix) {
    this.#set({ matrix });
  }

  /** @param {Context} context */
  set context(context) {
    this.#set({ context });
  }

  /** @param {Settings} settings */
  set settings(settings) {
    this.#set({ settings });
  }

  /** What is on show, for scripts that want more than four places. */
  get result() {
    const { data, matrix, settings, context } = this.#state;
    this.#result ??= data && matrix && new Result(data, matrix, settings, context);
    return this.#result;
  }

  /** @param {object} changes */
  #set(changes) {
    Object.assign(this.#state, changes);
    this.#result = null;
    this.#redraw();
  }

  /** @param {string} [why] */
  #noResult(why) {
    const { data, settings } = this.#state;
    if (!data || !why) return nothing;
    return emptyHeadline(fieldOf(data, settings).headline[0] ?? "result", why);
  }

  #view() {
    const { result } = this;
    const first = result?.headline;
    if (!result) return this.#noResult(this.#state.context.waiting);
    if (!first) return this.#noResult("No formula on this site takes this many classes.");
    const extras = { everyMetric: this.#folds.isOpen("others"), tools: this.#tools };
    return html`${headline(result, first, this.#change)}
      <div class="vg-details">
        ${fieldChoice(result, this.#change)} ${leadingTiles(result)}
        ${result.byClass ? this.#classes(result) : nothing}
        ${this.#tools.view(result)} ${this.#others(result)} ${result.context.beforeWorking}
        ${this.#working(result, first)}
        <export-bar .shown=${{ result, ...extras }}></export-bar>
      </div>`;
  }

  /** @param {Result} result */
  #classes(result) {
    const which = { key: "classes", title: CLASSES, startsOpen: true };
    return this.#folds.view(which, () => sectionTable(classSection(result)));
  }

  /** @param {Result} result */
  #others(result) {
    const metrics = otherMetrics(result);
    if (!metrics.length && !repeats(result).length) return nothing;
    return this.#folds.view(
      { key: "others", title: counted(metrics.length, "more metric") },
      () => groupedList(result, metrics),
      () => html`<for-scripts .content=${() => bareOutputs(result, metrics)}></for-scripts>`,
    );
  }

  /** @param {Result} result @param {Metric} metric */
  #working(result, metric) {
    const steps = () => [result.byClass ? totals(result) : nothing, working(result, metric)];
    return this.#folds.view(
      { key: "working", title: "The working", startsOpen: true },
      () => html`<maybe-off-screen .content=${steps}></maybe-off-screen>`,
    );
  }
}

customElements.define("matrix-result", MatrixResult);
