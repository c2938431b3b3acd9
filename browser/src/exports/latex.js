/** A result as LaTeX that needs no package, in tables that are cut to fit an article's page. */

import { breakable, escaped, standIns, widthOf } from "./latex-text.js";

/** @import { Report, TextTable } from "./report.js" */

/** In ems of `\small` type: the standard classes give from 35 to 37. */
const PAGE_WIDTH = 35;
const PADDING = 0.4;
const WIDEST = { name: 14, narrowName: 9, heading: 7, cell: 14 };
const PAGE_LINES = 32;

/** @param {Report} report */
export function latex(report) {
  const matrix = { title: "Confusion matrix", tables: [report.counts], notes: report.notes };
  const sections = report.sections(report.shownMetrics).map((section) => report.asText(section));
  const body = [matrix, ...sections].flatMap(({ title, tables, notes }) => [
    `\\medskip\\noindent\\textbf{${breakable(title, WIDEST.name)}}\\par\\nopagebreak\\smallskip`,
    ...tables.flatMap(tabulars),
    ...notes.map((note) => `\\noindent ${breakable(note, WIDEST.name)}`),
  ]);
  const source = body.join("\n\n");
  const spacing = `\\setlength{\\tabcolsep}{${PADDING}em}\\renewcommand{\\arraystretch}{1.15}`;
  return [
    "\\begingroup\\small\\raggedright",
    spacing,
    ...standIns(source),
    "",
    source,
    "",
    "\\endgroup",
    "",
  ].join("\n");
}

/** One for each stretch of columns and of rows that fits a page. @param {TextTable} table */
function tabulars({ head, rows }) {
  const [names, ...widths] = head.map((heading, j) => {
    const cells = rows.reduce((widest, row) => Math.max(widest, widthOf(row[j])), 0);
    if (!j) return Math.max(widthOf(heading), cells);
    return Math.max(Math.min(widthOf(heading), WIDEST.heading), Math.min(cells, WIDEST.cell));
  });
  const spare = widths.reduce(
    (left, width) => left - width - 2 * PADDING,
    PAGE_WIDTH - 2 * PADDING,
  );
  const first = Math.min(names, spare < WIDEST.narrowName ? WIDEST.name : spare);
  const sizes = widths.map((width) => width + 2 * PADDING);
  return stretches(sizes, PAGE_WIDTH - first - 2 * PADDING).flatMap(([from, to]) => {
    const own = [first, ...widths.slice(from, to)];
    const [top, ...body] = [head, ...rows].map((row) => [row[0], ...row.slice(from + 1, to + 1)]);
    const heights = body.map((row) => linesIn(row, own));
    return stretches(heights, PAGE_LINES - linesIn(top, own)).map(([start, end]) =>
      tabular(top, body.slice(start, end), own),
    );
  });
}

/** Runs of items whose sizes add up to no more than the room. @param {number[]} sizes @param {number} room */
function stretches(sizes, room) {
  /** @type {[from: number, to: number][]} */
  const found = [];
  let used = Infinity;
  sizes.forEach((size, i) => {
    used += size;
    if (used > room + 1e-9) {
      found.push([i, i]);
      used = size;
    }
    found[found.length - 1][1]++;
  });
  return found;
}

/** Wrapping leaves the end of each line empty, so 40% is added. @param {string[]} row @param {number[]} widths */
function linesIn(row, widths) {
  const shares = row.map((cell, j) => widthOf(cell) / widths[j]);
  return Math.max(...shares.map((share) => (share > 1 ? Math.ceil(1.4 * share) : 1)));
}

/** @param {string[]} head @param {string[][]} rows @param {number[]} widths */
function tabular(head, rows, widths) {
  /** @param {string} text @param {number} j */
  const cell = (text, j) => {
    if (widthOf(text) <= widths[j]) return escaped(text);
    const ragged = j ? "\\raggedleft" : "\\raggedright";
    return `\\parbox[t]{${widths[j].toFixed(1)}em}{${ragged} ${breakable(text)}\\strut}`;
  };
  const line = (/** @type {string[]} */ cells) => `  ${cells.map(cell).join(" & ")} \\\\`;
  return [
    `\\begin{tabular}{l${"r".repeat(head.length - 1)}}`,
    ...["  \\hline", line(head), "  \\hline", ...rows.map(line), "  \\hline"],
    "\\end{tabular}\\medskip",
  ].join("\n");
}
