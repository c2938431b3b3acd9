/** `<formula-calculator>`: a term whose formula or plot is of inputs, or of a table of rows. */

import { html } from "lit-html";
import { gettext } from "../../text/messages.js";
import { CalculatorElement } from "../element.js";
import { RowTable } from "./row-table.js";
import { Term } from "./term.js";

/** @import { Shared } from "../../exports/link.js" */
/** @import { Example } from "../../formulas/types.js" */

export class FormulaCalculator extends CalculatorElement {
  #term = new Term(this);
  #table = new RowTable(this);

  get typed() {
    return { ...super.typed, inputs: this.#term.fields.typed, table: this.#table.typed };
  }

  /** @param {Record<string, any>} typed */
  restore(typed) {
    super.restore(typed);
    this.#term.fields.typed = typed.inputs;
    this.#table.typed = typed.table;
  }

  /** @param {Partial<Example>} example */
  loadExample({ inputs = {}, columns = {} }) {
    this.takeOver();
    this.#term.load(inputs);
    this.#table.load(columns);
  }

  /** @param {Shared} link */
  open({ columns = {} }) {
    const missing = this.data.asked.columns.find(({ name }) => !Object.hasOwn(columns, name));
    if (missing)
      this.refuse(
        gettext("This link has no column “{name}”, so it is for another calculator.", {
          name: missing.name,
        }),
      );
    else this.#table.load(columns);
    this.#term.open();
  }

  get waiting() {
    return !this.withheld && this.#table.isEmpty
      ? gettext("Type or paste some rows.")
      : super.waiting;
  }

  link() {
    return this.#term.link(this.#shared());
  }

  update() {
    this.#term.whenLoaded(() => super.update());
  }

  view() {
    return html`${this.exampleButtons()}
      <div class="vg-inputs">${this.#term.fields.view()}${this.#table.view()}</div>
      ${this.#term.view(this.#shared())}`;
  }

  #shared() {
    const columns = !this.withheld && this.#table.values();
    return columns ? { columns } : null;
  }
}
