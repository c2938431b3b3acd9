/** Which column holds the actual classes. Being the only candidate is no proof: it may be a feature. */

import { Refusal } from "../../text/refusal.js";
import { OTHER_FILE, offer, Question } from "../choices.js";
import { isCalledLabel, isModel } from "../reading/column-names.js";
import {
  agreement,
  areEqual,
  areHighProbabilities,
  holdsScores,
  separates,
  sharesClass,
} from "./column-values.js";
import { namedClass } from "./scored-classes.js";

/** @import { Column } from "../reading/column.js" */

/** Values that any feature may have, as it may have numbers and single letters. */
const COMMON_VALUE = /^(.|yes|no|pos(itive)?|neg(ative)?|low|medium|high)$/;
/** The share of each class's rows that must be predicted as that class. */
const CLOSE_AGREEMENT = 0.7;

/** @param {Column[]} columns Those that have no role yet. */
export function findTruth(columns) {
  const [first, ...others] = likeliest(columns);
  if (!first) throw new Refusal(`No column holds the actual classes. ${OTHER_FILE}`);
  if (!others.length && isCertain(first, columns)) return first;
  const text = `Which column holds the actual classes? ${OTHER_FILE}`;
  throw new Question(text, offer("truth", [first, ...others]));
}

/** The candidates that have the best kind of evidence. @param {Column[]} columns */
function likeliest(columns) {
  const models = columns.filter(isModel);
  const holdsClasses = (/** @type {Column} */ c) => c.hint !== "weight" && c.codes && !c.fractional;
  const possible = columns
    .filter((c) => c.hint === "truth" || (!isModel(c) && holdsClasses(c)))
    .sort((a, b) => Number(Boolean(b.hint)) - Number(Boolean(a.hint)));
  const distinct = possible.filter((c, at) => !possible.slice(0, at).some((o) => areEqual(o, c)));
  // Some tools call their prediction "Label". Their score is then its confidence, or decides it.
  const isOutput = (/** @type {Column} */ c) =>
    distinct.length > 1 &&
    models.every((model) => holdsScores(model, c)) &&
    models.some((score) => areHighProbabilities(score) || separates(score, c));
  const ranks = [
    distinct.filter(({ hint }) => hint === "truth"),
    distinct.filter((c) => isCalledLabel(c) && !isOutput(c)),
    distinct.filter((c) => models.some((model) => sharesClass(model, c))),
    distinct,
  ];
  return ranks.find((found) => found.length) ?? [];
}

/** Whether its name, or a model's column, shows it to be the truth. @param {Column} column @param {Column[]} columns */
function isCertain(column, columns) {
  if (column.hint === "truth" || isCalledLabel(column)) return true;
  // Without names, a column of classes beside one of scores can be read in only one way.
  if (columns.length <= 2 && !columns.some(({ isNamed }) => isNamed)) return true;
  const words = [...column.values.keys()].filter((value) => typeof value === "string");
  const hasOwnWords = words.some((word) => !COMMON_VALUE.test(word));
  return columns.filter(isModel).some((model) => {
    if (holdsScores(model, column)) return hasOwnWords && namedClass(model, column);
    if (model.values.size !== column.values.size || !sharesClass(model, column)) return false;
    if (hasOwnWords) return true;
    // PyCaret puts its prediction straight after the target, or after a feature if there is none.
    const isPyCaret =
      model.name === "prediction_label" && columns[columns.indexOf(model) - 1] === column;
    return isPyCaret && agreement(column, model) >= CLOSE_AGREEMENT;
  });
}
