/** Which way round a pasted matrix is. */

import { transpose } from "d3-array";
import { gettext } from "../text/messages.js";
import { quoted } from "../text/wording.js";
import { noted, supposing } from "./grid.js";
import { areOf, printedRates, ratesOf } from "./rates.js";
import { actualness, marginActualness, splitRole } from "./words.js";

/** @import { Counts } from "./grid.js" */
/** @import { Square } from "./class-order.js" */

/** A caption such as “rows: predicted” or “columns are actual”. */
const CAPTIONS = [/\brows?(?: are | ?[:=] ?)(\w+)/i, /\bcol(?:umn)?s?(?: are | ?[:=] ?)(\w+)/i];
const PIVOT = gettext("It was read as a pivot table of actual classes. If not, transpose it.");
const WAYS = [gettext("rows are actual"), gettext("columns are actual")];

/**
 * Makes a title of the word that all of an axis's labels share, as in “Predicted no”.
 * @param {Counts} counts @returns {Counts}
 */
export function liftRoles(counts) {
  /** @param {string[]} [labels] @param {string[]} [others] @param {string[]} [titles] */
  const lift = (labels, others = [], titles = []) => {
    // “Real estate” on both axes is a class; “Real yes” against “Predicted yes” is not.
    if (!labels || labels.some((label) => others.includes(label))) return [labels, titles];
    const parts = labels.map(splitRole);
    const role = new Set(parts.map(({ role }) => role.toLowerCase())).size === 1 && parts[0].role;
    if (role) return [parts.map(({ name }) => name), [role, ...titles]];
    return [labels, labels.every(actualness) ? [labels[0], ...titles] : titles];
  };
  const { rowLabels: down, columnLabels: across } = counts;
  const [rowLabels, rowTitles] = lift(down, across, counts.rowTitles);
  const [columnLabels, columnTitles] = lift(across, down, counts.columnTitles);
  return { ...counts, rowLabels, rowTitles, columnLabels, columnTitles };
}

/**
 * Puts the actual classes in rows.
 * @param {Square} square @param {string} text The whole paste. @returns {Square[]}
 */
export function orient(square, text) {
  const { rows, labels, columnNames } = square;
  const turned = { ...square, rows: transpose(rows), labels: columnNames, columnNames: labels };
  const ways = [square, turned];
  const signs = square.marked ? [] : evidence(square, text).filter(({ lean }) => lean);
  const [{ lean, why } = { lean: 0, why: "" }] = signs;
  if (lean && signs.every((sign) => sign.lean * lean > 0)) {
    const note =
      lean > 0
        ? gettext("Rows were read as actual classes, as {why}.", { why })
        : gettext("Rows were read as predictions and transposed, as {why}.", { why });
    return [noted(ways[lean > 0 ? 0 : 1], note)];
  }
  const convention = square.layout ?? (isPivotTable(square) && PIVOT);
  if (!lean && convention) return [noted(square, convention)];
  return ways.map((way, i) => supposing(way, WAYS[i]));
}

/** Totals both ways, and a title for the rows alone. @param {Square} square */
function isPivotTable({ rowTitles, columnTitles, rowMargins, columnMargins }) {
  const totalled = rowMargins?.length === 1 && rowMargins[0] === columnMargins?.[0];
  return totalled && rowTitles?.some(Boolean) && !columnTitles?.some(Boolean);
}

/** Each `lean` is above zero if rows are actual. @param {Square} square @param {string} text */
function evidence({ rows, rowTitles = [], columnTitles = [], ...square }, text) {
  const [down, across] = [rowTitles, columnTitles].map((titles, i) =>
    [...titles, CAPTIONS[i].exec(text)?.[1]].find(actualness),
  );
  const marks = [
    down && gettext("the rows are marked {title}", { title: quoted(down) }),
    across && gettext("the columns are marked {title}", { title: quoted(across) }),
  ];
  const rates = printedRates(text);
  const [fitsRows, fitsColumns] = [rows, transpose(rows)]
    .map(ratesOf)
    .map((classes) => +rates.every((printed) => areOf(printed, classes)));
  return [
    {
      lean: fitsRows - fitsColumns,
      why: gettext("the printed precision or recall shows"),
    },
    {
      lean: actualness(down) - actualness(across),
      why: marks.filter(Boolean).join(gettext(" and ")),
    },
    ...[square.rowMargins ?? [], square.columnMargins ?? []].flatMap((names, i) =>
      names.map((name) => ({
        lean: marginActualness(name) * (i ? -1 : 1),
        why: i
          ? gettext("each column has its {name}", { name: quoted(name) })
          : gettext("each row has its {name}", { name: quoted(name) }),
      })),
    ),
  ];
}
