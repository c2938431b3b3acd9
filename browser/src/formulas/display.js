/** Values as text, as in mcc_core/formulas/display.py. */

import { gettext } from "../text/messages.js";
import { GROUP, unmistakable } from "../text/numerals.js";
import { fromScientific, isExact } from "./reals.js";
import { NoValue } from "./walker.js";

/** @import { Real } from "./reals.js" */

const HUGE = 10n ** 15n;
const SMALL = 1000n;
const TRUSTED = 10n ** 90n;

/**
 * Round half away from zero, in scientific notation when huge.
 * @param {Real | NoValue} value
 */
export function rounded(value, places = 4) {
  if (value instanceof NoValue) return gettext("undefined");
  const { s, n, d } = nudged(value);
  return n < HUGE * d ? fixed(s, n, d, places) : scientific(value, places);
}

/**
 * Like `rounded`, but whole numbers stay whole and exact decimals lose their padding.
 * @param {Real | NoValue} value
 */
export function brief(value, places = 4) {
  const text = rounded(value, places);
  if (value instanceof NoValue || !isBrief(value, places)) return text;
  return value.d === 1n ? String(value.s * value.n) : unmistakable(text.replace(/0+$/, ""));
}

/** Whether `brief` writes the value without rounding. @param {Real} value */
export function isBrief(value, places = 4) {
  if (!isExact(value)) return false;
  const { n, d } = value;
  return d === 1n ? n < 10n ** 80n : n < HUGE * d && 10n ** BigInt(places) % d === 0n;
}

/**
 * Like `rounded`, but a small value keeps four digits, in scientific notation.
 * @param {Real | NoValue} value
 */
export function significant(value) {
  return value instanceof NoValue || !isSmall(value) ? rounded(value) : scientific(value, 3);
}

/** Whether four places would leave it fewer than two digits. @param {Real} value */
export const isSmall = ({ n, d }) => n > 0n && n * SMALL < d;

/**
 * A double, to be rounded as any other value is. Only 15 digits are taken, so that a tie in decimals
 * is not broken by the error of its binary form.
 * @param {number} value
 */
export const fromDouble = (value) =>
  Number.isFinite(value)
    ? fromScientific(value.toExponential(14))
    : new NoValue(gettext("it is not finite"));

/** @param {number} value */
export const floatText = (value, places = 4) => rounded(fromDouble(value), places);

/** Group the thousands of a number, and give it a true minus sign. @param {string} number */
export function typeset(number) {
  return number
    .replace(/\d+/, (whole) => whole.replace(/\B(?=(...)+$)/g, GROUP))
    .replace(/^-/, "−");
}

/** A tie or a power of ten that was reached through roots can fall short in its last digits. @param {Real} value */
const nudged = (value) => (isExact(value) ? value : { ...value, n: value.n + value.n / TRUSTED });

/** @param {Real} value @param {number} places */
function scientific(value, places) {
  const { s, n, d } = nudged(value);
  let exponent = String(n).length - String(d).length - 1;
  const tens = (/** @type {number} */ power) => 10n ** BigInt(Math.max(0, power));
  const mantissa = () => fixed(s, n * tens(-exponent), d * tens(exponent), places);
  // The lengths put the exponent at most one too low, and rounding up can add another.
  while (/^-?\d\d/.test(mantissa())) exponent++;
  return `${mantissa()}e${exponent < 0 ? "" : "+"}${exponent}`;
}

/** @param {bigint} sign @param {bigint} n @param {bigint} d @param {number} places */
function fixed(sign, n, d, places) {
  const units = (2n * n * 10n ** BigInt(places) + d) / (2n * d);
  const digits = String(units).padStart(places + 1, "0");
  const text = places ? `${digits.slice(0, -places)}.${digits.slice(-places)}` : digits;
  return units && sign < 0n ? `-${text}` : text;
}
