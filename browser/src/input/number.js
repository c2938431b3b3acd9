/** The grammar of numbers, as people type them and programs print them. */

import Fraction from "fraction.js";
import { gettext } from "../text/messages.js";
import { isAmbiguous, READS_COMMAS } from "../text/numerals.js";

/** @typedef {"." | "," | null} DecimalMark Null where nothing settles it. */

const MAX_LENGTH = 100;
/** Far past every limit on size, so a greater power need not be worked out. */
const MAX_POWER = 400;

const PLAIN = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i;
const RATIO = /^([+-]?\d+)\/(0*[1-9]\d*)$/;
/** Groups of three, or of two before the last, as in India: 1,00,000. */
const GROUPED = /^([+-]?[1-9](?:\d{0,2}|\d?(?:,\d\d)+)([., ])\d{3}(?:\2\d{3})*)(?!\2)([.,]\d*)?$/;

/** NaN if it is no number, or needs a mark and has none. @param {string} text @param {DecimalMark} mark */
export function readNumber(text, mark) {
  if (mark === "." && PLAIN.test(text)) return Number(text);
  const { numeral, percent } = plain(text, mark);
  if (!PLAIN.test(numeral) || (!mark && isAmbiguous(text.replace("%", "")))) return Number.NaN;
  // Dividing by 100 would round a second time, and could move a score across a threshold.
  return Number(percent ? `${numeral}e-2` : numeral);
}

/**
 * An exact value. Unless the mark is a comma, a comma can only group thousands.
 * @param {string} text @param {DecimalMark} mark
 * @returns {{value: Fraction, percent: boolean} | {error: string}}
 */
export function readValue(text, mark) {
  const typed = text.trim();
  if (typed.length > MAX_LENGTH)
    return { error: gettext("Use at most {most} characters.", { most: MAX_LENGTH }) };
  if (!mark && isAmbiguous(typed) && (READS_COMMAS || typed.includes("."))) {
    const whole = typed.replace(/[.,]/, "");
    return {
      error: gettext("Is “{typed}” a whole number or a decimal? Type {whole} or {typed}0.", {
        typed,
        whole,
      }),
    };
  }
  const { numeral, percent } = plain(typed, mark ?? ".");
  const takesCommas = mark ? mark === "," : READS_COMMAS;
  if (!takesCommas && /^-?\d+,\d+$/.test(typed) && numeral.includes(".")) {
    return {
      error: gettext(
        "The comma in “{typed}” does not mark thousands. For a decimal, type {numeral}.",
        { typed, numeral },
      ),
    };
  }
  const value = exactly(numeral);
  if (!value)
    return {
      error: typed ? gettext("“{typed}” is not a number.", { typed }) : gettext("Enter a number."),
    };
  return { value: percent ? value.div(100) : value, percent };
}

/** Text that reads back as exactly this value. @param {Fraction} value */
export function writeValue(value) {
  const decimal = value.toString(MAX_LENGTH);
  if (decimal.includes("(") || decimal.length > MAX_LENGTH) return value.toFraction();
  return isAmbiguous(decimal) ? `${decimal}0` : decimal;
}

/** The mark that the unambiguous numbers agree on. @param {string[]} cells @returns {DecimalMark} */
export function markOf(cells) {
  const clear = cells.filter(
    (cell) => cell.length <= MAX_LENGTH && !Number.isNaN(readNumber(cell, null)),
  );
  const marks = new Set(clear.flatMap((cell) => /([.,])(?<!\1.*\1)[^.,]*$/.exec(cell)?.[1] ?? []));
  return marks.size === 1 ? /** @type {DecimalMark} */ ([...marks][0]) : null;
}

/** Without groups, and with a point for its mark. @param {string} text @param {DecimalMark} mark */
function plain(text, mark) {
  const spaced = text
    .trim()
    .replace(/^[−–]/, "-")
    .replace(/[\p{Zs}'’_]/gu, " ");
  const bare = spaced.replace(/ ?%$/, "");
  const groups = isAmbiguous(bare) && bare.includes(mark ?? ".") ? null : GROUPED.exec(bare);
  const digits = groups ? groups[1].replace(/[., ]/g, "") + (groups[3] ?? "") : bare;
  return { numeral: digits.replace(",", "."), percent: bare !== spaced };
}

/** @param {string} numeral */
function exactly(numeral) {
  const ratio = RATIO.exec(numeral);
  if (ratio) return new Fraction(BigInt(ratio[1]), BigInt(ratio[2]));
  const [, sign, whole, decimals = "", exponent = "0"] = PLAIN.exec(numeral) ?? [];
  if (whole === undefined) return null;
  const power = Math.max(-MAX_POWER, Math.min(MAX_POWER, Number(exponent) - decimals.length));
  return new Fraction(10).pow(power).mul(BigInt(sign + whole + decimals));
}
