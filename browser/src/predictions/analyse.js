/**
 * The worker's job: files become a table, the table cases, and the cases counts and score metrics.
 * A request holds all the files and choices, so earlier requests matter only as a cache.
 */

import { Refusal } from "../text/refusal.js";
import { findCases } from "./cases/cases.js";
import { findRoles } from "./cases/roles.js";
import { isChosen } from "./choices.js";
import { LIMITS } from "./limits.js";
import { count } from "./metrics/counts.js";
import { measureScores } from "./metrics/score-metrics.js";
import { scoresCsv } from "./metrics/scores-csv.js";
import { isDropped } from "./reading/column.js";
import { join } from "./reading/join.js";
import { readTable } from "./reading/table.js";

/**
 * @import { Cases, Reading } from "./cases/cases.js"
 * @import { Choices, Question, Role, Upload } from "./choices.js"
 * @import { Counts, Thresholds } from "./metrics/counts.js"
 * @import { ScoreOptions, ScoreResults } from "./metrics/score-metrics.js"
 * @import { Preview, Table } from "./reading/table.js"
 *
 * @typedef {object} Request
 * @property {Upload[]} uploads
 * @property {Choices} choices
 * @property {Thresholds} thresholds
 * @property {ScoreOptions} [scoreOptions] Left out while the page has the score metrics.
 * @property {boolean} [wantsFile] Whether to send the scores as they were read.
 *
 * @typedef {object} Reply A request gets several, of which the last is `done`.
 * @property {number} [progress]
 * @property {Findings} [findings]
 * @property {ScoreResults} [scores]
 * @property {File} [file]
 * @property {string} [failure]
 * @property {boolean} [done]
 *
 * @typedef {{key: string, upload: number, name: string, numeric: boolean, mayGroup: boolean}} ColumnSummary
 *
 * @typedef {object} Findings What was found, up to the result or to the obstacle that prevents one.
 * @property {Preview[]} previews
 * @property {ColumnSummary[]} columns
 * @property {Partial<Record<Role, ColumnSummary>>} roles
 * @property {Table["join"]} [join]
 * @property {Reading} reading
 * @property {{text: string, options?: Question["options"], upload?: number}} [obstacle]
 * @property {Counts} [counts]
 */

const PROGRESS_INTERVAL_MS = 100;
const FAILED = "The file could not be read. If it has changed, choose it again.";

export class Analysis {
  /** @type {Map<string, Table>} */
  #files = new Map();
  /** @type {{key: string, findings: Findings, cases?: Cases} | undefined} */
  #last;
  #reply;

  /** @param {(reply: Reply) => void} reply */
  constructor(reply = () => {}) {
    this.#reply = reply;
  }

  /** The counts go first, since score metrics take longer. @param {import("../formulas/types.js").Data} data @param {Request} request */
  async answer(data, request) {
    try {
      const { findings, cases } = await this.read(request);
      this.#reply({ findings });
      if (cases?.models.some(({ scores, classScores }) => scores || classScores)) {
        const { wantsFile, scoreOptions } = request;
        if (wantsFile) this.#reply({ file: scoresCsv(cases) });
        if (scoreOptions) this.#reply({ scores: await measureScores(cases, data, scoreOptions) });
      }
      this.#reply({ done: true });
    } catch (error) {
      this.#reply({ done: true, failure: `${FAILED} (${error})` });
    }
  }

  /** @param {Request} request @returns {Promise<{findings: Findings, cases?: Cases}>} */
  async read({ uploads, choices, thresholds }) {
    const key = JSON.stringify([uploads, choices]);
    if (this.#last?.key !== key) {
      this.#last = undefined;
      const reading = { notes: [], warnings: [] };
      /** @type {Findings} */
      const findings = { previews: [], columns: [], roles: {}, reading };
      try {
        const tables = await this.#tables(uploads, choices, findings.previews);
        const table = tables.reduce((first, second) => join(first, second, choices.id));
        this.#last = { key, findings, cases: casesOf(table, choices, findings) };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const { options, upload } = /** @type {Partial<Question>} */ (error);
        findings.obstacle = { text: error.message, options, upload };
        this.#last = { key, findings };
      }
    }
    const { findings, cases } = this.#last;
    return { findings: { ...findings, counts: cases && count(cases, thresholds) }, cases };
  }

  /** @param {Upload[]} uploads @param {Choices} choices @param {Preview[]} previews To be filled. */
  async #tables(uploads, choices, previews) {
    if (uploads.length > LIMITS.files) {
      throw new Refusal(`Choose at most ${LIMITS.files} files: the actual classes and two models.`);
    }
    const isJoined = uploads.length > 1;
    const keys = uploads.map((upload) => JSON.stringify([upload, isJoined]));
    for (const [key, table] of this.#files) {
      const lacksChosen = table.columns.some((c) => isDropped(c) && isChosen(c, choices));
      if (lacksChosen || !keys.includes(key)) this.#files.delete(key);
    }
    let reported = performance.now();
    const tables = [];
    for (const [at, upload] of uploads.entries()) {
      const onPreview = (/** @type {Preview} */ preview) => void previews.push(preview);
      const onProgress = (/** @type {number} */ share) => {
        if (performance.now() - reported < PROGRESS_INTERVAL_MS) return;
        reported = performance.now();
        this.#reply({ progress: (at + share) / uploads.length });
      };
      const options = { choices, isJoined, onPreview, onProgress };
      tables[at] = this.#files.get(keys[at]) ?? (await readTable(upload, options));
      this.#files.set(keys[at], tables[at]);
      previews[at] = tables[at].preview;
    }
    return tables;
  }
}

/**
 * Fills `findings` as it goes, so that a question is shown with all that was found before it.
 * @param {Table} table @param {Choices} choices @param {Findings} findings
 */
function casesOf(table, choices, findings) {
  findings.join = table.join;
  findings.reading.notes = [...table.notes];
  findings.columns = table.columns.map(({ key, upload, name, numeric, codes, values }) => {
    const mayGroup = Boolean(codes) && values.size <= LIMITS.classes;
    return { key, upload, name, numeric, mayGroup };
  });
  /** @type {import("./cases/roles.js").Roles} */
  const roles = {};
  try {
    return findCases(table, findRoles(table, choices, roles), choices, findings.reading);
  } finally {
    // Of a model's columns for the classes, the one on show is the positive class's.
    const { scoredClasses = [[]], positive } = findings.reading;
    const score = scoredClasses[0].find(({ label }) => label === positive) ?? roles.score;
    for (const [role, column] of Object.entries({ ...roles, score })) {
      const summary = findings.columns.find(({ key }) => key === column?.key);
      findings.roles[/** @type {Role} */ (role)] = summary;
    }
  }
}
