/** A Parquet file, read a group of rows at a time. Its rows stand for lines. */

import { parquetScan, parquetSchema } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { Refusal } from "../../../text/refusal.js";
import { quoted } from "../../../text/wording.js";
import { batchesOf, cellOf } from "../cells.js";

/** @param {import("../../choices.js").Upload} upload @returns {Promise<import("../table.js").Source>} */
export async function open({ file }) {
  /** @returns {never} */
  const refuse = () => {
    throw new Refusal(`${quoted(file.name)} is a Parquet file that is damaged or cut short.`);
  };
  /** A blob would make do with whatever part of a wrong range it has. @param {number} start */
  const slice = (start, end = file.size) =>
    start >= 0 && start <= end && end <= file.size
      ? file.slice(start, end).arrayBuffer()
      : refuse();
  const scan = await parquetScan({ file: { byteLength: file.size, slice }, compressors }).catch(
    refuse,
  );
  const names = parquetSchema(scan.metadata).children.map(({ element }) => element.name);
  const length = Number(scan.metadata.num_rows);
  if ((scan.ranges.at(-1)?.rowEnd ?? 0) !== length) refuse();
  async function* batches() {
    for (const { rowStart, rowEnd } of scan.ranges) {
      const read = async (/** @type {string} */ column) =>
        scan.readColumn({ column, rowStart, rowEnd });
      const columns = await Promise.all(names.map(read)).catch(refuse);
      if (columns.some((values) => values.length !== rowEnd - rowStart)) refuse();
      // `map` would make a function for each row, and take longer.
      const rowAt = (/** @type {number} */ row) => {
        const cells = new Array(columns.length);
        for (let at = 0; at < cells.length; at++) cells[at] = cellOf(columns[at][row - rowStart]);
        return cells;
      };
      yield* batchesOf(rowAt, rowStart, rowEnd, length);
    }
  }
  return { format: "Parquet", layout: {}, notes: [], names, batches: batches() };
}
