/** The reader's files and choices, and the worker's latest answer to them. */

import { download } from "../elements/download.js";
import { DEFAULT_SETTINGS } from "../results/settings.js";
import { scoreRequest } from "./score-request.js";

/**
 * @import { Data } from "../formulas/types.js"
 * @import { Settings } from "../results/settings.js"
 * @import { Choices, Layout, Role, Upload } from "./reading/choices.js"
 * @import { Reply } from "./worker.js"
 * @typedef {{text: string, error?: string}} Typed
 */

const NOT_STARTED = "The file reader could not start. Check the connection and reload the page.";
const CANCELLED = "Reading was cancelled. Change a choice, or choose a file, to start again.";
const ABOUT_SCORES = ["positive", "reversed", "confidence"];

export class Session {
  /** @type {Upload[]} */ uploads = [];
  /** @type {Choices} */ choices = {};
  /** @type {import("./analysis/counts.js").Thresholds} */ thresholds = [];
  /** The text of each threshold that was typed. @type {(Typed | undefined)[]} */ typed = [];
  /** @type {Settings} */ settings = DEFAULT_SETTINGS;
  /** The metric on which two models are compared, if not the headline. */ compared = "";
  /** @type {Reply["findings"]} */ findings;
  /** @type {Reply["scores"]} */ scores;
  /** @type {string | undefined} */ failure;
  /** The share of the files read, once reading has lasted long enough to show. */ progress = 0;
  busy = false;

  /** What has changed since the worker was last asked, from least to most. */
  #changed = { any: false, scores: false, findings: false };
  /** Files that gave no result alone, and that the new ones may complete. @type {Upload[]} */
  #waiting = [];
  #wantsFile = false;
  #wantsEverything = false;
  #nextId = 0;
  /** @type {import("./worker.js").Extras["definitions"]} */ #unsent;
  /** @type {Worker | undefined} */ #worker;
  #redraw;

  /** @param {Data} data @param {() => void} redraw */
  constructor(data, redraw) {
    this.data = data;
    this.#redraw = redraw;
    this.#restart();
  }

  /** Replaces the files. If neither the old nor the new give a result alone, they are joined. @param {File[]} files */
  open(files, mayComplete = true) {
    this.#waiting = mayComplete && isIncomplete(this.findings) ? this.uploads : [];
    this.#wantsEverything = false;
    Object.assign(this, { uploads: [], choices: {}, thresholds: [], typed: [] });
    this.add(files);
  }

