/** A field for each input of a formula. */

import { html, nothing } from "lit-html";
import { field } from "../../elements/controls.js";
import { readQuantity, ruleOf, writeQuantity } from "../../input/quantity.js";
import { capitalised } from "../../text/wording.js";

/** @import Fraction from "fraction.js" */
/** @import { Quantity } from "../../formulas/types.js" */
/** @import { CalculatorElement } from "../element.js" */

export class InputFields {
  /** @type {Record<string, string>} */
  typed = {};
  #calculator;

  /** @param {CalculatorElement} calculator */
  constructor(calculator) {
    this.#calculator = calculator;
  }

  get #inputs() {
    return this.#calculator.data.asked.inputs;
  }

  /** An input that is not given takes its default, or is left empty. @param {Record<string, Fraction | string>} given */
  load(given) {
    for (const { name, default: usual } of this.#inputs) {
      this.set(name, Object.hasOwn(given, name) ? given[name] : usual);
    }
  }

  /** It does nothing if there is no such input. @param {string} name @param {Fraction | string | null} value */
  set(name, value) {
    const input = this.#inputs.find((each) => each.name === name);
    if (input) this.typed[name] = value === null ? "" : writeQuantity(input, value);
  }

  /** @returns {Record<string, Fraction> | null} null unless every field can be read. */
  values() {
    const entries = this.#inputs.flatMap((input) => {
      const reading = this.#read(input);
      return "value" in reading ? [[input.name, reading.value]] : [];
    });
    return entries.length === this.#inputs.length ? Object.fromEntries(entries) : null;
  }

  view() {
    if (!this.#inputs.length) return nothing;
    return html`<div class="vg-input-fields">${this.#inputs.map((input) => this.#field(input))}</div>`;
  }

  /** @param {Quantity} input */
  #read(input) {
    return readQuantity(input, this.typed[input.name] ?? "");
  }

  /** @param {Quantity} input */
  #field(input) {
    const { name } = input;
    const reading = this.#read(input);
    const error = "error" in reading ? reading.error : "";
    const label = html`<b>${titleOf(input)}</b> ${hintOf(input)}`;
    return field(
      { name, label, text: this.typed[name] ?? "", error, mode: keyboardFor(input) },
      (text) =>
        this.#calculator.edit(() => {
          this.#calculator.takeOver();
          this.typed[name] = text;
        }),
    );
  }
}

/** @param {Quantity} quantity */
export function titleOf({ description, label, unit }) {
  return (description ? capitalised(description) : label) + (unit ? ` (${unit})` : "");
}

/** Its letter in the formula, and what it may be. @param {Quantity} quantity */
function hintOf(quantity) {
  const [base, index] = quantity.description ? quantity.label.split(/_(.+)/) : [];
  const letter = base ? html`<var>${base}<sub>${index}</sub></var>: ` : nothing;
  return html`<small>${letter}${ruleOf(quantity)}</small>`;
}

/** A phone's keypad for decimals has no minus sign. @param {Quantity} quantity */
export const keyboardFor = ({ range: [low] }) =>
  low === null || low.startsWith("-") ? "text" : "decimal";
