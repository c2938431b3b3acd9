/** A result as a worked example, in the syntax that `glossary check` verifies. */

import { CORNER, countsCases } from "../data/matrix.js";
import { brief, isBrief } from "../formulas/display.js";
import { NoValue } from "../formulas/walker.js";
import { writeCount } from "../input/count.js";
import { writeValue } from "../input/number.js";
import { isTotal, withMarker } from "../input/words.js";
import { Result } from "../results/result.js";
import { levelText, methodText, numberText, PLACES } from "../results/section.js";
import { widening } from "./methods.js";

/** @import Fraction from "fraction.js" */
/** @import { Value } from "../data/evaluation.js" */
/** @import { Matrix } from "../data/matrix.js" */
/** @import { Metric } from "../formulas/types.js" */
/** @import { Section } from "../results/section.js" */
/** @import { Report, TextTable } from "./report.js" */

/** A double has about this many digits that two programs will agree on. */
const TRUSTED_DIGITS = 11;
/** A number that `glossary check` would take for a stated result, as in "a rate of 3%". */
const STATED = /(?<=(?:[=≈~:]|\b(?:of|is|was|equals?)) ?)([-−]?(?:\d*\.\d+|\d+(?=%))%?)/;

/** @param {Report} report */
export function markdown(report) {
  const { result, shownMetrics } = report;
  const estimates = shownMetrics.map((metric) => result.estimate(metric));
  const blocks = [
    "## Confusion matrix",
    ...example(report, result.matrix, shownMetrics),
    ...section(report, { title: "Notes", notes: [...report.notes, widening(result, estimates)] }),
    ...[...report.classes, ...report.additions].flatMap((each) => section(report, each)),
  ];
  return `${blocks.join("\n\n")}\n`;
}

/** A matrix, and claims about it. @param {Report} report @param {Matrix} matrix @param {Metric[]} metrics */
function example({ result: { data, settings }, places = PLACES }, matrix, metrics) {
  const names = withMarker(classNames(matrix.labels)).map(asText);
  const scale = decimalScale(matrix.rows.flat());
  const rows = matrix.rows.map((row) => row.map((count) => count.mul(scale)));
  const weighted = !countsCases(matrix);
  const result = new Result(data, { ...matrix, rows, weighted }, settings);
  const counts = rows.map((row, i) => [names[i], ...row.map(writeCount)]);
  const ranged = metrics.some((metric) => result.interval(metric));
  return [
    table({ head: [CORNER, ...names], rows: counts }),
    scale !== 1n && `Each weight is multiplied by ${scale}, to be written exactly.`,
    weighted && "The cells are weights, so there are no intervals.",
    ranged && `Intervals are at \`level = ${levelText(result.level)}\`.`,
    metrics.map((metric) => `- ${claims(result, metric, places)}`).join("\n"),
  ].filter(Boolean);
}

/**
 * A heading ends the example above it, so the section's numbers are not checked. A matrix would
 * start a new example, so it comes after them.
 * @param {Report} report @param {Section} each
 */
function section(report, each) {
  const { matrix } = each;
  const { title, tables, notes } = report.asText(matrix ? { ...each, table: undefined } : each);
  const escaped = tables.map(({ head, rows }) => ({
    head: head.map(unchecked),
    rows: rows.map((row) => row.map(unchecked)),
  }));
  const blocks = [
    ...escaped.map(table),
    ...notes.filter(Boolean).map(unchecked),
    ...(matrix ? example(report, matrix, report.shownMetrics.slice(0, 1)) : []),
  ];
  return blocks.length ? [`## ${unchecked(title)}`, ...blocks] : [];
}

/** @param {TextTable} table */
function table({ head, rows }) {
  const line = (/** @type {string[]} */ cells) => `| ${cells.join(" | ")} |`;
  return [line(head), `|---|${"--:|".repeat(head.length - 1)}`, ...rows.map(line)].join("\n");
}

/** @param {Result} result @param {Metric} metric @param {number} places */
function claims(result, metric, places) {
  const { symbol, value, interval } = result.estimate(metric);
  const given = result.inputValues(metric).map(([name, input]) => `${name}=${writeValue(input)}`);
  const call = given.length ? `(${given.join(", ")})` : "";
  const own = `${asText(result.name(metric))}: \`${symbol}${call} ${relation(value, places)}\``;
  if (!interval) return own;
  const method = result.settings.method === "standard" ? "_plain" : "";
  const [low, high] = ["low", "high"].map(
    (end, i) => `\`${symbol}${method}_${end}${call} ${relation(interval.ends[i], places)}\``,
  );
  return `${own}, from ${low} to ${high} (${methodText(interval)})`;
}

/** @param {Value | number} value @param {number} places */
function relation(value, places) {
  if (value instanceof NoValue) return "= undefined";
  if (typeof value !== "number" && isBrief(value, places)) return `= ${brief(value, places)}`;
  const isLong = typeof value === "number" && Math.abs(value) >= 10 ** (TRUSTED_DIGITS - places);
  return `≈ ${isLong ? value.toExponential(places) : numberText(value, places)}`;
}

/** A table holds decimals and not ratios such as 1/3. @param {Fraction[]} counts */
function decimalScale(counts) {
  if (!counts.some((count) => writeCount(count).includes("/"))) return 1n;
  return counts.reduce((scale, count) => scale * count.mul(scale).d, 1n);
}

/**
 * A last class called Total would be read as the totals, and Markdown folds white space.
 * @param {string[]} labels
 */
function classNames(labels) {
  const plain = labels.map((label) => label.replace(/[\s\p{Cc}]+/gu, " ").trim());
  const folded = plain.map((name) => name.toLowerCase());
  const clash =
    new Set(folded).size < folded.length || folded.some((n) => /^(all)?$/.test(n) || isTotal(n));
  return plain.map((name, i) => (clash ? `${name} (class ${i + 1})`.trim() : name));
}

/** Marks stated numbers as `given`, or `glossary check` would refuse them. @param {string} text */
const unchecked = (text) =>
  text
    .split(STATED)
    .map((part, i) => (i % 2 ? `\`given ${part}\`` : asText(part)))
    .join("");

/**
 * Character references are text in every dialect, which backslashes are not.
 * @param {string} text
 */
function asText(text) {
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/[!"#$&*<=>@[\\\]^_`{|}~]|:(?! )/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
