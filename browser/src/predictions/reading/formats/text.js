/** A file's text, a piece at a time. */

import { Refusal } from "../../../text/refusal.js";
import { grouped, quoted } from "../../../text/wording.js";
import { ENCODINGS, Question } from "../../choices.js";
import { LIMITS } from "../../limits.js";

/** @import { Upload } from "../../choices.js" */

const SAMPLE_BYTES = 2 ** 16;
const READ_BYTES = 2 ** 20;
// Small pieces keep rows short-lived, which makes garbage collection cheap.
const PIECE_BYTES = 2 ** 14;

/** @param {Upload} upload */
export async function encodingOf({ file, layout }) {
  if (layout.encoding) return layout.encoding;
  const bytes = new Uint8Array(await file.slice(0, SAMPLE_BYTES).arrayBuffer());
  if (!/[\0\ufffd]/.test(new TextDecoder().decode(bytes, { stream: true }))) return "UTF-8";
  const ranked = (await import("chardet")).default.analyse(bytes);
  const names = ranked.map(({ name }) => name.replace(/^ISO-8859-1$/, "windows-1252"));
  return names.find((name) => ENCODINGS.includes(name)) ?? "windows-1252";
}

/** The text, with every line ending as "\n". @param {Upload} upload @param {string} encoding */
export async function* pieces(upload, encoding) {
  const { file } = upload;
  const decoder = new TextDecoder(encoding);
  let afterReturn = false;
  const read = (/** @type {number} */ start) => file.slice(start, start + READ_BYTES).arrayBuffer();
  for (let start = 0, next = read(0); start < file.size; start += READ_BYTES) {
    const bytes = new Uint8Array(await next);
    // The browser fetches the next bytes while these are parsed.
    next = read(start + READ_BYTES);
    for (let offset = 0; offset < bytes.length; offset += PIECE_BYTES) {
      const piece = bytes.subarray(offset, offset + PIECE_BYTES);
      const progress = (start + offset + piece.length) / file.size;
      const decoded = decoder.decode(piece, { stream: progress < 1 });
      if (!upload.layout.encoding) requireLegible(decoded, upload, encoding);
      const text = afterReturn && decoded[0] === "\n" ? decoded.slice(1) : decoded;
      afterReturn = decoded.endsWith("\r");
      yield { text: text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text, progress };
    }
  }
}

/** @param {string} text @param {Upload} upload @param {string} encoding */
function requireLegible(text, { id, file }, encoding) {
  // U+0A00 is a line break in UTF-16 that has lost or gained a byte, and would hide its lines.
  if (!["\ufffd", "\0", "\u0a00"].some((sign) => text.includes(sign))) return;
  throw new Question(
    `${quoted(file.name)} is not all ${encoding} text. Unpack it if it is an archive, and save an ` +
      "old workbook as xlsx. If it is text, which encoding has it?",
    ENCODINGS.map((other) => [{ encoding: other }, other]),
    id,
  );
}

/** @param {number} line */
export const overlong = (line) =>
  new Refusal(`Line ${line} runs past the limit of ${grouped(LIMITS.lineLength)} characters.`);
