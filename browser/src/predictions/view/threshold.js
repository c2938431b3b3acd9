/** The threshold that turns scores into classes. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, field } from "../../elements/controls.js";
import { floatText } from "../../formulas/display.js";
import { readNumber } from "../../input/number.js";
import { remark } from "../../results/parts.js";
import { isAmbiguous } from "../../text/numerals.js";
import { quoted } from "../../text/wording.js";
import { spanOf, usualThreshold } from "../metrics/counts.js";

/**
 * @import { Rule } from "../metrics/counts.js"
 * @import { Session } from "../session.js"
 */

const NAMES = ["threshold", "second_threshold"];
const AMBIGUOUS = "Is the comma a decimal mark? Type a point instead, or leave it out.";
const NOT_A_NUMBER = "Type a number, such as 0.5.";
const TUNING =
  "A threshold tuned on the cases that judge it flatters the model. " +
  "Choose it on validation data, then report on a test set.";

/**
 * The first model's.
 * @param {Session} session @param {Rule} rule
 * @param {{name: string, value: number, threshold: number} | null} [best] Where the headline peaks.
 */
export function thresholdView(session, rule, best) {
  const { scale } = rule;
  if (!scale) return nothing;
  const value = session.thresholds[0] ?? usualThreshold(scale);
  const cut = (/** @type {number | undefined} */ threshold) => session.setThreshold(0, threshold);
  const [low, high] = spanOf(scale);
  const step = Number(`1e${Math.floor(Math.log10(high - low || 1)) - 2}`);
  const [min, max] = [Math.floor(low / step), Math.ceil(high / step)].map((steps) =>
    Number((steps * step).toPrecision(12)),
  );
  return html`<div class="vg-threshold">
    ${thresholdField(session, 0, rule)}
    <input type="range" name="slider" aria-label="Threshold" min=${min} max=${max} step=${step}
      .value=${live(String(value))}
      @input=${(/** @type {{target: HTMLInputElement}} */ { target }) => cut(target.valueAsNumber)}>
    ${unusedRemark(rule)}
    <div class="vg-buttons">
      ${best ? button("Use the best threshold", () => cut(best.threshold)) : nothing}
      ${thresholdSwitch(session, 0, rule)}
    </div>
    ${remark(best ? `${best.name} peaks at ${floatText(best.value)}, with a threshold of ${best.threshold}. ${TUNING}` : "")}
  </div>`;
}

/** @param {Rule} rule */
export function unusedRemark({ scale, threshold, predicted = "" }) {
  const text = `The result comes from ${quoted(predicted)} until a threshold is set.`;
  return remark(scale && threshold === undefined ? text : "");
}

/** For a model with both predicted classes and scores. @param {Session} session @param {number} model @param {Rule} rule */
export function thresholdSwitch(session, model, { scale, threshold, predicted }) {
  if (!scale || !predicted) return nothing;
  const isUnused = threshold === undefined;
  const label = isUnused ? "Use this threshold" : "Use the predicted classes";
  const next = isUnused ? usualThreshold(scale) : undefined;
  return button(model ? `${label} for the second` : label, () => session.setThreshold(model, next));
}

/**
 * A text field, because a browser's number field can drop a comma and take 0,7 for 7.
 * @param {Session} session @param {number} model @param {Rule} rule
 */
export function thresholdField(session, model, { scale }) {
  if (!scale) return nothing;
  const inUse = session.thresholds[model] ?? usualThreshold(scale);
  const typed = session.typed[model] ?? { text: String(inUse) };
  const label = `${model ? "The second is positive" : "Positive"} when ${scale.name} ≥`;
  return field({ name: NAMES[model], label, mode: "text", ...typed }, (text) => {
    const value = readNumber(text, text.includes(",") ? null : ".");
    const error = isAmbiguous(text) ? AMBIGUOUS : NOT_A_NUMBER;
    if (Number.isFinite(value)) session.setThreshold(model, value, { text });
    else session.setThreshold(model, inUse, { text, error });
  });
}
