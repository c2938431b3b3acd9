/** Text as the words that are looked up. */

import { FILLERS } from "./search-words.js";

const UNSPACED = "\\u3005\\u3041-\\u30fa\\u30fc-\\u30ff\\u3400-\\u9fff";
const WORD = new RegExp(`[${UNSPACED}]+|(?:(?![${UNSPACED}])[\\p{L}\\p{N}])+`, "gu");
const PAIR = new RegExp(`(?=([${UNSPACED}]{1,2}))`, "g");

/**
 * In lower case and without accents, as site/search.py indexes a page's text. Chinese and Japanese
 * have no spaces, so there each character counts as a word together with the next.
 * @param {string} text
 */
export function foldedWords(text) {
  const folded = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const runs = folded.replaceAll("ß", "ss").match(WORD) ?? [];
  return runs.flatMap((run) => {
    const pairs = Array.from(run.matchAll(PAIR), (match) => match[1]);
    return pairs.length ? pairs : run;
  });
}

const GREEK =
  `alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho
  sigma sigma tau upsilon phi chi psi omega`.split(/\s+/);
const SPELLINGS = new Map([
  ...GREEK.map((name, i) => /** @type {const} */ ([String.fromCharCode(0x3b1 + i), name])),
  ...Object.entries({ i: "1", ii: "2", iii: "3", iv: "4" }),
]);

/** Without the s of a plural or a possessive. @param {string} text */
export const stems = (text) =>
  foldedWords(text.replace(/['’ʼ]s\b/gi, "")).map((word) => word.replace(/(?<=..[^s])s$/, ""));

/** One spelling for `κ` and `kappa`, or `II` and `2`. @param {string} stem */
export const spelt = (stem) => SPELLINGS.get(stem) ?? stem;

const FILLER_STEMS = new Set(stems(FILLERS));

/** The stems that say what a text is about. @param {string} text */
export function keywords(text) {
  const all = stems(text);
  const kept = all.filter((stem) => !FILLER_STEMS.has(stem));
  return [...new Set(kept.length ? kept : all)];
}
