/** What every form of paste is reduced to, and what the steps that read it share. */

import { max } from "d3-array";
import { MAX_CLASSES } from "../data/matrix.js";
import { gettext, ngettext } from "../text/messages.js";
import { Refusal } from "../text/refusal.js";

/**
 * Cells as they were written, before anything is known of what they mean.
 * @typedef {object} Grid
 * @property {string[][]} cells
 * @property {string[][]} [places] What to call each cell, if not by its row and column.
 * @property {string[]} [rowLabels]
 * @property {string[]} [columnLabels]
 * @property {string[]} [rowTitles] Words that may say whether rows are actual or predicted.
 * @property {string[]} [columnTitles]
 * @property {string[]} [rowMargins] What the figures that sum up each row are called.
 * @property {string[]} [columnMargins]
 * @property {string} [layout] A note on the convention by which this form has actual in rows.
 * @property {boolean} [printed] A program wrote it: a point is decimal, and totals are named.
 * @property {boolean} [marked] The reader chose these cells, so all of them are counts.
 * @property {boolean} [firstIsPositive]
 * @property {string[]} [notes]
 */

/**
 * One way to read a grid. A step in doubt returns several, and says in `choices` how they differ.
 * @typedef {Grid & {rows: import("fraction.js").default[][], notes: string[], choices: string[]}} Counts
 */

export const NOT_A_MATRIX = gettext("For one row a case, use the predictions calculator.");
export const MANY_MATRICES = gettext(
  "There is more than one matrix here, or a wide one printed in parts. Paste one, in one piece.",
);

export const tooManyClasses = () =>
  new Refusal(`${gettext("The limit is {most} classes.", { most: MAX_CLASSES })} ${NOT_A_MATRIX}`);

/** @template {Counts} T @param {T} counts @param {string} note @returns {T} */
export const noted = (counts, note) => ({ ...counts, notes: [...counts.notes, note] });

/** @template {Counts} T @param {T} counts @param {string} choice @returns {T} */
export const supposing = (counts, choice) => ({ ...counts, choices: [...counts.choices, choice] });

/** @param {number[]} lengths The number of counts in each row. */
export function requireEqualRows(lengths) {
  const longest = max(lengths) ?? 0;
  const short = lengths.findIndex((length) => length < longest);
  if (short < 0) return;
  throw new Refusal(
    ngettext(
      "Row {row} is short: it has {count} count, and row {other} has {longest}.",
      "Row {row} is short: it has {count} counts, and row {other} has {longest}.",
      lengths[short],
      { row: short + 1, other: lengths.indexOf(longest) + 1, longest },
    ),
  );
}
