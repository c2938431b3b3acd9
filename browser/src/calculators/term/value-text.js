/** A formula on any subject may give a very small or a very large value. */

import { html } from "lit-html";
import { fromDouble, significant } from "../../formulas/display.js";
import { isExact, Rounded } from "../../formulas/reals.js";
import { NoValue } from "../../formulas/walker.js";
import { Estimates } from "../../results/estimates.js";

/** @import { Value } from "../../data/evaluation.js" */
/** @import { Metric } from "../../formulas/types.js" */

const LONG = 12;

/** With the unit %, 0.05 is 5%. @param {Value | number} value */
export function legible(value, unit = "") {
  const real = typeof value === "number" ? fromDouble(value) : value;
  if (unit !== "%" || real instanceof NoValue) return significant(real);
  const { s, n, d } = real;
  return `${significant(isExact(real) ? real.mul(100) : new Rounded(100n * s * n, d))}%`;
}

/** Thousands are parted by margins alone, so the text is still a plain number. @param {string} text */
function spaced(text) {
  const groups = text.split(/(?<=^-?\d+)(?=(?:\d{3})+(?:\.|$))/);
  return html`<span class="vg-digits ${text.length > LONG ? "vg-long" : ""}">${groups.map(
    (group) => html`<span>${group}</span>`,
  )}</span>`;
}

export class TermEstimates extends Estimates {
  /** @param {Metric} metric */
  estimate(metric) {
    /** @param {Value | number} value */
    function write(value) {
      const text = legible(value, metric.unit);
      return spaced(metric.whole ? text.replace(/\.0+$/, "") : text);
    }
    return { ...super.estimate(metric), write };
  }
}
