/** From spellings to classes, by the rules of mcc_core/engine/labels.py. */

import { Refusal } from "../../text/refusal.js";
import { listed, quoted } from "../../text/wording.js";
import { LIMITS, tooManyValues } from "../limits.js";
import { byMeaning, isNumber, meaning, tidy } from "../reading/cells.js";

/**
 * @import { Column, Spelling } from "../reading/column.js"
 * @typedef {{key: string, label: string, meant?: string}} UnmatchedLabel A predicted label that may stand
 *   for another class. Without `meant`, the reader has yet to say.
 */

/** From this many rows, a different label in each suggests ids. */
const FEWEST_IDS = 10;

/**
 * Returns undefined until the reader has said what each unmatched label means.
 * @param {Column} truth With no label missing, here or in the models.
 * @param {import("./roles.js").ModelColumns[]} models
 * @param {import("../choices.js").Choices} choices @param {import("./cases.js").Reading} reading
 */
export function findClasses(truth, models, { ignoreCase, mapping = {} }, reading) {
  const columns = [truth, ...models.flatMap(({ prediction }) => prediction ?? [])];
  const spelt = columns.map(spellingsInUse);
  const { classOf, twins, mergesTwins } = merge(spelt, ignoreCase);
  const sets = spelt.map((spellings) => new Set(spellings.map(({ text }) => classOf(text))));
  refuseScoresAndIds(columns, spelt, sets);
  const [actual, ...predicted] = sets;
  const unmatched = predicted.flatMap((own, at) =>
    unmatchedLabels(columns[at + 1], own, actual, mapping),
  );
  Object.assign(reading, { actual: [...actual].sort(byMeaning), unmatched });
  if (twins.length) reading.mergesTwins = mergesTwins;
  if (unmatched.some(({ meant }) => meant === undefined)) return undefined;

  const labelOf = (/** @type {Column} */ column, /** @type {string} */ text) =>
    unmatched.find(({ key }) => key === keyOf(column, classOf(text)))?.meant ?? classOf(text);
  const guessed = new Set(
    predicted.flatMap((own, at) => [...own].map((c) => labelOf(columns[at + 1], c))),
  );
  const all = spelt.flat();
  const merged = [...new Set(all.map(({ text }) => text))].filter((text) => text !== classOf(text));
  const pairs = merged.map((text) => `${quoted(text)} with ${quoted(classOf(text))}`);
  if (pairs.length) reading.notes.push(`Merged ${listed(pairs)}.`);
  for (const { label, meant = label } of unmatched) {
    if (meant !== label) reading.notes.push(`Read predicted ${quoted(label)} as ${quoted(meant)}.`);
  }
  const lineOf = (/** @type {string} */ label) =>
    all.find(({ text }) => classOf(text) === label)?.line;
  const doubtful = {
    "Kept apart, though they differ only in last zeros or letter case": mergesTwins
      ? []
      : [...(twins[0] ?? [])],
    // A third class that no model knows is often a typing error.
    "An actual class, but never predicted": [...actual].filter(
      (c) => guessed.size && actual.size > 2 && !guessed.has(c),
    ),
    "Predicted, but never the actual class": [...guessed].filter((c) => !actual.has(c)),
  };
  for (const [what, labels] of Object.entries(doubtful)) {
    const located = labels.map((label) => `${quoted(label)} (line ${lineOf(label)})`);
    if (labels.length) reading.warnings.push(`${what}: ${listed(located)}.`);
  }

  reading.scoredClasses = models.map(({ classColumns = new Map() }) =>
    [...classColumns].map(([{ key, name }, label]) => ({ key, name, label })),
  );
  const scored = reading.scoredClasses.flat().map(({ label }) => label);
  reading.classes = withTwoClasses([...actual, ...guessed, ...scored]);
  return { classes: reading.classes, labelOf };
}

/** Adds a second class if there is only one. Beside a lone 0 it is 1. @param {string[]} labels */
function withTwoClasses(labels) {
  const classes = [...new Set(labels)].sort(byMeaning);
  const tooMany = `The columns hold ${classes.length} classes; the limit is ${LIMITS.classes}.`;
  if (classes.length > LIMITS.classes) throw new Refusal(tooMany);
  if (classes.length > 1) return classes;
  return [...classes, meaning(classes[0]) === 0 ? "1" : `not ${classes[0]}`];
}

