/** Plain words for a result, from what its entry declares. */

import { NoValue } from "../formulas/walker.js";
import { gettext } from "../text/messages.js";
import { numberText } from "./section.js";

/** @import { Metric, Remark } from "../formulas/types.js" */
/** @import { Estimates } from "./estimates.js" */

/** @param {Estimates} result @param {Metric} metric */
export const reading = (result, metric) =>
  [words(result, metric, metric.reading), againstGuessing(result, metric)].join(" ").trim();

/** Why a metric looks better than the predictions are, or "". @param {Estimates} result @param {Metric} metric */
export const flattery = (result, metric) => words(result, metric, metric.flatters);

/**
 * The first remark whose conditions hold, and whose values are all defined.
 * @param {Estimates} result @param {Metric} metric @param {Remark[]} remarks
 */
export function applying(result, metric, remarks = []) {
  return remarks.find(({ when, say, twoClasses }) => {
    if (twoClasses && result.multiclass) return false;
    const values = say.flatMap((part) => (typeof part === "string" ? [] : [part.tree]));
    return (
      when.every((condition) => result.number(condition, { metric }) === 1) &&
      values.every((tree) => !(result.value(tree, { metric }) instanceof NoValue))
    );
  });
}

/** @param {Estimates} result @param {Metric} metric @param {Remark[]} [remarks] */
function words(result, metric, remarks) {
  const parts = applying(result, metric, remarks)?.say ?? [];
  const text = (/** @type {Remark["say"][number]} */ part) =>
    typeof part === "string" ? part : numberText(result.value(part.tree, { metric }));
  return parts.map(text).join("");
}

/** @param {Estimates} result @param {Metric} metric */
function againstGuessing(result, metric) {
  const { guessing, symbol } = metric;
  const ends = result.interval(metric)?.ends;
  if (guessing === undefined || !ends || result.number(symbol) === guessing) return "";
  return ends[0] > guessing || ends[1] < guessing
    ? gettext("The interval excludes {guessing}.", { guessing })
    : gettext("The interval includes {guessing}, so this could be luck.", { guessing });
}
