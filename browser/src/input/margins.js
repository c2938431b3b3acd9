/** Last rows and columns that only sum up the rest. mcc_core/engine/margins.py agrees. */

import { cross, range, sum, transpose } from "d3-array";
import { gettext, ngettext } from "../text/messages.js";
import { Refusal } from "../text/refusal.js";
import { quoted } from "../text/wording.js";
import { printsAs } from "./rates.js";
import { classKey, isTotal } from "./words.js";

/** @import { Grid } from "./grid.js" */

/** @typedef {{cells: string[][], values: number[][], labels: string[], across: string[]}} Side */

export const MOST_MARGINS = 3;
/** Among fewer cases than this, one class often sums up the others by chance. */
const FEW_CASES = 10;
/** Weights and shares are rounded when printed, so their totals may be out by this part. */
const ROUNDING = 0.02;

/**
 * The grid without its totals, errors and rates, if it has any, and whether they could be a class.
 * @param {Grid} grid @param {number[][]} values NaN where a cell is no count.
 */
export function findMargins(grid, values) {
  const { cells, rowLabels: down = [], columnLabels: across = [], printed } = grid;
  const rows = { cells, values, labels: down, across };
  const columns = {
    cells: transpose(cells),
    values: transpose(values),
    labels: across,
    across: down,
  };
  const [tall, wide] = [cells.length, cells[0].length];
  const sizes = (/** @type {number} */ all) => range(Math.max(1, all - MOST_MARGINS), all + 1);
  const isNamed = (h = 0, w = 0) => [...down.slice(h), ...across.slice(w)].some(isTotal);
  const [height, width] = cross(sizes(tall), sizes(wide)).find(([h, w]) => {
    if (!sumsUp(rows, h, w) || !sumsUp(columns, w, h)) return false;
    if (isNamed(h, w) || tall - h !== wide - w) return isNamed(h, w) || (h === w && h > 1);
    // An extra row and column could be a class, unless they hold rates or their corner is the sum.
    const [line = [], corner] = [values[h]?.slice(0, w), values[h]?.[w]];
    return h > 1 && w > 1 && (line.some((value) => value % 1) || (corner && isSum(corner, line)));
  }) ?? [tall, wide];
  const total = [...down.slice(0, height), ...across.slice(0, width)].find(isTotal);
  if (total) {
    throw new Refusal(
      gettext("{name} is not the sum of the counts. If it is a class, rename it.", {
        name: quoted(total),
      }),
    );
  }
  const outer = [...values.slice(height), ...columns.values.slice(width)];
  if (!outer.length) return null;
  const mayBeClass =
    !isNamed(height, width) && outer.length < 3 && outer.flat().every(Number.isInteger);
  const few = sum(outer[0].slice(0, height < tall ? width : height)) < FEW_CASES;
  if (printed && mayBeClass && few) return null;
  const cut = (/** @type {any[][]} */ all) =>
    all.slice(0, height).map((row) => row.slice(0, width));
  const inner = {
    ...grid,
    cells: cut(cells),
    rowLabels: grid.rowLabels?.slice(0, height),
    columnLabels: grid.columnLabels?.slice(0, width),
    rowMargins: across.slice(width),
    columnMargins: down.slice(height),
  };
  const which = [
    tall > height && ngettext("last row", "last {count} rows", tall - height),
    wide > width && ngettext("last column", "last {count} columns", wide - width),
  ].filter(Boolean);
  const doubtful = mayBeClass && (printed || few || areInProportion(cut(values)));
  return { inner, which: which.join(gettext(" and ")), doubtful };
}

/**
 * Whether each place past `width` sums up the first `height` lines.
 * @param {Side} side @param {number} height @param {number} width
 */
function sumsUp({ values, cells, labels, across }, height, width) {
  const [keys, classes] = [across.map(classKey), labels.slice(0, height).map(classKey)];
  const byName = classes.some((key) => keys.includes(key));
  return range(width, values[0].length).every((j) => {
    const fits = range(height).map((i) => {
      const counts = values[i].slice(0, width);
      const own = byName ? keys.indexOf(classes[i]) : i;
      const right = (counts[own] ?? 0) / sum(counts);
      const sums = [counts, counts.filter((_, k) => k !== own)].map((c) => isSum(values[i][j], c));
      return [...sums, printsAs(cells[i][j], right), printsAs(cells[i][j], 1 - right)];
    });
    const kinds = transpose(fits).map((kind) => kind.every(Boolean));
    const isClass = classes.includes(keys[j]) || across.slice(j).some(isTotal);
    return isTotal(across[j]) ? kinds[0] : kinds.includes(true) && !isClass;
  });
}

/** @param {number} stated @param {number[]} counts */
function isSum(stated, counts) {
  const allowed = counts.every(Number.isInteger) ? 0 : ROUNDING * stated;
  return Math.abs(counts.reduce((a, b) => a + b, 0) - stated) <= allowed;
}

/** As in a textbook's table of pure guessing. @param {number[][]} rows */
function areInProportion(rows) {
  const totals = transpose(rows).map((column) => sum(column));
  const cases = sum(totals);
  return rows.every((row) => row.every((count, j) => count * cases === sum(row) * totals[j]));
}
