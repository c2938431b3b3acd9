/** Whatever the text, each reader gives a reading, a question or a refusal. Links are in link.test.js. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { readMatrix } from "../src/input/paste.js";
import { readQuantity } from "../src/input/quantity.js";
import { readRows } from "../src/input/rows.js";
import { Refusal } from "../src/text/refusal.js";

const SEEDED = { seed: 1, numRuns: 300 };
const PASTES = ["pastes", "paste-forms", "print-outs"]
  .flatMap((name) =>
    JSON.parse(readFileSync(new URL(`../../tests/cases/${name}.json`, import.meta.url))),
  )
  .map(({ text }) => text);
const column = (name, unit) => ({ name, description: "", unit, range: [null, null] });
const COLUMNS = [column("year", ""), column("cash", "€")];

const junk = fc.constantFrom(
  ..." \t\n,;|&:=[](){}\"'\\/.-%019e€\u00a0\ud800",
  ...["", "Total", "TP=", "recall ", "1e999", "1/0", "nan", "__proto__", "\\multicolumn{0}{c}"],
);
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(4), junk), { minLength: 1, maxLength: 4 });

/** One of the texts, with junk in place of a few of its characters. */
const damaged = (texts) =>
  fc.tuple(fc.constantFrom(...texts), edits).map(([whole, changes]) =>
    changes.reduce((text, [place, lost, added]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + added + text.slice(at + lost);
    }, whole),
  );

test("a damaged paste gives a square matrix, a question or a cause", () => {
  const property = fc.property(damaged(PASTES), (text) => {
    const { reading, options, error } = readMatrix(text);
    assert.equal([reading, options, error].filter(Boolean).length, 1);
    for (const { matrix } of options ?? (reading ? [reading] : [])) {
      const sizes = [matrix.labels, matrix.rows, ...matrix.rows].map(({ length }) => length);
      assert.equal(new Set(sizes).size, 1);
    }
  });
  const examples = [["1,5;2\n34\nc,?,recall 4,25"], ["\n\\multicolumn{0}{c}&1"]];
  fc.assert(property, { ...SEEDED, examples });
});

test("damaged rows give a cell for each column, a question or a refusal", () => {
  const texts = ["year,cash\n0,-1200.5\n1,30", "0;-1.200,50 €\n1;30 €", "|year|cash|\n|0|1,200|"];
  const property = fc.property(damaged(texts), (text) => {
    try {
      const { rows, ambiguous } = readRows(text, COLUMNS);
      return ambiguous ? text.includes(ambiguous) : rows.every((row) => row.length === 2);
    } catch (error) {
      return error instanceof Refusal;
    }
  });
  fc.assert(property, SEEDED);
});

test("a damaged number gives a finite value or a cause", () => {
  const texts = damaged(["1,000", "-1.200,50 €", "6.674e-11", "1/3", "5 %"]);
  const property = fc.property(texts, fc.constantFrom(".", ",", null), (text, mark) => {
    const { value, error } = readQuantity(COLUMNS[1], text, mark);
    return error ? !value : Number.isFinite(Number(value));
  });
  fc.assert(property, SEEDED);
});

// A pattern that backtracks would take minutes over these.
for (const [before, repeated, after, cause] of [
  ["4", ";", "0 10 30 920", /at most 500 lines/],
  ["a\n", "\\\\", "\nb", /No rows of counts/],
  ["", "1 ", "\n1 2", /100 classes/],
  ["[", "[1],", "]", /100 classes/],
  ["[0", "\n", "x", /at most 500 lines/],
  ["a\n", "&0", "&\tx y", /No rows of counts/],
  ["(1", "), t=", "\nx", /No rows of counts/],
  ["<-- classified as\n", " a = b\u2028", "", /at most 500 lines/],
  ["(row = reference; col = test)\n", " |x", "", /100 classes/],
]) {
  test(`${JSON.stringify(repeated)} repeated 130,000 times is refused`, () => {
    assert.match(readMatrix(before + repeated.repeat(130_000) + after).error, cause);
  });
}
