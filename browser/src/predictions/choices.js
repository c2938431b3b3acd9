/** What the reader can say about the files, and how they are asked where two readings remain. */

import { Refusal } from "../text/refusal.js";

/**
 * @typedef {object} Layout How one file is written. What is not said is found from the file.
 * @property {string} [encoding]
 * @property {boolean} [quotes] Whether quotation marks enclose values.
 * @property {"." | "," | null} [mark] The decimal mark.
 * @property {string} [sheet]
 * @property {boolean} [hasHeader]
 * @property {boolean} [hasFooter] Whether the last row is no case.
 *
 * @typedef {{id: number, file: File, layout: Layout}} Upload
 * @typedef {"truth" | "prediction" | "score" | "weight" | "rival" | "rivalScore" | "group"} Role
 *   The rival is the second model. If it predicts classes, it may have a score as well.
 *
 * @typedef {object} Meanings
 * @property {string | null} [id] The name of the column that joins files; null pairs them by row.
 * @property {string | null} [positive] Null keeps three classes and up as they are.
 * @property {boolean} [reversed] Whether low scores point to the positive class.
 * @property {boolean} [confidence] Whether a score is that of whichever class was predicted.
 * @property {boolean} [ignoreCase] Whether to merge spellings that the actual classes tell apart.
 * @property {boolean} [keepMissing] Whether words such as NA are classes.
 * @property {Record<string, string>} [mapping] The class that each predicted label stands for.
 * @property {Record<string, string>} [scoredClasses] By a column's key, the class that it scores.
 *
 * @typedef {Partial<Record<Role, string | null>> & Meanings} Choices A role has a column's key.
 */

export const ENCODINGS = ["UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252", "windows-1251"];

/** @type {["." | ",", string][]} */
export const MARKS = [
  [".", "Point, as in 0.5"],
  [",", "Comma, as in 0,5"],
];

export class Question extends Refusal {
  /**
   * @param {string} text
   * @param {[answer: Choices | Layout, label: string][]} options
   * @param {number} [upload] The file whose layout is in question.
   */
  constructor(text, options, upload) {
    super(text);
    this.options = options;
    this.upload = upload;
  }
}

/** Whether the reader has chosen a column as one of numbers. @param {{key: string}} column @param {Choices} choices */
export const isChosen = ({ key }, { prediction, score, rival, rivalScore, weight }) =>
  [prediction, score, rival, rivalScore, weight].includes(key);

/** @param {string} text @param {keyof Layout} key @param {Upload} upload @param {[yes: string, no: string]} labels */
export const yesOrNo = (text, key, { id }, labels) =>
  new Question(
    text,
    labels.map((label, at) => [{ [key]: !at }, label]),
    id,
  );

export const OTHER_FILE = "If they are in another file, add it.";

/**
 * The answers to "Which column has this role?", and one for no column if that has a label.
 * @param {Role} role @param {{key: string, name: string}[]} columns @returns {Question["options"]}
 */
export function offer(role, columns, none = "") {
  const all = none ? [...columns, { key: null, name: none }] : columns;
  return all.map(({ key, name }) => [{ [role]: key }, name]);
}
