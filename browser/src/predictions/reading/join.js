/** Two files as one table: joined on an id that both have, or else paired row by row. */

import { Refusal } from "../../text/refusal.js";
import { counted, listed, quoted } from "../../text/wording.js";
import { Question } from "../choices.js";
import { meaning } from "./cells.js";
import { meaningsOf, takeRows } from "./column.js";
import { isModel } from "./column-names.js";

/**
 * @import { Column } from "./column.js"
 * @import { Table } from "./table.js"
 * @typedef {ReturnType<typeof matchBy>} Match
 */

const LETTER = /[a-z]/i;

/** @param {Table} first @param {Table} second @param {string | null | undefined} chosen @returns {Table} */
export function join(first, second, chosen) {
  const pairs = sharedColumns(first.columns, second.columns);
  const matches = pairs.filter(([own]) => !own.fractional && !isModel(own)).map(match);
  const usable = matches.filter(({ repeated, rows }) => !repeated && rows.length);
  const named = usable.find(({ name }) => name === chosen);
  const by = chosen === undefined ? findId(matches, usable, first.length) : named;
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

/** Letter case and stray spaces are ignored only if ids are left over in both files. @param {Column[]} columns */
function match(columns) {
  const exact = matchBy(columns, (text) => (LETTER.test(text) ? text : meaning(text)));
  return exact.unmatched.every(({ length }) => length) ? matchBy(columns, meaning) : exact;
}

/** The rows at which two columns hold the same value. @param {Column[]} columns @param {typeof meaning} read */
function matchBy(columns, read) {
  const [own, other] = columns.map((column) => meaningsOf(column, read));
  const { codes, size } = numbered([own, other]);
  const [rowOf, otherRowOf] = codes.map((each) => lastRows(each, size));
  const repeats = [rowOf, otherRowOf].map((last, side) => firstRepeat(codes[side], last));
  const { rows, otherRows } = inBoth(codes[0], rowOf, otherRowOf);
  /** @param {unknown[]} values @param {number} side */
  const unmatched = (values, side) =>
    values.length === rows.length
      ? []
      : values.filter((_, row) => (side ? rowOf : otherRowOf)[codes[side][row]] < 0);
  return {
    name: columns[0].name,
    otherKey: columns[1].key,
    isNamed: columns[0].hint === "id",
    repeated: String(own[repeats[0]] ?? other[repeats[1]] ?? ""),
    varies: codes.every(hasTwoValues),
    inOrder: areSame(codes[0], codes[1]),
    rows,
    otherRows,
    unmatched: [own, other].map(unmatched),
  };
}

/** @param {Int32Array} codes @param {Int32Array} lastRowOf */
function firstRepeat(codes, lastRowOf) {
  for (let row = 0; row < codes.length; row++) {
    if (codes[row] > 0 && lastRowOf[codes[row]] !== row) return row;
  }
  return -1;
}

/** In the order of the first file. @param {Int32Array} codes @param {Int32Array} rowOf @param {Int32Array} otherRowOf */
function inBoth(codes, rowOf, otherRowOf) {
  const [rows, otherRows] = [new Int32Array(codes.length), new Int32Array(codes.length)];
  let length = 0;
  for (let row = 0; row < codes.length; row++) {
    if (rowOf[codes[row]] !== row || otherRowOf[codes[row]] < 0) continue;
    rows[length] = row;
    otherRows[length++] = otherRowOf[codes[row]];
  }
  return { rows: rows.subarray(0, length), otherRows: otherRows.subarray(0, length) };
}

/** @param {Int32Array} codes */
function hasTwoValues(codes) {
  const first = codes.find(Boolean);
  return codes.some((code) => code > 0 && code !== first);
}

/**
 * Each value as a number; a missing one is 0. For a million ids a Map is far slower, waiting
 * for memory at each. Here hashes are numbered first, and only then are the values compared.
 * @param {unknown[][]} lists
 */
function numbered(lists) {
  const known = /** @type {unknown[]} */ ([null]);
  const size = Math.ceil(1.2 * (lists[0].length + lists[1].length)) + 1;
  /** In each, a code and then its hash. */
  const slots = new Int32Array(2 * size);
  /** Missing values, and the few whose hash another had first. @type {Map<unknown, number>} */
  const displaced = new Map([null, Number.NaN].map((missing) => [missing, 0]));
  const codes = lists.map((values) => {
    const own = new Int32Array(values.length);
    for (let row = 0; row < own.length; row++) own[row] = hashOf(`${values[row]}`);
    for (let row = 0; row < own.length; row++) {
      let slot = 2 * ((own[row] >>> 1) % size);
      while (slots[slot] && slots[slot + 1] !== own[row]) slot = (slot + 2) % slots.length;
      slots[slot + 1] = own[row];
      own[row] = slots[slot] ||= known.push(values[row]) - 1;
    }
    for (let row = 0; row < own.length; row++) {
      const value = values[row];
      if (value !== null && known[own[row]] === value) continue;
      if (!displaced.has(value)) displaced.set(value, known.push(value) - 1);
      own[row] = displaced.get(value) ?? 0;
    }
    return own;
  });
  return { codes, size: known.length };
}

/** FNV-1a, with its high bits folded into the low ones. @param {string} text */
function hashOf(text) {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return hash ^ (hash >>> 15);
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
  const { name = "", repeated = "" } = failed ?? {};
  const fault = repeated ? `has ${quoted(repeated)} twice` : "has no value in both files";
  const cause = best ? "" : `${quoted(name)} ${fault}. `;
  options.push([{ id: null }, "Row by row"]);
  throw new Question(`${cause}How do the files’ rows pair up?`, options);
}

/** Each model's file may hold the truth, but it must be the same truth. @param {Table} table @param {Column[]} first @param {Column[]} second */
function requireOneTruth({ name, lineOf }, first, second) {
  for (const pair of sharedColumns(first, second)) {
    if (pair[0].hint !== "truth" && pair[0].hint !== "label") continue;
    const [own, other] = pair.map((column) => meaningsOf(column));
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
  const matched = counted(rows.length, "row");
  return [`The files are joined on ${quoted(name)}, which matches ${matched}.`, ...left];
}
