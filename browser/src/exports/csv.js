/** A whole result as one CSV table. Unless the reader chose otherwise, values are not rounded. */

import Papa from "papaparse";
import { toNumber } from "../formulas/reals.js";
import { NoValue } from "../formulas/walker.js";
import { isEstimate, methodText, numberText } from "../results/section.js";

/** @import { Value } from "../data/evaluation.js" */
/** @import { Cell, Section } from "../results/section.js" */
/** @import { Report } from "./report.js" */

const HEAD = ["kind", "name", "class", "value", "low", "high", "method", "note"];

/** Anything that a spreadsheet would run, but not a negative number. */
const FORMULA = /^(?!-\d+(\.\d+)?(e[+-]\d+)?$)(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

/** @param {Report} report */
export function csv(report) {
  const { counts, places } = report;
  const records = [
    ...report.facts.map(([name, value]) => ({ kind: "fact", name, value })),
    ...sectionRecords("count", { title: "", table: counts }),
    ...sectionRecords(
      "metric",
      report.metricSection([...report.allMetrics, ...report.repeats]),
      places,
    ),
    ...report.classes.flatMap((section) => sectionRecords("class", section, places)),
    ...report.additions.flatMap((section) => sectionRecords(section.title, section, places)),
    ...report.notes.map((note) => ({ kind: "note", note })),
    { kind: "methods", note: report.methods },
  ];
  // Quoting everything keeps a name in one cell where a spreadsheet splits at semicolons.
  return Papa.unparse(records, { columns: HEAD, quotes: true, escapeFormulae: FORMULA });
}

/** @param {string} kind @param {Section} section @param {number} [places] */
function sectionRecords(kind, { estimates = [], table, notes = [] }, places) {
  const cells = (table?.rows ?? []).flatMap(([label, ...row]) =>
    row.map((cell, j) => ({ name: table?.head[j + 1], class: label, ...fields(cell, places) })),
  );
  const named = estimates.map((each) => ({ name: each.symbol, ...fields(each, places) }));
  return [
    ...[...named, ...cells].map((record) => ({ kind, ...record })),
    ...notes.map((note) => ({ kind: "note", note })),
  ];
}

/** @param {Cell} cell @param {number} [places] */
function fields(cell, places) {
  if (typeof cell === "string") return { value: cell };
  if (!isEstimate(cell)) return { value: number(cell, places) };
  const { value, text, interval, why } = cell;
  const [low, high] = interval?.ends.map((end) => number(end, places)) ?? [];
  const written = (places && text) || number(value, places);
  return { value: written, low, high, method: interval && methodText(interval), note: why };
}

/** @param {Value | number} value @param {number} [places] */
function number(value, places) {
  if (places || value instanceof NoValue || Number.isNaN(value)) return numberText(value, places);
  return String(typeof value === "number" ? value : toNumber(value));
}
