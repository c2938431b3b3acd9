/** An editable table of rows, and the same rows as text. */

import { range } from "d3-array";
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { MAX_ROWS } from "../../data/rows-example.js";
import { button, problem } from "../../elements/controls.js";
import { readQuantity, ruleOf, writeQuantity } from "../../input/quantity.js";
import { readRows, writeRows } from "../../input/rows.js";
import { remark, scroller } from "../../results/parts.js";
import { gettext } from "../../text/messages.js";
import { Refusal } from "../../text/refusal.js";
import { quoted } from "../../text/wording.js";
import { keyboardFor, titleOf } from "./input-fields.js";

/** @import Fraction from "fraction.js" */
/** @import { DecimalMark } from "../../input/number.js" */
/** @import { CalculatorElement } from "../element.js" */

/** @typedef {{text: string, value?: Fraction, error?: string}} Cell */

/** Rows to a `<tbody>`. The browser lays out only the blocks that are in sight. */
const BLOCK = 25;
const [CELL_ERROR, TEXT_ERROR] = ["vg-error-cell", "vg-error-rows"];
const IN_ORDER = gettext(
  "The text has no header, so its columns were taken in the order of the table.",
);

export class RowTable {
  /** A row is replaced, never changed, so that only it is drawn again. @type {Cell[][]} */
  #rows = [];
  /** The text as the reader gave it, until the table is next edited. @type {{text: string, mark: DecimalMark} | null} */
  #pasted = null;
  /** @type {{error?: string, ambiguous?: string, note?: string}} */
  #outcome = {};
  #calculator;

  /** @param {CalculatorElement} calculator */
  constructor(calculator) {
    this.#calculator = calculator;
  }

