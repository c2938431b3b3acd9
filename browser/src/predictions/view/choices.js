/** How the files were read, with a control to overrule each part of it. */

import { html, nothing } from "lit-html";
import { choice, tick } from "../../elements/controls.js";
import { fold } from "../../results/parts.js";
import { listed, quoted } from "../../text/wording.js";
import { fileFormatView } from "./file-format.js";

/**
 * @import { Findings, ColumnSummary } from "../analyse.js"
 * @import { Role } from "../choices.js"
 * @import { Session } from "../session.js"
 */

/** @type {[Role, string, (column: ColumnSummary) => boolean][]} */
const ROLES = [
  ["truth", "Actual class", () => true],
  ["prediction", "Predicted class", () => true],
  ["score", "Score", ({ numeric }) => numeric],
  ["weight", "Weight", ({ numeric }) => numeric],
  ["rival", "Second model", () => true],
  ["rivalScore", "Second model’s score", ({ numeric }) => numeric],
  ["group", "Group by", ({ mayGroup }) => mayGroup],
];

/** @param {Session} session @param {Findings} findings */
export function choicesView(session, findings) {
  const { reading, previews, columns, obstacle } = findings;
  const open = Boolean(obstacle?.options || reading.unmatched?.some(({ meant }) => !meant));
  const layouts = previews.map(
    (preview, at) => session.uploads[at] && fileFormatView(session, session.uploads[at], preview),
  );
  const controls = [
    columns.length ? ROLES.map((role) => roleChoice(session, findings, role)) : nothing,
    positiveChoice(session, reading),
    idChoice(session, findings),
  ];
  return html`<div class="vg-choices">${controls}</div>
    <ul class="vg-notes" aria-label="How the data was read">
      ${reading.notes.map((note) => html`<li>${note}</li>`)}
      ${reading.warnings.map((text) => html`<li class="vg-caution">${text}</li>`)}
    </ul>
    ${switches(session, reading)}
    ${previews.length ? fold("First rows and file format", [layouts, scoredClasses(session, reading)], { open }) : nothing}`;
}

/** With its file's name, where another file has a column of this name. @param {Session} session @param {ColumnSummary} column */
export function columnName({ uploads, findings }, { name, upload }) {
  const isShared = findings?.columns.some(
    (other) => other.name === name && other.upload !== upload,
  );
  return isShared ? `${name} in ${uploads.find(({ id }) => id === upload)?.file.name}` : name;
}

/** @param {Session} session @param {Findings} findings @param {(typeof ROLES)[number]} role */
function roleChoice(session, { columns, roles, reading }, [name, label, suits]) {
  if (name === "rivalScore" && !reading.rivalPredictsClasses) return nothing;
  const value = roles[name]?.key ?? null;
  const offered = columns.filter((column) => column.key === value || suits(column));
  const taken = [roles.truth, name === "score" ? undefined : (roles.prediction ?? roles.score)];
  if (name === "rivalScore") taken.push(roles.score, roles.rival);
  const isNeeded = value || name === "truth" || name === "prediction";
  if (!isNeeded && offered.every((column) => taken.includes(column))) return nothing;
  /** @type {[string | null, string][]} */
  const options = offered.map((column) => [column.key, columnName(session, column)]);
  if (name !== "truth" || !value) options.unshift([null, "None"]);
  return choice({ name, label, options, value }, (key) => session.assign(name, key));
}

/** @param {Session} session @param {Findings["reading"]} reading */
function positiveChoice(session, { classes, positive, needsPositive }) {
  if (!classes || positive === undefined) return nothing;
  /** @type {[string | null, string][]} */
  const options = classes.map((label) => [label, label]);
  if (!needsPositive) options.unshift([null, "None: all classes"]);
  const value =
    session.choices.positive !== undefined && session.busy ? session.choices.positive : positive;
  return choice({ name: "positive", label: "Positive class", options, value }, (chosen) =>
    session.choose({ positive: chosen }),
  );
}

/** @param {Session} session @param {Findings} findings */
function idChoice(session, { join }) {
  if (!join?.ids.length) return nothing;
  /** @type {[string | null, string][]} */
  const options = join.ids.map((name) => [name, name]);
  options.push([null, "Row by row"]);
  return choice({ name: "id", label: "Join files on", options, value: join.id }, (id) =>
    session.choose({ id }),
  );
}

/** @param {Session} session @param {Findings["reading"]} reading */
function switches(session, { mergesTwins, missingWords = [], confidence, mayReverse }) {
  const { choices } = session;
  const words = listed(missingWords.map(quoted));
  const offered = /** @type {const} */ ([
    ["ignoreCase", "Merge classes that differ only in last zeros or letter case", mergesTwins],
    ["keepMissing", `Count ${words} as a class`, words ? false : undefined],
    ["confidence", "The score is the confidence in the predicted class", confidence],
    ["reversed", "Low scores mean positive", mayReverse ? false : undefined],
  ]);
  return offered.map(([name, label, found]) =>
    found === undefined
      ? nothing
      : tick({ name, label, value: choices[name] ?? found }, (value) =>
          session.choose({ [name]: value }),
        ),
  );
}

/** Choosing a class for a column swaps it with the column that had that class. @param {Session} session @param {Findings["reading"]} reading */
function scoredClasses(session, { scoredClasses: columnSets = [], classes = [] }) {
  /** @type {[string, string][]} */
  const options = classes.map((label) => [label, label]);
  const fields = columnSets.flatMap((classColumns) =>
    classColumns.map(({ key, name, label: value }) =>
      choice({ name: "scored", label: `${quoted(name)} is for`, options, value }, (chosen) => {
        const swapped = classColumns.map((each) => [
          each.key,
          each.key === key ? chosen : each.label === chosen ? value : each.label,
        ]);
        const scoredClasses = { ...session.choices.scoredClasses, ...Object.fromEntries(swapped) };
        session.choose({ scoredClasses });
      }),
    ),
  );
  return fields.length ? html`<div class="vg-choices">${fields}</div>` : nothing;
}
