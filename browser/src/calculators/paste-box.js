/** The box that takes a matrix as a tool printed it, and asks or says how to read it. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { MAX_CLASSES } from "../data/matrix.js";
import { button, problem } from "../elements/controls.js";
import { NOT_LOADED } from "../results/parts.js";
import { gettext } from "../text/messages.js";

/** @import { Marks } from "../input/forms/table.js" */
/** @import { Outcome, Reading } from "../input/paste.js" */
/** @import { Calculator } from "./calculator.js" */
/** @import { Cell } from "./sheet.js" */

const SINCE = {
  transpose: gettext("You then transposed it, so actual and predicted have changed places."),
  swap: gettext("You then swapped the classes, so the other one is positive."),
};

/** @type {typeof import("./paste-questions.js") | undefined} */
let reader;

async function loadReader() {
  reader ??= await import("./paste-questions.js").catch(() => undefined);
}

export class PasteBox {
  /** How the counts on show were read, if they were pasted. @type {string[]} */
  notes = [];
  /** Whether it has ever held text. */
  used = false;
  #text = "";
  /** @type {Outcome} */
  #outcome = {};
  /** @type {Reading | undefined} */
  #chosen;
  /** While the reader is marking the counts. @type {Marks | undefined} */
  #marks;
  /** @type {import("./paste-questions.js").Shares | undefined} */
  #shares;

  /** @param {Calculator} calculator */
  constructor(calculator) {
    this.calculator = calculator;
  }

  get typed() {
    return { text: this.#text, notes: this.notes, settled: !this.calculator.withheld };
  }

  set typed({ text, notes, settled }) {
    this.#start(text);
    this.notes = notes;
    if (settled || !text) return;
    this.calculator.refuse(gettext("The pasted text is being read."));
    this.read(text);
  }

  /** Empties the box once the counts are edited, or a key pressed in it would bring the old ones back. */
  forget() {
    this.#start("");
  }

  /** Record that the matrix was rearranged, or put back. @param {keyof typeof SINCE} action */
  toggle(action) {
    const { notes } = this;
    if (!notes.length) return;
    const others = notes.filter((note) => note !== SINCE[action]);
    this.notes = others.length < notes.length ? others : [...notes, SINCE[action]];
    this.#shares = undefined;
  }

  view() {
    const { error, options, table } = this.#outcome;
    const { notes, calculator } = this;
    /** @param {{target: HTMLTextAreaElement}} event */
    const input = ({ target }) => this.read(target.value);
    const mark = (/** @type {Marks | undefined} */ marks) => this.read(this.#text, marks);
    const choose = (/** @type {Reading} */ reading) => calculator.edit(() => this.#accept(reading));
    const size = (/** @type {Cell[]} */ sizes) => calculator.edit(() => this.#scale(sizes));
    const marks = this.#marks ?? (error ? table?.suggestion : undefined);
    const offer = error ? gettext("Use the ticked cells") : gettext("Mark the counts yourself");
    return html`<div class="vg-field vg-paste">
      <label><span>${gettext("Or paste a matrix")}</span><textarea name="matrix" spellcheck="false"
        rows=${Math.min(Math.max(this.#text.split("\n").length, 2), 8)} wrap="off"
        placeholder=${gettext("From NumPy, pandas, R or a spreadsheet")} .value=${live(this.#text)}
        aria-invalid=${Boolean(error)} aria-describedby="vg-paste-reading"
        @input=${input}></textarea></label>
      <div id="vg-paste-reading" role="status">
        ${problem("vg-error-matrix", error)} ${notes.length ? howItWasRead(notes) : nothing}
      </div>
      ${table && marks ? reader?.markingGrid(table, marks, mark) : nothing}
      ${options ? reader?.question(options, choose, this.#chosen) : nothing}
      ${this.#shares ? reader?.sizeFields(this.#shares, size) : nothing}
      ${table && !this.#marks && table.lines.length > 1 ? button(offer, () => mark(table.suggestion)) : nothing}
    </div>`;
  }

  /** @param {string} text @param {Marks} [marks] */
  async read(text, marks) {
    this.#text = text;
    await loadReader();
    if (text !== this.#text) return;
    const { calculator } = this;
    calculator.edit(() => {
      // Emptying the box clears its error or question, and leaves the counts as they are.
      if (!text.trim()) return calculator.takeOver();
      this.#start(text);
      this.#marks = marks;
      this.#outcome = reader?.readMatrix(text, marks) ?? { error: NOT_LOADED };
      const { reading, options } = this.#outcome;
      if (reading) this.#accept(reading);
      else if (options) calculator.refuse(gettext("Answer the question under the pasted text."));
      else
        calculator.refuse(
          gettext("The pasted text could not be read. Correct it, or edit a count."),
        );
    });
  }

  /** Several cells pasted into one field land there, or else are read. @param {ClipboardEvent} event */
  divert = async (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!(event.target instanceof HTMLInputElement && /[\n\t]/.test(text.trim()))) return;
    event.preventDefault();
    const place = /** @type {HTMLElement | null} */ (event.target.closest("[data-row]"))?.dataset;
    const [top, left] = [Number(place?.row), Number(place?.column)];
    await loadReader();
    const { calculator } = this;
    const block = reader?.plainCounts(text);
    const size = block ? Math.max(top + block.length, left + block[0].length) : Infinity;
    const fits = top >= 0 && size <= (calculator.takesMany ? MAX_CLASSES : 2);
    if (!block || !fits) return this.read(text);
    calculator.edit(() => {
      const { sheet } = calculator;
      calculator.takeOver();
      sheet.resize(Math.max(size, sheet.size));
      for (const [i, row] of block.entries()) {
        for (const [j, cell] of row.entries()) sheet.type(top + i, left + j, cell, sheet.size > 2);
      }
    });
  };

  /** @param {string} text */
  #start(text) {
    this.#text = text;
    this.used ||= Boolean(text);
    this.#outcome = {};
    this.notes = [];
    this.#marks = this.#shares = this.#chosen = undefined;
  }

  /** @param {Reading} reading */
  #accept(reading) {
    this.#chosen = reading;
    this.notes = reading.notes;
    this.#shares = reading.needsClassSizes ? { reading, sizes: [] } : undefined;
    if (this.#shares) this.#scale(reading.matrix.labels.map(() => ({ text: "" })));
    else this.calculator.load(reading.matrix);
  }

  /** @param {Cell[]} sizes */
  #scale(sizes) {
    if (!this.#shares) return;
    this.#shares.sizes = sizes;
    const matrix = reader?.scaled(this.#shares);
    if (matrix) this.calculator.load(matrix);
    else
      this.calculator.refuse(
        gettext("The pasted numbers are shares. Give the size of each class."),
      );
  }
}

/** @param {string[]} notes */
function howItWasRead(notes) {
  return html`<div class="vg-read-as">
    <b>${gettext("How it was read")}</b><ul>${notes.map((note) => html`<li>${note}</li>`)}</ul>
  </div>`;
}
