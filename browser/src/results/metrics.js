/** The metrics under the headline: a few as tiles, and the rest as a list by group. */

import { html, nothing } from "lit-html";
import { intervalOutputs, menu, output, remark, termLink, valueOutput } from "./parts.js";
import { flattery } from "./reading.js";
import { levelText, methodText, numberText } from "./section.js";

/** @import { Metric } from "../formulas/types.js" */
/** @import { Result } from "./result.js" */
/** @import { Estimate } from "./section.js" */
/** @import { ChangeSettings } from "./settings.js" */

/** The metrics that do not lead and have something of their own to say. @param {Result} result */
export const otherMetrics = (result) => rest(result).filter((m) => !isRepeat(result, m));

/** Those that do not lead and only repeat another. @param {Result} result */
export const repeats = (result) => rest(result).filter((m) => isRepeat(result, m));

/** @param {Result} result */
function rest(result) {
  const shown = [result.headline, ...result.leading];
  return result.listed.filter((metric) => !shown.includes(metric));
}

/** @param {Result} result @param {Metric} metric */
const isRepeat = ({ multiclass }, { repeats }) => repeats && (repeats.always || !multiclass);

/** @param {Result} result @param {ChangeSettings} change */
export function fieldChoice({ data, field }, change) {
  if (data.fields.length < 2) return nothing;
  /** @type {[string, string][]} */
  const options = data.fields.map(({ key, title }) => [key, title]);
  const choose = (/** @type {string} */ key) =>
    change({ field: key === data.fields[0].key ? "" : key });
  const label = "Metrics and names for";
  return html`<label class="vg-choice"
    >${label} ${menu({ name: "field", label, options, value: field.key }, choose)}</label>`;
}

/** @param {(Estimate & {flatters?: string})[]} estimates */
export const tiles = (estimates) =>
  html`<dl class="vg-tiles ${estimates.length % 3 ? "vg-by-four" : ""}">${estimates.map(entry)}</dl>`;

/** @param {Result} result */
export function leadingTiles(result) {
  const estimates = result.leading.map((metric) => ({
    ...result.estimate(metric),
    flatters: flattery(result, metric),
  }));
  const lacking = result.leading.some(
    (metric, i) => metric.interval && !estimates[i].interval && !estimates[i].why,
  );
  const key = [
    estimates.some(({ interval }) => interval) &&
      `Each range is a ${levelText(result.level)} confidence interval.`,
    lacking && result.countsCases && "Where one is missing, its method fails on these counts.",
  ];
  return [tiles(estimates), remark(key.filter(Boolean).join(" "))];
}

/** @param {Result} result @param {Metric[]} metrics */
export function groupedList(result, metrics) {
  const groups = [...new Set(metrics.map(({ group }) => group))].sort(new Intl.Collator().compare);
  const list = (/** @type {string} */ group) => html`<div>
    <p class="vg-group">${group}</p>
    <dl>${metrics.filter((m) => m.group === group).map((m) => entry(result.estimate(m)))}</dl>
  </div>`;
  return html`<div class="vg-metrics">${groups.map(list)}</div>${repeatList(result)}`;
}

/** What scripts may read while the list is folded away. @param {Result} result @param {Metric[]} metrics */
export function bareOutputs(result, metrics) {
  return [
    metrics
      .map((m) => result.estimate(m))
      .map((each) => [valueOutput(each), intervalOutputs(each)]),
    repeats(result).map((metric) => repeatOutput(result, metric)),
  ];
}

/** @param {Result} result */
function repeatList(result) {
  const items = repeats(result).map((metric, i) => {
    const { symbol, text } = /** @type {NonNullable<Metric["repeats"]>} */ (metric.repeats);
    const original = result.metric(symbol);
    const same = original ? text.replaceAll(symbol, result.shortName(original)) : text;
    const link = html`<a href=${metric.url}>${result.name(metric)}</a>`;
    return html`${i ? "; " : ""}${link} is ${same}, ${repeatOutput(result, metric)}`;
  });
  return items.length
    ? html`<p class="vg-remark">Nothing new on these classes: ${items}.</p>`
    : nothing;
}

/** @param {Result} result @param {Metric} metric */
const repeatOutput = (result, { symbol, term }) =>
  output(symbol, term, numberText(result.value(symbol)));

/** @param {Estimate & {flatters?: string}} estimate */
function entry(estimate) {
  const { interval, why, flatters } = estimate;
  const method = interval && html`<span class="vg-method">${methodText(interval)}</span>`;
  return html`<div>
    <dt>${termLink(estimate)}</dt>
    <dd class="vg-value">${valueOutput(estimate)}</dd>
    ${interval ? html`<dd class="vg-range">${intervalOutputs(estimate)} ${method}</dd>` : nothing}
    ${why ? html`<dd class="vg-why">${why}</dd>` : nothing}
    ${flatters ? html`<dd class="vg-flatters"><b>Flatters here.</b> ${flatters}</dd>` : nothing}
  </div>`;
}
