/** One column of a whole file: a small code for each row while it has few values, else a number. */

import { LIMITS } from "../limits.js";
import { isMissing, meaning, numberIn, tidy } from "./cells.js";

/**
 * @typedef {object} Heading
 * @property {string} key Names it among all the files.
 * @property {number} upload
 * @property {string} name
 * @property {boolean} isNamed Whether the file names it in words.
 * @property {import("./column-names.js").Hint} [hint]
 *
 * @typedef {Heading & ReturnType<ColumnReader["finish"]>} Column
 * @typedef {Uint8Array | Uint16Array} Codes
 * @typedef {{text: string, line: number, number: number}} Spelling `line` is where it first occurs.
 */

/** Comparing a text with this many others is quicker than hashing it. */
const FEW_SPELLINGS = 5;

export class ColumnReader {
  /** Code 0 is the empty cell, so a column that starts late needs no filling. @type {Spelling[]} */
  spellings = [{ text: "", line: 0, number: Number.NaN }];
  #codeOf = new Map([["", 0]]);
  /** @type {Codes | undefined} */
  codes = new Uint8Array();
  /** @type {Float64Array | undefined} */
  numbers;
  /** The cells that are no numbers, by row, if they may be ids. @type {string[] | undefined} */
  #texts;
  /** The first cell that is no number. @type {Spelling | undefined} */
  #fault;
  #mark;
  #keeps;

  /**
   * @param {import("../../input/number.js").DecimalMark} mark
   * @param {(rows: number) => "numbers" | "ids" | undefined} keeps What is worth its memory, should
   *   the column have too many values for codes.
   */
  constructor(mark, keeps) {
    this.#mark = mark;
    this.#keeps = keeps;
  }

