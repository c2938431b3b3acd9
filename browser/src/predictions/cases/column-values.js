/** What the values of whole columns show, whatever the columns are called. */

import { extent } from "d3-array";
import { LIMITS } from "../limits.js";
import { meaning } from "../reading/cells.js";
import { coded, numbersOf } from "../reading/column.js";

/** @import { Column } from "../reading/column.js" */

/** Whether a model's column holds scores and not classes. @param {Column} column @param {Column} truth */
export function holdsScores(column, truth) {
  if (column.fractional && !truth.fractional) return true;
  const isForeign = [...column.values.keys()].some((value) => !truth.values.has(value));
  const isLikeScore = column.hint === "score" || column.values.size > LIMITS.classes;
  return column.numeric && isForeign && isLikeScore;
}

/** @param {Column} column @param {Column} truth */
export const sharesClass = (column, truth) =>
  !holdsScores(column, truth) && [...column.values.keys()].some((value) => truth.values.has(value));

/** Whether the values are probabilities, none of them under a floor. @param {Column} score */
export const areHighProbabilities = (score, floor = 0.5) =>
  !numbersOf(score).some((value) => value < floor || value > 1);

/** Whether some threshold on the scores gives exactly these two classes. @param {Column} score @param {Column} labels */
export function separates(score, { codes = new Uint16Array(), spellings, values }) {
  if (values.size !== 2) return false;
  const [numbers, meant] = [numbersOf(score), spellings.map(({ text }) => meaning(text))];
  const [[low = 0, high = 0], [otherLow = 0, otherHigh = 0]] = [...values.keys()].map((value) =>
    extent(codes, (code, row) => (meant[code] === value ? numbers[row] : undefined)),
  );
  return high <= otherLow || otherHigh <= low;
}

/** @param {Column} a @param {Column} b */
export function areEqual(a, b) {
  if (!a.codes || !b.codes || a.values.size !== b.values.size) return false;
  const [own, other] = [a, b].map(({ spellings }) => spellings.map(({ text }) => meaning(text)));
  const { codes } = b;
  return a.codes.every((code, row) => own[code] === other[codes[row]]);
}

/** The least share of any class's rows on which the other column has that class too. @param {Column} a @param {Column} b */
export function agreement(a, b) {
  const classes = [...a.values.keys()];
  const [own, other] = [a, b].map((c) => coded(c, (text) => classes.indexOf(meaning(text))));
  const [rows, agreed] = [classes.map(() => 0), classes.map(() => 0)];
  for (const [row, place] of own.entries()) {
    rows[place]++;
    if (other[row] === place) agreed[place]++;
  }
  return Math.min(...classes.map((_, place) => agreed[place] / rows[place]));
}
