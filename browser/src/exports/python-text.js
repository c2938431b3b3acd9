/** Pieces of a Python script, for the export and for whatever adds a section to it. */

import { withMarker } from "../input/words.js";
import { intervalText, valueText } from "../results/section.js";

/** @import Fraction from "fraction.js" */
/** @import { Matrix } from "../data/matrix.js" */
/** @import { Metric } from "../formulas/types.js" */
/** @import { Result } from "../results/result.js" */

/** Every JSON string is also a Python string with the same characters. @param {string} text */
export const pythonString = (text) => JSON.stringify(text);

/** @param {Fraction} value */
const pythonNumber = ({ s, n, d }) => (d === 1n ? `${s * n}` : `Fraction(${s * n}, ${d})`);

/** @param {string} variable @param {Matrix} matrix */
export const pythonMatrix = (variable, { labels, rows, weighted }) => [
  `${variable} = ConfusionMatrix(`,
  "    [",
  ...rows.map((row) => `        [${row.map(pythonNumber).join(", ")}],`),
  "    ],",
  `    labels=[${withMarker(labels).map(pythonString).join(", ")}],`,
  ...(weighted ? ["    weighted=True,"] : []),
  ")",
];

/**
 * A line that prints a metric and its interval, with what the page showed as its comment.
 * @param {Result} result @param {Metric} metric @param {string} variable The result's matrix.
 * @param {number} [places]
 */
export function pythonShow(result, metric, variable, places) {
  const inputs = result.inputValues(metric).map(([name, x]) => `${name}=${pythonNumber(x)}`);
  const estimate = result.estimate(metric);
  const ends = estimate.interval ? `, ${intervalText(estimate.interval.ends, places)}` : "";
  const call = `show(${[pythonString(metric.symbol), variable, ...inputs].join(", ")})`;
  return `${call}  # ${valueText(estimate, places)}${ends}`;
}
