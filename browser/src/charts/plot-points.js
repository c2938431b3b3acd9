/** The points of a plot that an entry declares. They are plain data, so a worker can send them. */

import { range, zip } from "d3-array";
import { Calculation } from "../data/calculation.js";
import { partition } from "../data/partition.js";
import { FLOATS } from "../formulas/floats.js";

/** @import { Inputs } from "../data/calculation.js" */
/** @import { Plot, Tree } from "../formulas/types.js" */

/**
 * @typedef {[number, number][]} Points
 * @typedef {object} Plotted
 * @property {number[][]} samples At each point: `x`, each of `y`, and the guide.
 * @property {Points[]} series One for each of the plot's `y`.
 * @property {Points | null} guide
 * @property {Points} own Where the reader's own values lie on each series, in a sweep.
 *
 * @typedef {{plot: Plot, trees: Tree[], calculation: Calculation<number>, inputs: Inputs}} Job
 */

const SWEEP_STEPS = 120;
const BINS = 10;
/** Up to this many thresholds are all drawn. Of more, about as many are. */
const MOST_POINTS = 2000;

/**
 * Each gives the values of some trees at every point, the first tree being the plot's `x`.
 * @type {Record<Plot["over"], (job: Job) => number[][]>}
 */
const SAMPLERS = { input: overInput, table: overTable, thresholds: overThresholds, bins: overBins };

/**
 * @param {Plot} plot
 * @param {Calculation<number>} calculation On doubles.
 * @param {Inputs} inputs
 * @returns {Plotted}
 */
export function plotPoints(plot, calculation, inputs = {}) {
  const trees = [plot.x, ...plot.y, ...(plot.guide ? [plot.guide] : [])].map(({ tree }) => tree);
  const samples = SAMPLERS[plot.over]({ plot, trees, calculation, inputs });
  /** @param {number[][]} all @param {number} at @returns {Points} */
  const curve = (all, at) => all.map((values) => [values[0], values[at + 1]]);
  const series = plot.y.map((_, at) => curve(samples, at));
  const isSweep = plot.over === "input" || plot.over === "table";
  const own = isSweep ? [valuesOf(calculation, trees, inputs)] : [];
  return {
    samples,
    series: plot.steps ? series.map(stairs) : series,
    guide: plot.guide && curve(samples, plot.y.length),
    own: plot.y.flatMap((_, at) => curve(own, at)),
  };
}

/** Each value holds back to the point before, so the area is a sum of rectangles. @param {Points} points */
const stairs = (points) =>
  /** @type {Points} */ (
    points.slice(1).flatMap(([x, y], at) => [
      [points[at][0], y],
      [x, y],
    ])
  );

/** @param {Calculation<number>} calculation @param {Tree[]} trees @param {Inputs} inputs */
const valuesOf = (calculation, trees, inputs) =>
  calculation
    .values(trees, inputs)
    .map((value) => (typeof value === "number" ? value : Number.NaN));

/** The declared range, stretched to take in the reader's own value. @param {Job} job */
function sweep({ plot, calculation, inputs }) {
  const [own] = valuesOf(calculation, [plot.x.tree], inputs);
  const shown = [...plot.range, own].filter((x) => (plot.log ? x > 0 : Number.isFinite(x)));
  const ends = [Math.min(...shown), Math.max(...shown)];
  const [from, to] = plot.log ? ends.map(Math.log) : ends;
  const between = range(1, SWEEP_STEPS).map((step) => from + ((to - from) * step) / SWEEP_STEPS);
  return [...shown, ...(plot.log ? between.map(Math.exp) : between)].sort((a, b) => a - b);
}

/** @param {Job} job */
function overInput(job) {
  const { plot, trees, calculation, inputs } = job;
  const { input } = /** @type {{input: string}} */ (plot.x.tree);
  const isWhole = plot.inputs.some(({ name, integer }) => name === input && integer);
  const values = new Set(sweep(job).map((x) => (isWhole ? Math.round(x) : x)));
  return [...values].map((x) => valuesOf(calculation, trees, { ...inputs, [input]: x }));
}

/** On the tables that the entry of `x` gives for each of its values. @param {Job} job */
function overTable(job) {
  const { plot, trees, calculation, inputs } = job;
  return [...new Set(sweep(job))].map((target) => {
    const [tp, fn, fp, tn] = valuesOf(calculation, plot.setTo, { ...inputs, target });
    const matrix = {
      rows: [
        [tp, fn],
        [fp, tn],
      ],
    };
    const table = new Calculation(calculation.graph.definitions, FLOATS, { matrix });
    return [target, ...valuesOf(table, trees.slice(1), inputs)];
  });
}

/** From nothing called positive, down through every score. @param {Job} job */
function overThresholds({ trees, calculation, inputs }) {
  const { ranking } = calculation;
  const steps = stepsOf.get(ranking) ?? visibleSteps(ranking);
  stepsOf.set(ranking, steps);
  return zip(...calculation.atSteps(trees, steps, inputs));
}

/** Several plots share one ranking. @type {WeakMap<object, number[]>} */
const stepsOf = new WeakMap();

/** The steps of a ranking, but for those too close to the last to be seen. @param {Calculation<number>["ranking"]} ranking */
function visibleSteps({ hits, alarms }) {
  const last = hits.length - 1;
  if (last <= MOST_POINTS) return range(last + 1);
  const along = (/** @type {number} */ step) =>
    (hits[step] / hits[last] || 0) + (alarms[step] / alarms[last] || 0);
  const visible = [0];
  for (let from = 0; from < last; from = visible[visible.length - 1]) {
    const target = along(from) + 2 / MOST_POINTS;
    let step = from + 1;
    for (let high = last; step < high; ) {
      const middle = (step + high) >>> 1;
      if (along(middle) < target) step = middle + 1;
      else high = middle;
    }
    // A tie makes the curve leap, and the leap must start from the step just before it.
    if (step - 1 > from) visible.push(step - 1);
    visible.push(step);
  }
  return visible;
}

/** On the rows in each tenth of the scores' range, (0.1, 0.2] and so on, that has any. @param {Job} job */
function overBins({ trees, calculation, inputs }) {
  const scores = FLOATS.of(calculation.rows.columns.score);
  const bins = new Uint8Array(scores.length);
  for (let row = 0; row < bins.length; row++) {
    bins[row] = Math.max(0, Math.ceil(scores[row] * BINS) - 1);
  }
  const samples = [];
  for (const rows of partition(calculation.rows, bins, BINS)) {
    const own = new Calculation(calculation.graph.definitions, FLOATS, { rows });
    if (rows.size) samples.push(valuesOf(own, trees, inputs));
  }
  return samples;
}
