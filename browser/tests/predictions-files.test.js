import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { Analysis } from "../src/predictions/analyse.js";
import { numberIn } from "../src/predictions/reading/cells.js";
import { openSource } from "../src/predictions/reading/table.js";
import { read } from "./predictions.js";

const CLEAN = "actual,score\nyes,0.9\nyes,0.6\nyes,0.5\nyes,0.25\nno,0.7\nno,0.4\nno,0.1\n";
const [HEADER, ...ROWS] = CLEAN.trim().split("\n");
const lines = (...rows) => `${rows.flat().join("\n")}\n`;
const numbered = (prefix) => ROWS.map((row, at) => `${prefix(at)},${row}`);
const european = (text) => text.replaceAll(",", ";").replaceAll(".", ",");

const SAVED = {
  clean: CLEAN,
  tabs: CLEAN.replaceAll(",", "\t"),
  bars: CLEAN.replaceAll(",", "|"),
  spaces: CLEAN.replaceAll(",", " "),
  "semicolons and decimal commas": european(CLEAN),
  "decimal commas and no header": european(lines(ROWS)),
  "quoted decimal commas": CLEAN.replace(/0\.(\d+)/g, '"0,$1"'),
  percentages: CLEAN.replace(/0\.\d+/g, (score) => `${Math.round(100 * score)}%`),
  "a byte-order mark": `\ufeff${CLEAN}`,
  "Windows line endings": CLEAN.replaceAll("\n", "\r\n"),
  "old Mac line endings": CLEAN.replaceAll("\n", "\r"),
  "no final line ending": CLEAN.trim(),
  "a title": `Results\n\n${CLEAN}`,
  "a padded title": `Results,\n,\n${CLEAN}`,
  "a title with a comma": `Screening, 2026\n${CLEAN}`,
  "a title and an unfamiliar name": lines("Lauf drei, Januar", "label,wert", ROWS),
  "a title and no header": lines("Results", ROWS),
  "a separator line": `sep=;\n${european(CLEAN)}`,
  "blank lines": `\n${CLEAN.replaceAll("\n", "\n \n")}`,
  "no header": lines(ROWS),
  "capital names": lines(HEADER.toUpperCase(), ROWS),
  quotes: CLEAN.replace(/[^,\n]+/g, '"$&"'),
  "quotes after spaces": CLEAN.replace(/,(.*)/g, ', "$1"'),
  "trailing separators": CLEAN.replaceAll("\n", ",,\n"),
  "trailing separators on the cases only": lines(
    HEADER,
    ROWS.map((row) => `${row},`),
  ),
  "a pandas index": lines(
    `,${HEADER}`,
    numbered((at) => at),
  ),
  "a pandas index and no names": lines(
    ",0,1",
    numbered((at) => at),
  ),
  "an index and no header": lines(numbered((at) => at + 1)),
  "R's row names": lines(
    HEADER,
    numbered((at) => `"r${at}"`),
  ),
  "swapped columns": CLEAN.replace(/(.*),(.*)/g, "$2,$1"),
  "a repeated header": lines(HEADER, ROWS.slice(0, 3), HEADER, ROWS.slice(3)),
  "a row of totals": `${CLEAN}Total,3.45\n`,
  "UTF-16": Buffer.from(`\ufeff${CLEAN}`, "utf16le"),
  "big-endian UTF-16": Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16(),
  "scores in brackets": CLEAN.replace(/0\.\d+/g, "[$&]"),
  "NumPy's header": `# ${CLEAN.replaceAll(",", " ")}`,
  "R's row names and spaces": lines(
    HEADER,
    numbered((at) => `"${at + 1}"`),
  ).replaceAll(",", " "),
  "JSON Lines": lines(ROWS.map((row) => row.replace(/(.*),(.*)/, '{"actual": "$1", "score": $2}'))),
  "a column with the model's name": lines(
    `model,${HEADER}`,
    numbered(() => "forest"),
  ),
  "a copy of the truth": lines(
    `F_y,${HEADER}`,
    numbered((at) => ROWS[at].split(",")[0]),
  ),
  "stray quotation marks between tabs": lines(
    `text,${HEADER}`,
    numbered((at) => ["a", '"b', "c", 'd"', "e", '"f', "g"][at]),
  ).replaceAll(",", "\t"),
  "quoted line breaks": lines(
    `text,${HEADER}`,
    numbered((at) => `"line\n${at}, and more"`),
  ),
  "unseen characters": CLEAN.replace("yes", "yes\u200b\u00a0"),
};

