/** Each class against the rest. */

import { brief } from "../formulas/display.js";
import { capitalised } from "../text/wording.js";

/** @import { Result } from "./result.js" */
/** @import { Section } from "./section.js" */

export const CLASSES = "Each class against the rest";

/** Two-class metrics, so they are looked for among all of the page's. @param {Result} result */
export const classMetrics = ({ data, field }) =>
  field.perClass.flatMap((symbol) => data.metrics.filter((metric) => metric.symbol === symbol));

/** @param {Result} result @returns {Section} */
export function classSection(result) {
  const { table } = result;
  const metrics = classMetrics(result);
  const names = metrics.map((metric) => result.shortName(metric));
  return {
    title: CLASSES,
    table: {
      head: ["Class", "Cases", ...names.map(capitalised), "Predicted", "TP", "FP", "FN"],
      rows: table.labels.map((label, i) => [
        label,
        brief(table.actual[i]),
        ...metrics.map(({ symbol }) => result.value(symbol, { ofClass: i })),
        brief(table.predicted[i]),
        ...["TP", "FP", "FN"].map((cell) => brief(result.value(cell, { ofClass: i }))),
      ]),
    },
    notes: table.labels.flatMap((label, i) => {
      const name = `“${label}”`;
      if (!table.used.includes(i)) {
        return `${name} has no cases or predictions, so no mean counts it.`;
      }
      return metrics.flatMap((metric, at) => {
        const why = result.whyUndefined(metric, { ofClass: i });
        return why ? `${name}, ${names[at]}: ${why}` : [];
      });
    }),
  };
}
