/** JSON Lines: one object to a line. A key may first appear on any line. */

import { Refusal } from "../../../text/refusal.js";
import { LIMITS, tooManyColumns } from "../../limits.js";
import { cellOf } from "../cells.js";
import { encodingOf, overlong, pieces } from "./text.js";

/** @param {import("../../choices.js").Upload} upload @returns {Promise<import("../table.js").Source>} */
export async function open(upload) {
  const encoding = await encodingOf(upload);
  const names = /** @type {string[]} */ ([]);
  /** @param {string} text @param {number} line */
  function rowOf(text, line) {
    const row = names.map(() => /** @type {import("../cells.js").Cell} */ (""));
    try {
      const record = JSON.parse(text.trim() || "{}");
      if (!(record instanceof Object) || Array.isArray(record)) throw new SyntaxError();
      let place = 0;
      for (const key in record) {
        // Most lines have their keys in the order of the first.
        if (names[place] !== key) place = names.indexOf(key);
        if (place < 0) place = names.push(key) - 1;
        if (place === LIMITS.columns) break;
        row[place++] = cellOf(record[key]);
      }
    } catch {
      throw new Refusal(`Line ${line} is not a JSON object. Write one object to a line.`);
    }
    if (names.length > LIMITS.columns) throw tooManyColumns();
    return row;
  }
  async function* batches() {
    let [rest, line] = ["", 0];
    for await (const { text, progress } of pieces(upload, encoding)) {
      const whole = rest + text;
      const [texts, hasNaN] = [whole.split("\n"), whole.includes("NaN")];
      rest = progress < 1 ? (texts.pop() ?? "") : "";
      const lines = texts.map(() => ++line);
      if (rest.length > LIMITS.lineLength) throw overlong(line + 1);
      const rows = texts.map((each, at) => rowOf(hasNaN ? withoutNaN(each) : each, lines[at]));
      yield { rows, lines, progress };
    }
  }
  return { format: "JSON Lines", layout: { encoding }, notes: [], names, batches: batches() };
}

/** Python writes a missing number as NaN, which JSON lacks. @param {string} text */
const withoutNaN = (text) =>
  text.replace(/"(?:[^"\\]|\\.)*"?|NaN/g, (found) => (found === "NaN" ? "null" : found));
