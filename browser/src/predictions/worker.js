/** The worker: it answers a request with the findings, and then with the slower score metrics. */

import { Analysis } from "./analyse.js";
import { EMBEDDED_ROWS, scoresCsv } from "./analysis/scores-csv.js";

/**
 * @import { ScoreResults, ScoreRequest } from "./analysis/score-metrics.js"
 *
 * @typedef {object} Extras
 * @property {import("../formulas/types.js").Definitions} [definitions] Sent once.
 * @property {ScoreRequest} [wanted] Left out while the page has the score metrics.
 * @property {boolean} [wantsFile] Whether to send the scores as they were read.
 *
 * @typedef {object} Reply
 * @property {number} [progress]
 * @property {import("./analyse.js").Findings} [findings]
 * @property {ScoreResults & {csv?: string}} [scores]
 * @property {File} [file]
 * @property {string} [failure]
 * @property {boolean} [done]
 */

const PROGRESS_INTERVAL_MS = 100;
let reported = 0;
let definitions = {};

/** @param {Reply} message */
const reply = (message) => postMessage(message);

const analysis = new Analysis((progress) => {
  if (performance.now() - reported < PROGRESS_INTERVAL_MS) return;
  reported = performance.now();
  reply({ progress });
});

/** @param {import("./analyse.js").Request & Extras} request */
async function answer(request) {
  reported = performance.now();
  definitions = request.definitions ?? definitions;
  const { findings, cases } = await analysis.of(request);
  reply({ findings });
  if (!cases?.models.some(({ scores, classScores }) => scores || classScores)) return;
  if (request.wantsFile) reply({ file: scoresCsv(cases) });
  if (!request.wanted) return;
  const { measureScores } = await import("./analysis/score-metrics.js");
  const csv = cases.actual.length <= EMBEDDED_ROWS ? await scoresCsv(cases).text() : undefined;
  reply({ scores: { ...(await measureScores(cases, definitions, request.wanted)), csv } });
}

self.onmessage = ({ data }) =>
  answer(data).then(
    () => reply({ done: true }),
    (error) =>
      reply({
        done: true,
        failure: `The file could not be read. If it has changed, choose it again. (${error})`,
      }),
  );
