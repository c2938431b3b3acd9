/** A confusion matrix, as tools print it. The rules are set out in docs/pasting.md. */

import { gettext } from "../text/messages.js";
import { Refusal } from "../text/refusal.js";
import { liftRoles, orient } from "./axes.js";
import { readCells } from "./cells.js";
import { alignClasses, nameClasses, positiveFirst } from "./class-order.js";
import { readExport } from "./forms/exported.js";
import { readListing } from "./forms/listing.js";
import { readNamedCounts } from "./forms/named.js";
import { readPrintOut } from "./forms/printed.js";
import { cutTable, readMarked, readTable } from "./forms/table.js";
import { NOT_A_MATRIX } from "./grid.js";
import { findShares } from "./shares.js";

/** @import { Marks, Table } from "./forms/table.js" */
/** @import { Grid } from "./grid.js" */
/** @import { Matrix } from "../data/matrix.js" */

const MAX_CHARACTERS = 1_000_000;

/** Code fences, a notebook's prompt, and the marks that knitr and reprex put before output. */
const WRAPPING = /^(?:```.*|Out ?\[\d+\]:|#[#>])/gm;
/** A byte-order mark, a zero-width space, and a terminal's colour codes. */
const INVISIBLE = /\ufeff|\u200b|\p{Cc}\[[\d;]*m/gu;
const ELLIPSIS = /(?:^|[\s,[])(?:\.{2,3}|[…⋮⋯])(?:[\s,\]]|$)/;
const SCALE_FACTOR = /^ *1\.0e[+-]\d+ \*/m;

/**
 * @typedef {object} Reading
 * @property {Matrix} matrix
 * @property {string[]} notes How the text was read.
 * @property {boolean} needsClassSizes Each row holds shares of its class.
 * @property {string} choice What must be so for this to be the right reading, or "".
 */

/**
 * One reading, or options for the reader to choose from, or an error; and any table to mark.
 * @typedef {{reading?: Reading, options?: Reading[], error?: string, table?: Table}} Outcome
 */

/** @param {string} pasted @param {Marks} [marks] The reader's own. @returns {Outcome} */
export function readMatrix(pasted, marks) {
  let table;
  try {
    const text = tidy(pasted);
    const grid =
      readExport(text) ?? readPrintOut(text) ?? readListing(text) ?? readNamedCounts(text);
    if (grid) return read(grid, text);
    table = cutTable(text);
    return { ...read(marks ? readMarked(table, marks) : readTable(table), text), table };
  } catch (error) {
    if (error instanceof Refusal) return { error: error.message, table };
    throw error;
  }
}

/** @param {Grid} grid @param {string} text */
function read(grid, text) {
  const ways = readCells(grid)
    .map(liftRoles)
    .flatMap(alignClasses)
    .flatMap((square) => orient(square, text))
    .flatMap((square) => positiveFirst(nameClasses(square, text), text));
  const readings = findShares(ways).map(({ labels, rows, notes, choices, needsClassSizes }) => ({
    matrix: { labels, rows },
    notes: [...notes],
    needsClassSizes,
    choice: choices.join(gettext(", and ")),
  }));
  const numbers = readings.map(({ matrix }) => matrix.rows.join(";"));
  const distinct = readings.filter((_, i) => numbers.indexOf(numbers[i]) === i);
  const [first] = distinct;
  // Two answers that give the same numbers, as for a symmetric matrix, need no question.
  const moot = readings.length === 2 && distinct.length === 1 && ways[0].choices.length === 1;
  if (!first.choice || (moot && !grid.marked)) return { reading: first };
  for (const { notes, choice } of distinct)
    notes.push(gettext("You said that {choice}.", { choice }));
  return { options: distinct };
}

/** @param {string} pasted */
function tidy(pasted) {
  if (pasted.length > MAX_CHARACTERS) {
    throw new Refusal(
      `${gettext("A paste can have at most a million characters.")} ${NOT_A_MATRIX}`,
    );
  }
  const text = pasted
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(INVISIBLE, "")
    .replace(WRAPPING, "")
    // A no-break space may group digits; anywhere else it is padding.
    .replace(/(?<!\d)\u00a0|\u00a0(?!\d{3}\b)/g, " ");
  const lines = text.split("\n");
  const cut = lines.findIndex((line) => ELLIPSIS.test(line) && /\d|^\P{L}*$/u.test(line));
  if (cut >= 0) {
    throw new Refusal(
      gettext(
        "The print-out left cells out (line {line}). Print it in full: use .tolist() in NumPy or PyTorch, or .to_csv() in pandas.",
        { line: cut + 1 },
      ),
    );
  }
  if (SCALE_FACTOR.test(text)) {
    throw new Refusal(gettext("MATLAB scaled and rounded these counts. Print them with mat2str."));
  }
  return text;
}
