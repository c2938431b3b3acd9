/** The lines of a pasted table, cut into cells that stand in columns. */

import { max } from "d3-array";
import { gettext } from "../../text/messages.js";
import { Refusal } from "../../text/refusal.js";
import { NOT_A_MATRIX } from "../grid.js";
import { SEPARATORS } from "./separators.js";

/**
 * @typedef {object} Line
 * @property {number} number
 * @property {string} text
 * @property {string[]} cells
 * @property {boolean} afterGap Whether a blank line comes before it.
 * @property {boolean} spaced Only spaces part its cells, so the last ones were lined up.
 */

/** Loose on purpose: a mistyped count must be reported, not taken for a name. */
const NUMERIC = /^(?:[-+−–(]?[.,]?\d|(?:nan|n\/?a|inf|none|null)$)/i;
const NUMBER = /^[-−]?\.?\d[\d.,\s]*(?:e[-+]?\d+|%)?$/i;
const RULE = /^(?=.*[-=─═]{2})[\s|+:=_─-╿-]*$/;
/** R's `[1,]` and `[,1]`, the mark with which pandas wraps a table, and LaTeX's environments. */
const DECORATION = /\[(?:\d+,|,\d+)\]| \\$|\\(?:begin|end)\{\w*matrix\}/g;
const ROW_END = /\n|(?<=\\\\)(?=(?:(?!\\\\).)*&)/;
const ROW_END_IN_ONE_LINE = /\n|\\\\|;| \/ /;
const LONGEST_NAME = 8;
const MAX_LINES = 500;
/** Enough for a header of 100 classes whose names have several words. */
const MAX_CELLS = 1000;

export const looksNumeric = (cell = "") => NUMERIC.test(cell);
export const isNumber = (cell = "") => NUMBER.test(cell);
/** Such as “Accuracy : 0.96”. @param {Line} line */
export const isStatistic = ({ text, spaced }) => spaced && /[:=]\s+[^\s:=]+$/.test(text);
export const hasNumber = (/** @type {Line} */ line) =>
  line.cells.some(isNumber) && !isStatistic(line);

/** The ways to cut the text, the likeliest first. @param {string} text @returns {Line[][]} */
export function cuts(text) {
  const breaks = text.trim().includes("\n") ? ROW_END : ROW_END_IN_ONE_LINE;
  const texts = text.split(breaks).map((line) => line.replace(DECORATION, "").trimEnd());
  if (texts.length > MAX_LINES) {
    throw new Refusal(
      `${gettext("A table can have at most {most} lines.", { most: MAX_LINES })} ${NOT_A_MATRIX}`,
    );
  }
  const plain = texts.map((line) => (RULE.test(line) ? "" : line));
  const separated = SEPARATORS.map((split) => plain.map(split)).find(
    (rows) =>
      isNarrow(rows) &&
      rows.filter((row) => row.slice(1).some(Boolean)).length > 1 &&
      rows.some((row) => row.slice(1).some(isNumber)) &&
      !rows.flat().some((cell) => /\d {2,}\d/.test(cell)),
  );
  // Some tools draw a few bars, and leave the other columns to spaces.
  const open = plain.map((line) => line.replaceAll("|", " "));
  const spaced = [open.map(phrases), namesAndWords(open)].filter(isNarrow).map(alignRight);
  return [...(separated ? [withCorner(separated)] : []), ...spaced].map((rows) =>
    rows
      .map((cells, i) => ({
        number: i + 1,
        text: texts[i],
        cells,
        afterGap: i > 0 && !/[^\s,;]/.test(texts[i - 1]),
        spaced: spaced.includes(rows),
      }))
      .filter(({ cells }) => cells.some(Boolean)),
  );
}

/** @param {string[][]} rows */
const isNarrow = (rows) => rows.every(({ length }) => length <= MAX_CELLS);

/** @param {string} line */
const words = (line) =>
  (line.match(/"[^"]*"|[^ \t]+/g) ?? []).map((word) => word.replace(/^"(.*)"$/, "$1"));

/** The parts between wide gaps, and each number apart. @param {string} line */
function phrases(line) {
  const parts = line.split(/ {2,}|\t/).map(words);
  return parts.flatMap((part) => (part.every(looksNumeric) ? part : [part.join(" ")]));
}

/** Single words, but for a row's name that also stands in a line above. @param {string[]} texts */
function namesAndWords(texts) {
  const rows = texts.map(words);
  const names = rows.flatMap((row, i) => {
    const lead = row.findLastIndex((word) => !looksNumeric(word)) + 1;
    if (lead > LONGEST_NAME) return [];
    const sizes = [lead + 1, lead].filter((size) => lead && size > 1 && size < row.length);
    const above = `${texts.slice(0, i).join(" \n")} `;
    const starts = sizes.map((size) => row.slice(0, size).join(" "));
    return starts.find((name) => above.includes(` ${name} `)) ?? [];
  });
  /** @param {string} text @param {string} name */
  const quote = (text, name) => text.replaceAll(` ${name} `, () => ` "${name}" `);
  return texts.map((text) => words([...new Set(names)].reduce(quote, ` ${text} `)));
}

/** Names take any number of words, but the counts always end a line. @param {string[][]} rows */
function alignRight(rows) {
  const width = max(rows, (row) => (looksNumeric(row.at(-1)) ? row.length : 1)) ?? 1;
  return rows.map((row) => {
    const spare = row.length - width;
    if (spare < 0) return row.length ? [...Array(-spare).fill(""), ...row] : row;
    return [row.slice(0, spare + 1).join(" "), ...row.slice(spare + 1)];
  });
}

/** R writes a header without a corner, and copying often trims one. @param {string[][]} rows */
function withCorner(rows) {
  return rows.map((row, i) => {
    const [above = [], below = []] = [rows[i - 1], rows[i + 1]];
    const short = row.length === below.length - 1 && above.length < below.length;
    return short && row.length > 1 && row[0] && below[0] ? ["", ...row] : row;
  });
}