  get #columns() {
    return this.#calculator.data.asked.columns;
  }

  /** @returns {{rows: string[][], pasted: {text: string, mark: DecimalMark} | null}} */
  get typed() {
    return { rows: this.#rows.map((row) => row.map(({ text }) => text)), pasted: this.#pasted };
  }

  set typed({ rows, pasted }) {
    this.#rows = rows.map((row) => this.#cells(row));
    this.#pasted = pasted;
    this.#outcome = pasted ? this.#read(pasted) : {};
  }

  /** Whether rows are needed, and none has been given. */
  get isEmpty() {
    return this.#columns.length > 0 && !this.#filled.length && !this.#outcome.error;
  }

  /** @param {Record<string, (Fraction | string)[]>} given Every column, or none. */
  load(given) {
    const [first] = this.#columns;
    const rows = (given[first?.name] ?? []).map((_, row) =>
      this.#columns.map((column) => writeQuantity(column, given[column.name][row])),
    );
    this.typed = { rows, pasted: null };
  }

  /** @returns {Record<string, Fraction[]> | null} null unless there are rows that can be read. */
  values() {
    if (this.isEmpty) return null;
    if (this.#outcome.error || this.#outcome.ambiguous || this.#firstError()) return null;
    const column = (/** @type {number} */ at) => this.#filled.flatMap((row) => row[at].value ?? []);
    return Object.fromEntries(this.#columns.map(({ name }, at) => [name, column(at)]));
  }

  view() {
    if (!this.#columns.length) return nothing;
    const spare = this.#filled.length === this.#rows.length && this.#rows.length < MAX_ROWS;
    const rows = spare ? [...this.#rows, this.#cells([])] : this.#rows;
    const { length } = this.#filled;
    const drawn = rows.map((row, i) =>
      guard([row, i < length], () => this.#row(row, i, i < length)),
    );
    const blocks = range(0, rows.length, BLOCK).map((at) => drawn.slice(at, at + BLOCK));
    const table = html`<table class="vg-row-table" style="--vg-columns:${this.#columns.length}">
      <thead><tr><th scope="col">${gettext("Row")}</th>${this.#columns.map(
        (column) => html`<th scope="col">${titleOf(column)} <small>${ruleOf(column)}</small></th>`,
      )}<td></td></tr></thead>
      ${blocks.map((block) => html`<tbody style="--vg-rows:${block.length}">${block}</tbody>`)}
    </table>`;
    return html`<div class="vg-rows" @paste=${this.#divert}>
        ${scroller(gettext("The table of rows"), table)}
        ${remark(gettext("Rows: {count}. To add one, type in the empty row at the end.", { count: length }))}
        ${problem(CELL_ERROR, this.#firstError())}
      </div>
      ${this.#textView()}`;
  }

  /** Empty rows at the end are room for more. One in the middle would shift the positions. */
  get #filled() {
    return this.#rows.slice(
      0,
      this.#rows.findLastIndex((row) => row.some(({ text }) => text.trim())) + 1,
    );
  }

  /** @param {string[]} texts @returns {Cell[]} */
  #cells(texts) {
    return this.#columns.map((column, at) => {
      const text = texts[at] ?? "";
      return { text, ...readQuantity(column, text) };
    });
  }

  #firstError() {
    for (const [i, row] of this.#filled.entries()) {
      const at = row.findIndex(({ error }) => error);
      if (at >= 0)
        return gettext("Row {row}, {name}: {error}", {
          row: i + 1,
          name: this.#columns[at].name,
          error: row[at].error ?? "",
        });
    }
    return "";
  }

  /** @param {Cell[]} row @param {number} i @param {boolean} isFilled */
  #row(row, i, isFilled) {
    const cells = this.#columns.map((column, at) => {
      const isWrong = isFilled && Boolean(row[at].error);
      /** @param {{target: HTMLInputElement}} event */
      const type = ({ target }) =>
        this.#replace(i, [this.#cells(row.map(({ text }) => text).with(at, target.value))]);
      return html`<td><input aria-label=${gettext("{name}, row {row}", { name: column.name, row: i + 1 })} inputmode=${keyboardFor(column)}
        autocomplete="off" aria-invalid=${isWrong} aria-describedby=${isWrong ? CELL_ERROR : nothing}
        .value=${live(row[at].text)} @input=${type}></td>`;
    });
    const remove = html`<button type="button" aria-label=${gettext("Remove row {row}", { row: i + 1 })}
      @click=${() => this.#replace(i, [])}>×</button>`;
    return html`<tr><th scope="row">${i + 1}</th>${cells}<td>${isFilled ? remove : nothing}</td></tr>`;
  }

  #textView() {
    const { error, ambiguous, note = "" } = this.#outcome;
    const text =
      this.#pasted?.text ?? writeRows(this.#columns, this.typed.rows.slice(0, this.#filled.length));
    const cause = ambiguous
      ? gettext("Is {text} a whole number or a decimal?", { text: quoted(ambiguous) })
      : error;
    /** @param {string} label @param {boolean} isDecimal */
    const answer = (label, isDecimal) =>
      button(label, () => this.#paste(text, ambiguous?.includes(",") === isDecimal ? "," : "."));
    /** Inserted text can fire one event for each of its lines. @param {{target: HTMLTextAreaElement}} event */
    const input = ({ target }) => target.value === this.#pasted?.text || this.#paste(target.value);
    return html`<div class="vg-field">
      <label><span>${gettext("The same rows as text. Paste from a spreadsheet or a CSV file.")}</span>
        <textarea name="rows" rows="3" wrap="off" spellcheck="false" aria-invalid=${Boolean(cause)}
          aria-describedby=${cause ? TEXT_ERROR : nothing} .value=${live(text)} @input=${input}></textarea></label>
      ${problem(TEXT_ERROR, cause)}${remark(note)}
      ${ambiguous ? html`<div class="vg-buttons">${answer(gettext("A whole number"), false)}${answer(gettext("A decimal"), true)}</div>` : nothing}
    </div>`;
  }

  /** Several cells pasted into one are a whole table. @param {ClipboardEvent} event */
  #divert = (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!/[\n\t]/.test(text.trim())) return;
    event.preventDefault();
    this.#paste(text);
  };

  /** @param {string} text @param {DecimalMark} mark */
  #paste(text, mark = null) {
    this.#edit(() => {
      this.#pasted = { text, mark };
      this.#outcome = this.#read(this.#pasted);
    });
  }

  /** @param {number} i @param {Cell[][]} rows */
  #replace(i, rows) {
    this.#edit(() => {
      this.#rows.splice(i, 1, ...rows);
      [this.#pasted, this.#outcome] = [null, {}];
    });
  }

  /** @param {() => void} change */
  #edit(change) {
    this.#calculator.takeOver();
    this.#calculator.edit(change);
  }

  /** @param {{text: string, mark: DecimalMark}} pasted */
  #read({ text, mark }) {
    try {
      const reading = readRows(text, this.#columns, mark);
      if ("ambiguous" in reading) return reading;
      this.#rows = reading.rows.map((row) => this.#cells(row));
      const isGuess = !reading.hasHeader && this.#columns.length > 1 && this.#rows.length > 0;
      return { note: isGuess ? IN_ORDER : "" };
    } catch (error) {
      if (error instanceof Refusal) return { error: error.message };
      throw error;
    }
  }
}
