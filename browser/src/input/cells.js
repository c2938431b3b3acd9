/** The cells of a pasted grid, as counts. */

import { MAX_CLASSES } from "../data/matrix.js";
import { gettext } from "../text/messages.js";
import { Refusal } from "../text/refusal.js";
import { quoted } from "../text/wording.js";
import { readCount } from "./count.js";
import { noted, requireEqualRows, supposing, tooManyClasses } from "./grid.js";
import { findMargins, MOST_MARGINS } from "./margins.js";
import { markOf } from "./number.js";

/** @import { Counts, Grid } from "./grid.js" */

/** @param {Grid} grid @returns {Counts[]} */
export function readCells(grid) {
  requireEqualRows(grid.cells.map((row) => row.length));
  if (Math.max(grid.cells.length, grid.cells[0].length) > MAX_CLASSES + MOST_MARGINS) {
    throw tooManyClasses();
  }
  const { read } = notation(grid);
  const values = grid.cells.map((row) => row.map((cell) => Number(read(cell).value)));
  const margins = grid.marked ? null : findMargins(grid, values);
  if (!margins) return [counts(grid, Boolean(grid.marked))];
  const { inner, which, doubtful } = margins;
  // A pivot table leaves its zeros blank, and its totals have shown that this is what they are.
  const trimmed = noted(
    counts(inner, true),
    gettext("Totals or rates were checked and removed: the {which}.", { which }),
  );
  if (!doubtful) return [trimmed];
  return [
    supposing(trimmed, gettext("totals are in the {which}", { which })),
    supposing(counts(grid, true), gettext("there are no totals")),
  ];
}

/** @param {Grid} grid @param {boolean} blanksAreZero @returns {Counts} */
function counts(grid, blanksAreZero) {
  const { read, notes } = notation(grid);
  const rows = grid.cells.map((row, i) =>
    row.map((cell, j) => {
      const place =
        grid.places?.[i][j] ?? gettext("Row {row}, column {column}", { row: i + 1, column: j + 1 });
      if (!cell && !blanksAreZero)
        throw new Refusal(gettext("{place} is empty. For no cases, type 0.", { place }));
      const { value, error } = read(cell);
      if (value) return value;
      throw new Refusal(
        /^[-−–]\d/.test(cell) ? gettext("{place} is negative.", { place }) : `${place}: ${error}`,
      );
    }),
  );
  return { ...grid, rows, notes: [...(grid.notes ?? []), ...notes], choices: [] };
}

/** How the cells, taken together, write their numbers. @param {Grid} grid */
function notation({ cells, printed }) {
  const all = cells.flat();
  const percentages = all.every((cell) => cell.endsWith("%"));
  const mark = markOf(all) ?? (printed || percentages ? "." : null);
  /** @param {string} cell @returns {{value?: Counts["rows"][0][0], error?: string}} */
  const read = (cell) => {
    if (/^0\d/.test(cell))
      return {
        error: gettext("{text} seems to be part of a larger count.", { text: quoted(cell) }),
      };
    const count = readCount(percentages ? cell.slice(0, -1) : cell || "0", mark);
    return "value" in count && percentages ? { value: count.value.div(100) } : count;
  };
  const notes = mark === "," ? [gettext("Commas were read as decimal marks.")] : [];
  if (all.includes("")) notes.push(gettext("Empty cells were read as 0."));
  if (all.some((cell) => /e\+?\d/i.test(cell))) {
    notes.push(
      gettext("Counts in scientific notation may have been rounded when they were printed."),
    );
  }
  return { read, notes };
}
