/** Numbers and the reader's own text, as they appear in a sentence. */

import { GROUP } from "./numerals.js";

export const LISTED = 5;
const QUOTED_LENGTH = 40;
const grouping = new Intl.NumberFormat("en-GB");

/** @param {number} count */
export const grouped = (count) => grouping.format(count).replaceAll(",", GROUP);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const shortened = (text) =>
  text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;

/** @param {string} text */
export const quoted = (text) => `“${shortened(text)}”`;

/** The first few of `total` items. @param {string[]} items */
export function listed(items, total = items.length) {
  const shown = items.slice(0, LISTED);
  return shown.join(", ") + (total > shown.length ? ", …" : "");
}

/** A name that is a symbol, such as mAP or d′, keeps its case. @param {string} text */
export const capitalised = (text) =>
  text.replace(/^[a-z](?![A-Z′-])/, (first) => first.toUpperCase());
