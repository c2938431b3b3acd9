/** Everything that can be said about one matrix, and which metrics lead. */

import Fraction from "fraction.js";
import { writeValue } from "../input/number.js";
import { admits } from "../input/quantity.js";
import "../statistics/normal.js";
import { Estimates } from "./estimates.js";

/** @import { Data, Metric, Quantity } from "../formulas/types.js" */
/** @import { Matrix } from "../data/matrix.js" */
/** @import { Section } from "./section.js" */
/** @import { Settings } from "./settings.js" */

/**
 * @typedef {object} Context What a page knows beyond the matrix.
 * @property {number | string} [threshold] The score at which a case was called positive.
 * @property {string[]} [notes] Remarks for the exports, such as how a paste was read.
 * @property {[name: string, text: string][]} [facts] Further facts for the exports.
 * @property {string} [methods] A further sentence for the methods.
 * @property {Section[]} [sections] What else the page shows, for the exports.
 * @property {unknown} [beforeWorking] Markup to draw between the metrics and the working.
 * @property {boolean} [byClass] Whether two classes are shown as many classes are.
 * @property {boolean} [opensLinks] Whether shared links lead to this page.
 * @property {string} [waiting] What to say while there is no matrix.
 */

export class Result extends Estimates {
  /** @param {Data} data @param {Matrix} matrix @param {Settings} settings @param {Context} context */
  constructor(data, matrix, settings, context = {}) {
    super(data, { matrix }, settings);
    this.matrix = matrix;
    this.context = context;
    this.byClass = this.table.multiclass || Boolean(context.byClass);
    /** The metrics that need nothing but the matrix. */
    this.listed = this.metrics.filter(
      ({ kind, inputs }) => kind === "matrix" && inputs.every((input) => isSet(input, settings)),
    );
  }

  /** Those of the symbols that have a value here. @param {string[]} symbols */
  among(symbols) {
    return symbols.flatMap((symbol) => this.listed.filter((metric) => metric.symbol === symbol));
  }

  /** If the field's own has no value here, the next in line stands in. @returns {Metric | undefined} */
  get headline() {
    return this.among([...this.field.headline, ...this.#leadingSymbols])[0] ?? this.listed[0];
  }

  /** The metrics that come next after the headline. */
  get leading() {
    return this.among(this.#leadingSymbols).filter((metric) => metric !== this.headline);
  }

  get #leadingSymbols() {
    return this.byClass ? this.field.leadingMulticlass : this.field.leading;
  }

  /** The address that a link to this result leads to: "" for this page, or none on this site. */
  get linkingPage() {
    const { binary, multiclass } = this.data.pages;
    if (this.context.opensLinks) return "";
    return this.table.multiclass ? multiclass : (binary ?? multiclass);
  }

  /** Its name, with the inputs that the page has no field for. @param {Metric} metric */
  fullName(metric) {
    const inputs = this.listed.includes(metric) ? this.inputValues(metric) : [];
    const set = inputs.map(([name, value]) => `${name} = ${writeValue(value)}`).join(", ");
    return this.name(metric) + (set && ` (${set})`);
  }

  /** @param {Metric} metric @returns {[name: string, value: Fraction][]} */
  inputValues(metric) {
    const given = /** @type {Record<string, Fraction | string>} */ (this.inputsOf(metric));
    return metric.inputs.map(({ name }) => [name, new Fraction(given[name])]);
  }

  /** Its name for a column's heading or the middle of a sentence. @param {Metric} metric */
  shortName({ symbol, label }) {
    return this.field.names[symbol]?.at(-1) ?? label;
  }

  /** @param {Metric} metric */
  estimate(metric) {
    return { ...super.estimate(metric), name: this.fullName(metric) };
  }
}

/** Whether an input has a default, and any value from a link is in its range. @param {Quantity} input @param {Settings} settings */
function isSet(input, { inputs }) {
  return input.default !== null && (!inputs[input.name] || admits(input, inputs[input.name]));
}
