/** What each column is for. Where more than one column could have a role, the reader is asked. */

import { greatest } from "d3-array";
import { Refusal } from "../../text/refusal.js";
import { quoted } from "../../text/wording.js";
import { OTHER_FILE, offer, Question } from "../choices.js";
import { LIMITS, tooManyValues } from "../limits.js";
import { isModel, kinship } from "../reading/column-names.js";
import { areEqual, areHighProbabilities, holdsScores, sharesClass } from "./column-values.js";
import { findClassColumns, namedClass } from "./scored-classes.js";
import { findTruth } from "./truth.js";

/**
 * @import { Choices, Role } from "../choices.js"
 * @import { Column } from "../reading/column.js"
 * @import { ClassColumns } from "./scored-classes.js"
 * @typedef {Partial<Record<Role, Column>>} Roles
 * @typedef {{prediction?: Column, score?: Column, classColumns?: ClassColumns}} ModelColumns
 * @typedef {{truth: Column, weight?: Column, group?: Column, models: ModelColumns[]}} UsedColumns
 */

/** @type {Role[]} */
const ROLES = ["truth", "prediction", "score", "weight", "rival", "rivalScore", "group"];

/**
 * Fills `roles` as it goes, so that those found before a question can be shown with it.
 * @param {import("../reading/table.js").Table} table @param {Choices} choices @param {Roles} roles
 * @returns {UsedColumns}
 */
export function findRoles({ columns, length }, choices, roles) {
  for (const role of ROLES) roles[role] = columns.find(({ key }) => key === choices[role]);
  const isId = (/** @type {Column} */ { hint, fractional, values, codes }) =>
    hint ? hint === "id" : !fractional && length > 3 && (!codes || values.size === length);
  const unused = () => columns.filter((c) => c.values.size && !Object.values(roles).includes(c));
  const spare = () => unused().filter((c) => !isId(c));

  roles.truth ??= findTruth(spare());
  const { truth } = roles;
  if (!truth.codes) throw tooManyValues(truth);
  const kept = spare().filter((c) => (c.codes || c.numbers?.length) && c.hint !== "weight");
  const outputs = kept.filter((c) => isModel(c) || !areEqual(c, truth));
  const columnSets = findModels(outputs, { ...roles, truth }, choices, roles);
  const classColumnsOf = (/** @type {Column} */ c) => columnSets.find((set) => set.has(c));
  if (!roles.weight && choices.weight !== null) {
    // Whole numbers that all differ may be ids, but may as well be ages.
    const possible = unused().filter((c) => !isId(c) || (c.numeric && c.isNamed && !c.hint));
    const features = possible.filter((c) => !isModel(c) && !classColumnsOf(c));
    roles.weight = findWeight(features, columns.slice(columns.indexOf(truth)));
  }
  // A file with rows from several models is grouped by model.
  const isModelName = (/** @type {Column} */ c) =>
    /model/i.test(c.name) && !c.numeric && c.values.size > 1 && c.values.size <= LIMITS.classes;
  if (choices.group !== null)
    roles.group ??= spare().find((c) => isModelName(c) && !sharesClass(c, truth));
  const { prediction, score, rival, rivalScore, weight, group } = roles;
  const pairs = [[prediction, score]];
  if (rival) pairs.push(holdsScores(rival, truth) ? [undefined, rival] : [rival, rivalScore]);
  const models = pairs.map(([prediction, score]) => {
    return { prediction, score, classColumns: score && classColumnsOf(score) };
  });
  return { truth, weight, group, models };
}

/**
 * @param {Column[]} outputs The columns that could be a model's.
 * @param {Roles & {truth: Column}} given @param {Choices} choices @param {Roles} roles
 */
