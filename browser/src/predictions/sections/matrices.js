/** Each model's confusion matrix, and the rule that made it. */

import { sum, transpose } from "d3-array";
import Fraction from "fraction.js";
import { CORNER } from "../../data/matrix.js";
import { brief, typeset } from "../../formulas/display.js";
import { complement } from "../cases/complement.js";

/**
 * @import { Matrix } from "../../data/matrix.js"
 * @import { Counts, Rule } from "../metrics/counts.js"
 */

/** Sums of weights are doubles, whose last digits are rounding error. */
const DIGITS = 13;

/** @param {Counts} counts @param {number[][]} rows @returns {Matrix} */
export const matrixOf = ({ labels, weighted }, rows) => ({
  labels,
  weighted,
  rows: rows.map((row) => row.map(exact)),
});

/** @param {Counts} counts */
export function modelMatrices(counts) {
  const { cells, rules } = counts;
  const first = cells.map((plane) => plane.map((row) => sum(row)));
  const second = cells.map((plane) => transpose(plane).map((column) => sum(column)));
  return [first, second].slice(0, rules.length).map((rows) => matrixOf(counts, rows));
}

/** @param {Matrix} matrix */
export const matrixTable = ({ labels, rows }) => ({
  head: [CORNER, ...labels],
  rows: rows.map((row, at) => [labels[at], ...row.map((count) => typeset(brief(count)))]),
});

/** The rule that is applied, also in terms of the file's own column. @param {Rule} rule */
export function ruleText({ predicted = "", scale, threshold }) {
  if (!scale || threshold === undefined) return predicted;
  const mirrored = scale.probabilities ? complement(threshold) : -threshold;
  return `${scale.name} ≥ ${threshold}${scale.reverses ? ` (${scale.reverses} ≤ ${mirrored})` : ""}`;
}

/** @param {number} count */
function exact(count) {
  if (Number.isSafeInteger(count)) return new Fraction(count);
  const [digits, exponent] = count.toExponential(DIGITS - 1).split("e");
  return new Fraction(10).pow(Number(exponent)).mul(digits);
}
