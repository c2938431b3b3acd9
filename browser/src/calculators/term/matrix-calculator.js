/** `<matrix-calculator>`: a term whose formula or plot is of a confusion matrix. */

import { html } from "lit-html";
import { Calculator } from "../calculator.js";
import { grid } from "../grid.js";
import { quadrants } from "../quadrants.js";
import { Term } from "./term.js";

/** @import { Shared } from "../../exports/link.js" */
/** @import { Example } from "../../formulas/types.js" */

export class MatrixCalculator extends Calculator {
  #term = new Term(this);

  get takesMany() {
    const { metrics, plots } = this.data;
    return Boolean((metrics[0] ?? plots[0]).multiclass);
  }

  get examples() {
    return super.examples.filter(({ labels }) => labels?.length === 2 || this.takesMany);
  }

  get typed() {
    return { ...super.typed, inputs: this.#term.fields.typed };
  }

  /** @param {Record<string, any>} typed */
  restore(typed) {
    super.restore(typed);
    this.#term.fields.typed = typed.inputs;
  }

  /** @param {Partial<Example>} example */
  loadExample(example) {
    super.loadExample(example);
    this.#term.load(example.inputs ?? {});
  }

  /** @param {Shared} link */
  open(link) {
    super.open(link);
    this.#term.open();
  }

  link() {
    return this.#term.link(this.#shared());
  }

  update() {
    this.#term.whenLoaded(() => super.update());
  }

  view() {
    const counts = this.sheet.size > 2 ? grid(this) : quadrants(this);
    return html`${this.exampleButtons()} ${this.foldedInputs([counts, this.#term.fields.view()])}
      ${this.#term.view(this.#shared())}`;
  }

  #shared() {
    const matrix = this.matrix();
    return matrix && { matrix };
  }
}