function findModels(outputs, { truth, ...given }, choices, roles) {
  const isOpen = (/** @type {Role} */ role) => !roles[role] && choices[role] !== null;
  const assign = (/** @type {Column} */ column) => {
    roles[holdsScores(column, truth) ? "score" : "prediction"] = column;
  };
  roles.prediction = undefined;
  if (given.prediction) assign(given.prediction);
  const numbers = [...outputs, roles.score ?? [], roles.rival ?? [], roles.rivalScore ?? []]
    .flat()
    .filter((c) => holdsScores(c, truth))
    .sort((a, b) => a.key.localeCompare(b.key, "en", { numeric: true }));
  const columnSets = findClassColumns(numbers, truth, choices.scoredClasses);
  const classColumnsOf = (/** @type {Column} */ c) => columnSets.find((set) => set.has(c));
  const scores = numbers.filter((c) => isModel(c) || classColumnsOf(c) || namedClass(c, truth));
  const labels = outputs.filter((c) => sharesClass(c, truth));
  // A column called "model" that shares no class with the truth may hold the model's name.
  const named = outputs.filter((c) => isModel(c) && !numbers.includes(c));
  const predictions = labels.some(isModel) || scores.length ? labels.filter(isModel) : named;

  if (isOpen("prediction")) roles.prediction = predictions[0];
  const free = scores.filter((c) => c !== roles.rival && c !== roles.rivalScore);
  const predictors = [...predictions, roles.prediction ?? [], roles.rival ?? []]
    .flat()
    .filter((c) => !numbers.includes(c));
  if (isOpen("score"))
    roles.score = roles.prediction ? scoreFor(roles.prediction, free, predictors) : free[0];
  const { score } = roles;
  if (!roles.prediction && !score) assign(findUnnamedModel(outputs, truth, choices));
  if (score && isOpen("prediction") && labels.length && areHighProbabilities(score)) {
    throw new Question(
      `${quoted(score.name)} may be the confidence in a predicted class. Which column holds that class?`,
      offer("prediction", labels, "None"),
    );
  }
  const first = roles.prediction ?? roles.score;
  /** Whether a column is the first model's score, or its score for another class. @param {Column} c */
  const isOwn = (c) => {
    if (!score || c.upload !== score.upload || classColumnsOf(c))
      return score && classColumnsOf(score)?.has(c);
    const [own, other] = [score, c].map((column) => namedClass(column, truth));
    return c === score || (own && other && own !== other);
  };
  const models = [...predictions, ...scores];
  const elsewhere = models.filter((c) => c.upload !== first?.upload && c !== score);
  const rivals = [...(roles.prediction ? predictions : scores), ...elsewhere];
  if (isOpen("rival")) roles.rival = rivals.find((c) => c !== first && !isOwn(c));
  // A file that has no role so far was added for its model, whatever that is called.
  const usedFiles = Object.values(roles).map((column) => column?.upload);
  const unused = outputs.filter(({ upload }) => !usedFiles.includes(upload));
  if (isOpen("rival") && unused.length > 1)
    throw new Question("Which column holds the second model?", offer("rival", unused, "None"));
  if (isOpen("rival")) roles.rival = unused[0];
  const { rival } = roles;
  if (!rival || holdsScores(rival, truth)) roles.rivalScore = undefined;
  else if (isOpen("rivalScore")) {
    // A score that suits both models alike is not guessed to be the second's.
    const closer = free.filter((c) => !isOwn(c) && first && kinship(c, rival) > kinship(c, first));
    roles.rivalScore = scoreFor(rival, closer, predictors);
  }
  return columnSets;
}

/**
 * The score that goes best with a column of predicted classes, and with no other better.
 * @param {Column} prediction @param {Column[]} scores @param {Column[]} predictions
 */
function scoreFor(prediction, scores, predictions) {
  const own = scores.filter((c) =>
    predictions.every((other) => kinship(c, other) <= kinship(c, prediction)),
  );
  return greatest(own, (c) => kinship(c, prediction));
}

/**
 * With no name to go by, the only column left is the model if it holds probabilities, if the reader
 * chose the truth, or if the file has no names.
 * @param {Column[]} outputs @param {Column} truth @param {Choices} choices
 */
function findUnnamedModel(outputs, truth, choices) {
  const [first, ...others] = outputs;
  const none = "Two columns are needed, but none holds predictions or scores.";
  if (!first) throw new Refusal(`${none} ${OTHER_FILE}`);
  const isProbability = first.fractional && areHighProbabilities(first, 0);
  if (!others.length && (choices.truth || !truth.isNamed || isProbability)) return first;
  const text = `Which column holds the predictions? ${OTHER_FILE}`;
  throw new Question(text, offer("prediction", outputs));
}

/** "Weight" or "count" may be a feature, so it is asked about if there are other features. @param {Column[]} features @param {Column[]} afterTruth */
function findWeight(features, afterTruth) {
  const column = features.find(({ hint, numeric }) => hint === "weight" && numeric);
  if (!column || /^(sample|case|row)/i.test(column.name)) return column;
  if (features.length === 1 && afterTruth.includes(column)) return column;
  throw new Question(`Does ${quoted(column.name)} say how much each row counts?`, [
    [{ weight: null }, "No, every row counts once"],
    [{ weight: column.key }, "Yes, weight the rows by it"],
  ]);
}
