/** What the reader has typed, readable or not. Classes that are put away keep their counts. */

import { ZERO } from "../formulas/reals.js";
import { readCount, writeCount } from "../input/count.js";
import { gettext } from "../text/messages.js";

/** @import Fraction from "fraction.js" */
/** @import { Matrix } from "../data/matrix.js" */

/** @typedef {{text: string, value?: Fraction, error?: string}} Cell */

/** @type {Cell} */
const BLANK = { text: "", value: ZERO };

export class Sheet {
  /** @type {string[]} */
  #labels = [];
  /** A row is replaced and never changed, so a view can tell which to redraw. @type {Cell[][]} */
  #rows = [];
  /** The cells typed over, for as long as the names are an example's. @type {Set<string> | null} */
  #overtyped = null;
  size = 0;
  /** Whether whole counts are weights too. Decimals always are. */
  weighted = false;

  /** @param {Matrix} matrix */
  load({ labels, rows, weighted = false }) {
    this.#labels = [...labels];
    this.#rows = rows.map((row) => row.map((value) => ({ text: writeCount(value), value })));
    this.#overtyped = null;
    this.size = labels.length;
    this.weighted = weighted && !this.hasDecimals;
  }

  /** Marks the names as an example's, to be reset once most counts are typed over. */
  borrowNames() {
    this.#overtyped = new Set();
  }

  /** All of it, as JSON can hold it. */
  get typed() {
    const texts = this.#rows.map((row) => row.map((cell) => (cell === BLANK ? null : cell.text)));
    const overtyped = this.#overtyped && [...this.#overtyped];
    return { labels: this.#labels, texts, overtyped, size: this.size, weighted: this.weighted };
  }

  set typed({ labels, texts, overtyped, size, weighted }) {
    this.#labels = labels;
    this.#rows = texts.map((row) => row.map((text) => (text === null ? BLANK : cellOf(text))));
    this.#overtyped = overtyped && new Set(overtyped);
    this.size = size;
    this.weighted = weighted;
  }

  get hasDecimals() {
    const isDecimal = (/** @type {Cell} */ { value }) => value && value.d !== 1n;
    return this.rows.some((row) => row.slice(0, this.size).some(isDecimal));
  }

  get labels() {
    return this.#labels.slice(0, this.size);
  }

  /** A row also holds the counts of removed classes, from index `size` on. */
  get rows() {
    return this.#rows.slice(0, this.size);
  }

  /** @param {number} size */
  resize(size) {
    this.size = size;
    for (let number = this.#labels.length + 1; this.#labels.length < size; number++) {
      if (!this.#labels.includes(className(number))) this.#labels.push(className(number));
    }
    this.#rebuild((i, j) => this.#rows[i]?.[j] ?? BLANK);
  }

  /** @param {number} i @param {number} j @param {string} text @param {boolean} blankIsZero */
  type(i, j, text, blankIsZero) {
    this.#rows[i] = this.#rows[i].with(j, blankIsZero && !text ? BLANK : cellOf(text));
    if (this.#overtyped && this.#overtyped.add(`${i} ${j}`).size > this.size ** 2 / 2) {
      const roles = this.size === 2 ? [gettext("Positive"), gettext("Negative")] : [];
      this.#labels = this.#labels.map((_, k) => roles[k] ?? className(k + 1));
      this.#overtyped = null;
    }
  }

  /** @param {number} i @param {string} label */
  rename(i, label) {
    this.#labels[i] = label;
    this.#overtyped = null;
  }

  transpose() {
    this.#rebuild((i, j) => this.#rows[j][i]);
  }

  /** Exchange the first two classes, and so, of two, which is positive. */
  swap() {
    this.#move(0, 1);
  }

  /** Put a class away, where one more class will bring it back. @param {number} i */
  remove(i) {
    this.#move(i, --this.size);
  }

  /** @param {number} from @param {number} to */
  #move(from, to) {
    const order = [...this.#labels.keys()].toSpliced(from, 1).toSpliced(to, 0, from);
    this.#labels = order.map((i) => this.#labels[i]);
    this.#rebuild((i, j) => this.#rows[order[i]][order[j]]);
  }

  /** What is wrong with each class's name, or "". */
  labelErrors() {
    const names = this.labels.map((label) => label.trim());
    return names.map((name, i) => {
      if (!name) return gettext("Give this class a name.");
      return names.indexOf(name) < i ? gettext("Another class has this name.") : "";
    });
  }

  /** @returns {Matrix | null} null while anything cannot be read. */
  matrix() {
    const rows = this.rows.map((row) => row.slice(0, this.size).map(({ value }) => value));
    if (this.labelErrors().some(Boolean) || !rows.every(isComplete)) return null;
    return { labels: this.labels.map((label) => label.trim()), rows, weighted: this.weighted };
  }

  /** @param {(i: number, j: number) => Cell} cell */
  #rebuild(cell) {
    this.#rows = this.#labels.map((_, i) => this.#labels.map((_, j) => cell(i, j)));
  }
}

/** @param {string} text @returns {Cell} */
export const cellOf = (text) => ({ text, ...readCount(text) });

/** @param {(Fraction | undefined)[]} values @returns {values is Fraction[]} */
export const isComplete = (values) => !values.includes(undefined);

/** @param {number} number */
export const className = (number) => gettext("Class {number}", { number });
