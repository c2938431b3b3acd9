/** A matrix in brackets: arrays, tensors, JSON, dictionaries and MATLAB literals. */

import { gettext, ngettext } from "../../text/messages.js";
import { Refusal } from "../../text/refusal.js";
import { quoted } from "../../text/wording.js";
import { MANY_MATRICES } from "../grid.js";
import { entries, parseLiteral, word } from "./literal.js";
import { readNamedCounts } from "./named.js";

/** @import { Grid } from "../grid.js" */
/** @import { Group, Literal } from "./literal.js" */

const SCALAR = /\b(?:np|numpy)\.\w+\(([^()]*)\)|\btensor\(([\d.]+)\)/g;
const FRACTION = /\bFraction\((\d+), (\d+)\)/g;
const LABELS_ARGUMENT = /^\s*,\s*(?:display_)?labels ?= ?(?=\[)/;
const NESTED =
  /\[\s*[[(][\s[]{0,99}[-.\d]|\(\s*[[(][^()[\]]*[\])],\s*[[(]|(?<![\w}\]])\{\s*(?:["']|-?[\w.]+:)/;
const MATLAB = /\[[-\d.\s,e+]*\d(?:\s*;|[^\S\n]*\n)\s*[-\d]/;
/** Only where it is the whole paste: R's `c(…)`, for one, runs down the columns instead. */
const FLAT = /^\s*(?:(?:array|tensor)\((?=\[))?(?=[[(][^()[\]]*[\])](?:, \w+=.*|\))?$)/;
const BARE_ROWS = /^\s*(?:\[[^[\]]+\][,\s]*){2,}$/;
const ARRAY = gettext("Rows were read as actual classes, as in scikit-learn’s arrays.");
const LABEL_KEYS = ["labels", "classes", "class_names", "display_labels", "index"];

/** @param {string} pasted @returns {Grid | null} */
export function readListing(pasted) {
  const text = pasted.replace(SCALAR, "$1$2").replace(FRACTION, "$1/$2").replace(BARE_ROWS, "[$&]");
  const start =
    (NESTED.exec(text) ?? MATLAB.exec(text))?.index ?? FLAT.exec(text.trimEnd())?.[0].length;
  if (start === undefined) return null;
  const { group, source, rest } = parseLiteral(text.slice(start));
  if (NESTED.test(rest) || MATLAB.test(rest)) throw new Refusal(MANY_MATRICES);
  const grid =
    group.bracket === "{"
      ? (readNamedCounts(source) ?? fromMapping(group))
      : fromList(group, source);
  const argument = LABELS_ARGUMENT.exec(rest);
  if (!argument) return { ...grid, printed: true };
  const names = parseLiteral(rest.slice(argument[0].length)).group;
  const firstIsPositive = /\bConfusionMatrix\(/.test(text);
  return { ...grid, rowLabels: namesIn(names, grid.cells.length), firstIsPositive, printed: true };
}

/** @param {Group} list @param {string} source @returns {Grid} */
function fromList(list, source) {
  if (list.items.some(isGroup)) return { cells: rowsOf(list), layout: ARRAY };
  const lines = source.slice(1, -1).split(/[;\n]/);
  const cells = lines.map((line) => line.match(/[^\s,]+/g) ?? []).filter((row) => row.length);
  if (cells.length > 1) return { cells };
  if (cells[0]?.length !== 4) {
    throw new Refusal(
      ngettext(
        "This is a flat list of {count} number. Put each row in its own brackets.",
        "This is a flat list of {count} numbers. Put each row in its own brackets.",
        list.items.length,
      ),
    );
  }
  return {
    cells: [cells[0].slice(0, 2), cells[0].slice(2)],
    layout: gettext("The list was read as TN, FP, FN, TP, the order of scikit-learn’s ravel()."),
  };
}

/** @param {Group} mapping @returns {Grid} */
function fromMapping(mapping) {
  const fields = new Map(entries(mapping));
  const values = [...fields.values()];
  if (values.length && values.every((value) => isGroup(value) && value.bracket === "{")) {
    return fromMappings(entries(mapping));
  }
  const matrices = values
    .filter(isGroup)
    .filter(({ bracket, items }) => bracket !== "{" && items.some(isGroup));
  if (matrices.length > 1) throw new Refusal(MANY_MATRICES);
  if (!matrices.length)
    throw new Refusal(gettext("No key between “{” and “}” holds a list of rows."));
  const cells = rowsOf(matrices[0]);
  const [down, across] = [LABEL_KEYS, ["columns"]].map((keys) =>
    keys.map((key) => fields.get(key)).find(isGroup),
  );
  return {
    cells,
    rowLabels: namesIn(down, cells.length),
    columnLabels: namesIn(across, cells[0].length),
    layout: across ? undefined : ARRAY,
  };
}

/** @param {[string, Literal][]} outer @returns {Grid} */
function fromMappings(outer) {
  const rows = outer.map(([, row]) => new Map(entries(/** @type {Group} */ (row))));
  const columnLabels = [...rows[0].keys()];
  const odd = rows.findIndex((row) => row.size !== columnLabels.length);
  if (odd >= 0)
    throw new Refusal(
      gettext("{name} has other keys than the first row.", { name: quoted(outer[odd][0]) }),
    );
  return {
    cells: rows.map((row) => columnLabels.map((label) => word(row.get(label) ?? ""))),
    rowLabels: outer.map(([label]) => label),
    columnLabels,
    notes: [
      gettext("The outer keys were taken as rows. PyCM makes them actual, and pandas the columns."),
    ],
  };
}

/** @param {Group | undefined} list @param {number} size */
function namesIn(list, size) {
  if (!list || list.items.length === size) return list?.items.map(word);
  throw new Refusal(
    gettext("There are {found} class names where {size} are needed.", {
      found: list.items.length,
      size,
    }),
  );
}

/** @param {Group} list */
function rowsOf({ items }) {
  return items.map((row, i) => {
    if (isGroup(row) && row.bracket !== "{") return row.items.map(word);
    throw new Refusal(gettext("Row {row} is not a list of counts in brackets.", { row: i + 1 }));
  });
}

/** @param {Literal | undefined} item @returns {item is Group} */
function isGroup(item) {
  return typeof item === "object";
}
