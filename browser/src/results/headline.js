/** The leading value of a calculator, with its scale and reading, and the choice of intervals. */

import { html, nothing } from "lit-html";
import { typeset } from "../formulas/display.js";
import { LEVELS } from "../statistics/levels.js";
import { gettext, woven } from "../text/messages.js";
import { capitalised } from "../text/wording.js";
import { intervalOutputs, menu, remark, termLink, valueOutput } from "./parts.js";
import { reading } from "./reading.js";
import { levelText, methodText } from "./section.js";

/** @import { Metric } from "../formulas/types.js" */
/** @import { Estimates } from "./estimates.js" */
/** @import { Estimate } from "./section.js" */
/** @import { ChangeSettings, Settings } from "./settings.js" */

/** @type {[Settings["method"], string][]} */
const METHODS = [
  ["default", gettext("Our default")],
  ["standard", gettext("Standard, as published")],
];
const OUR_OWN = gettext("“Widened” intervals are our own construction, to hold on small counts.");
const NO_INTERVAL = gettext("There is no interval, since weights and shares carry no sample size.");

/** @param {Estimates} result @param {Metric} metric @param {ChangeSettings} change */
export function headline(result, metric, change) {
  const estimate = result.estimate(metric);
  // A % is written with the digits, where they are those of a percentage.
  const hasUnit = metric.unit && metric.unit !== "%" && !estimate.why;
  const unit = hasUnit ? html`<span class="vg-unit">${metric.unit}</span>` : nothing;
  return html`<div class="vg-headline">
    <p class="vg-headline-term">${termLink(estimate)}</p>
    <p class="vg-headline-value">
      ${valueOutput(estimate, true)}${unit} ${result.isVerified(metric) ? verifiedMark : nothing}
    </p>
    ${scale(result, metric)}
    <p class="vg-reading">${estimate.why || reading(result, metric)}</p>
    ${intervals(result, estimate, change)}
  </div>`;
}

/**
 * Holds the headline's place while there is no result.
 * @param {string} symbol
 * @param {string} why
 */
export function emptyHeadline(symbol, why) {
  return html`<div class="vg-headline vg-waiting">
    <output name=${symbol} aria-label=${symbol}></output><p role="status">${why}</p>
  </div>`;
}

const verifiedMark = html`<span class="vg-agreed"
  title=${gettext("Another form of the formula was just evaluated on these numbers, and it agrees")}
  >${gettext("verified two ways")}</span>`;

/** @param {Estimates} result @param {Metric} metric */
function scale(result, metric) {
  const [low, high] = metric.range;
  if (low === null || high === null) return nothing;
  const share = (/** @type {number} */ x) => `${(100 * (x - low)) / (high - low)}%`;
  const value = result.number(metric.symbol);
  const band = result.interval(metric)?.ends.map(share);
  /** @param {number} x */
  const tick = (x) =>
    (low < 0 && x > 0 ? "+" : "") +
    typeset(metric.unit === "%" ? `${Number((100 * x).toPrecision(12))}%` : `${x}`);
  return html`<div class="vg-scale" aria-hidden="true">
    ${band ? html`<i style="left:${band[0]};right:calc(100% - ${band[1]})"></i>` : nothing}
    ${Number.isNaN(value) ? nothing : html`<b style="left:${share(value)}"></b>`}
    ${[low, (low + high) / 2, high].map((x) => html`<span>${tick(x)}</span>`)}
  </div>`;
}

/** @param {Estimates} result @param {Estimate} estimate @param {ChangeSettings} change */
function intervals(result, estimate, change) {
  const { settings } = result;
  if (!result.metrics.some(({ interval }) => interval)) return nothing;
  if (!result.countsCases) return remark(NO_INTERVAL);
  /** @type {[number, string][]} */
  const levels = [...new Set([...LEVELS, settings.level])]
    .sort()
    .map((level) => [level, levelText(level)]);
  const levelMenu = menu(
    { name: "level", label: gettext("Confidence level"), options: levels, value: settings.level },
    (level) => change({ level }),
  );
  const methodMenu = menu(
    {
      name: "method",
      label: gettext("Method of every interval"),
      options: METHODS,
      value: settings.method,
    },
    (method) => change({ method }),
  );
  const { interval } = estimate;
  const hasChoice = result.metrics.some(
    ({ interval: both }) =>
      both && (both.default.name !== both.standard.name || "widened" in both.default),
  );
  const methods = result.metrics.map((metric) => metric.interval?.[settings.method]);
  const widens = methods.some((method) => method && "widened" in method && method.widened);
  return html`<dl class="vg-intervals">
      <div><dt>${woven(gettext("{level} interval"), { level: levelMenu })}</dt><dd>${interval ? intervalOutputs(estimate) : gettext("none")}</dd></div>
      <div><dt>${hasChoice ? methodMenu : gettext("Method")}</dt><dd class="vg-method">${interval && capitalised(methodText(interval))}</dd></div>
    </dl>
    ${remark(widens ? OUR_OWN : "")}`;
}
