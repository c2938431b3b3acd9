/** Matching rows with columns, and choosing the positive class. */

import { MAX_CLASSES } from "../data/matrix.js";
import { ZERO } from "../formulas/reals.js";
import { gettext, ngettext } from "../text/messages.js";
import { Refusal } from "../text/refusal.js";
import { listed, quoted } from "../text/wording.js";
import { noted, supposing } from "./grid.js";
import { areOf, printedRates, ratesOf } from "./rates.js";
import { classKey, positiveByName, withoutMarker } from "./words.js";

/** @import { Counts } from "./grid.js" */

/**
 * The columns are in the order of the rows.
 * @typedef {Counts & {labels: string[], columnNames: string[]}} Square
 */

const CARET_POSITIVE = /'Positive' Class : (.+)/;

/** @param {Counts} counts @returns {Square[]} */
export function alignClasses(counts) {
  const { rowLabels, columnLabels } = counts;
  for (const labels of [rowLabels, columnLabels]) requireDistinct(labels ?? []);
  const columns = respell(columnLabels ?? [], rowLabels ?? []);
  const opposed = [rowLabels, columnLabels].every((labels) => positiveByName(labels ?? []) >= 0);
  const shared = rowLabels?.filter((label) => columns.includes(label)) ?? [];
  // Cells that the reader marked are matched by name only if every name matches.
  const needed = counts.marked ? Math.min(counts.rows.length, counts.rows[0].length) : 1 + +opposed;
  const squares =
    shared.length < needed ? paired(counts) : [byName(counts, rowLabels ?? [], columns)];
  const size = squares[0].labels.length;
  if (size < 2 || size > MAX_CLASSES) {
    throw new Refusal(
      gettext("A matrix needs from 2 to {most} classes, and this has {size}.", {
        most: MAX_CLASSES,
        size,
      }),
    );
  }
  return squares;
}

/** Names the classes of a bare matrix after a report under it. @param {Square} square @param {string} text */
export function nameClasses(square, text) {
  if (square.rowLabels || square.columnLabels) return square;
  const rates = printedRates(text);
  const labels = ratesOf(square.rows).map((own, i) => {
    const fitting = rates.filter((printed) => printed.name && areOf(printed, [own]));
    return (fitting.includes(rates[i]) ? rates[i] : fitting[0])?.name ?? "";
  });
  if (new Set([...labels, ""]).size <= labels.length) return square;
  const note = gettext("The classes were named after the report, whose figures they match.");
  return noted({ ...square, labels, columnNames: labels, rowLabels: labels }, note);
}

/** @param {Square} square @param {string} text The whole paste. @returns {Square[]} */
export function positiveFirst(square, text) {
  if (square.labels.length > 2) return [square];
  const labels = square.labels.map(withoutMarker);
  const swapped = square.rows.map((row) => row.toReversed()).reverse();
  const ways = [
    { ...square, labels },
    { ...square, labels: labels.toReversed(), rows: swapped },
  ];
  const named = square.rowLabels || square.columnLabels;
  const marker = square.columnNames.some((name) => name !== withoutMarker(name));
  const byNames = [square.labels, square.columnNames].slice(+marker).map(positiveByName);
  const [rates] = printedRates(text);
  const fits = ratesOf(square.rows).map((own) => !rates.name && areOf(rates, [own]));
  /** @type {[number, string][]} */
  const reasons = [
    [square.firstIsPositive ? 0 : -1, gettext("as it comes first")],
    [labels.indexOf(CARET_POSITIVE.exec(text)?.[1].trim() ?? ""), gettext("as the print-out says")],
    [
      fits[0] === fits[1] ? -1 : fits.indexOf(true),
      gettext("as the printed precision or recall shows"),
    ],
    [named ? (byNames.find((i) => i >= 0) ?? -1) : -1, gettext("going by its name")],
    [named ? 0 : -1, gettext("as it comes first")],
    [square.layout ? 1 : -1, gettext("the second, as in scikit-learn")],
  ];
  const [index, why = ""] = reasons.find(([found]) => found >= 0) ?? [];
  if (index !== undefined) {
    return [
      noted(
        ways[index],
        gettext("The positive class is {name}, {why}.", { name: quoted(labels[index]), why }),
      ),
    ];
  }
  return [gettext("the first class is positive"), gettext("the second class is positive")].map(
    (choice, i) =>
      supposing({ ...ways[i], labels: [gettext("Positive"), gettext("Negative")] }, choice),
  );
}

