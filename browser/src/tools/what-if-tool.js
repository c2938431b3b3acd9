/** A field and a slider for the share that the site lets a reader vary, and what follows from it. */

import Fraction from "fraction.js";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import "../charts/svg-chart.js";
import { field } from "../elements/controls.js";
import { NoValue } from "../formulas/walker.js";
import { readQuantity, writeQuantity } from "../input/quantity.js";
import { tiles } from "../results/metrics.js";
import { remark } from "../results/parts.js";
import { capitalised } from "../text/wording.js";
import { percent, whatIfSection } from "./what-if.js";

/** @import { Quantity, WhatIf } from "../formulas/types.js" */
/** @import { Result } from "../results/result.js" */
/** @import { Host } from "./tools.js" */

/** @typedef {{text: string, error?: string, value?: Fraction}} Typed */

const STOPS = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 3, 5, 10, 20, 30, 50, 70, 90];
const SHARE = /** @type {Quantity} */ ({ unit: "%", range: ["0", "1"] });
const FIRST = new Fraction(1, 100);
const CAUTION =
  "The classifier is taken to do as well on each class as it did on your counts. In another " +
  "population it may not.";

export class WhatIfTool {
  /** The text as typed. It is shown until something else, such as a link, changes the value. */
  #typed = /** @type {Typed | null} */ (null);
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {Result} result */
  sections(result) {
    const found = this.#section(result);
    return found && !(found instanceof NoValue) ? [{ ...found, notes: [CAUTION] }] : [];
  }

  /** @param {Result} result */
  view(result) {
    const { symbol, input } = whatIfOf(result);
    const { text, error, value = FIRST } = this.#state(result);
    const name = capitalised(result.shortName(result.among([symbol])[0]));
    const type = (/** @type {string} */ typed) => this.#type(result, typed);
    const slide = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      type(String(STOPS[target.valueAsNumber]));
    const stop = STOPS.findLastIndex((each, i) => !i || each <= Number(value.mul(100)));
    return html`<what-if-tool>
      <div class="vg-tool-slider">
        ${field({ name: input, label: `${name} (%)`, text, error }, type)}
        <input type="range" name="what-if" aria-label=${name} max=${STOPS.length - 1}
          .value=${live(String(stop))} aria-valuetext=${percent.format(Number(value))} @input=${slide}>
      </div>
      ${findings(this.#section(result))}
    </what-if-tool>`;
  }

  /** @param {Result} result @returns {Typed} */
  #state(result) {
    const set = result.settings.inputs[whatIfOf(result).input];
    if (this.#typed && this.#typed.value === set) return this.#typed;
    const text = writeQuantity(SHARE, set ?? FIRST);
    return { text, ...readQuantity(SHARE, text) };
  }

  /** @param {Result} result */
  #section(result) {
    const { value } = this.#state(result);
    return value ? whatIfSection(result, whatIfOf(result), value) : null;
  }

  /** @param {Result} result @param {string} text */
  #type(result, text) {
    const { input } = whatIfOf(result);
    const found = readQuantity(SHARE, text);
    const { [input]: _, ...others } = result.settings.inputs;
    this.#typed = { text, ...found };
    const inputs = "value" in found ? { ...others, [input]: found.value } : others;
    this.#host.change({ inputs });
  }
}

/** The tool is offered only where there is one. @param {Result} result */
const whatIfOf = ({ data }) => /** @type {WhatIf} */ (data.whatIf);

/** @param {ReturnType<typeof whatIfSection> | null} found */
function findings(found) {
  if (!found) return nothing;
  if (found instanceof NoValue) return remark(`This cannot be worked out, because ${found}.`);
  return html`<p class="vg-group">${found.title}</p>
    ${tiles(found.estimates)} ${remark(CAUTION)}
    ${found.charts.map((chart) => html`<svg-chart .chart=${chart}></svg-chart>`)}`;
}
