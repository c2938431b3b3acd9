/** A plot that an entry declares, as data for `<svg-chart>`. */

import { extent, nice } from "d3-array";
import { gettext } from "../text/messages.js";
import { unmistakable } from "../text/numerals.js";

/** @import { Curve, Plot } from "../formulas/types.js" */
/** @import { Axis, Chart, Series } from "./layout.js" */
/** @import { Plotted } from "./plot-points.js" */

/**
 * @param {Plot} plot
 * @param {[name: string, plotted: Plotted][]} models One, whose name may be "", or more.
 * @returns {Chart}
 */
export function plotChart(plot, models) {
  const [[, { guide, own }]] = models;
  const several = plot.y.length > 1;
  /** @type {Series[]} */
  const series = models.flatMap(([model, plotted]) =>
    plotted.series.map((points, at) => ({
      name: [model, several && plot.y[at].label].filter(Boolean).join(": "),
      kind: plot.over === "bins" ? "dots" : "line",
      points,
    })),
  );
  if (guide) series.push({ name: plot.guide?.label, kind: "guide", points: guide });
  const points = series.flatMap((each) => each.points);
  const [xs, ys] = [0, 1].map((at) => points.map((point) => point[at]).filter(Number.isFinite));
  const isSweep = own.length > 0;
  return {
    title: plot.title,
    description: gettext("{y} against {x}", {
      y: plot.y.map(({ label }) => label).join(", "),
      x: plot.x.label,
    }),
    x: axis(plot.x, isSweep ? span(xs) : domain([plot.x], xs), plot.log),
    y: axis(several ? { ...plot.y[0], label: gettext("Value") } : plot.y[0], domain(plot.y, ys)),
    series,
    markers: own.map(([x, y], at) => ({ x, y, label: at ? "" : gettext("Yours") })),
  };
}

/** @param {number[]} values @returns {[number, number]} */
function span(values) {
  const [low = 0, high = 1] = extent(values);
  return [low, high];
}

/**
 * The whole of a declared range, so that a small change looks small; but nothing below zero unless
 * a value lies there.
 * @param {Curve[]} curves @param {number[]} values
 */
function domain(curves, values) {
  const closed = curves.flatMap(({ range }) => (range.includes(null) ? [] : range.map(Number)));
  const ends = closed.map((end) => (values.some((value) => value < 0) ? end : Math.max(0, end)));
  return nice(...span([...ends, ...values]), 5);
}

/** @param {Curve} curve @param {[number, number]} domain @returns {Axis} */
function axis({ label, unit }, domain, log = false) {
  const remarks = [unit !== "%" && unit, log && gettext("log scale")].filter(Boolean).join(", ");
  /** @param {number} value */
  function format(value) {
    const shown = Number((unit === "%" ? 100 * value : value).toPrecision(12));
    const isExtreme = shown !== 0 && Math.abs(Math.log10(Math.abs(shown))) >= 6;
    const text = isExtreme ? shown.toExponential() : unmistakable(String(shown));
    return text.replaceAll("-", "−") + (unit === "%" ? "%" : "");
  }
  return { label: remarks ? `${label} (${remarks})` : label, domain, log, format };
}
