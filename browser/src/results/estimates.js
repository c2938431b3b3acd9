/** Metrics on any data, as the reader has chosen to see them: named, with intervals and reasons. */

import { Evaluation } from "../data/evaluation.js";
import { toNumber } from "../formulas/reals.js";
import { NoValue } from "../formulas/walker.js";
import { intervalOf } from "../statistics/intervals.js";
import { capitalised } from "../text/wording.js";
import { fieldOf } from "./settings.js";
import { whyUndefined } from "./why-undefined.js";

/** @import { Scope } from "../data/evaluation.js" */
/** @import { Data, Metric, Tree } from "../formulas/types.js" */
/** @import { Estimate } from "./section.js" */
/** @import { Settings } from "./settings.js" */

export class Estimates extends Evaluation {
  /** @type {Map<Metric, Estimate["interval"]>} */
  #intervals = new Map();

  /** @param {Data} data @param {Omit<Evaluation["dataset"], "inputs">} dataset @param {Settings} settings */
  constructor(data, dataset, settings) {
    super(data, { ...dataset, inputs: settings.inputs });
    this.data = data;
    this.settings = settings;
    this.level = settings.level;
    this.field = fieldOf(data, settings);
    this.countsCases = this.calculation.countsCases;
  }

  /** What the reader's field calls a metric. @param {Metric} metric */
  name({ symbol, term }) {
    const [first = term, second] = this.field.names[symbol] ?? [];
    return capitalised(first) + (second ? ` (${second})` : "");
  }

  /** A value as a double, with NaN where there is none. @param {string | Tree} formula */
  number(formula, /** @type {Scope} */ scope = {}) {
    if (typeof formula === "string" && !this.metric(formula)) return Number.NaN;
    const value = this.value(formula, scope);
    return value instanceof NoValue ? Number.NaN : toNumber(value);
  }

  /** @param {Metric} metric @returns {Estimate} */
  estimate(metric) {
    const { symbol, url } = metric;
    const [interval, why] = [this.interval(metric), this.whyUndefined(metric)];
    return { name: this.name(metric), symbol, url, value: this.value(symbol), interval, why };
  }

  /** At the reader's level, and by the reader's method. @param {Metric} metric */
  interval(metric) {
    if (!this.#intervals.has(metric)) {
      const found = intervalOf(this.calculation, metric, this.settings, this.inputsOf(metric));
      this.#intervals.set(metric, found);
    }
    return this.#intervals.get(metric) ?? null;
  }

  /** Why a metric is undefined and what a library gives instead, or "". @param {Metric} metric */
  whyUndefined(metric, /** @type {Scope} */ scope = {}) {
    return whyUndefined(metric, (formula) => this.value(formula, { ...scope, metric }));
  }
}
