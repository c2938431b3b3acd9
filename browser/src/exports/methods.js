/** A sentence or two for the methods or results of a paper. */

import { areUnnamed } from "../data/matrix.js";
import { brief, typeset } from "../formulas/display.js";
import { NoValue } from "../formulas/walker.js";
import { intervalText, levelText, methodText, valueText } from "../results/section.js";

/** @import { Metric } from "../formulas/types.js" */
/** @import { Result } from "../results/result.js" */
/** @import { Estimate } from "../results/section.js" */

/** @param {Result} result @param {number} [places] */
export function methods(result, places) {
  const chosen = result.among(result.field.reported);
  const metrics = chosen.length ? chosen : [result.headline ?? []].flat();
  const estimates = metrics.map((metric) => result.estimate(metric));
  const findings = estimates.map((estimate, i) => {
    const name = i ? result.shortName(metrics[i]) : introduced(result, metrics[i]);
    return `${name} was ${finding(estimate, result.level, places)}`;
  });
  return [
    `${new Intl.ListFormat("en-GB").format(findings)}, ${setting(result)}.`,
    result.countsCases ? widening(result, estimates) : "Weighted counts give no interval.",
    result.context.methods,
  ]
    .filter(Boolean)
    .join(" ");
}

/** What “widened” means, if one of the estimates says it. @param {Result} result @param {Estimate[]} estimates */
export function widening({ table }, estimates) {
  if (!estimates.some(({ interval }) => interval?.widened)) return "";
  const size = table.used.length < 2 ? table.labels.length : table.used.length;
  return (
    "A widened interval spans the estimate and the delta-method intervals with and without " +
    `${size === 2 ? "0.5" : `2/${size ** 2}`} added to each cell.`
  );
}

/** @param {Result} result @param {Metric} metric */
function introduced(result, metric) {
  const [name, short] = [result.fullName(metric), result.shortName(metric)];
  if (name.toLowerCase().includes(short.toLowerCase())) return name;
  return `${name} (${result.multiclass ? "multiclass " : ""}${short})`;
}

/** @param {Estimate} estimate @param {number} level @param {number} [places] */
function finding(estimate, level, places) {
  const { value, interval } = estimate;
  if (value instanceof NoValue) return `undefined (${value})`;
  const text = valueText(estimate, places);
  if (!interval) return text;
  const ends = intervalText(interval.ends, places);
  return `${text} (${levelText(level)} ${methodText(interval)} interval ${ends})`;
}

/** @param {Result} result */
function setting({ context, countsCases, table }) {
  const total = typeset(brief(table.total));
  const named = !table.multiclass && !areUnnamed(table.labels);
  return [
    countsCases ? `on ${total} case${total === "1" ? "" : "s"}` : `on a total weight of ${total}`,
    table.multiclass && `in ${table.used.length} classes`,
    named && `with “${table.labels[0]}” as the positive class`,
    context.threshold !== undefined && `at the threshold ${context.threshold}`,
  ]
    .filter(Boolean)
    .join(" ");
}