  /**
   * @param {import("./cells.js").Batch} batch @param {number} place The column's, in a row.
   * @param {number} start The rows before this batch. @param {number} room The rows to expect.
   */
  append({ rows, lines }, place, start, room) {
    const end = start + rows.length;
    if (this.codes && this.codes.length < end) this.codes = copied(this.codes, room);
    if (this.numbers && this.numbers.length < end) this.numbers = copied(this.numbers, room);
    let at = 0;
    for (; this.codes && at < rows.length; at++) {
      const cell = rows[at][place];
      const text = typeof cell === "string" ? cell : String(cell);
      const code = this.#find(text) ?? this.#admit(text, lines[at], start + at);
      this.codes[start + at] = code;
      if (code === LIMITS.spellings) this.#outgrow(start + at + 1, room);
    }
    const { numbers } = this;
    for (; numbers && at < rows.length; at++) {
      const cell = rows[at][place];
      const number = typeof cell === "number" ? cell : numberIn(cell, this.#mark);
      numbers[start + at] = number;
      if (this.#texts && !(number <= Number.MAX_SAFE_INTEGER)) this.#texts[start + at] = `${cell}`;
      if (!Number.isFinite(number) && !this.#fault && !isMissing(`${cell}`)) {
        this.#fault = { text: `${cell}`, line: lines[at], number };
      }
    }
  }

  /** @param {string} text */
  #find(text) {
    const { spellings } = this;
    if (spellings.length > FEW_SPELLINGS) return this.#codeOf.get(text);
    for (let code = spellings.length - 1; code >= 0; code--) {
      if (spellings[code].text === text) return code;
    }
    return undefined;
  }

  /** @param {string} text @param {number} line @param {number} filled The rows so far. */
  #admit(text, line, filled) {
    const spelling = { text, line, number: numberIn(text, this.#mark) };
    if (!Number.isFinite(spelling.number) && !isMissing(text)) this.#fault ??= spelling;
    if (this.spellings.length === 2 ** 8)
      this.codes &&= copied(this.codes, this.codes.length, Uint16Array, filled);
    this.#codeOf.set(text, this.spellings.length);
    return this.spellings.push(spelling) - 1;
  }

  /** Past the limit on spellings, swaps codes for numbers. @param {number} length @param {number} room */
  #outgrow(length, room) {
    const { spellings, codes = new Uint16Array() } = this;
    const [kept, read] = [this.#keeps(room), codes.subarray(0, length)];
    this.codes = undefined;
    const isText =
      spellings.filter(({ number }) => Number.isNaN(number)).length * 2 > spellings.length;
    if (kept === "ids" || (kept && !isText)) this.numbers = decode(read, spellings, codes.length);
    if (kept === "ids") this.#texts = Array.from(read, (code) => spellings[code].text);
  }

  /** The column, cut to `length` rows, of which the last is on `lastLine`. @param {number} length @param {number} lastLine */
  finish(length, lastLine) {
    const spellings = this.spellings.filter(({ line }) => line <= lastLine);
    const present = spellings.filter(({ text }) => !isMissing(text));
    const numbers = present
      .map(({ text }) => numberIn(text, this.#mark ?? "."))
      .filter(Number.isFinite);
    const decimals = numbers.filter((number) => !Number.isInteger(number)).length;
    // Scores with some unreadable cells are still scores, so that those cells get pointed out.
    const numeric = numbers.length * 2 > present.length || decimals * 5 > present.length;
    return {
      /** All of them if it has `codes`, and otherwise the first. */
      spellings,
      values: new Map(present.toReversed().map(({ text }) => [meaning(text), tidy(text)])),
      numeric,
      fractional: numeric && decimals > 0,
      codes: this.codes?.subarray(0, length),
      numbers: this.numbers?.subarray(0, length),
      texts: this.#texts,
      fault: this.#fault && this.#fault.line <= lastLine ? this.#fault : undefined,
    };
  }
}

/** @template {Codes | Float64Array} T @param {T} array @param {number} room @param {Function} Type */
function copied(array, room, Type = array.constructor, filled = array.length) {
  const copy = /** @type {T} */ (Reflect.construct(Type, [room]));
  copy.set(array.subarray(0, filled));
  return copy;
}

/**
 * Fills `found` with the value at each of the indices.
 * @template {{[at: number]: unknown}} T @param {ArrayLike<unknown>} values @param {ArrayLike<number>} indices @param {T} found
 */
function lookUp(values, indices, found) {
  for (let at = 0; at < indices.length; at++) found[at] = values[indices[at]];
  return found;
}

/** @param {Codes} codes @param {Spelling[]} spellings */
function decode(codes, spellings, room = codes.length) {
  const numbers = spellings.map(({ number }) => number);
  return lookUp(numbers, codes, new Float64Array(room));
}

/** With NaN for what is missing or no number. Empty if they were not kept. @param {Column} column */
export function numbersOf(column) {
  column.numbers ??= decode(column.codes ?? new Uint16Array(), column.spellings);
  return column.numbers;
}

/** Only these rows of a column, in this order. @param {Column} column @param {Int32Array} rows */
export function takeRows(column, rows) {
  const { codes, numbers, texts } = column;
  return {
    ...column,
    codes: codes && lookUp(codes, rows, new Uint16Array(rows.length)),
    numbers:
      !codes && numbers?.length ? lookUp(numbers, rows, new Float64Array(rows.length)) : undefined,
    texts: texts && lookUp(texts, rows, new Array(rows.length)),
  };
}

/** Whether its numbers were left out to save memory. @param {Column} column */
export const isDropped = ({ numeric, codes, numbers }) => numeric && !codes && !numbers?.length;

/** What each row says, whatever its spelling; null where it is missing. @param {Column} column */
export function meaningsOf(
  { codes, spellings, numbers = new Float64Array(), texts },
  read = meaning,
) {
  const meant = (/** @type {string} */ text) => (isMissing(text) ? null : read(text));
  if (codes)
    return lookUp(
      spellings.map(({ text }) => meant(text)),
      codes,
      new Array(codes.length),
    );
  const meanings = new Array(numbers.length);
  for (let row = 0; row < numbers.length; row++)
    meanings[row] = texts?.[row] === undefined ? numbers[row] : meant(texts[row]);
  return meanings;
}

/** Each row's place, as its text gives it. @param {Column} column @param {(text: string) => number} placeOf */
export function coded({ codes = new Uint16Array(), spellings }, placeOf) {
  const known = spellings.map(({ text }) => placeOf(text));
  const places = new Uint8Array(codes.length);
  // `lookUp` is several times slower once it has met other kinds of array.
  for (let row = 0; row < codes.length; row++) places[row] = known[codes[row]];
  return places;
}