  /** @param {File[]} files */
  add(files) {
    const added = files.map((file) => ({ id: this.#nextId++, file, layout: {} }));
    this.#read([...this.uploads, ...added]);
  }

  /** @param {number} id */
  remove(id) {
    this.#read(this.uploads.filter((upload) => upload.id !== id));
  }

  /** @param {number} id @param {Layout} change */
  setLayout(id, change) {
    if (change.sheet) this.choices = {};
    const changed = (/** @type {Upload} */ upload) => ({
      ...upload,
      layout: { ...upload.layout, ...change },
    });
    this.#read(
      this.uploads.map((upload) => (upload.id === id ? changed(upload) : upload)),
      this.findings,
    );
  }

  /** Takes the column from any other role, and drops choices made for the column it replaces. @param {Role} role @param {string | null} key */
  assign(role, key) {
    const outdated = role === "truth" || (role === "score" && key) ? ABOUT_SCORES : [];
    const kept = Object.entries(this.choices).filter(
      ([name, held]) => !outdated.includes(name) && !(key && held === key),
    );
    this.choices = Object.fromEntries(kept);
    this.choose({ [role]: key });
  }

  /** @param {Choices} change */
  choose(change) {
    this.choices = { ...this.choices, ...change };
    if (Object.keys(change).some((name) => !["weight", "group", "rival"].includes(name))) {
      // The old threshold may not suit the new scores, so it is reset, but scores stay in use.
      const keepsScores = this.thresholds[0] !== undefined && !("prediction" in change);
      [this.thresholds, this.typed] = [keepsScores ? [null] : [], []];
    } else if ("rival" in change) this.thresholds.length = this.typed.length = 1;
    this.#ask({ findings: true });
  }

  /** @param {number} model @param {number | undefined} threshold @param {Typed} [typed] */
  setThreshold(model, threshold, typed) {
    [this.thresholds[model], this.typed[model]] = [threshold, typed];
    this.#ask({});
  }

  /** @param {Settings} settings */
  setSettings(settings) {
    this.settings = settings;
    this.#ask({ scores: true });
  }

  /** @param {string} symbol */
  compare(symbol) {
    this.compared = symbol;
    this.#redraw();
  }

  measureEverything() {
    this.#wantsEverything = true;
    this.#ask({ scores: true });
  }

  saveScores() {
    this.#wantsFile = true;
    this.#ask({});
  }

  cancel() {
    this.#restart();
    this.failure = CANCELLED;
    this.#redraw();
  }

  /** @param {Upload[]} uploads @param {Reply["findings"]} [findings] What to show meanwhile. */
  #read(uploads, findings) {
    if (this.busy) this.#restart();
    Object.assign(this, { uploads, findings });
    this.#ask({ findings: true });
  }

  /** Changes made while the worker is busy cost one more request, however many they are. */
  #ask(
    /** @type {{findings?: boolean, scores?: boolean}} */ { findings = false, scores = findings },
  ) {
    if (findings) this.findings &&= { ...this.findings, counts: undefined, obstacle: undefined };
    if (scores) this.scores = undefined;
    const before = this.#changed;
    this.#changed = {
      any: true,
      scores: scores || before.scores,
      findings: findings || before.findings,
    };
    this.failure = undefined;
    if (!this.busy) this.#send();
    this.#redraw();
  }

  #send() {
    const { data, uploads, choices, thresholds, settings } = this;
    this.#changed = { any: false, scores: false, findings: false };
    if (!uploads.length) return;
    if (!this.#worker) this.#restart();
    const wanted = this.scores ? undefined : scoreRequest(data, settings, this.#wantsEverything);
    const extras = { definitions: this.#unsent, wanted, wantsFile: this.#wantsFile };
    this.#worker?.postMessage({ uploads, choices, thresholds, ...extras });
    [this.busy, this.progress, this.#unsent, this.#wantsFile] = [true, 0, undefined, false];
  }

  /** @param {Reply} reply */
  #receive({ progress, findings, scores, file, failure, done }) {
    if (findings && this.#waiting.length) {
      const earlier = this.#waiting.splice(0);
      if (isIncomplete(findings)) return this.#read([...earlier, ...this.uploads]);
    }
    this.progress = progress ?? 0;
    if (findings && !this.#changed.findings) this.findings = findings;
    if (scores && !this.#changed.scores) this.scores = scores;
    if (file) download(file);
    if (done) [this.busy, this.failure] = [false, failure];
    if (done && this.#changed.any) this.#send();
    this.#redraw();
  }

  /** Stops the work under way at once. Nothing is lost, since the worker needs no earlier request. */
  #restart() {
    this.#worker?.terminate();
    const worker = new Worker(new URL("predictions-worker.js", import.meta.url), {
      type: "module",
    });
    worker.onmessage = ({ data }) => worker === this.#worker && this.#receive(data);
    worker.onerror = () => {
      this.#worker = undefined;
      this.#receive({ done: true, failure: NOT_STARTED });
    };
    [this.#worker, this.#unsent, this.busy] = [worker, this.data.definitions, false];
  }
}

/** Whether the files were read, but lack the actual classes or a model. @param {Reply["findings"]} findings */
function isIncomplete(findings) {
  const { truth, prediction, score } = findings?.roles ?? {};
  return Boolean(findings?.columns.length) && !(truth && (prediction || score));
}
