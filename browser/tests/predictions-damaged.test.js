/** A damaged file gives a question, a refusal, or a result that accounts for its rows. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { read } from "./predictions.js";

/** pandas wrote the same cases in each format, and gave this table of them. */
const [ROWS, MATRIX] = [40, [7, 9, 12, 12]];
const OPTIONS = { seed: 1, numRuns: 60 };

/** The rows that are counted or are listed as left out. */
function accountedFor({ counts, said }) {
  const left = [...said.matchAll(/Left out[^.]*?: (\d+) row/g)];
  return left.reduce((total, [, rows]) => total + Number(rows), counts.rows);
}

for (const [format, isText] of [
  ["csv", true],
  ["jsonl", true],
  ["parquet", false],
  ["xlsx", false],
]) {
  const bytes = readFileSync(new URL(`files/cases.${format}`, import.meta.url));
  const place = fc.noBias(fc.nat(bytes.length - 1));

  test(`an intact ${format} file gives the matrix`, async () => {
    assert.deepEqual((await read(bytes)).cells, MATRIX);
  });

  test(`one wrong byte in a ${format} file loses no other row`, () => {
    const property = fc.asyncProperty(place, fc.nat(255), async (at, byte) => {
      const result = await read(bytes.with(at, byte));
      if (result.obstacle) return;
      // In text, the byte may end a line or join two.
      assert.ok(Math.abs(accountedFor(result) - ROWS) <= Number(isText), result.said);
    });
    return fc.assert(property, OPTIONS);
  });

  test(`a ${format} file that is cut short gives no more than the lines that are left`, () => {
    const property = fc.asyncProperty(place, async (length) => {
      const kept = bytes.subarray(0, length);
      const result = await read(kept);
      if (result.obstacle) return;
      const lines = kept.toString().trim().split("\n").length - Number(format === "csv");
      assert.equal(accountedFor(result), isText ? lines : ROWS);
    });
    return fc.assert(property, OPTIONS);
  });
}
