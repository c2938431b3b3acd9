/** A page's metrics on a matrix, on rows or on inputs alone, worked out exactly. */

import { EXACT } from "../formulas/exact.js";
import { equal } from "../formulas/operations.js";
import { NoValue } from "../formulas/walker.js";
import { Calculation, withDefaults } from "./calculation.js";

/** @import { Data, Form, Metric } from "../formulas/types.js" */
/** @import { Real } from "../formulas/reals.js" */
/** @import { Formula, Inputs } from "./calculation.js" */
/** @import { Matrix } from "./matrix.js" */
/** @import { Rows } from "./rows-example.js" */

/**
 * @typedef {Real | NoValue} Value
 *
 * @typedef {object} Scope
 * @property {Metric} [metric] Whose defaults apply. A metric's symbol has its own.
 * @property {Inputs} [inputs] Inputs for this value alone.
 * @property {number} [ofClass] The index of a class, to take against the rest.
 */

export class Evaluation {
  /**
   * @param {Pick<Data, "definitions" | "metrics">} data
   * @param {{matrix?: Matrix, rows?: Rows, inputs?: Inputs}} dataset
   */
  constructor({ definitions, metrics }, dataset) {
    this.dataset = dataset;
    this.definitions = definitions;
    this.calculation = new Calculation(definitions, EXACT, dataset);
    this.multiclass = this.calculation.graph.multiclass;
    /** The metrics that have a value for this number of classes. */
    this.metrics = metrics.filter((metric) => !this.multiclass || metric.multiclass);
  }

  /** A matrix's totals, and the indices of the classes that are in use. */
  get table() {
    const { actual, predicted, total, used, labels } = this.calculation.matrix;
    const margins = /** @type {Record<"actual" | "predicted", Real[]>} */ ({ actual, predicted });
    const { multiclass } = this;
    const rows = this.dataset.matrix?.rows ?? [];
    return { ...margins, total: /** @type {Real} */ (total[0]), used, labels, rows, multiclass };
  }

  /** @param {string} symbol */
  metric(symbol) {
    return this.metrics.find((metric) => metric.symbol === symbol);
  }

  /** @param {Metric} metric @returns {Form} */
  form(metric) {
    return (this.multiclass && metric.multiclass) || metric.binary;
  }

  /** @param {Metric} [metric] @returns {Inputs} */
  inputsOf(metric) {
    return metric ? withDefaults(metric, this.dataset.inputs) : (this.dataset.inputs ?? {});
  }

  /** @param {Formula} formula @param {Scope} scope @returns {Value} */
  value(formula, { metric, inputs, ofClass } = {}) {
    const owner = metric ?? (typeof formula === "string" ? this.metric(formula) : undefined);
    const given = { ...this.inputsOf(owner), ...inputs };
    if (ofClass === undefined) return this.calculation.value(formula, given);
    return this.calculation.ofClass(formula, ofClass, given);
  }

  /**
   * Whether another form of the metric has a value here, and all that do agree.
   * @param {Metric} metric
   */
  isVerified(metric) {
    const value = this.value(metric.symbol);
    if (value instanceof NoValue) return false;
    const others = this.form(metric).sameAs.map((tree) => this.value(tree, { metric }));
    const defined = others.flatMap((other) => (other instanceof NoValue ? [] : [other]));
    return defined.length > 0 && defined.every((other) => equal(value, other));
  }
}
