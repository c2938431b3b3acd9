/** A formula step by step, with the reader's numbers in it. */

import { html } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { brief, isBrief, isSmall, significant, typeset } from "../formulas/display.js";
import { isNegative, total } from "../formulas/reals.js";
import { NoValue } from "../formulas/walker.js";
import { escaped, gettext } from "../text/messages.js";
import { scroller } from "./parts.js";
import { PLACES } from "./section.js";

/** @import { Evaluation, Value } from "../data/evaluation.js" */
/** @import { Line, Metric, Tree } from "../formulas/types.js" */

const SLOT = /<mn data-slot="(\d+)"><\/mn>/g;
const MAX_TERMS = 6;
/** An input is shown as it was typed. */
const INPUT_PLACES = 12;

/** @param {Evaluation} result @param {Metric} metric */
export function working(result, metric) {
  const lines = result.form(metric).working.map((line) => {
    // The MathML is the build's own, and only numbers are put into it.
    // Each member stands alone, so that one without numbers is not set again at every edit.
    const parts = members(result, metric, line).map((part) =>
      unsafeHTML(`<math displaystyle="true">${part}</math>`),
    );
    return html`<div class="vg-step">${parts}</div>`;
  });
  return scroller(gettext("The working of {term}", { term: metric.term }), lines);
}

/** What the formula for many classes is made from. @param {Evaluation} result */
export function totals({ table }) {
  const diagonal = table.rows.map((row, i) => row[i]);
  const list = (/** @type {Value[]} */ values, sign = "; ") =>
    values.map((value) => typeset(brief(value))).join(sign);
  return html`<dl class="vg-pairs vg-totals">
    <dt>Cases, N</dt><dd>${list([table.total])}</dd>
    <dt>Diagonal, TP</dt><dd>${list(diagonal, " + ")} = ${list([total(diagonal)])}</dd>
    <dt>Row totals, TP + FN</dt><dd>${list(table.actual)}</dd>
    <dt>Column totals, TP + FP</dt><dd>${list(table.predicted)}</dd>
  </dl>`;
}

/**
 * The members of one chain of equalities.
 * @param {Evaluation} result
 * @param {Metric} metric
 * @param {Line} line
 */
function members(result, metric, { name, left, symbolic, template, slots }) {
  const fillings = slots.map((slot) => filling(result, metric, slot));
  const values = fillings.flatMap((each) => each.values);
  const alone = !template.replace(SLOT, "");
  const filled = template.replace(SLOT, (_, index) => {
    const { markup, loose } = fillings[index];
    // Among a function's arguments, a comma cannot also group thousands.
    const plain = template.includes("<mo>,</mo>") ? markup.replaceAll(",", "\u202f") : markup;
    return loose && !alone ? bracketed(plain) : plain;
  });
  const value = result.value(name, { metric });
  return [
    left,
    `<mo form="infix">=</mo>${symbolic}`,
    ...(values.length > Number(alone) ? [relation(fillings) + filled] : []),
    value instanceof NoValue
      ? `<mtext>&nbsp;${escaped(gettext("is undefined"))}</mtext>`
      : relation([{ values: [value], places: PLACES }]) + number(value),
  ];
}

/**
 * What goes in a slot: its value, or each term of a short sum or mean.
 * `loose` markup needs brackets inside a larger expression.
 * @param {Evaluation} result @param {Metric} metric @param {Tree} slot
 */
function filling(result, metric, slot) {
  const aggregate =
    "op" in slot && result.calculation.terms(slot, MAX_TERMS, result.inputsOf(metric));
  const { fold = "", values: terms = [] } = aggregate || {};
  if (!["sum", "mean"].includes(fold) || terms.length < 2) {
    const value = result.value(slot, { metric });
    const places = "input" in slot ? INPUT_PLACES : PLACES;
    return {
      values: [value],
      places,
      markup: number(value, places),
      loose: isLoose(value, places),
    };
  }
  const operands = terms.map((term) => (isLoose(term) ? bracketed(number(term)) : number(term)));
  const sum = run(operands.map((term, i) => (i ? `<mo form="infix">+</mo>${term}` : term)));
  const markup = fold === "sum" ? sum : `<mfrac>${sum}<mn>${terms.length}</mn></mfrac>`;
  return { values: terms, places: PLACES, markup, loose: true };
}

/** Pieces between which the line may break, as the build marks them up. @param {string[]} pieces */
function run(pieces) {
  const apart = pieces.map((piece) => `<math displaystyle="true">${piece}</math>`);
  return `<mtext><span class="vg-run">${apart.join("")}</span></mtext>`;
}

/** @param {{values: Value[], places: number}[]} shown */
function relation(shown) {
  const exact = shown.every(({ values, places }) =>
    values.every((value) => value instanceof NoValue || isBrief(value, places)),
  );
  return `<mo form="infix">${exact ? "=" : "≈"}</mo>`;
}

/** The digits, and the power of ten if there is one. @param {Value} value @param {number} places */
function digitsOf(value, places) {
  const isLost = !(value instanceof NoValue) && isSmall(value) && !isBrief(value, places);
  const shortest = value instanceof NoValue || isBrief(value, places) ? places : PLACES;
  const text = isLost ? significant(value) : brief(value, shortest);
  const [, first, rest, zeros] = /^(-?[1-9])(\d*?)(0{12,})$/.exec(text) ?? [];
  if (!zeros) return text.split(/e\+?(?=-?\d)/);
  return [rest ? `${first}.${rest}` : first, String(rest.length + zeros.length)];
}

/** @param {Value} value */
function number(value, places = PLACES) {
  const [digits, power] = digitsOf(value, places).map((part) => `<mn>${typeset(part)}</mn>`);
  return power ? `<mrow>${digits}<mo>×</mo><msup><mn>10</mn>${power}</msup></mrow>` : digits;
}

/**
 * Browsers pad a bracket that may stretch, so only those that must are allowed to.
 * @param {string} markup
 */
function bracketed(markup) {
  const fence = `<mo symmetric="false" stretchy="${/<mfrac>|vg-run/.test(markup)}">`;
  return `<mrow>${fence}(</mo>${markup}${fence})</mo></mrow>`;
}

/** @param {Value} value */
const isLoose = (value, places = PLACES) =>
  !(value instanceof NoValue) && (isNegative(value) || digitsOf(value, places).length > 1);
