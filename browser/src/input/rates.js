/** The precision and recall that were printed beside a matrix, as evidence of how to read it. */

import { sum, transpose } from "d3-array";
import { PRECISION, RECALL } from "./words.js";

/** @typedef {{recall: string[], precision: string[], name?: string}} Rates */

const FIGURES = String.raw`\b[ \t:=]+((?:[\d.]+%?[ \t]*)+)`;
/** A class in scikit-learn's report: its name, precision, recall, F1 and support. */
const REPORTED = /^ *(\S.{0,99}?) +([01]\.\d+) +([01]\.\d+) +[01]\.\d+ +[\d.]+ *$/gm;

/** What the text says of each class, or of classes that it does not name. @param {string} text */
export function printedRates(text) {
  const classes = [...text.matchAll(REPORTED)]
    .filter(([, name]) => !name.endsWith(" avg"))
    .map(([, name, precision, recall]) => ({ name, recall: [recall], precision: [precision] }));
  const [recall, precision] = [RECALL, PRECISION].map(
    (word) => new RegExp(`(?:${word})${FIGURES}`, "i").exec(text)?.[1].trim().split(/\s+/) ?? [],
  );
  return /** @type {Rates[]} */ (classes.length ? classes : [{ recall, precision }]);
}

/** Each class's own recall and precision, if rows are actual. @param {unknown[][]} rows */
export function ratesOf(rows) {
  const [recall, precision] = [rows, transpose(rows)].map((lines) =>
    lines.map((line, i) => Number(line[i]) / sum(line, Number) || 0),
  );
  return rows.map((_, i) => ({ recall: recall[i], precision: precision[i] }));
}

/**
 * Whether each printed figure is that of one of these classes.
 * @param {Rates} printed @param {ReturnType<typeof ratesOf>} classes
 */
export const areOf = ({ recall, precision }, classes) =>
  recall.every((figure) => classes.some((own) => printsAs(figure, own.recall))) &&
  precision.every((figure) => classes.some((own) => printsAs(figure, own.precision)));

/** Whether the text is this share, as a decimal, percentage or ratio. @param {string} text @param {number} share */
export function printsAs(text, share) {
  const [top, bottom = "1"] = text.replace(/[()%]/g, "").replace(",", ".").split("/");
  const places = top.split(".")[1]?.length;
  const exact = text.includes("/") || !(places || text.endsWith("%"));
  const allowed = exact ? 1e-9 : 0.51 * 10 ** -(places ?? 0);
  const scales = text.endsWith("%") ? [100] : [1, 100];
  return scales.some((scale) => Math.abs(Number(top) / Number(bottom) - scale * share) <= allowed);
}
