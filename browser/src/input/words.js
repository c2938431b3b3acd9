/** What the name of a class or an axis says. mcc_core/engine/words.py follows the same cases. */

export const ACTUAL =
  "act|actual(?:s|ly)?|true|truth|reference|ref|observed|obs|targets?|gold|real|expected";
export const PREDICTED =
  "pred(?:s|ict|icted|ictions?)?|classified|estimated?|output|response|forecast";
/** Rates that are taken over the cases of an actual class, and over those of a predicted one. */
export const RECALL = "recall|sensitivity";
export const PRECISION = "precision|pos pred value|ppv";

/** Words that name an axis, and how strongly they point to the actual classes. */
const EVIDENCE = /** @type {const} */ ([
  [new RegExp(`\\b(?:${ACTUAL}|y ?(?:true|test|val))\\b`), 2],
  [new RegExp(`\\b(?:${PREDICTED}|y ?(?:pred|hat))\\b`), -2],
  [/\b(?:(?<!row |column )labels?|disease|condition)\b/, 1],
  [/^test(?: result)?$/, -1],
]);

const OF_ACTUAL = new RegExp(`${RECALL}|support|class.error`, "i");
const OF_PREDICTED = new RegExp(PRECISION, "i");

const ROLE = `(?:${ACTUAL}|${PREDICTED}|test|disease|condition)`;
const WITH_ROLE = new RegExp(`^(?:(${ROLE})[ :_=]+(.+)|(.+?)[ _]\\(?(${ROLE})\\)?)$`, "is");

const TOTAL = /^(?:(?:grand|row|col|column) )?(?:totals?|sum|[σ∑]|support|__all__)$/i;
export const POSITIVE = /^(?:\+?1(?:\.0+)?|true|t|yes|y|pos|positives?|p|present|\+)$/i;
const NEGATIVE = /^(?:(?:0|-1)(?:\.0+)?|false|f|no|n|neg|negatives?|absent|-)$/;
const NEGATION = /^(?:not|non|no|~)[ _-]?(.*)$/;
const MARKER = /(?<=\S) *\(positive\)$/i;
/** A hyphen inside a word, as in t-shirt, is no sign. */
const WORD = /(?:(?<![\p{L}\d_])[+-](?=\d))?[\p{L}\d_]+(?:[.-][\p{L}\d_]+)*|[+~-]/gu;

/** Above zero for a title of actual classes, and below for one of predictions. */
export function actualness(title = "") {
  const words = title.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  const plain = words.replace(/[^a-z]+/g, " ").trim();
  return EVIDENCE.reduce((score, [pattern, weight]) => score + weight * +pattern.test(plain), 0);
}

/** The same for the classes along which a margin of this name runs. @param {string} name */
export const marginActualness = (name) => +OF_ACTUAL.test(name) - +OF_PREDICTED.test(name);

/** The two parts of “Predicted yes” or “yes (predicted)”. @param {string} label */
export function splitRole(label) {
  const [, before, last, first, after] = WITH_ROLE.exec(label) ?? [];
  return { role: before ?? after ?? "", name: last ?? first ?? label };
}

/** What two spellings of one class have in common. */
export function classKey(label = "") {
  const key = folded(splitRole(withoutMarker(label)).name);
  return key.replace(/^(-?\d+)\.0+$/, "$1");
}

/** “All” is pandas's word; “ALL” and “all” could well be classes. */
export const isTotal = (label = "") => label === "All" || TOTAL.test(label);

/** @param {string} label */
export const withoutMarker = (label) => label.replace(MARKER, "");

/** The names for a table whose first class is positive, whatever they say. @param {string[]} labels */
export const withMarker = (labels) =>
  positiveByName(labels) === 1 ? [`${labels[0]} (positive)`, labels[1]] : labels;

/**
 * Which of two classes is positive, or −1 if their names do not say. A name followed by
 * “(positive)” is. Otherwise the words in which the names differ decide.
 * @param {string[]} labels
 */
export function positiveByName(labels) {
  if (labels.length !== 2) return -1;
  const marked = labels.map((label) => MARKER.test(label));
  if (marked[0] !== marked[1]) return marked.indexOf(true);
  const words = labels.map((label) => [...(folded(label).match(WORD) ?? [])]);
  const sets = words.map((all) => new Set(all));
  const own = words.map((all, i) => all.filter((word) => !sets[1 - i].has(word)).join(" "));
  return own.findIndex(
    (yes, i) =>
      (POSITIVE.test(yes) && NEGATIVE.test(own[1 - i])) || NEGATION.exec(own[1 - i])?.[1] === yes,
  );
}

/** @param {string} label */
const folded = (label) => label.normalize("NFKC").toLowerCase().replace(/[−–]/g, "-");
