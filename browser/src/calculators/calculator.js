/** What the calculators of a confusion matrix share: its counts, and pasting. */

import Fraction from "fraction.js";
import { html, nothing } from "lit-html";
import { writeLink } from "../exports/link.js";
import { fold } from "../results/parts.js";
import { gettext } from "../text/messages.js";
import { ClassControls } from "./class-controls.js";
import { CalculatorElement } from "./element.js";
import { PasteBox } from "./paste-box.js";
import { rearranging } from "./rearranging.js";
import { Sheet } from "./sheet.js";

/** @import { Example } from "../formulas/types.js" */
/** @import { Matrix } from "../data/matrix.js" */

/** What the classes of four counts are called. */
const UNNAMED = new Map([
  ["positive", gettext("positive")],
  ["negative", gettext("negative")],
]);

export class Calculator extends CalculatorElement {
  sheet = new Sheet();
  paste = new PasteBox(this);
  classes = new ClassControls(this);

  /** @returns {Record<string, any>} */
  get typed() {
    return { ...super.typed, sheet: this.sheet.typed, paste: this.paste.typed };
  }

  /** @param {Record<string, any>} typed */
  restore(typed) {
    super.restore(typed);
    this.sheet.typed = typed.sheet;
    this.paste.typed = typed.paste;
  }

  /** @param {import("../exports/link.js").Shared} link */
  open({ matrix }) {
    if (matrix) this.load(matrix);
    else this.refuse(gettext("This link holds no counts, so it is for another calculator."));
  }

  link() {
    const matrix = this.matrix();
    return matrix && writeLink({ matrix }, this.settings);
  }

  /** null while there can be no result. */
  matrix() {
    return this.withheld || this.classes.unreadable ? null : this.sheet.matrix();
  }

  /** Whether this calculator takes more than two classes. */
  get takesMany() {
    return false;
  }

  /** @param {number} i @param {number} j @param {string} text */
  type(i, j, text, blankIsZero = false) {
    this.edit(() => {
      this.takeOver();
      this.sheet.type(i, j, text, blankIsZero);
    });
  }

  takeOver() {
    super.takeOver();
    this.paste.forget();
  }

  /** @param {Partial<Example>} example */
  loadExample({
    labels = ["A", "B"],
    rows = [
      ["0", "0"],
      ["0", "0"],
    ],
  }) {
    this.takeOver();
    this.load({ labels, rows: rows.map((row) => row.map((count) => new Fraction(count))) });
    this.sheet.borrowNames();
  }

  /** @param {Matrix} matrix */
  load(matrix) {
    const size = matrix.labels.length;
    if (size > 2 && !this.takesMany) {
      return this.refuse(
        gettext("This matrix has {size} classes, and this calculator takes two.", { size }),
      );
    }
    this.withheld = "";
    this.classes.forget();
    this.sheet.load({
      ...matrix,
      labels: matrix.labels.map((label) => UNNAMED.get(label) ?? label),
    });
  }

  /** @param {unknown} counts @param {unknown} [after] */
  inputs(counts, after) {
    return this.#frame([counts, rearranging(this), this.paste.view(), after], 3);
  }

  /** The same for a page that is mainly read. @param {unknown} counts */
  foldedInputs(counts) {
    const rare = [
      this.takesMany ? this.classes.view() : nothing,
      rearranging(this),
      this.paste.view(),
    ];
    const content = html`<div class="vg-inputs">${rare}</div>`;
    return this.#frame(
      [counts, fold(gettext("Paste or rearrange"), content, { open: this.paste.used })],
      2,
    );
  }

  /** @param {unknown} content @param {number} narrow The most classes that fit beside the result. */
  #frame(content, narrow) {
    return html`<div class="vg-inputs ${this.sheet.size > narrow ? "vg-wide" : ""}"
      @paste=${this.paste.divert}>${content}</div>`;
  }
}
