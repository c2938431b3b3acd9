/** What is refused. docs/predictions.md gives the same figures. */

import { MAX_CLASSES } from "../data/matrix.js";
import { Refusal } from "../text/refusal.js";
import { grouped, quoted } from "../text/wording.js";
import { Question } from "./choices.js";

export const LIMITS = {
  files: 3,
  bytes: 2e9,
  workbookBytes: 5e7,
  lineLength: 1e6,
  columns: 2000,
  classes: MAX_CLASSES,
  spellings: 1000,
  rows: 1e8,
  scoredRows: 1e7,
  weight: 1e30,
};

export const tooManyColumns = () =>
  new Refusal(`There are more columns than the limit of ${grouped(LIMITS.columns)}.`);

export const tooManyScores = () =>
  new Question(`With scores the limit is ${grouped(LIMITS.scoredRows)} rows, and there are more.`, [
    [{ score: null, rival: null }, "Read the predicted classes alone"],
  ]);

/** @param {{name: string, fractional: boolean}} column */
export const tooManyValues = ({ name, fractional }) =>
  new Refusal(
    `${quoted(name)} has more different values than the limit of ${LIMITS.classes} classes or ` +
      `groups. Is it a column of ${fractional ? "scores" : "ids"}? Choose another.`,
  );
