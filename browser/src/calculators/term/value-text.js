/** A formula on any subject may give a very small or a very large value. */

import { html } from "lit-html";
import { fromDouble, significant } from "../../formulas/display.js";
import { Estimates } from "../../results/estimates.js";

/** @import { Value } from "../../data/evaluation.js" */
/** @import { Metric } from "../../formulas/types.js" */

const LONG = 12;

/** @param {Value | number} value */
export const legible = (value) =>
  significant(typeof value === "number" ? fromDouble(value) : value);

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
    const write = (/** @type {Value | number} */ value) =>
      spaced(metric.whole ? legible(value).replace(/\.0+$/, "") : legible(value));
    return { ...super.estimate(metric), write };
  }
}
