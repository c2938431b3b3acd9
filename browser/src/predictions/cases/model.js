/** One model's predicted classes, and its scores turned towards the positive class. */

import { extentOf } from "../../data/sort-scores.js";
import { Refusal } from "../../text/refusal.js";
import { listed, quoted } from "../../text/wording.js";
import { Question } from "../choices.js";
import { meaning } from "../reading/cells.js";
import { numbersOf } from "../reading/column.js";
import { areHighProbabilities, separates } from "./column-values.js";
import { complement } from "./complement.js";
import { highestScoringClass, namedClass } from "./scored-classes.js";

/**
 * @import { Reading } from "./cases.js"
 * @import { Choices } from "../choices.js"
 * @import { Column } from "../reading/column.js"
 *
 * @typedef {object} Scale
 * @property {string} name What a threshold is applied to, such as "1 − score".
 * @property {string} [reverses] The column, if this is its reverse.
 * @property {number} low
 * @property {number} high
 * @property {boolean} probabilities Whether every score is from 0 to 1.
 *
 * @typedef {Scale & {values: Float64Array}} Scores
 *
 * @typedef {object} Model
 * @property {{name: string, places: Uint8Array}} [predicted]
 * @property {Scores} [scores] For the positive class.
 * @property {(Scores | undefined)[]} [classScores] For each class, where none is positive.
 *
 * @typedef {object} Context
 * @property {Column} truth
 * @property {boolean} isRival
 * @property {string[]} classes
 * @property {string | null} positive
 * @property {(label: string) => number} placeOf
 * @property {(column: Column) => Uint8Array} placesOf
 */

/**
 * @param {import("./roles.js").ModelColumns} columns @param {Context} context
 * @param {Choices} choices @param {Reading} reading @returns {Model}
 */
export function modelOf({ prediction, score, classColumns }, context, choices, reading) {
  const { truth, classes, positive } = context;
  const predicted = prediction && { name: prediction.name, places: context.placesOf(prediction) };
  if (classColumns) return fromClassColumns(classColumns, predicted, context, reading);
  if (!score || positive === null) return { predicted };
  const [name, named] = [quoted(score.name), namedClass(score, truth)];
  if (prediction && !named)
    reading.confidence =
      choices.confidence ??
      isConfidence(score, prediction, context.isRival ? "rivalScore" : "score");
  const places = !named && reading.confidence ? predicted?.places : undefined;
  const isOthers = named !== undefined && meaning(named) !== meaning(positive);
  if (classes.length > 2 && (places || isOthers)) {
    const unusable = `${name} is not a score for ${quoted(positive)}`;
    if (!predicted) throw new Refusal(`${unusable}. Choose another score or positive class.`);
    reading.notes.push(`${unusable}, so it is not used.`);
    return { predicted };
  }
  const isReversed = isOthers !== Boolean(choices.reversed);
  if (!places) return { predicted, scores: orient(score, isReversed, context, reading) };
  reading.notes.push(
    `${name} is the confidence in whichever class was predicted, so 1 − score is used where that is not ${quoted(positive)}.`,
  );
  const values = numbersOf(score).map((value, row) => (places[row] ? complement(value) : value));
  return { predicted, scores: scoresOf(`${score.name} for ${positive}`, values) };
}

/**
 * With no predicted classes and no threshold, the highest score wins; of equals, the first.
 * @param {import("./scored-classes.js").ClassColumns} classColumns @param {Model["predicted"]} predicted
 * @param {Context} context @param {Reading} reading @returns {Model}
 */
function fromClassColumns(classColumns, predicted, { classes, positive, placeOf }, reading) {
  const labels = [...classColumns.values()];
  const all = [...classColumns.keys()].map((column) => scoresOf(column.name, numbersOf(column)));
  reading.notes.push(
    `Scores: ${listed(all.map(({ name }, at) => `${quoted(name)} for ${quoted(labels[at])}`))}.`,
  );
  const scores = all[labels.indexOf(positive ?? "")];
  if (scores) return { predicted, scores };
  const classScores =
    positive === null ? classes.map((label) => all[labels.indexOf(label)]) : undefined;
  if (predicted) return { predicted, classScores };
  const known = labels.map(placeOf);
  const places = new Uint8Array(all[0].values.length).map((_, row) => {
    let best = 0;
    for (let at = 1; at < all.length; at++)
      if (all[at].values[row] > all[best].values[row]) best = at;
    return known[best];
  });
  return {
    predicted: { name: `the highest of ${listed(all.map(({ name }) => name))}`, places },
    classScores,
  };
}

/** The scores, turned round if need be so that high means positive. @param {Column} column @param {boolean} isReversed @param {Context} context @param {Reading} reading */
function orient(column, isReversed, { truth, positive }, reading) {
  const raw = scoresOf(column.name, numbersOf(column));
  const [name, label] = [column.name, positive ?? ""].map(quoted);
  const isHigher = meaning(highestScoringClass(column, truth)) === meaning(positive ?? "");
  if (isHigher === isReversed && truth.values.size > 1) {
    reading.warnings.push(
      `${name} points, on average, to another class than ${label}. Check the positive class.`,
    );
  }
  reading.mayReverse = true;
  if (!isReversed) return raw;
  const values = raw.values.map(raw.probabilities ? complement : (score) => -score);
  const reversed = scoresOf(`${raw.probabilities ? "1 − " : "−"}${column.name}`, values);
  reading.notes.push(`Low values of ${name} mean ${label}, so ${reversed.name} is used.`);
  return { ...reversed, reverses: column.name };
}

/** @param {string} name @param {Float64Array} values @returns {Scores} */
function scoresOf(name, values) {
  const [low, high] = extentOf(values);
  return { name, values, low, high, probabilities: low >= 0 && high <= 1 };
}

/**
 * A confidence is at least 1/K for K classes, and no threshold on it gives the predictions. One on
 * another scale than 0 to 1 cannot be turned into a probability.
 * @param {Column} score @param {Column} predicted @param {"score" | "rivalScore"} role
 */
function isConfidence(score, predicted, role) {
  const { size } = predicted.values;
  if (separates(score, predicted)) return false;
  if (areHighProbabilities(score, 1 / Math.max(size, 2))) return true;
  const isPercent = !numbersOf(score).some((value) => value < 50 || value > 100);
  if (size < 2 || !(isPercent || /conf/i.test(score.name))) return false;
  throw new Question(
    `No threshold on ${quoted(score.name)} gives the predicted classes. What is it?`,
    [
      [{ [role]: null }, "A confidence: leave it out"],
      [{ confidence: false }, "A score for the positive class"],
    ],
  );
}
