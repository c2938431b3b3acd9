/** Formulas on one set of data, in one arithmetic. Nothing is worked out before it is asked for. */

import { FLOATS } from "../formulas/floats.js";
import { graphOf } from "../formulas/graph.js";
import { valueAt } from "../formulas/reasons.js";
import { Walker } from "../formulas/walker.js";
import { countsCases } from "./matrix.js";
import { MatrixExample } from "./matrix-example.js";
import { indices } from "./points.js";
import { RowsExample } from "./rows-example.js";

/** @import { Arithmetic, Column } from "../formulas/arithmetic.js" */
/** @import { Definitions, Metric, Tree } from "../formulas/types.js" */
/** @import { Real } from "../formulas/reals.js" */
/** @import { NoValue } from "../formulas/walker.js" */
/** @import { Rows } from "./rows-example.js" */

/**
 * @typedef {string | Tree} Formula A name or a tree.
 * @typedef {Record<string, Real | number | string>} Inputs A string is a ratio, such as "1/20".
 * @typedef {{rows: (Real | number)[][], labels?: string[], weighted?: boolean} | {counts: Column}} Counts
 * @typedef {{matrix?: Counts, rows?: Rows}} Dataset A matrix, rows or neither.
 */

/** @template T */
export class Calculation {
  /** @param {Definitions} definitions @param {Arithmetic<T>} arithmetic @param {Dataset} dataset */
  constructor(definitions, arithmetic, { matrix, rows = { columns: {} } }) {
    /** Weights and shares carry no sample size, and so get no interval. */
    this.countsCases = matrix ? "rows" in matrix && countsCases(matrix) : !rows.weights;
    this.arithmetic = arithmetic;
    this.example = matrix ? matrixExample(arithmetic, matrix) : new RowsExample(arithmetic, rows);
    this.graph = graphOf(definitions, "classes" in this.example && this.example.classes > 2);
    this.walker = new Walker(arithmetic, this.example);
  }

  /** @param {Formula} formula @param {Inputs} inputs @returns {T | NoValue} */
  value(formula, inputs = {}) {
    return this.values([formula], inputs)[0];
  }

  /** Several at once share their passes over rows. @param {Formula[]} formulas @param {Inputs} inputs */
  values(formulas, inputs = {}) {
    const [nodes, given] = [formulas.map((each) => this.graph.node(each)), this.#columns(inputs)];
    if (this.example instanceof RowsExample) this.walker.share(nodes, given);
    return nodes.map((node) => valueAt(this.walker, node, this.example, given));
  }

  /** The value as a column of the arithmetic. @param {Formula} formula @param {Inputs} inputs */
  column(formula, inputs = {}) {
    return this.walker.column(this.graph.node(formula), this.example, this.#columns(inputs));
  }

  /** For one class against the rest. @param {Formula} formula @param {number} index @param {Inputs} inputs */
  ofClass(formula, index, inputs = {}) {
    const node = this.graph.node(formula, false);
    return valueAt(this.walker, node, this.matrix.everyClass, this.#columns(inputs), index);
  }

  /**
   * What an aggregate combines, and how; null for any other formula, or for too many terms.
   * @param {Formula} formula @param {number} most @param {Inputs} inputs
   */
  terms(formula, most, inputs = {}) {
    const { op, fold, over, args } = this.graph.node(formula);
    if (op !== "aggregate") return null;
    /** @type {(T | NoValue)[]} */
    const values = [];
    for (const { points, from = 0 } of this.example.parts(over, args[0].lookBack)) {
      if (values.length + points.size - from > most) return null;
      for (let point = from; point < points.size; point++) {
        values.push(valueAt(this.walker, args[0], points, this.#columns(inputs), point));
      }
    }
    return { fold, values };
  }

  /**
   * Formulas on the table of every threshold, a block at a time. `first` is the block's first step
   * of the ranking, and the next block overwrites its columns.
   * @param {Formula[]} formulas @param {Inputs} inputs
   * @returns {Generator<{first: number, columns: Column[]}>}
   */
  *atThresholds(formulas, inputs = {}) {
    const [nodes, given] = [formulas.map((each) => this.graph.node(each)), this.#columns(inputs)];
    const lookBack = Math.max(0, ...nodes.map((node) => node.lookBack));
    for (const { points, from = 0, first } of this.rows.parts("thresholds", lookBack)) {
      const own = nodes.map((node) => this.walker.column(node, points, given));
      yield { first, columns: own.map((column) => this.#stretch(column, from, points.size)) };
    }
  }

  /**
   * Formulas without `change`, at some steps of the ranking. At step 0 nothing is called positive.
   * @param {Formula[]} formulas @param {number[]} steps @param {Inputs} inputs
   */
  atSteps(formulas, steps, inputs = {}) {
    const [tables, given] = [this.rows.tablesAt(steps), this.#columns(inputs)];
    return formulas.map((formula) =>
      this.#stretch(this.walker.column(this.graph.node(formula), tables, given), 0, steps.length),
    );
  }

  get ranking() {
    return this.rows.ranking;
  }

  get matrix() {
    if (this.example instanceof MatrixExample) return this.example;
    throw new TypeError("these data are not a matrix");
  }

  get rows() {
    if (this.example instanceof RowsExample) return this.example;
    throw new TypeError("these data are not rows");
  }

  /** @param {Inputs} inputs */
  #columns(inputs) {
    const { of } = this.arithmetic;
    return Object.fromEntries(Object.entries(inputs).map(([name, value]) => [name, of([value])]));
  }

  /** A value for each of the points. @param {Column} column @param {number} from @param {number} to */
  #stretch(column, from, to) {
    if (!from && column.length === to) return column;
    return this.arithmetic.gather(
      column,
      indices(to - from, (point) => from + point),
    );
  }
}

/** @template T @param {Arithmetic<T>} arithmetic @param {Counts} matrix */
function matrixExample(arithmetic, matrix) {
  if ("counts" in matrix) return new MatrixExample(arithmetic, matrix.counts);
  const counts = /** @type {(Real | number)[]} */ ([]).concat(...matrix.rows);
  return new MatrixExample(arithmetic, arithmetic.of(counts), matrix.labels);
}

/** A metric's inputs: those given, and else its defaults. @param {Pick<Metric, "inputs">} metric @param {Inputs} given */
export function withDefaults({ inputs = [] }, given = {}) {
  const defaults = inputs.flatMap((input) => (input.default ? [[input.name, input.default]] : []));
  return /** @type {Inputs} */ ({ ...Object.fromEntries(defaults), ...given });
}

/**
 * A formula as a function of counts, on doubles. It gives NaN where the formula is undefined.
 * @param {Definitions} definitions @param {Formula} formula @param {Inputs} inputs
 * @returns {(rows: number[][]) => number}
 */
export function floatMetric(definitions, formula, inputs = {}) {
  return (rows) =>
    new Calculation(definitions, FLOATS, { matrix: { rows } }).column(formula, inputs)[0];
}
