/** A file's first rows, and the controls for how it is written. */

import { range } from "d3-array";
import { html, nothing } from "lit-html";
import { choice, tick } from "../../elements/controls.js";
import { scroller } from "../../results/parts.js";
import { tableView } from "../../results/table-view.js";
import { ENCODINGS, MARKS } from "../choices.js";

const SHOWN = { columns: 20, length: 30 };

const TICKS = /** @type {const} */ ([
  ["hasHeader", "header", "The table’s first row names the columns"],
  ["hasFooter", "footer", "The last row is a summary, not a case"],
  ["quotes", "quotes", "Quotation marks enclose values"],
]);

/**
 * @param {import("../session.js").Session} session
 * @param {import("../choices.js").Upload} upload
 * @param {import("../reading/table.js").Preview} preview
 */
export function fileFormatView(session, upload, { rows, sheets = [], layout: found }) {
  const { id, file } = upload;
  // The reader's answers show at once, before the file has been read again.
  const layout = { ...found, ...upload.layout };
  const width = Math.min(SHOWN.columns, Math.max(...rows.map(({ length }) => length)));
  const [head, ...body] = rows.map((row) =>
    range(width).map((at) => row[at]?.trim().slice(0, SHOWN.length) || "–"),
  );
  /** @param {"encoding" | "mark" | "sheet"} name @param {string} label @param {[string | null, string][]} options */
  const menu = (name, label, options) =>
    layout[name] !== undefined && options.length > 1
      ? choice({ name, label, options, value: layout[name] }, (value) =>
          session.setLayout(id, { [name]: value }),
        )
      : nothing;
  /** @param {string[]} names @returns {[string, string][]} */
  const plain = (names) => names.map((name) => [name, name]);
  return html`${scroller(`First rows of ${file.name}`, tableView(head, body))}
    ${TICKS.map(([key, name, label]) =>
      layout[key] === undefined
        ? nothing
        : tick({ name, label, value: layout[key] }, (value) =>
            session.setLayout(id, { [key]: value }),
          ),
    )}
    <div class="vg-choices">
      ${menu("mark", "Decimal mark", layout.mark ? MARKS : [[null, "Not known"], ...MARKS])}
      ${menu("encoding", "Encoding", plain(ENCODINGS))} ${menu("sheet", "Sheet", plain(sheets))}
    </div>`;
}
