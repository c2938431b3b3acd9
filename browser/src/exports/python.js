/** A Python script that works out every number of a result again, from the same formulas. */

import { classMetrics } from "../results/per-class.js";
import { applying } from "../results/reading.js";
import { pythonMatrix, pythonShow, pythonString } from "./python-text.js";

/** @import { Data } from "../formulas/types.js" */
/** @import { Result } from "../results/result.js" */
/** @import { Report } from "./report.js" */

/** @param {Report} report */
export function python(report) {
  const { result, places } = report;
  const { software } = result.data;
  const show = (/** @type {import("../formulas/types.js").Metric} */ metric) =>
    pythonShow(result, metric, "matrix", places);
  const orientation = `Rows are actual classes.${result.multiclass ? "" : " The first is positive."}`;
  const paragraphs = [
    [...comment(orientation, ...report.notes), ...pythonMatrix("matrix", result.matrix)],
    [...report.allMetrics, ...report.repeats].map(show),
    quoted(result),
    result.byClass ? eachClass(result) : [],
    ...report.additions.map(({ title, python }) =>
      python?.length ? [...comment(title), ...python] : [],
    ),
  ].flatMap((lines) => (lines.length ? lines.join("\n") : []));
  return `${installing(software).join("\n")}
from fractions import Fraction

from mcc_core import ConfusionMatrix, Formulas

formulas = Formulas.load(${software.entries ? pythonString(software.entries) : ""})
LEVEL = ${result.level}
PLAIN = ${result.settings.method === "standard" ? "True" : "False"}  # Whether intervals are the standard, published ones.


def show(symbol, data, **inputs):
    interval = formulas.interval(symbol, data, level=LEVEL, plain=PLAIN, **inputs)
    print(symbol, formulas.value(symbol, data, **inputs), interval)


${paragraphs.join("\n\n")}
`;
}

/** Never `pip install <name>`: anyone could register that name on PyPI. @param {Data["software"]} software */
function installing({ name, version, source, entries }) {
  return [
    ...comment(`Made with ${name} ${version}, which is not on PyPI.`),
    ...(source
      ? comment("Install it from its source:", `    pip install "${source}"`)
      : comment("Install it from a copy of its repository:", "    pip install ./path/to/the/copy")),
    ...(entries ? comment(`Run this beside the site's folder of entries, “${entries}”.`) : []),
  ];
}

/** The reader's own text must not end the comment. @param {string[]} texts */
const comment = (...texts) => texts.map((text) => `# ${text.replace(/\p{Cc}/gu, " ")}`);

/** Lines for the numbers that the remarks beside the metrics quote. @param {Result} result */
function quoted(result) {
  const remarks = [
    result.headline && applying(result, result.headline, result.headline.reading),
    ...result.leading.map((metric) => applying(result, metric, metric.flatters)),
  ];
  return remarks
    .flatMap((remark) => remark?.say ?? [])
    .flatMap((part) => (typeof part === "string" || "name" in part.tree ? [] : part.text))
    .map(pythonString)
    .map((text) => `print(${text}, formulas.value(${text}, matrix))`);
}

/** @param {Result} result */
function eachClass(result) {
  const symbols = classMetrics(result).map(({ symbol }) => pythonString(symbol));
  return [
    "for i, label in enumerate(matrix.labels):",
    "    tp = matrix.rows[i][i]",
    "    fn, fp = matrix.actual_totals[i] - tp, matrix.predicted_totals[i] - tp",
    "    against_rest = ConfusionMatrix.binary(tp=tp, fn=fn, fp=fp, tn=matrix.total - tp - fn - fp)",
    `    for symbol in [${symbols.join(", ")}]:`,
    "        print(label, symbol, formulas.value(symbol, against_rest))",
  ];
}
