/** Which class a column of scores is for, by its name and by how it scores each class's cases. */

import { greatestIndex, group, range, sum } from "d3-array";
import { quoted } from "../../text/wording.js";
import { Question } from "../choices.js";
import { byMeaning, meaning } from "../reading/cells.js";
import { numbersOf } from "../reading/column.js";
import { classInName, starredIn } from "../reading/column-names.js";

/**
 * @import { Column } from "../reading/column.js"
 * @typedef {Map<Column, string>} ClassColumns One model's columns, each with the class that it scores.
 */

const SUMMED_ROWS = 1000;

/** The actual classes, in order. @param {Column} truth */
export const classesIn = (truth) => [...truth.values.values()].sort(byMeaning);

/** The class whose cases score highest, on average. @param {Column} column @param {Column} truth */
export function highestScoringClass(column, truth) {
  const [numbers, classes] = [numbersOf(column), classesIn(truth)];
  const { codes = [], spellings } = truth;
  const places = spellings.map(({ text }) => classes.map(meaning).indexOf(meaning(text)));
  const [totals, counts] = [0, 1].map(() => new Float64Array(classes.length));
  for (let row = 0; row < numbers.length; row++) {
    const place = places[codes[row]];
    if (place < 0 || Number.isNaN(numbers[row])) continue;
    totals[place] += numbers[row];
    counts[place]++;
  }
  return classes[greatestIndex(totals.map((total, at) => total / counts[at])) ?? 0];
}

/** The class that a column is named after. prob_1 is named after 1, but score_1 may be model 1's. */
export function namedClass(/** @type {Column} */ column, /** @type {Column} */ truth) {
  const { label, stem = "" } = classInName(column.name, classesIn(truth)) ?? {};
  if (label === undefined) return undefined;
  if (/^[-+]?\d/.test(label)) return /\b(prob\w*|p|class) \*$/.test(stem) ? label : undefined;
  const isClear = stem.split(" ").length <= 2 || highestScoringClass(column, truth) === label;
  return isClear ? label : undefined;
}

/**
 * The sets of columns that have one for each class.
 * @param {Column[]} columns Those that hold scores. @param {Column} truth
 * @param {Record<string, string>} [chosen] @returns {ClassColumns[]}
 */
export function findClassColumns(columns, truth, chosen = {}) {
  const classes = classesIn(truth);
  if (classes.length < 2) return [];
  const columnSets = classColumnsByName(columns, truth);
  for (const at of columns.keys()) {
    const run = columns.slice(at, at + classes.length);
    const isTaken = run.some((column) => columnSets.some((set) => set.has(column)));
    if (isTaken || run.length < classes.length) continue;
    const isNamed = run.length > 2 && run.every(({ hint }) => hint === "score");
    if (!isNamed && !addUpToOne(run)) continue;
    const inOrder = run.every((c, place) => highestScoringClass(c, truth) === classes[place]);
    if (inOrder) columnSets.push(new Map(run.map((column, place) => [column, classes[place]])));
    else if (addUpToOne(run)) columnSets.push(askForClasses(run, classes, chosen));
  }
  return columnSets.map((set) => new Map([...set].map(([c, own]) => [c, chosen[c.key] ?? own])));
}

/** @param {Column[]} columns @param {Column} truth @returns {ClassColumns[]} */
function classColumnsByName(columns, truth) {
  const classes = classesIn(truth);
  const named = columns.flatMap((column) => {
    const found = classInName(column.name, classes);
    return found ? [{ column, ...found }] : [];
  });
  return [...group(named, ({ column, stem }) => `${column.upload} ${stem}`).values()].flatMap(
    (members) => {
      const classColumns = new Map(members.map(({ column, label }) => [column, label]));
      if (new Set(classColumns.values()).size < classes.length) return [];
      // The model may know classes that these cases lack.
      const [{ stem, column: first }] = members;
      const all = columns.filter((c) => c.upload === first.upload && starredIn(c.name, stem));
      const isWhole = addUpToOne([...classColumns.keys()]);
      const agreeing = members.filter((m) => highestScoringClass(m.column, truth) === m.label);
      const agrees = agreeing.length * 2 > members.length;
      if (isWhole || !addUpToOne(all)) return isWhole || agrees ? [classColumns] : [];
      return agrees
        ? [new Map(all.map((c) => [c, classColumns.get(c) ?? starredIn(c.name, stem)]))]
        : [];
    },
  );
}

/** Whether a sample of the rows does, allowing for rounding to two places. @param {Column[]} columns */
function addUpToOne(columns) {
  const numbers = columns.map(numbersOf);
  const step = Math.ceil(numbers[0]?.length / SUMMED_ROWS);
  const slack = 0.0051 * Math.min(columns.length, 10);
  const rows = range(0, numbers[0]?.length, step).map((row) => numbers.map((each) => each[row]));
  const whole = rows.filter((row) => !row.some(Number.isNaN));
  return whole.length > 0 && whole.every((row) => Math.abs(sum(row) - 1) <= slack);
}

/** @param {Column[]} run @param {string[]} classes @param {Record<string, string>} chosen */
function askForClasses(run, classes, chosen) {
  const open = run.filter(({ key }) => !chosen[key]);
  const left = classes.filter((label) => !run.some(({ key }) => chosen[key] === label));
  if (open.length < 2) return new Map(run.map((column) => [column, chosen[column.key] ?? left[0]]));
  throw new Question(
    `There is a column of scores for each class. Which class is ${quoted(open[0].name)} for?`,
    left.map((label) => [{ scoredClasses: { ...chosen, [open[0].key]: label } }, label]),
  );
}
