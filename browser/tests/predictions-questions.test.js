/** Where two readings remain there is a question, no result before it, and the right one after. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "./predictions.js";

const ACTUAL = [1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0];
const PREDICTED = [1, 1, 1, 1, 0, 1, 1, 0, 0, 0, 0, 0];
const SCORES = [0.92, 0.78, 0.66, 0.85, 0.35, 0.62, 0.71, 0.11, 0.04, 0.23, 0.18, 0.07];
const CONFIDENCES = [0.92, 0.78, 0.66, 0.85, 0.65, 0.62, 0.71, 0.89, 0.96, 0.77, 0.82, 0.93];
const FEATURE = ACTUAL.map((_, row) => row % 2);
const IDS = ACTUAL.map((_, row) => 101 + row);
const KILOS = ACTUAL.map((_, row) => 60.5 + row);
const MATRIX = [4, 1, 2, 5];

const csv = (columns, order = (rows) => rows) => {
  const all = Object.values(columns);
  const rows = order(all[0].map((_, row) => all.map((column) => column[row]).join()));
  return `${[Object.keys(columns).join(), ...rows].join("\n")}\n`;
};
const backwards = (rows) => rows.toReversed();
const plus = (step, labels) => labels.map((label) => label + step);
const yesNo = (labels) => labels.map((label) => (label ? "yes" : "no"));
const clean = csv({ y: ACTUAL, pred: PREDICTED });
const words = csv({ y: ACTUAL.map((label) => (label ? "ja" : "nein")), score: SCORES });
const notes = IDS.map((id) => ({ 103: '"open', 109: 'shut"' })[id] ?? `n${id}`);

const ASKED = [
  [
    "a confidence in percent",
    csv({ y: ACTUAL, pred: PREDICTED, score: CONFIDENCES.map((p) => Math.round(100 * p)) }),
    /No threshold on “score”/,
    ["A confidence"],
  ],
  [
    "a feature before the truth",
    csv({ sex: FEATURE, survived: ACTUAL, prediction: PREDICTED }),
    /actual classes/,
    ["survived"],
  ],
  ["a lone 0/1 column", csv({ sex: ACTUAL, prediction: PREDICTED }), /actual classes/, ["sex"]],
  ["a lone column beside a score", csv({ sex: ACTUAL, score: SCORES }), /actual classes/, ["sex"]],
  ["two unfamiliar names", csv({ krank: ACTUAL, wert: SCORES }), /actual classes/, ["krank"]],
  [
    "a lone yes/no column",
    csv({ smoker: yesNo(ACTUAL), prediction: yesNo(PREDICTED) }),
    /actual classes/,
    ["smoker"],
  ],
  [
    "a status of something",
    csv({ smoking_status: ACTUAL, prediction: PREDICTED }),
    /actual classes/,
    ["smoking_status"],
  ],
  ["two unnamed columns", csv({ b: PREDICTED, a: ACTUAL }), /actual classes/, ["a"]],
  [
    "a body weight",
    csv({ id: IDS, weight: KILOS, actual: ACTUAL, predicted: PREDICTED }),
    /how much each row counts/,
    ["No"],
  ],
  [
    "a body weight beside ages that all differ",
    csv({
      age: IDS.map((_, i) => 20 + 3 * i),
      actual: ACTUAL,
      predicted: PREDICTED,
      weight: KILOS,
    }),
    /how much each row counts/,
    ["No"],
  ],
  [
    "pandas's numbered columns",
    clean.replace("y,pred", "0,1"),
    /Is it a case/,
    ["It numbers", "0"],
  ],
  [
    "an unnamed model",
    csv({ label: ACTUAL, smoker: FEATURE, forest: PREDICTED }),
    /holds the predictions/,
    ["forest"],
  ],
  [
    "an output called Label",
    csv({ bought: ACTUAL, Label: PREDICTED, Score: CONFIDENCES }),
    /actual classes/,
    ["bought", "Label"],
  ],
  [
    "−1 and 1 against 0 and 1",
    csv({ y: ACTUAL, pred: PREDICTED.map((label) => label || -1) }),
    /each label mean/,
    ["0"],
  ],
  [
    "1 and 2 against 0 and 1",
    csv({ y: plus(1, ACTUAL), pred: PREDICTED }),
    /each label mean/,
    ["1", "2"],
  ],
  [
    "a last row of means",
    `${words}Mittel,0.46\n`,
    /last row starts with “Mittel”/,
    ["Leave it out"],
  ],
  [
    "quotation marks round whole rows",
    csv({ note: notes, y: ACTUAL, pred: PREDICTED }),
    /Line 4 opens a quotation/,
    ["Quotation marks are ordinary"],
  ],
  [
    "an ambiguous weight",
    csv({ y: ACTUAL, pred: PREDICTED, weight: IDS.map(() => "1#000") })
      .replaceAll(",", ";")
      .replaceAll("#", ","),
    /decimal mark/,
    ["Comma"],
  ],
  [
    "a truth and a submission with one name",
    [csv({ id: IDS, label: ACTUAL }), csv({ id: IDS, label: PREDICTED }, backwards)],
    /actual classes/,
    ["label"],
  ],
  [
    "ids that never match",
    [csv({ id: IDS, y: ACTUAL }), csv({ id: plus(50, IDS), pred: PREDICTED })],
    /“id” has no value in both/,
    ["Row by row"],
  ],
  [
    "a repeated id",
    [csv({ id: IDS, y: ACTUAL }), csv({ id: IDS.with(1, 101), pred: PREDICTED })],
    /“101” twice/,
    ["Row by row"],
  ],
  [
    "two ids that disagree",
    [
      csv({ id: IDS, key: IDS, y: ACTUAL }),
      csv({ id: IDS, key: [...IDS.slice(1), 101], pred: PREDICTED }, backwards),
    ],
    /pair up/,
    ["Join on id"],
  ],
  [
    "columns for the classes in an unknown order",
    csv({ y: ACTUAL, p_a: SCORES, p_b: SCORES.map((p) => (1 - p).toFixed(2)) }),
    /Which class is “p_a” for/,
    ["1"],
  ],
];

for (const [name, texts, question, answers] of ASKED) {
  test(`${name} is asked about`, async () => {
    const before = await read(texts);
    assert.match(before.obstacle ?? "", question);
    assert.equal(before.counts, undefined);
    const { cells, obstacle } = await read(texts, { answers });
    assert.deepEqual([cells, obstacle], [MATRIX, undefined]);
  });
}

const stamps = (day) => IDS.map((id) => `2026-01-0${day}T10:${id - 90}`);
const truth = csv({ id: IDS, smoker: FEATURE, label: ACTUAL });
const many = Array.from({ length: 3000 }, (_, row) => `case-${row}`);

const SETTLED = [
  ["a sum under a word of any language", `${words}Summe,5.52\n`, /line 14 left out/],
  [
    "a truth with a feature, and a submission",
    [truth, csv({ id: IDS, prediction: PREDICTED }, backwards)],
    /joined on “id”, which matches 12 rows/,
  ],
  [
    "the submission first",
    [csv({ ID: IDS, prediction: PREDICTED }, backwards), truth],
    /joined on “ID”/,
  ],
  [
    "ids of two names",
    [truth, csv({ patient_id: IDS, prediction: PREDICTED }, backwards)],
    /joined on “id”/,
  ],
  [
    "an id that is not called one",
    [csv({ image: IDS, y: ACTUAL }), csv({ image: IDS, pred: PREDICTED }, backwards)],
    /joined on “image”/,
  ],
  [
    "rows without a match",
    [`${truth}200,1,1\n`, `${csv({ id: IDS, pred: PREDICTED })}7,1\n8,0\n`],
    /1 row of “a” \(“200”\).* 2 rows of “b” \(“7”, “8”\)/,
  ],
  [
    "many textual ids without a match",
    [truth + many.map((id) => `${id},0,1\n`).join(""), csv({ id: IDS, pred: PREDICTED })],
    /3,000 rows of “a” \(“case-0”/,
  ],
  [
    "a model's id and a timestamp",
    [
      csv({ model_id: IDS.map(() => 1), time: stamps(1), y: ACTUAL }),
      csv({ model_id: IDS.map(() => 2), time: stamps(2), pred: PREDICTED }),
    ],
    /row by row/,
  ],
  [
    "a row number beside a true id",
    [
      csv({ index: IDS, case_id: IDS, y: ACTUAL }),
      csv({ index: backwards(IDS), case_id: IDS, pred: PREDICTED }, backwards),
    ],
    /joined on “case_id”/,
  ],
];

for (const [name, texts, said] of SETTLED) {
  test(`${name} needs no question`, async () => {
    const result = await read(texts);
    assert.deepEqual([result.cells, result.obstacle], [MATRIX, undefined]);
    assert.match(result.said, said);
  });
}

test("a truth and two submissions make two models", async () => {
  const submissions = [PREDICTED, ACTUAL].map((pred) => csv({ id: IDS, pred }, backwards));
  assert.deepEqual((await read([truth, ...submissions])).cells, [4, 0, 1, 0, 0, 2, 0, 5]);
});

test("PyCaret's output for cases with no target is asked about", async () => {
  const text = csv({ sex: FEATURE, prediction_label: PREDICTED, prediction_score: CONFIDENCES });
  assert.match((await read(text)).obstacle, /actual classes/);
});

test("a score that is never below one half beside a predicted class is its confidence", async () => {
  const text = csv({ bought: ACTUAL, prediction_label: PREDICTED, prediction_score: CONFIDENCES });
  const scores = async (choices) => [
    ...(await read(text, { choices })).cases.models[0].scores.values,
  ];
  assert.deepEqual(await scores({}), SCORES);
  assert.deepEqual(await scores({ confidence: false }), CONFIDENCES);
});

/** Sorted by class, so that the first thousand rows hold one class alone. */
const PETS = ["cat", "dog", "fox"].flatMap((pet) => Array(1000).fill(pet));
const chances = (pet) =>
  PETS.map(
    (own, row) =>
      (own === pet ? 0.6 : 0.2) * (row % 10 ? 1 : 0) || (row % 10 === 0 && pet === "dog" ? 1 : 0),
  );
