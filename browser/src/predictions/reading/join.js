/** Two files as one table: joined on an id that both have, or else paired row by row. */

import { Refusal } from "../../text/refusal.js";
import { counted, listed, quoted } from "../../text/wording.js";
import { Question } from "../choices.js";
import { meaningsOf, takeRows } from "./column.js";
import { isModel } from "./column-names.js";

/**
 * @import { Column } from "./column.js"
 * @import { Table } from "./table.js"
 * @typedef {ReturnType<typeof match>} Match
 */

/** @param {Table} first @param {Table} second @param {string | null | undefined} chosen @returns {Table} */
export function join(first, second, chosen) {
  const pairs = sharedColumns(first.columns, second.columns);
  const matches = pairs.filter(([own]) => !own.fractional && !isModel(own)).map(match);
  const usable = matches.filter(({ repeated, rows }) => !repeated && rows.length);
  const by =
    chosen === undefined
      ? findId(matches, usable, first.length)
      : usable.find(({ name }) => name === chosen);
  if (!by && first.length !== second.length) {
    throw new Refusal(
      `The files differ in length (${counted(first.length, "row")} in ${first.name}, ` +
        `${second.length} in ${second.name}) and share no id to join them on.`,
    );
  }
  const own = first.columns.map((column) => (by ? takeRows(column, by.rows) : column));
  const others = second.columns
    .filter(({ key }) => key !== by?.otherKey)
    .map((column) => (by ? takeRows(column, by.otherRows) : column));
  const notes = by ? joinNotes(by, [first, second]) : ["The files are paired row by row."];
  /** @type {Table} */
  const joined = {
    ...first,
    columns: [...own, ...others],
    length: by?.rows.length ?? first.length,
    lineOf: (row) => first.lineOf(by ? by.rows[row] : row),
    notes: [...first.notes, ...second.notes, ...notes],
    join: { id: by?.name ?? null, ids: usable.map(({ name }) => name) },
  };
  if (own.some(isModel) && others.some(isModel)) requireOneTruth(joined, own, others);
  return joined;
}

/** The columns that have the same name. Two lone ids count too, whatever they are called. @param {Column[]} first @param {Column[]} second */
function sharedColumns(first, second) {
  const [ids, otherIds] = [first, second].map((all) => all.filter(({ hint }) => hint === "id"));
  return first.flatMap((own) => {
    const namesake = second.find(({ name }) => name.toLowerCase() === own.name.toLowerCase());
    const other =
      namesake ?? (own === ids[0] && ids.length + otherIds.length === 2 ? otherIds[0] : null);
    return other ? [[own, other]] : [];
  });
}

/** The rows at which two columns hold the same value. @param {Column[]} columns */
function match(columns) {
  const [own, other] = columns.map(meaningsOf);
  const { codes, size } = numbered([own, other]);
  const [rowOf, otherRowOf] = codes.map((each) => lastRows(each, size));
  const repeats = [rowOf, otherRowOf].map((last, side) =>
    codes[side].findIndex((code, row) => code > 0 && last[code] !== row),
  );
  const rows = rowOf.filter((row, code) => row >= 0 && otherRowOf[code] >= 0);
  return {
    name: columns[0].name,
    otherKey: columns[1].key,
    isNamed: columns[0].hint === "id",
    repeated: String(own[repeats[0]] ?? other[repeats[1]] ?? ""),
    varies: [rowOf, otherRowOf].every((last) => last.filter((row) => row >= 0).length > 1),
    inOrder: areSame(codes[0], codes[1]),
    rows,
    otherRows: rows.map((row) => otherRowOf[codes[0][row]]),
    unmatched: [
      own.filter((_, row) => otherRowOf[codes[0][row]] < 0),
      other.filter((_, row) => rowOf[codes[1][row]] < 0),
    ],
  };
}

/** Each value as a number, in order of first appearance, so that it is looked up only once. A missing one is 0. @param {unknown[][]} lists */
function numbered(lists) {
  const known = /** @type {Map<unknown, number>} */ (new Map([[null, 0]]));
  const codes = lists.map((values) =>
    new Int32Array(values.length).map(
      (_, row) => known.get(values[row]) ?? known.set(values[row], known.size).size - 1,
    ),
  );
  return { codes, size: known.size };
}

/** The last row of each code, or −1. @param {Int32Array} codes @param {number} size */
function lastRows(codes, size) {
  const rows = new Int32Array(size).fill(-1);
  for (let row = 0; row < codes.length; row++) if (codes[row]) rows[codes[row]] = row;
  return rows;
}

/** @param {Int32Array} a @param {Int32Array} b */
const areSame = (a, b) => a.length === b.length && a.every((value, at) => value === b[at]);

/**
 * An id has a different value in every row, and is either called one or matches every row. So a
 * model's id or the time of a run is none, and a row number gives way to a true id.
 * @param {Match[]} matches @param {Match[]} usable @param {number} length
 */
function findId(matches, usable, length) {
  const ranks = [
    usable.filter(({ isNamed, inOrder }) => isNamed && !inOrder),
    usable.filter(({ rows, inOrder }) => rows.length === length && length > 3 && !inOrder),
    usable.filter(({ isNamed }) => isNamed),
  ];
  const [best, ...others] = ranks.find((each) => each.length) ?? [];
  const failed = matches.find(({ isNamed, varies, inOrder }) => isNamed && varies && !inOrder);
  if (best ? others.every(({ otherRows }) => areSame(otherRows, best.otherRows)) : !failed)
    return best;
  /** @type {Question["options"]} */
  const options = usable.map(({ name }) => [{ id: name }, `Join on ${name}`]);
  const fault = failed?.repeated
    ? `has ${quoted(failed.repeated)} twice`
    : "has no value in both files";
  const cause = best ? "" : `${quoted(failed?.name ?? "")} ${fault}. `;
  throw new Question(`${cause}How do the files’ rows pair up?`, [
    ...options,
    [{ id: null }, "Row by row"],
  ]);
}

/** Each model's file may hold the truth, but it must be the same truth. @param {Table} table @param {Column[]} first @param {Column[]} second */
function requireOneTruth({ name, lineOf }, first, second) {
  for (const pair of sharedColumns(first, second)) {
    if (pair[0].hint !== "truth" && pair[0].hint !== "label") continue;
    const [own, other] = pair.map(meaningsOf);
    const row = own.findIndex((value, at) => value !== other[at]);
    if (row < 0) continue;
    throw new Refusal(
      `The files do not list the same cases: ${quoted(pair[0].name)} is ${quoted(`${own[row] ?? ""}`)} ` +
        `on line ${lineOf(row)} of ${name}, but ${quoted(`${other[row] ?? ""}`)} in the ` +
        "other file. Give both an id, or sort them the same way.",
    );
  }
}

/** @param {Match} by @param {Table[]} tables */
function joinNotes({ name, rows, unmatched }, tables) {
  const left = unmatched.flatMap((ids, side) => {
    const first = ids.slice(0, 5).map((id) => quoted(`${id ?? ""}`));
    const which = `${counted(ids.length, "row")} of ${tables[side].name} (${listed(first, ids.length)})`;
    return ids.length ? [`Left out for want of a match in the other file: ${which}.`] : [];
  });
  return [
    `The files are joined on ${quoted(name)}, which matches ${counted(rows.length, "row")}.`,
    ...left,
  ];
}
