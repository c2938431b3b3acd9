/** Leaving out the rows that lack a value in any column in use. */

import { isAmbiguous } from "../../text/numerals.js";
import { Refusal } from "../../text/refusal.js";
import { listed, quoted } from "../../text/wording.js";
import { MARKS, Question } from "../choices.js";
import { LIMITS, tooManyScores } from "../limits.js";
import { isEmpty, isMissing, trimmed } from "../reading/cells.js";
import { numbersOf, takeRows } from "../reading/column.js";
import { RowList } from "../reading/row-list.js";

/**
 * @import { Column } from "../reading/column.js"
 * @import { UsedColumns } from "./roles.js"
 */

/**
 * @param {import("../reading/table.js").Table} table @param {UsedColumns} uses
 * @param {import("../choices.js").Choices} choices @param {import("./cases.js").Reading} reading
 * @returns {UsedColumns}
 */
export function withoutMissingValues({ length, lineOf }, uses, { keepMissing }, reading) {
  const { truth, weight, models } = uses;
  const labels = [truth, ...models.flatMap(({ prediction }) => prediction ?? [])];
  const scores = models.flatMap(({ score, classColumns }) =>
    classColumns ? [...classColumns.keys()] : (score ?? []),
  );
  if (scores.length && length > LIMITS.scoredRows) throw tooManyScores();
  const numeric = weight ? [...scores, weight] : scores;
  numeric.forEach(requireNumbers);
  if (weight) requireWeights(weight, lineOf);

  const hasGap = new Uint8Array(length);
  for (const { codes = new Uint8Array(), spellings } of labels) {
    const isGap = spellings.map(({ text }) => (keepMissing ? isEmpty : isMissing)(text));
    // Code 0, the empty cell, is listed whether or not any row has it.
    if (!isGap.includes(true, 1) && !codes.includes(0)) continue;
    for (let row = 0; row < codes.length; row++) if (isGap[codes[row]]) hasGap[row] = 1;
  }
  for (const numbers of numeric.map(numbersOf)) {
    for (let row = 0; row < length; row++) if (Number.isNaN(numbers[row])) hasGap[row] = 1;
  }
  const texts = labels.flatMap(({ spellings }) => spellings.map(({ text }) => trimmed(text)));
  const words = [...new Set(texts.filter((text) => isMissing(text) && !isEmpty(text)))];
  reading.missingWords = words;
  if (!hasGap.includes(1)) return uses;

  const [gaps, kept] = [new RowList(), new Int32Array(length)];
  for (let row = 0; row < length; row++) {
    if (hasGap[row]) gaps.add(lineOf(row));
    else kept[row - gaps.count] = row;
  }
  if (gaps.count === length) throw new Refusal("No row has a value in all of the chosen columns.");
  const written = words.length && !keepMissing ? ` (${listed(words.map(quoted))})` : "";
  reading.notes.push(`Left out for a missing value${written}: ${gaps}.`);
  return withRows(uses, kept.subarray(0, length - gaps.count));
}

/** @param {UsedColumns} uses @param {Int32Array} rows @returns {UsedColumns} */
function withRows({ truth, weight, group, models }, rows) {
  /** A score is also among the class columns, and must stay one object. @type {Map<Column, Column>} */
  const taken = new Map();
  const take = (/** @type {Column} */ column) => {
    if (!taken.has(column)) taken.set(column, takeRows(column, rows));
    return /** @type {Column} */ (taken.get(column));
  };
  return {
    truth: take(truth),
    weight: weight && take(weight),
    group: group && take(group),
    models: models.map(({ prediction, score, classColumns }) => ({
      prediction: prediction && take(prediction),
      score: score && take(score),
      classColumns:
        classColumns && new Map([...classColumns].map(([column, label]) => [take(column), label])),
    })),
  };
}

/** @param {Column} column */
function requireNumbers({ fault, name, upload }) {
  if (!fault) return;
  const place = `Line ${fault.line} has ${quoted(fault.text)} in ${quoted(name)}`;
  if (!isAmbiguous(fault.text)) throw new Refusal(`${place}, which is not a finite number.`);
  const options = MARKS.map(
    ([mark, label]) => /** @type {Question["options"][0]} */ ([{ mark }, label]),
  );
  throw new Question(`${place}. Which is the decimal mark?`, options, upload);
}

/** @param {Column} column @param {(row: number) => number} lineOf */
function requireWeights(column, lineOf) {
  const weights = numbersOf(column);
  const row = weights.findIndex((weight) => weight < 0 || weight > LIMITS.weight);
  if (row < 0) return;
  throw new Refusal(
    `Line ${lineOf(row)} has ${quoted(String(weights[row]))} in ${quoted(column.name)}, and a ` +
      `weight cannot be ${weights[row] < 0 ? "negative" : `over ${LIMITS.weight}`}.`,
  );
}