const [cat, dog, fox] = ["cat", "dog", "fox"].map(chances);

for (const columns of [
  { prob_fox: fox, prob_cat: cat, prob_dog: dog },
  { cat_prob: cat, fox_prob: fox, dog_prob: dog },
  { score_0: cat, score_1: dog, score_2: fox },
  { Cat: cat, Dog: dog, Fox: fox },
]) {
  test(`${Object.keys(columns)} are matched to their classes`, async () => {
    const text = csv({ y: PETS, ...columns });
    assert.deepEqual((await read(text)).cells, [900, 100, 0, 0, 1000, 0, 0, 100, 900]);
    const { cases } = await read(text, { choices: { positive: "dog" } });
    assert.deepEqual([...cases.models[0].scores.values], dog);
  });
}

test("a class that the model knows and the cases lack can be predicted", async () => {
  const text = "y,p_cat,p_dog,p_fox\ncat,0.7,0.2,0.1\ndog,0.1,0.8,0.1\ndog,0.1,0.3,0.6\n";
  assert.deepEqual((await read(text)).cells, [1, 0, 0, 0, 1, 1, 0, 0, 0]);
});

test("one score among three classes is asked about", async () => {
  const text = csv({ y: PETS, score: dog });
  assert.match((await read(text)).obstacle, /Which class is it for/);
  assert.deepEqual((await read(text, { answers: ["dog"] })).cells, [1000, 0, 200, 1800]);
});

test("each group is counted apart, and an empty cell is a group", async () => {
  const site = ACTUAL.map((_, row) => ["North", "north ", ""][row % 3]);
  const { counts } = await read(csv({ site, y: ACTUAL, pred: PREDICTED }), {
    roles: { group: "site" },
  });
  assert.deepEqual(counts.groups.names, ["(empty)", "North"]);
  assert.deepEqual(counts.groups.matrices[0].flat(2), [1, 0, 1, 2, 3, 1, 1, 3]);
});
