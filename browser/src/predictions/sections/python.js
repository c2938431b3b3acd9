/** The lines that these sections add to the exported Python. */

import { pythonMatrix, pythonShow } from "../../exports/python-text.js";
import { SCORES_FILE } from "../metrics/scores-csv.js";

/**
 * @import { Metric } from "../../formulas/types.js"
 * @import { Result } from "../../results/result.js"
 */

/** Several rows to a line of about 90 characters. @param {string} csv */
function wrapped(csv) {
  const spaced = csv.trim().replaceAll("\n", " ");
  return spaced.replace(/(.{90,}?) /g, "$1\n");
}

/** Defines `scored` and `weights` for the lines below. @param {string | undefined} csv */
export const loadScores = (csv) => [
  "import csv",
  "",
  "# Classes are numbered in the order of the matrix, and groups in that of their table.",
  ...(csv
    ? [`lines = """${wrapped(csv)}""".split()`]
    : ["# Save this file with “Download the scores as read”.", `lines = open("${SCORES_FILE}")`]),
  "table = [{name: float(cell) for name, cell in row.items()} for row in csv.DictReader(lines)]",
  "",
  "def scored(column, positive=0, group=None):",
  '    rows = [row for row in table if group in (None, row.get("group"))]',
  '    return {"actual": [int(row["class"] == positive) for row in rows], "score": [row[column] for row in rows]}',
  "",
  "def weights(group=None):",
  '    return [row["weight"] for row in table if "weight" in row and group in (None, row.get("group"))] or None',
  "",
];

/** @param {string[]} symbols @param {string} column @param {number} [group] */
export function showScores(symbols, column, group) {
  const within = group === undefined ? "" : `group=${group}`;
  const rows = `scored(${[`"${column}"`, within].filter(Boolean).join(", ")})`;
  return symbols.map((symbol) => `show("${symbol}", ${rows}, weights=weights(${within}))`);
}

/** @param {Metric[]} metrics @param {Result} result */
export const showMatrix = (metrics, result) => [
  ...pythonMatrix("other", result.matrix),
  ...metrics.map((metric) => pythonShow(result, metric, "other")),
];
