import { NoValue } from "../formulas/walker.js";
import { gettext } from "../text/messages.js";
import { numberText } from "./section.js";

/**
 * Why a metric is undefined and what a library gives instead, or "".
 * @param {import("../formulas/types.js").Metric} metric
 * @param {(formula: import("../data/calculation.js").Formula) => Parameters<typeof numberText>[0]} evaluate
 */
export function whyUndefined({ symbol, convention }, evaluate) {
  const value = evaluate(symbol);
  if (!(value instanceof NoValue)) return "";
  const instead = convention && evaluate(convention.tree);
  const because = value.where
    ? gettext("Undefined because, {where}, {reason}.", { ...value })
    : gettext("Undefined because {reason}.", { ...value });
  if (instead === null || instead instanceof NoValue) return because;
  const values = { tool: convention?.by ?? "", value: numberText(instead) };
  return `${because} ${gettext("By its own convention, {tool} gives {value}.", values)}`;
}
