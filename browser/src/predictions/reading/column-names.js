/** What a column's name says that it holds. */

import { ACTUAL, PREDICTED } from "../../input/words.js";
import { meaning } from "./cells.js";

const PATTERNS = {
  id: /\b(id|idx|uuid|key)\b|^(index|row|no|nr|case|file|filename|unnamed 0|index level 0)$/,
  weight: /^((sample|case|row) )?(weights?|wts?|w)$|^(counts?|freq|frequency|n)$/,
  score: /\b(prob\w*|y?scores?|logits?|conf|confidence|risk|decision|posterior|p)\b/,
  prediction: new RegExp(`\\b(y?(${PREDICTED}|hat)|guess|model|scored|result)\\b`),
  truth: new RegExp(`\\b(y?(${ACTUAL})|gt|y (test|val))\\b`),
  label: /\b(labels?|class|outcome|diagnosis|status|y)\b/,
};

/** @typedef {keyof typeof PATTERNS} Hint */

/** "yPred_-1" as y, pred and -1. A number keeps its decimals and its sign. @param {string} name */
const wordsOf = (name) =>
  name
    .replace(/(\p{Ll})(?=\p{Lu})/gu, "$1 ")
    .toLowerCase()
    .match(/((?<![\p{L}\d])-)?\d+(\.\d+)?|[\p{L}\p{M}]+/gu) ?? [];

/** The first hint that fits, so that "predicted label" is a prediction. @param {string} name */
export function hintOf(name) {
  const words = wordsOf(name).join(" ");
  return /** @type {Hint[]} */ (Object.keys(PATTERNS)).find((hint) => PATTERNS[hint].test(words));
}

/**
 * The class with which a name starts or ends, and the name with * in its place.
 * @param {string} name @param {string[]} classes
 */
export function classInName(name, classes) {
  const [words, ...labels] = [name, ...classes].map((text) => wordsOf(text).map(meaning).join(" "));
  const found = classes.flatMap((label, at) => {
    const { length } = labels[at];
    if (!length) return [];
    if (` ${words}`.endsWith(` ${labels[at]}`))
      return { label, stem: `${words.slice(0, -length)}*` };
    return words.startsWith(`${labels[at]} `) ? { label, stem: `*${words.slice(length)}` } : [];
  });
  return found.sort((a, b) => a.stem.length - b.stem.length).at(0);
}

/** What stands for the * of a stem in a name, if the name has that stem. */
export function starredIn(/** @type {string} */ name, /** @type {string} */ stem) {
  const [words, [before, after]] = [wordsOf(name).join(" "), stem.split("*")];
  const fits = words.startsWith(before) && words.endsWith(after);
  return fits ? words.slice(before.length, words.length - after.length) : "";
}

/**
 * How far two columns seem to be one model's: by their file, then by words such as the b of pred_b.
 * @param {{name: string, upload: number}} a @param {typeof a} b
 */
export function kinship(a, b) {
  const [own, other] = [a, b].map(({ name }) => /** @type {string[]} */ (wordsOf(name)));
  const shared = own.filter((word) => other.includes(word) && !hintOf(word)).length;
  return Number(a.upload === b.upload) + shared / (shared + 1);
}

/** @param {{hint?: Hint}} column */
export const isModel = ({ hint }) => hint === "prediction" || hint === "score";

/** With another word, as in "smoking status" or "ticket class", most such names fit a feature too. */
const PLAIN_LABEL = /\b(labels?|y)\b|^\w+$/;

/** @param {{hint?: Hint, name: string}} column */
export const isCalledLabel = ({ hint, name }) =>
  hint === "label" && PLAIN_LABEL.test(wordsOf(name).join(" "));
