/** The predictions calculator's reading of files, without a page. */

import { Analysis } from "../src/predictions/analyse.js";

/**
 * Reads one text or several. Each of `answers` is the start of the option to take when asked.
 * `roles` has columns' names.
 */
export async function read(texts, { choices = {}, layout = {}, roles = {}, answers = [] } = {}) {
  const uploads = [texts].flat().map((text, id) => ({
    id,
    file: text instanceof File ? text : new File([text], "abc"[id]),
    layout: { ...layout },
  }));
  const analysis = new Analysis();
  const request = { uploads, choices: { ...choices }, thresholds: [] };
  let { findings, cases } = await analysis.read(request);
  for (const [role, name] of Object.entries(roles)) {
    request.choices[role] = findings.columns.find((column) => column.name === name)?.key ?? null;
    ({ findings, cases } = await analysis.read(request));
  }
  for (const answer of answers) {
    const stray = findings.reading.unmatched?.find(({ meant }) => meant === undefined);
    if (findings.counts) throw new Error(`there was a result before the answer ${answer}`);
    if (stray) request.choices.mapping = { ...request.choices.mapping, [stray.key]: answer };
    else {
      const { options, upload } = findings.obstacle;
      const [change] = options.find(([, label]) => label.startsWith(answer));
      Object.assign(uploads[upload]?.layout ?? request.choices, change);
    }
    ({ findings, cases } = await analysis.read(request));
  }
  const { counts, reading, obstacle } = findings;
  const named = Object.entries(findings.roles).filter(([, column]) => column);
  return {
    cases,
    counts,
    labels: counts?.labels,
    cells: counts?.cells.flat(2),
    roles: named.map(([role, { name }]) => `${role}=${name}`).join(" "),
    said: [...reading.notes, ...reading.warnings].join(" "),
    obstacle: obstacle?.text ?? (counts ? undefined : "Which class does each label mean?"),
  };
}

/** The matrix of two lists of labels, or why there is none. */
export async function classesOf(actual, predicted) {
  const cell = (label) => `"${String(label ?? "").replaceAll('"', '""')}"`;
  const lines = actual.map((label, row) => `${cell(label)},${cell(predicted[row])}\n`);
  const { counts, obstacle, said } = await read(`actual,predicted\n${lines.join("")}`);
  const rows = counts?.cells.map((plane) => plane.flat());
  return { labels: counts?.labels, rows, refusal: obstacle, said };
}
