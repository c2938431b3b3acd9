/** Print-outs that name a class only beside its row, and have the columns in the same order. */

import { gettext } from "../../text/messages.js";
import { Refusal } from "../../text/refusal.js";
import { MANY_MATRICES } from "../grid.js";

const TOOLS = [
  {
    tool: "Weka",
    sign: "<-- classified as",
    row: /^(?<counts>[^|\n]+)\| +[a-z]+ = (?<name>.+)$/gm,
  },
  {
    tool: "NLTK",
    sign: "(row = reference; col = test)",
    row: /^(?<name>.*) \|(?=[\d .>]*<)(?<counts>[\d .<>]+)\|$/gm,
  },
];

/** @param {string} text @returns {import("../grid.js").Grid | null} */
export function readPrintOut(text) {
  const form = TOOLS.find(({ sign }) => text.includes(sign));
  const rows = form ? [...text.matchAll(form.row)].map(({ groups = {} }) => groups) : [];
  if (!form || !rows.length) return null;
  if (text.split(form.sign).length > 2) throw new Refusal(MANY_MATRICES);
  return {
    cells: rows.map(({ counts }) => (counts.match(/[^\s<>]+/g) ?? []).map(zeroForDot)),
    rowLabels: rows.map(({ name }) => name.trim()),
    layout: gettext("Rows were read as actual classes, as {tool} prints them.", {
      tool: form.tool,
    }),
    printed: true,
  };
}

/** @param {string} cell */
const zeroForDot = (cell) => (cell === "." ? "0" : cell);
