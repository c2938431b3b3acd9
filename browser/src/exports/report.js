/** What every export says about a result, before it takes the form of any one of them. */

import { CORNER } from "../data/matrix.js";
import { brief } from "../formulas/display.js";
import { writeCount } from "../input/count.js";
import { withMarker } from "../input/words.js";
import { otherMetrics, repeats } from "../results/metrics.js";
import { classSection } from "../results/per-class.js";
import { cellText, intervalText, levelText, methodText, valueText } from "../results/section.js";
import { methods, widening } from "./methods.js";

/** @import { Metric } from "../formulas/types.js" */
/** @import { Result } from "../results/result.js" */
/** @import { Estimate, Section } from "../results/section.js" */

/**
 * @typedef {object} Shown What is on the screen.
 * @property {Result} result
 * @property {boolean} everyMetric Whether the metrics that do not lead are unfolded.
 * @property {{sections: (result: Result) => Section[]}} tools
 */

/** @typedef {{head: string[], rows: string[][]}} TextTable */

export class Report {
  /** @param {Shown} shown @param {number} [places] Each form has its own default. */
  constructor({ result, everyMetric, tools }, places) {
    this.result = result;
    this.places = places;
    const leading = [result.headline ?? [], result.leading].flat();
    /** @type {Metric[]} */
    this.allMetrics = [...leading, ...otherMetrics(result)];
    this.repeats = repeats(result);
    this.shownMetrics = everyMetric ? this.allMetrics : leading;
    this.classes = result.byClass ? [classSection(result)] : [];
    /** What the matrix alone does not give. */
    this.additions = [...(result.context.sections ?? []), ...tools.sections(result)];
    this.notes = result.context.notes ?? [];
    this.methods = methods(result, places);
  }

  /** @returns {TextTable} */
  get counts() {
    const { rows } = this.result.matrix;
    const labels = withMarker(this.result.matrix.labels);
    return {
      head: [CORNER, ...labels],
      rows: rows.map((row, i) => [labels[i], ...row.map(writeCount)]),
    };
  }

  /** @returns {[name: string, text: string][]} */
  get facts() {
    const { context, countsCases, data, level, matrix, table } = this.result;
    /** @type {[string, string | number | false | undefined][]} */
    const facts = [
      [countsCases ? "Cases" : "Total weight", brief(table.total)],
      ["Classes", table.multiclass && matrix.labels.length],
      ["Positive class", !table.multiclass && matrix.labels[0]],
      ["Threshold", context.threshold],
      ["Confidence level", countsCases && levelText(level)],
      ...(context.facts ?? []),
      ["Software", `${data.software.name} ${data.software.version}`],
    ];
    return facts.flatMap(([name, text]) => (text || text === 0 ? [[name, String(text)]] : []));
  }

  /** @param {Metric[]} metrics @returns {Section} */
  metricSection(metrics) {
    const estimates = metrics.map((metric) => this.result.estimate(metric));
    const explained = widening(this.result, estimates);
    return { title: "Metrics", estimates, notes: explained ? [explained] : [] };
  }

  /** @param {Metric[]} metrics */
  sections(metrics) {
    return [this.metricSection(metrics), ...this.classes, ...this.additions];
  }

  /** A section with its numbers rounded. @param {Section} section */
  asText({ title, estimates = [], table, notes = [] }) {
    /** @type {TextTable[]} */
    const tables = estimates.length ? [this.#estimateTable(estimates)] : [];
    if (table) {
      const rows = table.rows.map((row) => row.map((cell) => cellText(cell, this.places)));
      tables.push({ head: table.head, rows });
    }
    const whys = estimates.flatMap(({ name, why }) => (why ? `${name}: ${why}` : []));
    return { title, tables, notes: [...whys, ...notes] };
  }

  /** @param {Estimate[]} estimates */
  #estimateTable(estimates) {
    const ranged = estimates.some(({ interval }) => interval);
    const head = ["Metric", "Value", `${levelText(this.result.level)} interval`, "Method"];
    const rows = estimates.map((estimate) => {
      const { name, interval } = estimate;
      const range = interval
        ? [intervalText(interval.ends, this.places), methodText(interval)]
        : ["", ""];
      return [name, valueText(estimate, this.places), ...(ranged ? range : [])];
    });
    return { head: ranged ? head : head.slice(0, 2), rows };
  }
}
