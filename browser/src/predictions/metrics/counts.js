/** The cases counted at a threshold. A score at or above it is positive. */

import { range } from "d3-array";

/**
 * @import { Cases } from "../cases/cases.js"
 * @import { Model, Scale } from "../cases/model.js"
 *
 * @typedef {(number | null | undefined)[]} Thresholds One for each model. Null is the usual one;
 *   with none, a model's predicted classes are used if it has any.
 * @typedef {{predicted?: string, scale?: Scale, threshold?: number}} Rule How a model classes a case.
 * @typedef {ReturnType<typeof count>} Counts
 */

/** Probabilities that fill less of 0 to 1 than this get a range of their own. */
const NARROW = 0.2;

/** A half for probabilities, 0 for logits and margins, and otherwise the middle of the range. */
export function usualThreshold(/** @type {Scale} */ { low, high, probabilities }) {
  if (probabilities) return 0.5;
  return low < 0 && high >= 0 ? 0 : Number(((low + high) / 2).toPrecision(6));
}

/** The thresholds that a slider or a plot should cover. @param {Scale} scale @returns {[number, number]} */
export const spanOf = ({ low, high, probabilities }) =>
  probabilities && (high - low >= NARROW || high === low) ? [0, 1] : [low, high];

/** @param {Cases} cases @param {Thresholds} thresholds */
export function count({ labels, actual, models, weights, groups }, thresholds) {
  const rules = models.map((model, at) => ruleOf(model, thresholds[at]));
  const predicted = models.map((model, at) => predictions(model, rules[at]));
  const size = labels.length;

  /** @param {Uint8Array[]} axes @param {number[]} sizes @returns {number[][][]} */
  function tally([first, second, third], [planes, rows, columns]) {
    const totals = new Float64Array(planes * rows * columns);
    for (let row = 0; row < first.length; row++) {
      const cell = (first[row] * rows + second[row]) * columns + (third ? third[row] : 0);
      totals[cell] += weights ? weights[row] : 1;
    }
    const line = (/** @type {number} */ at) => [
      ...totals.subarray(at * columns, (at + 1) * columns),
    ];
    return range(planes).map((plane) => range(rows).map((row) => line(plane * rows + row)));
  }

  return {
    labels,
    rules,
    rows: actual.length,
    weighted: Boolean(weights),
    /** As `cells[actual][predicted][predictedByRival]`. */
    cells: tally([actual, ...predicted], [size, size, models.length > 1 ? size : 1]),
    groups: groups && {
      names: groups.names,
      /** As `matrices[model][group][actual][predicted]`. */
      matrices: predicted.map((own) =>
        tally([groups.places, actual, own], [groups.names.length, size, size]),
      ),
    },
  };
}

/** @param {Model} model @param {Thresholds[number]} chosen @returns {Rule} */
function ruleOf({ predicted, scores }, chosen) {
  if (!scores) return { predicted: predicted?.name };
  const { values, ...scale } = scores;
  const threshold =
    predicted && chosen === undefined ? undefined : (chosen ?? usualThreshold(scale));
  return { predicted: predicted?.name, scale, threshold };
}

/** @param {Model} model @param {Rule} rule */
function predictions({ predicted, scores }, { threshold }) {
  if (!scores || threshold === undefined) return predicted?.places ?? new Uint8Array();
  const { values } = scores;
  const places = new Uint8Array(values.length);
  for (let row = 0; row < values.length; row++) places[row] = Number(values[row] < threshold);
  return places;
}
