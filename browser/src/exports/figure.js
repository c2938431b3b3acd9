/** The confusion matrix as a figure for white paper, each cell shaded by its share of its row. */

import { html, render, svg } from "lit-html";
import { svgFile } from "../elements/download.js";
import { brief, typeset } from "../formulas/display.js";
import { shortened } from "../text/wording.js";

/** @import { Report } from "./report.js" */

const NAME = "confusion-matrix";
const FONT = "Arial, Helvetica, sans-serif";
const SIZE = 14;
const GAP = 8;
/** Room for the title of an axis. */
const TITLE = 30;
const SMALLEST_MATRIX = 220;
/** Pixels of the PNG for each of the drawing, and a side that every browser's canvas allows. */
const [SHARPNESS, LONGEST_SIDE] = [4, 4096];

/** @param {Report} report */
export function figureSvg({ result, places }) {
  const { labels, rows } = result.matrix;
  const names = labels.map((label) => shortened(label.replace(/[\s\p{Cc}]+/gu, " ")));
  const counts = rows.map((row) => row.map((count) => typeset(brief(count, places))));
  const nameWidth = widest(names);
  const side = Math.ceil(Math.max(widest(counts.flat()) + 2 * GAP, SMALLEST_MATRIX / rows.length));
  const upright = nameWidth + GAP > side;
  const [left, top] = [TITLE + nameWidth + GAP, TITLE + (upright ? nameWidth : SIZE) + GAP];
  const span = side * rows.length;
  const [width, height] = [left + span + GAP, top + span + GAP];
  const middle = (/** @type {number} */ i) => (i + 0.5) * side;

  /** @param {number} i @param {number} j */
  const cell = (i, j) => {
    const share = Number(rows[i][j]) / Number(result.table.actual[i]) || 0;
    return svg`<rect x=${j * side} y=${i * side} width=${side} height=${side} fill=${shade(share)}
      stroke="#fff" />${label(counts[i][j], middle(j), middle(i), { fill: share > 0.62 ? "#fff" : "#000" })}`;
  };
  const columnName = (/** @type {string} */ name, /** @type {number} */ j) =>
    upright
      ? label(name, middle(j), -GAP, { anchor: "start", turned: true })
      : label(name, middle(j), -GAP - SIZE / 2);
  const drawing = html`<svg width=${width} height=${height} font-family=${FONT} font-size=${SIZE}
    viewBox="${-left} ${-top} ${width} ${height}">
    <title>Confusion matrix</title>
    <rect x=${-left} y=${-top} width=${width} height=${height} fill="#fff" />
    <g font-weight="bold">
      ${label("Predicted", span / 2, TITLE / 2 - top)}
      ${label("Actual", TITLE / 2 - left, span / 2, { turned: true })}
    </g>
    ${names.map(columnName)} ${names.map((name, i) => label(name, -GAP, middle(i), { anchor: "end" }))}
    ${rows.map((row, i) => row.map((_, j) => cell(i, j)))}
  </svg>`;
  const holder = document.createElement("div");
  render(drawing, holder);
  return svgFile(holder.children[0], NAME);
}

/** For programs that cannot place an SVG, such as pdflatex. @param {Report} report */
export async function figurePng(report) {
  const image = new Image();
  image.src = URL.createObjectURL(figureSvg(report));
  await image.decode();
  const scale = Math.min(SHARPNESS, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new File([await canvas.convertToBlob()], `${NAME}.png`, { type: "image/png" });
}

/** Placed by its baseline, since drawing programs ignore `dominant-baseline`. @param {string} text @param {number} x @param {number} y */
function label(text, x, y, { anchor = "middle", fill = "#000", turned = false } = {}) {
  const place = `translate(${x} ${y})${turned ? " rotate(-90)" : ""}`;
  return svg`<text transform=${place} y=${0.35 * SIZE} text-anchor=${anchor} fill=${fill}>${text}</text>`;
}

/** From nearly white to dark blue. @param {number} share */
function shade(share) {
  const mix = (/** @type {number} */ from, /** @type {number} */ to) =>
    Math.round(from + share * (to - from));
  return `rgb(${mix(243, 16)},${mix(247, 62)},${mix(252, 140)})`;
}

/** @param {string[]} texts */
function widest(texts) {
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(1, 1).getContext("2d")
  );
  pen.font = `${SIZE}px ${FONT}`;
  return Math.ceil(Math.max(...texts.map((text) => pen.measureText(text).width)));
}
