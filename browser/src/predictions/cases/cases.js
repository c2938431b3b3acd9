/** The cases as plain arrays, with every label turned into its place in the confusion matrix. */

import { POSITIVE, positiveByName } from "../../input/words.js";
import { quoted } from "../../text/wording.js";
import { Question } from "../choices.js";
import { byMeaning, isEmpty, meaning, tidy } from "../reading/cells.js";
import { coded, numbersOf } from "../reading/column.js";
import { findClasses, spellingsInUse } from "./labels.js";
import { withoutMissingValues } from "./missing-values.js";
import { modelOf } from "./model.js";
import { highestScoringClass, namedClass } from "./scored-classes.js";

/**
 * @import { Column } from "../reading/column.js"
 *
 * @typedef {object} Cases
 * @property {string[]} labels The positive class, if there is one, is the first.
 * @property {Uint8Array} actual
 * @property {import("./model.js").Model[]} models
 * @property {Float64Array} [weights]
 * @property {{names: string[], places: Uint8Array}} [groups]
 *
 * @typedef {object} Reading What was found on the way, for the page to show and to offer changes to.
 * @property {string[]} notes
 * @property {string[]} warnings
 * @property {string[]} [missingWords]
 * @property {string[]} [classes]
 * @property {string[]} [actual] Those of the classes that some case has.
 * @property {import("./labels.js").UnmatchedLabel[]} [unmatched]
 * @property {{key: string, name: string, label: string}[][]} [scoredClasses] For each model.
 * @property {string | null} [positive]
 * @property {boolean} [needsPositive]
 * @property {boolean} [mergesTwins]
 * @property {boolean} [confidence]
 * @property {boolean} [mayReverse]
 * @property {boolean} [rivalPredictsClasses]
 */

/**
 * Fills `reading` as it goes. There are no cases while a predicted label's meaning is open.
 * @param {import("../reading/table.js").Table} table @param {import("./roles.js").UsedColumns} uses
 * @param {import("../choices.js").Choices} choices @param {Reading} reading
 * @returns {Cases | undefined}
 */
export function findCases(table, uses, choices, reading) {
  reading.rivalPredictsClasses = Boolean(uses.models[1]?.prediction);
  const { truth, weight, group, models } = withoutMissingValues(table, uses, choices, reading);
  const { classes, labelOf } = findClasses(truth, models, choices, reading) ?? {};
  if (!classes || !labelOf) return undefined;
  const positive = choosePositive(classes, truth, models, choices, reading);
  const others = classes.filter((label) => label !== positive);
  const note = `Of ${classes.length} classes, ${quoted(positive ?? "")} is judged against the rest.`;
  if (positive !== null && others.length > 1) reading.notes.push(note);
  const labels =
    positive === null ? classes : [positive, others.length > 1 ? `not ${positive}` : others[0]];
  const placeOf = (/** @type {string} */ label) =>
    positive === null ? classes.indexOf(label) : Number(label !== positive);
  const placesOf = (/** @type {Column} */ column) =>
    coded(column, (text) => placeOf(labelOf(column, text)));
  const context = { truth, classes, positive, placeOf, placesOf };
  return {
    labels,
    actual: placesOf(truth),
    models: models.map((model, at) =>
      modelOf(model, { ...context, isRival: at > 0 }, choices, reading),
    ),
    weights: weight && numbersOf(weight),
    groups: group && groupsOf(group),
  };
}

/**
 * Null if three or more classes are judged together. A single score always needs a positive class.
 * @param {string[]} classes @param {Column} truth
 * @param {import("./roles.js").ModelColumns[]} models
 * @param {import("../choices.js").Choices} choices @param {Reading} reading
 */
function choosePositive(classes, truth, models, choices, reading) {
  const [{ score, classColumns }] = models;
  const spelt = (/** @type {string | null | undefined} */ text) =>
    text ? classes.find((label) => meaning(label) === meaning(text)) : undefined;

  /** The first that applies: the class that the scores are for, 1 or yes, the later in order. */
  function propose() {
    const named = score && spelt(classColumns?.get(score) ?? namedClass(score, truth));
    if (named && (!classColumns || choices.score)) return named;
    if (classes.length > 2) {
      const text = `There are ${classes.length} classes and one score. Which class is it for?`;
      throw new Question(
        text,
        classes.map((label) => [{ positive: label }, label]),
      );
    }
    if (classes.every((label) => typeof meaning(label) === "number")) return classes[1];
    const usual =
      classes[positiveByName(classes)] ?? classes.find((label) => POSITIVE.test(label)) ?? named;
    if (usual || !score) return usual ?? classes[1];
    const higher = spelt(highestScoringClass(score, truth)) ?? classes[1];
    reading.notes.push(`${quoted(higher)} is taken as positive because it scores higher.`);
    return higher;
  }

  reading.needsPositive =
    classes.length === 2 || models.some((each) => !each.prediction && !each.classColumns);
  const chosen = classes.find((label) => label === choices.positive);
  reading.positive = chosen ?? (reading.needsPositive ? propose() : null);
  return reading.positive;
}

/** @param {Column} column */
function groupsOf(column) {
  const nameOf = (/** @type {string} */ text) => (isEmpty(text) ? "(empty)" : tidy(text));
  const all = spellingsInUse(column).map(({ text }) => nameOf(text));
  const firstOfEach = new Map(all.toReversed().map((name) => [meaning(name), name]));
  const names = [...firstOfEach.values()].sort(byMeaning);
  const values = names.map(meaning);
  return { names, places: coded(column, (text) => values.indexOf(meaning(nameOf(text)))) };
}
