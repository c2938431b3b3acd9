/** An xlsx workbook. */

import readWorkbook from "read-excel-file/universal";
import { Refusal } from "../../../text/refusal.js";
import { quoted } from "../../../text/wording.js";
import { Question } from "../../choices.js";
import { LIMITS } from "../../limits.js";
import { batchesOf, cellOf } from "../cells.js";

/** @param {import("../../choices.js").Upload} upload @returns {Promise<import("../table.js").Source>} */
export async function open({ id, file, layout }) {
  if (file.size > LIMITS.workbookBytes) {
    throw new Refusal(`A workbook may have ${LIMITS.workbookBytes / 1e6} MB. Save it as CSV.`);
  }
  const all = await readWorkbook(file).catch(() => {
    throw new Refusal(`${quoted(file.name)} is an archive, but no xlsx workbook. Unpack it.`);
  });
  const filled = all.filter(({ data }) => data.length);
  const sheets = filled.map(({ sheet }) => sheet);
  if (sheets.length > 1 && !layout.sheet) {
    const text = `Which sheet of ${quoted(file.name)} holds the cases?`;
    throw new Question(
      text,
      sheets.map((sheet) => [{ sheet }, sheet]),
      id,
    );
  }
  const { sheet, data } = filled.find((each) => each.sheet === layout.sheet) ?? filled[0] ?? all[0];
  const batches = batchesOf((row) => data[row].map(cellOf), 0, data.length, data.length);
  const format = `sheet ${quoted(sheet)}`;
  return { format, layout: { ...layout, sheet }, sheets, notes: [], batches };
}
