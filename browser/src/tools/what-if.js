/** The same classifier where one share, such as that of the positive cases, has another value. */

import Fraction from "fraction.js";
import { plotChart } from "../charts/plot-chart.js";
import { plotPoints } from "../charts/plot-points.js";
import { Calculation } from "../data/calculation.js";
import { pythonMatrix, pythonShow } from "../exports/python-text.js";
import { FLOATS } from "../formulas/floats.js";
import { NoValue } from "../formulas/walker.js";
import { Result } from "../results/result.js";
import { capitalised } from "../text/wording.js";

/** @import { Chart } from "../charts/layout.js" */
/** @import { Curve, Metric, Plot, WhatIf } from "../formulas/types.js" */
/** @import { Estimate, Section } from "../results/section.js" */

const SWEEP = [0.0001, 0.999];

export const percent = new Intl.NumberFormat("en-GB", {
  style: "percent",
  maximumSignificantDigits: 6,
});

/**
 * A metric with an input takes the share as that input, and so has an interval. Any other is worked
 * out on the table that the share's entry gives.
 * @param {Result} result @param {WhatIf} whatIf @param {Fraction} target
 * @returns {Section & {estimates: Estimate[], charts: Chart[]} | NoValue}
 */
export function whatIfSection(result, whatIf, target) {
  const { data, matrix, settings } = result;
  const cells = whatIf.setTo.map((tree) => result.value(tree, { inputs: { target } }));
  const failure = cells.find((cell) => cell instanceof NoValue);
  if (failure) return failure;
  const counts = cells.map((cell) => exactly(/** @type {Fraction} */ (cell)));
  const table = { ...matrix, rows: [counts.slice(0, 2), counts.slice(2)], weighted: true };
  const shifted = new Result(data, table, settings);
  const inputs = { [whatIf.input]: target };
  const stated = new Result(data, matrix, { ...settings, inputs });

  const metrics = whatIf.metrics.flatMap((symbol) => result.metric(symbol) ?? []);
  const takesShare = (/** @type {Metric} */ metric) =>
    metric.inputs.some(({ name }) => name === whatIf.input);
  const [share] = result.among([whatIf.symbol]);
  const estimates = metrics.map((metric) =>
    takesShare(metric)
      ? stated.estimate(metric)
      : { ...shifted.estimate(metric), symbol: `${metric.symbol}_what_if` },
  );
  const chart = sweep(result, whatIf, share, metrics, takesShare);
  const dots = metrics.map((metric) => ({
    x: Number(target),
    y: (takesShare(metric) ? stated : shifted).number(metric.symbol),
  }));
  const yours = { x: result.number(share.symbol), label: "Yours" };
  return {
    title: `At ${percent.format(Number(target))} ${result.shortName(share)}`,
    estimates,
    charts: [{ ...chart, markers: [yours, ...dots] }],
    python: [
      ...pythonMatrix("shifted", table),
      ...metrics.map((metric) =>
        takesShare(metric)
          ? pythonShow(stated, metric, "matrix")
          : pythonShow(shifted, metric, "shifted"),
      ),
    ],
  };
}

/** A cell may have come through a root. @param {{s: bigint, n: bigint, d: bigint}} value */
const exactly = ({ s, n, d }) => new Fraction(s * n, d);

/**
 * @param {Result} result @param {WhatIf} whatIf @param {Metric} share @param {Metric[]} metrics
 * @param {(metric: Metric) => boolean} takesShare
 */
function sweep(result, { input, setTo }, share, metrics, takesShare) {
  /** @type {import("../formulas/types.js").Argument} */
  const own = { value: { name: share.symbol }, range: [null, null], integer: false, reason: "" };
  /** @param {Metric} metric @returns {Curve} */
  const curve = (metric) => ({
    label: capitalised(result.shortName(metric)),
    unit: metric === share ? "%" : "",
    range: metric.range,
    tree: { name: metric.symbol, ...(takesShare(metric) && { with: { [input]: own } }) },
  });
  const title = `Metrics against ${result.shortName(share)}`;
  const axes = { x: curve(share), y: metrics.map(curve), range: SWEEP, log: true };
  const plot = /** @type {Plot} */ ({ title, over: "table", setTo, guide: null, ...axes });
  const calculation = new Calculation(result.definitions, FLOATS, { matrix: result.matrix });
  const inputs = Object.assign({}, ...metrics.map((metric) => result.inputsOf(metric)));
  return plotChart(plot, [["", plotPoints(plot, calculation, inputs)]]);
}