for (const [name, text] of Object.entries(SAVED)) {
  test(`a file with ${name} gives the same matrix`, async () => {
    const { labels, cells, obstacle } = await read(text);
    assert.equal(obstacle, undefined);
    assert.deepEqual(
      [labels, cells],
      [
        ["yes", "no"],
        [3, 1, 1, 2],
      ],
    );
  });
}

const UTF16 = Buffer.from(`\ufeff${CLEAN}`, "utf16le");
const ids = Array.from({ length: 1200 }, (_, at) => `c${at},${at % 2},1`);
const REFUSED = [
  ["nothing", "", /empty/],
  ["no rows", "actual,predicted\n", /no rows/],
  ["one column", "actual\n1\n0\n", /Two columns/],
  ["cases across the page", "1,0,1,0,1\n1,0,0,1,1\n", /across two rows/],
  ["named lists", "actual,a,b,a\npredicted,a,b,b\n", /across two rows/],
  ["a confusion matrix", "\tfraud\tok\nfraud\t40\t10\nok\t30\t920", /confusion matrix/],
  ["a matrix of numbered classes", "actual,0,1\n0,40,10\n1,30,920", /confusion matrix/],
  ["only gaps", "actual,predicted\n1,\n,0\n", /No row has/],
  [
    "a compressed file",
    Buffer.from([31, 139, 8, 0, 0, 0, 0, 0, 255, 254, 10]),
    /not all .* text. Unpack/,
  ],
  ["a zip file", "PK\x03\x04 and nothing else", /no xlsx workbook/],
  ["a JSON array", '[{"actual": 1, "predicted": 1}]', /Line 1 is not a JSON object/],
  ["four files", Array(4).fill(CLEAN), /at most 3 files/],
  [
    "a late change of encoding",
    Buffer.from(`y,pred\n${"a,b\n".repeat(2e4)}\xe9,a\n`, "latin1"),
    /not all UTF-8/,
  ],
  [
    "UTF-16 that is a byte out of step",
    Buffer.from([...UTF16.subarray(0, 70), 32, ...UTF16.subarray(70, -1)]),
    /not all UTF-16LE/,
  ],
  ["an extra field", `${CLEAN}no,0,3\n`, /Line 9 .* 3 fields/],
  ["an open quote", `${CLEAN}"no,0.3\nno,0.2\n`, /Line 9 opens a quotation/],
  ["a word for a score", `${CLEAN}"n\no",0.2\n\nno,high\n`, /Line 12 has “high”/],
  ["an infinite score", `${CLEAN}no,1e999\n`, /Line 9 .* not a finite/],
  ["a negative weight", "actual,predicted,weight\n1,1,2\n0,0,-1\n", /Line 3 .* negative/],
  ["a vast weight", "actual,predicted,weight\n1,1,2\n0,0,1e308\n", /Line 3 .* over/],
  ["an ambiguous weight", "actual;predicted;weight\n1;1;2\n0;0;1,500\n", /Line 3 .* decimal mark/],
  ["an endless line", `${CLEAN}${"x".repeat(1.2e6)}`, /Line 9 runs past/],
  ["too many columns", `${"1,".repeat(2001)}1\n`.repeat(3), /2,000/],
  ["many ids as labels", lines("id,y,pred", ids), /“id” has more .* ids/, { truth: "id" }],
  [
    "ids in both columns",
    lines(
      "actual,predicted",
      ids.map((_, at) => `class ${at},class ${at + 5000}`),
    ),
    /“actual” has more .* ids/,
  ],
  [
    "a few ids as labels",
    lines("id,y,pred", ids.slice(0, 20)),
    /“id” .* ids/,
    { prediction: "id" },
  ],
  [
    "101 classes",
    lines(
      "y,pred",
      ids.map((_, at) => `${at % 101},1`),
    ),
    /limit of 100 classes/,
  ],
  ["a shorter second file", [CLEAN, lines(HEADER, ROWS.slice(0, -1))], /7 rows in “a”, 6 in “b”/],
  ["a longer second file", [CLEAN, `${CLEAN}no,0.2\n`], /7 rows in “a”, 8 in “b”/],
  ["another order", [CLEAN, lines(HEADER, ROWS.toReversed())], /“yes” on line 2 of “a”, but “no”/],
];

for (const [name, texts, message, roles] of REFUSED) {
  test(`${name} gives no result, and the cause`, async () => {
    const { counts, obstacle } = await read(texts, { roles });
    assert.match(obstacle ?? "", message);
    assert.equal(counts, undefined);
  });
}

