/** The metrics of each model's scores that need no threshold, such as AUC. */

import { toDouble } from "../../formulas/floats.js";
import { counted, listed } from "../../text/wording.js";
import { scoreColumn } from "../metrics/scores-csv.js";
import { showScores } from "./python.js";

/**
 * @import { Estimate, Section } from "../../results/section.js"
 * @import { Measure } from "../metrics/score-metrics.js"
 * @import { Outcome } from "../view/result.js"
 */

const OUT_OF_RANGE =
  "Not shown, because some scores lie outside the range that they take, as logits do";
const MACRO =
  "Each value is the mean over the classes, with each class set against the rest. Choose a positive class for its plots.";

/** @param {Outcome} outcome @param {Measure} measure @returns {Estimate} */
export function estimateOf({ results: [result], formulas }, measure) {
  const metric = formulas.metrics.find(({ symbol }) => symbol === measure.symbol);
  if (!metric) return { ...measure, name: measure.symbol };
  // The entry on DeLong's test gives a standard error, so its term alone would mislead.
  const term = result.name(metric);
  const isInTerm = (/** @type {string} */ word) => term.toLowerCase().includes(word.toLowerCase());
  const isClear =
    formulas.leading.includes(metric.symbol) || metric.label.split(" ").every(isInTerm);
  const inputs = metric.inputs.map(
    (input) =>
      `${input.description.replace(/^.(?=\p{Ll})/u, (initial) => initial.toLowerCase())} ${toDouble(input.default ?? "")}`,
  );
  const details = isClear ? inputs : [metric.label, ...inputs];
  const name = details.length ? `${term} (${details.join(", ")})` : term;
  return { ...measure, name, url: metric.url };
}

/** @param {Outcome} outcome @param {number} model @returns {(Section & {isFolded?: boolean})[]} */
export function scoreSections(outcome, model) {
  const { positive, classes } = outcome.scores?.models[model] ?? {};
  const measures = (positive ?? classes)?.measures;
  if (!measures || !outcome.formulas.metrics.length) return [];
  const prefix = model ? "second_" : "";
  const estimates = measures.map((measure) => estimateOf(outcome, measure));
  const whose =
    outcome.results.length > 1 ? `The ${model ? "second" : "first"} model’s scores` : "The scores";
  const missing = outcome.formulas.metrics.filter(
    (metric) =>
      (positive ? outcome.scores?.tried : outcome.formulas.leading)?.includes(metric.symbol) &&
      !measures.some(({ symbol }) => symbol === metric.symbol),
  );
  const terms = listed(missing.map(({ term }) => term));
  const notes = missing.length ? [`${OUT_OF_RANGE}: ${terms}.`] : [];
  const symbols = measures.map(({ symbol }) => symbol);
  if (!classes) {
    const python = showScores(symbols, scoreColumn(model, 0));
    const named = estimates.map((each) => ({ ...each, symbol: prefix + each.symbol }));
    const cut =
      symbols.filter((symbol) => outcome.formulas.leading.includes(symbol)).length ||
      symbols.length;
    const part = (/** @type {number} */ from, to = symbols.length) => ({
      estimates: named.slice(from, to),
      python: python.slice(from, to),
    });
    const leading = { title: `${whose}, at every threshold`, ...part(0, cut), notes };
    const title = `${whose}: ${counted(symbols.length - cut, "more metric")}`;
    return cut < symbols.length ? [leading, { title, ...part(cut), isFolded: true }] : [leading];
  }
  const rows = classes.byClass.map(({ place, measures }) => [
    outcome.counts.labels[place],
    ...measures.map((measure) => estimateOf(outcome, measure)),
  ]);
  const places = classes.byClass.map(({ place }) => place);
  return [
    {
      title: `${whose} for each class`,
      estimates: estimates.map((each) => ({
        ...each,
        symbol: `${prefix}macro_${each.symbol}`,
        name: `${each.name}, macro`,
      })),
      table: { head: ["Class", ...estimates.map(({ name }) => name)], rows },
      notes: [MACRO, ...notes],
      python: [
        `classes = [scored(f"${scoreColumn(model, "{place}")}", place) for place in [${places.join(", ")}]]`,
        `for symbol in ${JSON.stringify(symbols)}:`,
        "    for each in classes:",
        "        show(symbol, each, weights=weights())",
        "    values = [formulas.value(symbol, each, weights=weights()) for each in classes]",
        '    print("macro", symbol, None if None in values else sum(values) / len(values))',
      ],
    },
  ];
}
