/** A matrix laid out in rows and columns, among whatever else was copied with it. */

import { greatest, range, sort, sum } from "d3-array";
import { gettext, ngettext } from "../../text/messages.js";
import { Refusal } from "../../text/refusal.js";
import { quoted } from "../../text/wording.js";
import { MANY_MATRICES, NOT_A_MATRIX, requireEqualRows, tooManyClasses } from "../grid.js";
import { actualness, classKey } from "../words.js";
import { cuts, isNumber, isStatistic, looksNumeric } from "./lines.js";
import { findBlocks } from "./locate.js";
import { readTitles } from "./titles.js";

/** @import { Grid } from "../grid.js" */
/** @import { Block } from "./locate.js" */

/** @typedef {{rows: number[], columns: number[]}} Marks Where the counts are, among the cells. */
/** @typedef {ReturnType<typeof cutTable>} Table */

const REPORT = /^\W*precision\W+recall/i;

/** The cells, and a first try at marking the counts. @param {string} text */
export function cutTable(text) {
  const ways = cuts(text).map((lines) => {
    const blocks = findBlocks(lines);
    const block = greatest(blocks, ({ shared }) => shared);
    const rows = block?.body.map((line) => lines.indexOf(line)) ?? [];
    return { lines, blocks, block, suggestion: { rows, columns: block?.columns ?? [] } };
  });
  if (!ways.length) throw tooManyClasses();
  // Names that agree show the right way to cut it; failing those, a separator or the most numbers.
  return sort(
    ways,
    ({ block }) => -(block?.shared ?? 0),
    ({ lines }) => lines[0]?.spaced,
    ({ block }) =>
      -sum(
        block?.body ?? [],
        ({ cells }) => cells.slice((block?.side ?? 0) + 1).filter(isNumber).length,
      ),
  )[0];
}

/** @param {Table} table @returns {Grid} */
export function readTable({ lines, blocks, block }) {
  if (!block) throw new Refusal(`${gettext("No rows of counts were found.")} ${NOT_A_MATRIX}`);
  const { header, body, columns, side } = block;
  const isRival = (/** @type {Block} */ other) =>
    other.shared > 1 || other.body.length === body.length;
  if (blocks.filter(isRival).length > 1) throw new Refusal(MANY_MATRICES);
  const above = lines.slice(0, lines.indexOf(body[0]));
  if (above.some(({ text }) => REPORT.test(text)) && /\d\.\d/.test(body[0].text)) {
    throw new Refusal(
      gettext("This is a table of metrics, which does not hold the counts. Paste those."),
    );
  }
  const roles = columns.map((j) => Math.sign(actualness(header?.cells[j])));
  if (!block.shared && roles.includes(1) && roles.includes(-1)) throw new Refusal(NOT_A_MATRIX);
  // Where only spaces part the cells, a missing count pulls the name among them.
  const lengths = body.map(({ cells }) => columns.filter((j) => looksNumeric(cells[j])).length);
  if (body[0].spaced) requireEqualRows(lengths);

  const grid = gridOf(block);
  const { used, ...titles } = readTitles(block, lines);
  const rest = lines.filter((line) => ![header, ...body, ...used].includes(line));
  // A spoilt row, or a header that does not fit, must not be dropped as if it were a caption.
  const names = [...(grid.rowLabels ?? []), ...(grid.columnLabels ?? [])].filter(Boolean);
  const [first, last] = [header ?? body[0], body[body.length - 1]].map(({ number }) => number);
  const lost = lines.find((line) => {
    const { number, cells } = line;
    const touches = number >= first - +!header && number <= last + 1 && !isStatistic(line);
    if (!touches || line === header || body.includes(line)) return false;
    const words = ` ${cells.join(" ")} `;
    if (number > last && [side, ...columns].every((j) => cells[j])) return true;
    return (
      names.some((name) => words.includes(` ${name} `)) || (number > first && / [?-] /.test(words))
    );
  });
  if (lost)
    throw new Refusal(
      gettext("Line {line} does not fit: {text}.", {
        line: lost.number,
        text: quoted(lost.text.trim()),
      }),
    );
  const more = rest.length - 1;
  const notes = rest.slice(0, 1).map((line) => {
    const text = quoted(line.text.trim());
    return more
      ? ngettext(
          "Left out: {text} and {count} more line.",
          "Left out: {text} and {count} more lines.",
          more,
          { text },
        )
      : gettext("Left out: {text}.", { text });
  });
  return { ...grid, ...titles, notes };
}

/** @param {Table} table @param {Marks} marks @returns {Grid} */
export function readMarked({ lines }, { rows, columns }) {
  if (!rows.length || !columns.length) throw new Refusal(gettext("No counts are marked."));
  const body = rows.map((i) => lines[i]);
  const differ = (/** @type {string[]} */ all) => new Set(all.filter(Boolean)).size === all.length;
  const side = range(columns[0]).findIndex((j) => differ(body.map(({ cells }) => cells[j])));
  const header = lines
    .slice(0, rows[0])
    .findLast(({ cells }) => differ(columns.map((j) => cells[j])));
  const grid = gridOf({ body, columns, side, header });
  return { ...grid, notes: [gettext("You marked the counts.")], marked: true };
}

/** @param {Omit<Block, "shared">} block @returns {Grid} */
function gridOf({ body, columns, header, side }) {
  const columnLabels = header && columns.map((j) => header.cells[j] ?? "");
  const keys = columnLabels?.filter(Boolean).map(classKey) ?? [];
  // What stands before a name that the header has too is a title; otherwise it is part of the name.
  const names = body.map(({ cells }) => {
    const words = cells.slice(keys.includes(classKey(cells[side])) ? side : 0, side + 1);
    return words
      .filter(Boolean)
      .join(" ")
      .replace(/(?<=\p{L}):$/u, "");
  });
  const cells = body.map((line) => columns.map((j) => line.cells[j] ?? ""));
  return { cells, rowLabels: side < 0 ? undefined : names, columnLabels };
}