/** @param {Counts} counts @param {string[]} down @param {string[]} across @returns {Square} */
function byName(counts, down, across) {
  const noColumn = down.filter((label) => !across.includes(label));
  const noRow = across.filter((label) => !down.includes(label));
  if (noColumn.length && noRow.length) {
    throw new Refusal(
      gettext(
        "{row} has only a row and {column} only a column. Spell each class one way, and give it both.",
        { row: quoted(noColumn[0]), column: quoted(noRow[0]) },
      ),
    );
  }
  const labels = noRow.length ? across : down;
  const places = labels.map((label) => across.indexOf(label));
  const rows = labels
    .map((label) => counts.rows[down.indexOf(label)])
    .map((row) => places.map((j) => row?.[j] ?? ZERO));
  // Neither a column of rates, nor a “class 2” whose 2 was read as a count, is a class.
  const hasRates = rows.every((row, i) => row[i].d === 1n) && rows.flat().some(({ d }) => d > 1n);
  const stems = labels.map((label) => /^(.+) \d+$/.exec(label)?.[1]);
  const isCut = (/** @type {string} */ name) =>
    stems.includes(name) || labels.includes(stems[labels.indexOf(name)] ?? "");
  const stray = [...noColumn, ...noRow].find((name) => hasRates || isCut(name));
  if (stray)
    throw new Refusal(
      gettext("{name} does not seem to hold the counts of a class.", { name: quoted(stray) }),
    );
  const notes = [
    ...counts.notes,
    ...noColumn.map((label) =>
      gettext("{name} has no column, so it was given one of zeros.", { name: quoted(label) }),
    ),
    ...noRow.map((label) =>
      gettext("{name} has no row, so it was given one of zeros.", { name: quoted(label) }),
    ),
  ];
  const columnNames = labels.map((label, i) => counts.columnLabels?.[places[i]] ?? label);
  return { ...counts, labels, columnNames, rows, notes };
}

/** Where rows and columns do not share their names. @param {Counts} counts @returns {Square[]} */
function paired(counts) {
  const { rows, rowLabels, columnLabels } = counts;
  if (rows.length !== rows[0].length) {
    throw new Refusal(
      gettext(
        "This has {rows} of {counts}, but a confusion matrix has a row and a column for each class.",
        {
          rows: ngettext("{count} row", "{count} rows", rows.length),
          counts: ngettext("{count} count", "{count} counts", rows[0].length),
        },
      ),
    );
  }
  const labels = rowLabels ?? columnLabels ?? rows.map((_, i) => String(i));
  if (!rowLabels || !columnLabels) return [{ ...counts, labels, columnNames: labels }];
  const orders = [[...labels.keys()], ...(labels.length === 2 ? [[1, 0]] : [])];
  const squares = orders.map((order) => {
    const columnNames = order.map((j) => columnLabels[j]);
    const pairs = labels.map((label, i) =>
      gettext("{row} goes with {column}", { row: quoted(label), column: quoted(columnNames[i]) }),
    );
    const ordered = rows.map((row) => order.map((j) => row[j]));
    return { square: { ...counts, labels, columnNames, rows: ordered }, pairs: listed(pairs) };
  });
  const [down, across] = [rowLabels, columnLabels].map(positiveByName);
  if (down < 0 || across < 0) return squares.map(({ square, pairs }) => supposing(square, pairs));
  const { square, pairs } = squares[+(down !== across)];
  return [noted(square, gettext("By their names, {pairs}.", { pairs }))];
}

/**
 * Spells each label as the other axis does, where the two differ only as “Cat” and “cat” do.
 * @param {string[]} labels @param {string[]} models
 */
function respell(labels, models) {
  const spare = models.filter((model) => !labels.includes(model));
  return labels.map((label) => {
    const index = models.includes(label) ? -1 : spare.map(classKey).indexOf(classKey(label));
    return index < 0 ? label : spare.splice(index, 1)[0];
  });
}

/** @param {string[]} labels */
function requireDistinct(labels) {
  if (labels.includes(""))
    throw new Refusal(gettext("Class {number} has no name.", { number: labels.indexOf("") + 1 }));
  const repeated = labels.find((label, i) => labels.indexOf(label) < i);
  if (repeated)
    throw new Refusal(
      gettext("{name} appears twice. Name each class once.", { name: quoted(repeated) }),
    );
}