/** In the order of their lines. @param {Column} column */
export function spellingsInUse(column) {
  const { codes, spellings } = column;
  const isUsed = new Uint8Array(spellings.length);
  for (let row = 0; codes && row < codes.length; row++) isUsed[codes[row]] = 1;
  const used = spellings.filter((_, code) => isUsed[code]);
  if (codes && new Set(used.map(({ text }) => meaning(text))).size <= LIMITS.classes) return used;
  throw tooManyValues(column);
}

/**
 * Merges spellings of one meaning. "Twins" are two that both occur among the actual classes. They
 * stay apart by default if they are single letters or numbers, as with a and A or 1.1 and 1.10.
 * @param {Spelling[][]} columns The truth first. @param {boolean} [ignoreCase]
 */
function merge(columns, ignoreCase) {
  /** @type {Map<string | number, Set<string>>} */
  const known = new Map();
  for (const spellings of columns) {
    for (const { text } of spellings) {
      const [value, same] = [meaning(text), known.get(meaning(text))];
      if (!same) known.set(value, new Set([tidy(text)]));
      else if (spellings === columns[0] && !Number.isInteger(value)) same.add(tidy(text));
    }
  }
  const twins = [...known.values()].filter(({ size }) => size > 1);
  const mergesTwins = ignoreCase ?? twins.every(([first]) => first.length > 1 && !isNumber(first));
  const classOf = (/** @type {string} */ label) => {
    const [first = label, second] = known.get(meaning(label)) ?? [];
    return second && !mergesTwins ? tidy(label) : first;
  };
  return { classOf, twins, mergesTwins };
}

/** @param {Column} column @param {string} label */
const keyOf = ({ key }, label) => `${key} ${label}`;

/**
 * Predicted labels that are no actual class. If the reader maps 0 to 1, a predicted 1 joins them.
 * @param {Column} column @param {Set<string>} own @param {Set<string>} actual
 * @param {Record<string, string>} mapping @returns {UnmatchedLabel[]}
 */
function unmatchedLabels(column, own, actual, mapping) {
  const mustAsk = areCodedTwoWays(actual, own);
  const all = [...own].sort(byMeaning).map((label) => {
    const key = keyOf(column, label);
    return { key, label, meant: mapping[key] ?? (mustAsk ? undefined : label) };
  });
  const isClaimed = (/** @type {string} */ label) =>
    mustAsk && all.some((other) => other.meant === label && other.label !== label);
  return all.filter(({ key, label }) => !actual.has(label) || key in mapping || isClaimed(label));
}

/** Whether they seem to be the same classes under other names, as 0/1 and −1/1 do. @param {Set<string>} actual @param {Set<string>} predicted */
function areCodedTwoWays(actual, predicted) {
  const [own, other] = [actual, predicted].map((labels) => [...labels].map(meaning));
  const within = (/** @type {unknown[]} */ a, /** @type {unknown[]} */ b) =>
    a.every((c) => b.includes(c));
  if (within(own, other) || within(other, own)) return false;
  // All 1 against all 0 is a classifier that is always wrong.
  if (!own.some((value) => other.includes(value))) return !within([...own, ...other], [0, 1]);
  const areNumbers = [...own, ...other].every((value) => typeof value === "number");
  if (own.length === other.length) return areNumbers || own.length === 2;
  const shifted = (/** @type {number} */ step) => other.map((value) => Number(value) + step);
  return within(shifted(-1), own) || within(shifted(1), own);
}

/**
 * Scores and ids would give a plausible wrong number if they were taken for classes.
 * @param {Column[]} columns @param {Spelling[][]} spelt @param {Set<string>[]} sets
 */
function refuseScoresAndIds(columns, spelt, sets) {
  const fractions = spelt.map((spellings) => spellings.find(({ number }) => number % 1));
  const fewest = Math.min(...sets.map(({ size }) => size));
  for (const [at, { name, codes }] of columns.entries()) {
    const [fraction, { size }] = [fractions[at], sets[at]];
    // Half-star ratings are classes, but then the other column has such labels too.
    if (fraction && !fractions.every(Boolean)) {
      throw new Refusal(
        `${quoted(name)} holds scores, not classes: line ${fraction.line} has ` +
          `${quoted(fraction.text)}. Choose it as the score, to apply a threshold.`,
      );
    }
    if (size === codes?.length && size >= FEWEST_IDS && (size > 2 * fewest || sets.length === 1)) {
      throw new Refusal(
        `${quoted(name)} has a different value in every row, as ids do. Choose another.`,
      );
    }
  }
}
