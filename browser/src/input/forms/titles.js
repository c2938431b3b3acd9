/** The words that name a table's axes: in its corner, over its header and under it. */

import { actualness } from "../words.js";

/** @import { Line } from "./lines.js" */
/** @import { Block } from "./locate.js" */

/** The corner of this site's own tables, whose counts are written as a program writes them. */
const OWN_CORNER = /^(?:Actual \\ Predicted|Predicted \\ Actual)$/;
/** Between the titles of the rows and the columns, which tools write in that order. */
const BETWEEN =
  /(?<!\s)(?:\s*[\\/]+\s*|\s+(?:by|[*×])\s+)|(?<=[→↓])\s+(?=\p{L})|(?<!\by)_(?=pred|actual)|\t| {2}/iu;
const ACROSS = /→|->|\bcol/i;
const DOWN = /↓|\brow/i;
const MOST_LINES_ABOVE = 6;

/** @param {Block} block @param {Line[]} lines */
export function readTitles({ header, body, columns, side }, lines) {
  const top = lines.indexOf(header ?? body[0]);
  const corner = wordsOf(header?.cells.slice(0, columns[0]));
  const between = lines.slice(top + 1, lines.indexOf(body[0]));
  const under = between.find(({ text, cells, spaced }) =>
    spaced ? !/\S {2}/.test(text) : !cells.slice(1).some(Boolean),
  );
  const above = lines.slice(Math.max(0, top - MOST_LINES_ABOVE), top).reverse();
  // A title of the columns stands over them; a title of the whole starts at the margin.
  const over = above.slice(0, 2).find((line) => isOverColumns(line, body[0]));
  const pair =
    pairIn(corner) ??
    above.map(({ text, cells, spaced }) => pairIn(spaced ? text : cells.join("\t"))).find(Boolean);
  const beside = wordsOf(body[0].cells.slice(0, Math.max(0, side)));
  const namesColumns = under || ACROSS.test(corner);
  const [down, across] = pair ?? (namesColumns ? [wordsOf(under?.cells), corner] : [corner, ""]);
  return {
    rowTitles: [down, beside],
    columnTitles: [across, wordsOf(over?.cells)],
    printed: OWN_CORNER.test(corner),
    used: [under, over],
  };
}

/** The titles of the rows and the columns, if the text gives both. @param {string} text */
function pairIn(text) {
  const parts = text.split(BETWEEN).filter(actualness);
  if (parts.length !== 2) return undefined;
  return ACROSS.test(parts[0]) || DOWN.test(parts[1]) ? parts.reverse() : parts;
}

/** @param {Line} line @param {Line} row */
function isOverColumns({ text, cells, spaced }, row) {
  const indented = spaced ? text.search(/\S/) > row.text.search(/\S/) : !cells[0];
  const words = wordsOf(cells);
  return indented && actualness(words) !== 0 && (words.match(/\p{L}+/gu) ?? []).length < 4;
}

/** @param {string[]} [cells] */
const wordsOf = (cells = []) => cells.filter(Boolean).join(" ").trim();
