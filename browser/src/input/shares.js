/** Matrices that hold shares instead of counts. */

import { transpose } from "d3-array";
import { total } from "../formulas/reals.js";
import { gettext } from "../text/messages.js";
import { Refusal } from "../text/refusal.js";
import { noted } from "./grid.js";

/** @import Fraction from "fraction.js" */
/** @import { Square } from "./class-order.js" */

/** How far shares printed to two places can drift from their whole. */
const ROUNDING = 0.03;
const WEIGHTS = gettext(
  "Some counts are not whole, so they were read as weights, which have no interval.",
);

/**
 * Of the ways to read a paste, those from which MCC can be found.
 * @param {Square[]} ways @returns {(Square & {needsClassSizes: boolean})[]}
 */
export function findShares(ways) {
  const usable = ways.flatMap((square) => {
    const { rows } = square;
    const counts = { ...square, needsClassSizes: false };
    if (rows.every((row) => row.every((count) => count.d === 1n))) return [counts];
    const whole = wholeOf(rows);
    if (!whole) return wholeOf(transpose(rows)) ? [] : [noted(counts, WEIGHTS)];
    const shares = rows.map((row) => row.map((count) => count.div(whole)));
    const note = gettext(
      "Each class adds up to {whole}, so the class sizes are lost. Counts made from shares get no interval.",
      { whole },
    );
    return [noted({ ...square, rows: shares, needsClassSizes: true }, note)];
  });
  if (usable.length) return usable;
  throw new Refusal(
    gettext(
      "These are shares of each predicted class, from which the counts cannot be found. Paste counts.",
    ),
  );
}

/** 1 or 100, if every line that is not empty adds up to it. @param {Fraction[][]} lines */
function wholeOf(lines) {
  const sums = lines.map((line) => Number(total(line))).filter(Boolean);
  if (sums.every((sum) => Math.abs(sum - 1) <= ROUNDING)) return 1;
  return sums.every((sum) => Math.abs(sum - 100) <= 10 * ROUNDING) ? 100 : null;
}
