/** The confidence interval of any metric: its entry's own, or else the general one. */

import { loadFunctions, missingFunctions } from "../formulas/distributions.js";
import { toDouble } from "../formulas/floats.js";
import { NoValue } from "../formulas/walker.js";
import { positionOf, Slopes } from "./delta.js";
import { around } from "./scales.js";

/** @import { Calculation, Inputs } from "../data/calculation.js" */
/** @import { Data, Metric, OwnMethod, Tree } from "../formulas/types.js" */
/** @import { Interval } from "./levels.js" */

/** @typedef {"default" | "standard"} Method */
/** @typedef {Pick<Data, "definitions" | "metrics"> & Partial<Data>} Formulas */

/** What the general method needs loaded. */
const QUANTILE = /** @type {Tree} */ ({ op: "normal_quantile", args: [] });

/**
 * Metrics share the steps that they have in common.
 * @type {WeakMap<Calculation<any>, {plain?: Slopes, padded?: Slopes}>}
 */
const slopesOf = new WeakMap();

/** Spares each keystroke a search of every formula. @type {WeakMap<Formulas, Method>} */
const loadedFor = new WeakMap();

/**
 * @param {Calculation<any>} calculation
 * @param {Metric} metric
 * @param {{level: number, method: Method}} settings
 * @param {Inputs} inputs The metric's, but for the level.
 * @returns {{ends: Interval, method: string, widened: boolean} | null}
 */
export function intervalOf(calculation, metric, { level, method }, inputs = {}) {
  const chosen = methodOf(metric, method, calculation.graph.multiclass);
  const given = { ...inputs, level: String(level) };
  if (!chosen || !calculation.countsCases) return null;
  if (calculation.value(metric.symbol, given) instanceof NoValue) return null;
  const widened = "widened" in chosen && chosen.widened;
  const ends =
    "low" in chosen
      ? ownEnds(calculation, chosen, given)
      : (widened ? widenedEnds : plainEnds)(calculation, metric, level, given);
  return ends && { ends, method: chosen.name, widened };
}

/**
 * Loads the distribution functions that some metrics, their intervals and some plots need.
 * @param {Formulas} data @param {Method} method
 * @returns {Promise<void> | null} null if there is nothing to wait for.
 */
export function loadMethod(data, method) {
  if (loadedFor.get(data) === method) return null;
  const missing = missingFunctions(data.definitions, everyFormula(data, method));
  if (missing.length) return loadFunctions(missing);
  loadedFor.set(data, method);
  return null;
}

/** @param {Formulas} data @param {Method} method */
function everyFormula({ metrics, plots = [] }, method) {
  const methods = metrics.flatMap((metric) =>
    [false, true].flatMap((multiclass) => methodOf(metric, method, multiclass) ?? []),
  );
  const forms = metrics.flatMap(({ binary, multiclass }) => [binary, multiclass ?? binary]);
  const remarks = metrics.flatMap(({ reading = [], flatters = [] }) => [...reading, ...flatters]);
  return [
    ...metrics.flatMap(({ symbol, convention }) => [symbol, convention?.tree ?? symbol]),
    ...forms.flatMap(({ sameAs, working }) => [...sameAs, ...working.map(({ name }) => name)]),
    ...remarks.flatMap(({ when, say }) => [
      ...when,
      ...say.flatMap((part) => (typeof part === "string" ? [] : part.tree)),
    ]),
    ...methods.flatMap((each) => ("low" in each ? [each.low, each.high] : [QUANTILE])),
    ...plots.flatMap(({ x, y, guide }) => [x, ...y, guide ?? x].map(({ tree }) => tree)),
  ];
}

/** @param {Metric} metric @param {Method} method @param {boolean} multiclass */
const methodOf = (metric, method, multiclass) =>
  ((multiclass && metric.multiclass?.interval) || metric.interval)?.[method];

/** @param {Calculation<any>} calculation @param {OwnMethod} method @param {Inputs} inputs */
function ownEnds(calculation, { low, high }, inputs) {
  const ends = calculation.values([low, high], inputs);
  if (ends.some((end) => end instanceof NoValue)) return null;
  return /** @type {Interval} */ (ends.map(toDouble));
}

/** @param {Calculation<any>} calculation @param {Metric} metric @param {number} level @param {Inputs} inputs */
function plainEnds(calculation, metric, level, inputs) {
  const position = positionOf(calculation, metric, inputs);
  return around(position, slopes(calculation, "plain").standardError(metric, inputs), level);
}

/**
 * The smallest interval that holds the estimate, the plain interval, and the plain interval with
 * 2/K² added to each cell.
 * @param {Calculation<any>} calculation @param {Metric} metric @param {number} level @param {Inputs} inputs
 * @returns {Interval | null}
 */
function widenedEnds(calculation, metric, level, inputs) {
  const padded = slopes(calculation, "padded");
  const position = positionOf(padded.calculation, metric, inputs);
  const wide = around(position, padded.standardError(metric, inputs), level);
  if (!wide) return null;
  const { value } = positionOf(calculation, metric, inputs);
  const held = [value, ...wide, ...(plainEnds(calculation, metric, level, inputs) ?? [])];
  return [Math.min(...held), Math.max(...held)];
}

/** @param {Calculation<any>} calculation @param {"plain" | "padded"} kind */
function slopes(calculation, kind) {
  const known = slopesOf.get(calculation) ?? {};
  slopesOf.set(calculation, known);
  const { counts, used, all } = calculation.matrix;
  const padded = kind === "plain" ? [] : used.length < 2 ? all : used;
  const padding = `2/${padded.length ** 2 || 1}`;
  known[kind] ??= new Slopes(calculation.graph.definitions, counts, padded, padding);
  return known[kind];
}