test("rare classes that look like column names are not taken for the header", async () => {
  const rows = ["class 1,class 2", "class 3,class 4", "class 5,class 5", "class 6,class 6"];
  const { counts } = await read(lines("actual,predicted", rows));
  assert.equal(counts.labels.length, 6);
});

/** A file that claims a size, and must be refused before more than its first megabytes are read. */
async function claiming(size, head) {
  const slice = (start, end) =>
    start > 2 ** 20 ? assert.fail("read on") : new Blob([head]).slice(start, end);
  const uploads = [{ id: 0, file: { name: "a", size, slice }, layout: {} }];
  return (await new Analysis().read({ uploads, choices: {}, thresholds: [] })).findings.obstacle
    .text;
}

test("files past a limit are refused from their start", async () => {
  const scores = Array.from({ length: 9000 }, (_, at) => `${at % 2},0.${at + 1000}`);
  const classes = Array.from({ length: 9000 }, (_, at) => `class ${at % 101},class 1`);
  assert.match(await claiming(2e9 + 1, ""), /2 GB/);
  assert.match(await claiming(2e8, lines("actual,pred", classes)), /limit of 100 classes/);
  assert.match(await claiming(2e8, lines("y,score", scores)), /limit is 10,000,000 rows/);
  assert.match(await claiming(2e9, `y,pred\n${"1,1\n".repeat(2e4)}`), /limit of 100,000,000/);
});

