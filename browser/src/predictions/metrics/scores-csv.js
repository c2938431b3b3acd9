/** The scores as they were read, for the exported Python to work on. */

const BLOCK_ROWS = 10_000;

/**
 * Classes and groups are given by their places, so that every cell is a number.
 * @param {import("../cases/cases.js").Cases} cases
 */
export function scoresCsv({ actual, models, weights, groups }) {
  const scores = models.flatMap(({ scores, classScores = [scores] }, model) =>
    classScores.map((own, place) => [scoreColumn(model, place), own?.values]),
  );
  const all = [["class", actual], ...scores, ["weight", weights], ["group", groups?.places]];
  const columns = /** @type {[string, ArrayLike<number>][]} */ (all.filter(([, values]) => values));
  const blocks = [new Blob([`${columns.map(([name]) => name)}\n`])];
  for (let start = 0; start < actual.length; start += BLOCK_ROWS) {
    const length = Math.min(BLOCK_ROWS, actual.length - start);
    const line = (/** @type {number} */ row) => `${columns.map(([, values]) => values[row])}\n`;
    blocks.push(new Blob([Array.from({ length }, (_, at) => line(start + at)).join("")]));
  }
  return new File(blocks, SCORES_FILE, { type: "text/csv" });
}

export const SCORES_FILE = "scores-as-read.csv";
/** Up to this many rows, the script holds the scores itself. */
export const EMBEDDED_ROWS = 1000;

/** @param {number} model @param {number | string} place The class's. */
export const scoreColumn = (model, place) => `${["first", "second"][model]}_${place}`;
