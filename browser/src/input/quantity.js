/** The value of an input or of a cell in a column, held to what its entry declares. */

import Fraction from "fraction.js";
import { gettext } from "../text/messages.js";
import { READS_COMMAS, unmistakable } from "../text/numerals.js";
import { readValue } from "./number.js";

/** @import { Quantity } from "../formulas/types.js" */

const LARGEST = new Fraction(10n ** 80n);
const MAX_DECIMALS = 200;
const CURRENCY = /\p{Sc}/u;

/**
 * A quantity whose unit is % takes percentages, with the sign or without.
 * @param {Quantity} quantity @param {string} text @param {import("./number.js").DecimalMark} mark
 * @returns {{value: Fraction} | {error: string}}
 */
export function readQuantity(quantity, text, mark = READS_COMMAS ? null : ".") {
  const number = readValue(withoutUnit(quantity, text), mark);
  if ("error" in number) return number;
  const value = quantity.unit === "%" && !number.percent ? number.value.div(100) : number.value;
  if (!admits(quantity, value))
    return { error: gettext("Type {rule}.", { rule: ruleOf(quantity) }) };
  if (value.n && (value.abs().gt(LARGEST) || value.abs().lt(LARGEST.inverse()))) {
    return { error: gettext("Type 0, or a number whose size is from 1e-80 to 1e80.") };
  }
  return { value };
}

/**
 * `2` for `2 m`, and `-5` for `-$5`. A sign of another currency than the unit's stays, to be refused.
 * @param {Quantity} quantity @param {string} text
 */
export function withoutUnit({ unit }, text) {
  const typed = text.trim();
  if (unit === "%") return typed;
  if (unit && typed.endsWith(` ${unit}`)) return typed.slice(0, -unit.length).trim();
  const [, before, sign, after] =
    /^([+−–-]?)(\p{Sc})\s?(.+)$/u.exec(typed) ?? /^(.+?)\s?(\p{Sc})()$/u.exec(typed) ?? [];
  return sign && (unit.includes(sign) || !CURRENCY.test(unit)) ? before + after : typed;
}

/** @param {Quantity} quantity @param {Fraction} value */
export function admits({ range: [low, high], integer }, value) {
  const isOutside = (low !== null && value.lt(low)) || (high !== null && value.gt(high));
  return !isOutside && !(integer && value.d !== 1n);
}

/** Text that reads back as this value. @param {Quantity} quantity @param {Fraction | string} given */
export function writeQuantity({ unit }, given) {
  const text = exactText(new Fraction(given).mul(unit === "%" ? 100 : 1));
  const [, sign, zeros, small] = /^(-?)0\.(0{5,})(\d+)$/.exec(text) ?? [];
  const [, minus, large, tail] = /^(-?)(\d*[1-9])(0{9,})$/.exec(text) ?? [];
  if (small) return scientific(sign, small, -zeros.length - 1);
  if (large) return scientific(minus, large, large.length + tail.length - 1);
  return unmistakable(text);
}

/** A decimal, or a ratio where no decimal is exact. @param {Fraction} value */
export function exactText(value) {
  const decimal = value.toString(MAX_DECIMALS);
  return !decimal.includes("(") && value.equals(decimal) ? decimal : value.toFraction();
}

/** Such as "a whole number from 1 to 12", as in mcc_core/formulas/quantity.py. @param {Quantity} quantity */
export function ruleOf(quantity) {
  const [low, high] = quantity.range.map((end) =>
    end === null ? "" : writeQuantity(quantity, end) + (quantity.unit === "%" ? "%" : ""),
  );
  const ends = { low, high };
  if (quantity.integer) {
    if (low && high) return gettext("a whole number from {low} to {high}", ends);
    if (low) return gettext("a whole number, {low} or more", ends);
    return high ? gettext("a whole number, {high} or less", ends) : gettext("a whole number");
  }
  if (low && high) return gettext("a number from {low} to {high}", ends);
  if (low) return gettext("a number, {low} or more", ends);
  return high ? gettext("a number, {high} or less", ends) : gettext("a number");
}

/** @param {string} sign @param {string} digits @param {number} power */
const scientific = (sign, digits, power) => `${sign}${digits.replace(/^\d(?=\d)/, "$&.")}e${power}`;