test("a score is the double nearest to what is written", () => {
  const numeral = fc.stringMatching(/^\d\.\d{1,18}$/);
  const property = fc.property(numeral, (text) => {
    assert.equal(numberIn(text, "."), Number(text));
    assert.equal(numberIn(text.replace(".", ","), ","), Number(text));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

for (const count of [5, 6, 255, 256, 257, 999, 1000, 1001]) {
  test(`a column of ${count} different scores keeps them all`, async () => {
    const scores = Array.from({ length: 2 * count }, (_, at) => ((at % count) + 1) / 2048);
    const { cases } = await read(
      lines(
        "y,score",
        scores.map((score, at) => `${at % 2},${score}`),
      ),
    );
    assert.deepEqual([...cases.models[0].scores.values], scores);
  });
}

const PROPOSED = [
  ["model,y,pred\nrf,1,1\nrf,0,0\nsvm,1,0\nsvm,0,0", "truth=y prediction=pred group=model"],
  ["y_pred,y_true\n1,0\n0,0", "truth=y_true prediction=y_pred"],
  ["Predicted label,Label\na,b\nb,b", "truth=Label prediction=Predicted label"],
  ["sex,kind,guess\nf,cat,cat\nm,dog,cat\nf,dog,dog", "truth=kind prediction=guess"],
  ["kind,prob_cat\ncat,0.8\ndog,0.3", "truth=kind score=prob_cat"],
  ["y,height,pred\n1,1.8,1\n0,1.6,1", "truth=y prediction=pred"],
  ["y,pred\n1,0.9\n0,0.2", "truth=y score=pred"],
  [`y,pred\n${"1,0\n".repeat(400)}1,0.7\n`, "truth=y score=pred"],
  ["y,score\n1,80\n0,20", "truth=y score=score"],
  ["y,prob_0,prob_1\n1,0.2,0.8\n0,0.9,0.1", "truth=y score=prob_1"],
  ["y,score_0,score_1\n1,0.2,0.8\n0,0.9,0.1", "truth=y score=score_1"],
  ["y,score_1,score_2\n2,0.7,0.8\n1,0.2,0.1", "truth=y score=score_1 rival=score_2"],
  ["y,model_v1.0,model_v2.0\n1,0.7,0.8\n0,0.2,0.1", "truth=y score=model_v1.0 rival=model_v2.0"],
  [
    "label,Scored Labels,Scored Probabilities\n1,1,0.9\n0,1,0.6\n0,0,0.1",
    "truth=label prediction=Scored Labels score=Scored Probabilities",
  ],
  ["y,pred,sample_weight,age\n1,1,2,30\n0,1,1,30", "truth=y prediction=pred weight=sample_weight"],
  [`y,pred,weight\n${"1,1,\n".repeat(400)}0,1,2\n`, "truth=y prediction=pred weight=weight"],
  [`y,pred,score\n${"1,1,\n".repeat(400)}0,0,0.2\n`, "truth=y prediction=pred score=score"],
  [
    `${'{"y": 1, "pred": 1}\n'.repeat(5000)}{"y": 0, "pred": 0, "score": 0.2}`,
    "truth=y prediction=pred score=score",
  ],
  [
    "y,cat,dog,pred\ncat,0.6,0.4,cat\ndog,0.3,0.7,dog\ncat,0.6,0.4,cat",
    "truth=y prediction=pred score=cat",
  ],
  ["y,model_1,model_2\n1,0.9,0.8\n0,0.2,0.1", "truth=y score=model_1 rival=model_2"],
  [
    "y,pred_a,pred_b,score_b,score_a\n1,1,0,0.4,0.9\n0,0,0,0.1,0.2",
    "truth=y prediction=pred_a score=score_a rival=pred_b rivalScore=score_b",
  ],
  [
    "y,pred_a,pred_b,score_b\n1,1,0,0.4\n0,0,0,0.1",
    "truth=y prediction=pred_a rival=pred_b rivalScore=score_b",
  ],
  [
    "y,pred_a,pred_b,score,risk\n1,1,0,0.9,0.4\n0,0,0,0.2,0.1",
    "truth=y prediction=pred_a score=score rival=pred_b",
  ],
  ["y,pred_a,pred_b\n1,1,0\n0,0,0", "truth=y prediction=pred_a rival=pred_b"],
  ["y,pred_a,pred_b\n1,1,1\n2,2,2\n2,3,2", "truth=y prediction=pred_a rival=pred_b"],
  ["actual,predicted,count\n1,1,40\n1,0,5", "truth=actual prediction=predicted weight=count"],
  ["true,pred\nTrue,True\nFalse,True", "truth=true prediction=pred"],
  ["actual,predicted\n1.5,1.5\n2,1.5", "truth=actual prediction=predicted"],
];

for (const [text, expected] of PROPOSED) {
  test(`${text.split("\n")[0]} is read as ${expected}`, async () => {
    const { roles, obstacle } = await read(text);
    assert.deepEqual([roles, obstacle], [expected, undefined]);
  });
}

const BOTH = "y,pred,score\n1,1,0.9\n0,0,0.2";
const SECOND_FILES = [
  ["both hold classes and scores", [BOTH, "pred,score\n1,0.8\n0,0.3"], [0.9, 0.8]],
  ["only the second holds scores", ["y,pred\n1,1\n0,1", BOTH], [undefined, 0.9]],
  ["only the second holds classes", ["y,score\n1,0.7\n0,0.6", BOTH], [0.9, 0.7]],
];

for (const [name, texts, expected] of SECOND_FILES) {
  test(`each model keeps its own scores when ${name}`, async () => {
    const { cases } = await read(texts);
    assert.deepEqual(
      cases.models.map(({ scores }) => scores?.values[0]),
      expected,
    );
  });
}

const IDS = {
  "in words": [(at) => `IMG_${at}.jpg`, (at) => `IMG_${at}.jpg`],
  "in two letter cases": [(at) => `IMG_${at}.jpg`, (at) => ` img_${at}.JPG`],
  "that differ only in letter case": Array(2).fill((at) => `${"aA"[at % 2]}${at >> 1}`),
  "as whole numbers and as decimals": [(at) => at, (at) => `${at}.0`],
};

for (const [name, [own, other]] of Object.entries(IDS)) {
  test(`files are joined on 3,000 ids ${name}`, async () => {
    const rows = (idOf) =>
      Array.from({ length: 3000 }, (_, at) => `${idOf(at)},${+(at % 3 === 0)}`);
    const files = [lines("id,y", rows(own)), lines("id,pred", rows(other).toReversed())];
    assert.deepEqual((await read(files)).cells, [1000, 0, 0, 2000]);
  });
}

test("ids with the same hash stay apart", async () => {
  const [a, b] = ["case-478212", "case-1221200"];
  const files = [
    lines("id,y", `${a},1`, `${b},0`, "c,0"),
    lines("id,pred", `${b},0`, "c,0", `${a},1`),
  ];
  assert.deepEqual((await read(files)).cells, [1, 0, 0, 2]);
});

test("nested values are classes of their own", async () => {
  const { labels } = await read(
    '{"y": {"a": 1}, "pred": {"a": 1}}\n{"y": {"toString": 2}, "pred": {"a": 1}}',
  );
  assert.deepEqual(labels.toSorted(), ['{"a":1}', '{"toString":2}']);
});

test("making the predicted column the actual one swaps the two", async () => {
  const { roles } = await read("y,pred\n1,0\n0,0", { roles: { truth: "pred" } });
  assert.equal(roles, "truth=pred prediction=y");
});

const TWINS = "y,pred\na,a\nA,a\nb,b\n";
const WORDS = "y,pred\nFraud,Fraud\nfraud,Fraud\nok,ok\n";
const GAPS = "y,pred\nEU,EU\nNA,NA\nEU,\nAS,EU\n";
const LABELS = [
  ["actual,pred\n1.1,1.1\n1.10,1.10\n1.2,1.2\n", {}, ["1.1", "1.10", "1.2"], /Kept apart/],
  [
    '{"y": 1, "pred": 1}\n{"y": 0, "pred": 0}\n{"y": NaN, "pred": 0}',
    {},
    ["1", "0"],
    /1 row \(line 3\)/,
  ],
  [TWINS, {}, ["A", "a", "b"], /letter case: “a” \(line 2\), “A” \(line 3\)/],
  [TWINS, { ignoreCase: true }, ["b", "a"], /Merged “A” with “a”/],
  [WORDS, {}, ["ok", "Fraud"], /Merged “fraud” with “Fraud”/],
  [WORDS, { ignoreCase: false }, ["Fraud", "fraud", "ok"], /Kept apart/],
  [GAPS, {}, ["EU", "AS"], /missing value \(“NA”\): 2 rows \(lines 3, 4\)/],
  [GAPS, { keepMissing: true }, ["AS", "EU", "NA"], /1 row \(line 4\)/],
  ["y,pred\n1,1\n0,0\n0,?\n", {}, ["0", "1", "?"], /never the actual class: “\?” \(line 4\)/],
  ["y,pred\n10,10\n9,9\n2,2\n", {}, ["2", "9", "10"], /^$/],
  ["y,pred\na,a\nb,b\nc,c\n", { positive: "b" }, ["b", "not b"], /against the rest/],
  ["y,pred\n1,0\n1,0\n", {}, ["1", "0"], /never the actual class/],
  ["y,prob_1\n-1,0.2\n1,0.9\n", {}, ["1", "-1"], /^$/],
  ["y,pred\nfraud,fraud\nnot fraud,fraud\n", {}, ["fraud", "not fraud"], /^$/],
  [Buffer.from("y,pred\nthé,thé\ncafé,thé\n", "latin1"), {}, ["thé", "café"], /^$/],
  ["y,pred\n1,1\n0\n0,0\n", {}, ["1", "0"], /Too few fields.* \(line 3\)/],
  ["y,pred\n0,0\n0,0\n", {}, ["1", "0"], /^$/],
  ["y,score\n0,0.9\n0,0.1\n", {}, ["1", "0"], /^$/],
  ["y,score\nfraud,0.9\nok,0.1\n", {}, ["fraud", "ok"], /positive because it scores higher/],
  ["y,score\n1,0.1\n0,0.9\n", {}, ["1", "0"], /another class than “1”/],
  ["y,score\n1,0.1\n0,0.9\n", { reversed: true }, ["1", "0"], /1 − score is used\.$/],
  ["y,p_no\nyes,0.1\nno,0.9\n", { positive: "yes" }, ["yes", "no"], /1 − p_no is used\.$/],
  ["y,score\n1,0.9\n0,\n0,0.1\n", {}, ["1", "0"], /missing value: 1 row \(line 3\)/],
];

for (const [text, choices, labels, said] of LABELS) {
  test(`${JSON.stringify([text, choices])} has the classes ${labels}`, async () => {
    const result = await read(text, { choices });
    assert.deepEqual(result.labels, labels);
    assert.match(result.said.replace(/^“a”: .*? commas\. ?/, ""), said);
  });
}

test("rows and their lines survive any boundary between pieces", () => {
  const cell = fc.string({ unit: fc.constantFrom("a", "é", "😀", ",", '"', "\n"), maxLength: 4 });
  const table = fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 5 });
  const property = fc.asyncProperty(table, fc.nat(40), async (rows, shortfall) => {
    const written = rows.map((row) => row.map((text) => `"${text.replaceAll('"', '""')}"`).join());
    const text = [`x,${"x".repeat(2 ** 16 - shortfall)}`, ...written, "the,end"].join("\r\n");
    const batches = [];
    const source = await openSource({ file: new Blob([text]), layout: { quotes: true } });
    for await (const batch of source.batches) batches.push(batch);
    assert.deepEqual(batches.flatMap((batch) => batch.rows).slice(1, -1), rows);
    assert.equal(batches.at(-1).lines.at(-1), text.split("\n").length);
  });
  return fc.assert(property, { seed: 1, numRuns: 300 });
});
