/** The printed report. While it is in the page, styles/report.css prints it and nothing else. */

import { html, nothing, render } from "lit-html";
import { drawChart } from "../charts/draw.js";
import { remark } from "../results/parts.js";
import { tableView } from "../results/table-view.js";
import { working } from "../results/working.js";

/** @import { Section } from "../results/section.js" */
/** @import { Report, TextTable } from "./report.js" */

/** As many columns of counts as fit across a sheet of paper. */
const COLUMNS = 10;
/** And as many characters, beside the rows' names. */
const CHARACTERS = 100;
/** A table of up to this many columns stays whole, and its text wraps. */
const FEW_COLUMNS = 5;
const CHART_WIDTH = 320;
const LONGEST_PRINTED_LINK = 400;

/** @param {Report} report @param {string} link */
export function printReport(report, link) {
  document.querySelector(".vg-report")?.remove();
  const article = document.body.appendChild(document.createElement("article"));
  article.className = "vg-report";
  render(view(report, link), article);
  addEventListener("afterprint", () => article.remove(), { once: true });
  print();
}

/** @param {Report} report @param {string} link */
function view(report, link) {
  const { result } = report;
  return html`<h1>Classifier evaluation</h1>
    <dl class="vg-pairs">${report.facts.map(([name, text]) => html`<dt>${name}</dt><dd>${text}</dd>`)}</dl>
    ${report.notes.map(remark)}
    <h2>Methods and result</h2><p>${report.methods}</p>
    <h2>Confusion matrix</h2>${inBlocks(report.counts, COLUMNS)}
    ${report.sections(report.shownMetrics).map((section) => sectionView(report, section))}
    ${result.headline ? html`<h2>The working</h2>${working(result, result.headline)}` : nothing}
    ${folded(report)} ${link ? reopening(link, Boolean(result.context.opensLinks)) : nothing}`;
}

/** Paper cannot be unfolded, so it has every metric. @param {Report} report */
function folded(report) {
  const metrics = report.allMetrics.slice(report.shownMetrics.length);
  const section = { ...report.metricSection(metrics), title: "More metrics" };
  return metrics.length ? sectionView(report, section) : nothing;
}

/** @param {Report} report @param {Section} section */
function sectionView(report, section) {
  const { title, tables, notes } = report.asText(section);
  const figures = section.charts?.map(
    (chart) =>
      html`<figure><figcaption>${chart.title}</figcaption>${drawChart(chart, CHART_WIDTH)}</figure>`,
  );
  return html`<h2>${title}</h2>
    ${tables.map((table) => inBlocks(table, columnsThatFit(table)))} ${notes.map(remark)} ${figures}`;
}

/** @param {string} link @param {boolean} whole Whether the link restores all that was on show. */
function reopening(link, whole) {
  const shown = link.length > LONGEST_PRINTED_LINK ? link.split("#")[0] : link;
  const what = whole ? "this result" : "this confusion matrix alone, without the file,";
  return html`<p class="vg-remark">Reopen ${what} at <a href=${link}>${shown}</a></p>`;
}

/** Shared evenly among as few blocks as will hold them. @param {TextTable} table */
function columnsThatFit({ head, rows }) {
  if (head.length <= FEW_COLUMNS) return FEW_COLUMNS;
  const width = Math.max(1, ...rows.map((row) => row.slice(1).join("  ").length));
  return Math.ceil((head.length - 1) / Math.ceil(width / CHARACTERS));
}

/** A wide table as several, each with the rows' names. @param {TextTable} table @param {number} columns */
function inBlocks({ head, rows }, columns) {
  return Array.from({ length: Math.ceil((head.length - 1) / columns) }, (_, block) => {
    const part = (/** @type {string[]} */ [name, ...cells]) => [
      name,
      ...cells.slice(block * columns, (block + 1) * columns),
    ];
    return tableView(part(head), rows.map(part));
  });
}
