/** The reader's files and choices, and the worker's latest answer to them. */

import { download } from "../elements/download.js";
import { DEFAULT_SETTINGS } from "../results/settings.js";

/**
 * @import { Data } from "../formulas/types.js"
 * @import { Settings } from "../results/settings.js"
 * @import { Choices, Layout, Role, Upload } from "./choices.js"
 * @import { Reply } from "./analyse.js"
 * @typedef {{text: string, error?: string}} Typed
 */

const NOT_STARTED = "The file reader could not start. Check the connection and reload the page.";
const CANCELLED = "Reading was cancelled. Change a choice, or choose a file, to start again.";
const SLOW_MS = 500;
const ABOUT_SCORES = ["positive", "reversed", "confidence"];
/** The choices that lapse when a role gets another column. @type {Partial<Record<Role, string[]>>} */
const DEPENDENT_CHOICES = { truth: ABOUT_SCORES, score: ABOUT_SCORES, rival: ["rivalScore"] };
/** What a change puts out of date. Each includes those before it. */
const [NOTHING, COUNTS, SCORES, FINDINGS] = [0, 1, 2, 3];

export class Session {
  /** @type {Upload[]} */ uploads = [];
  /** @type {Choices} */ choices = {};
  /** @type {import("./metrics/counts.js").Thresholds} */ thresholds = [];
  /** The text of each threshold that was typed. @type {(Typed | undefined)[]} */ typed = [];
  /** @type {Settings} */ settings = DEFAULT_SETTINGS;
  /** The metric on which two models are compared, if not the headline. */ compared = "";
  /** @type {Reply["findings"]} */ findings;
  /** @type {Reply["scores"]} */ scores;
  /** @type {string | undefined} */ failure;
  /** The share of the files read, once the work has lasted long enough to show it. @type {number | undefined} */ progress;
  busy = false;

  /** What has gone out of date since the worker was last asked. */
  #outdated = NOTHING;
  /** Files that gave no result alone, and that the new ones may complete. @type {Upload[]} */
  #waiting = [];
  #wantsFile = false;
  #wantsEverything = false;
  #nextId = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */ #timer;
  /** @type {Worker | undefined} */ #worker;
  #redraw;

  /** @param {Data} data @param {() => void} redraw */
  constructor(data, redraw) {
    this.data = data;
    this.#redraw = redraw;
    this.#restart();
  }

  /**
   * Replaces the files. With `mayJoin`, old and new are joined if neither gives a result alone.
   * @param {File[]} files @param {{mayJoin: boolean}} options
   */
  open(files, { mayJoin }) {
    this.#waiting = mayJoin && isIncomplete(this.findings) ? this.uploads : [];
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
    const uploads = this.uploads.map((upload) =>
      upload.id === id ? { ...upload, layout: { ...upload.layout, ...change } } : upload,
    );
    this.#read(uploads, this.findings);
  }

  /** Gives a column a role, and takes it from any other. @param {Role} role @param {string | null} key */
  assign(role, key) {
    const outdated = role === "score" && !key ? [] : (DEPENDENT_CHOICES[role] ?? []);
    const kept = Object.entries(this.choices).filter(
      ([name, held]) => !outdated.includes(name) && !(key && held === key),
    );
    this.choices = Object.fromEntries(kept);
    this.choose({ [role]: key });
  }

  /** @param {Choices} change */
  choose(change) {
    this.choices = { ...this.choices, ...change };
    const changed = Object.keys(change);
    if (changed.some((name) => !["weight", "group", "rival", "rivalScore"].includes(name))) {
      // The old threshold may not suit the new scores, so it is reset, but scores stay in use.
      const keepsScores = this.thresholds[0] !== undefined && !("prediction" in change);
      [this.thresholds, this.typed] = [keepsScores ? [null] : [], []];
    } else if (changed.some((name) => name.startsWith("rival"))) {
      this.thresholds.length = this.typed.length = 1;
    }
    this.#ask(FINDINGS);
  }

  /** @param {number} model @param {number | undefined} threshold @param {Typed} [typed] */
  setThreshold(model, threshold, typed) {
    [this.thresholds[model], this.typed[model]] = [threshold, typed];
    this.#ask(COUNTS);
  }

  /** @param {Settings} settings */
  setSettings(settings) {
    this.settings = settings;
    this.#ask(SCORES);
  }

  /** @param {string} symbol */
  compare(symbol) {
    this.compared = symbol;
    this.#redraw();
  }

  measureEverything() {
    this.#wantsEverything = true;
    this.#ask(SCORES);
  }

  saveScores() {
    this.#wantsFile = true;
    this.#ask(COUNTS);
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
    this.#ask(FINDINGS);
  }

  /** Changes made while the worker is busy cost one more request, however many they are. @param {number} outdated */
  #ask(outdated) {
    if (outdated >= FINDINGS)
      this.findings &&= { ...this.findings, counts: undefined, obstacle: undefined };
    if (outdated >= SCORES) this.scores = undefined;
    this.#outdated = Math.max(this.#outdated, outdated);
    this.failure = undefined;
    if (!this.busy) this.#send();
    this.#redraw();
  }

  #send() {
    const { uploads, choices, thresholds, settings } = this;
    this.#outdated = NOTHING;
    if (!uploads.length) return;
    if (!this.#worker) this.#restart();
    const scoreOptions = this.scores ? undefined : { settings, everything: this.#wantsEverything };
    const wantsFile = this.#wantsFile;
    this.#worker?.postMessage({ uploads, choices, thresholds, scoreOptions, wantsFile });
    [this.busy, this.progress, this.#wantsFile] = [true, undefined, false];
    // Some work reports no progress, as in a library that a damaged file holds up. It can be cancelled too.
    if (!this.findings?.counts)
      this.#timer = setTimeout(() => this.#receive({ progress: 0 }), SLOW_MS);
  }

  /** @param {Reply} reply */
  #receive({ progress, findings, scores, file, failure, done }) {
    if (findings && this.#waiting.length) {
      const earlier = this.#waiting.splice(0);
      if (isIncomplete(findings)) return this.#read([...earlier, ...this.uploads]);
    }
    clearTimeout(this.#timer);
    this.progress = progress;
    if (findings && this.#outdated < FINDINGS) this.findings = findings;
    if (scores && this.#outdated < SCORES) this.scores = scores;
    if (file) download(file);
    if (done) [this.busy, this.failure] = [false, failure];
    if (done && this.#outdated > NOTHING) this.#send();
    this.#redraw();
  }

  /** Stops the work under way at once. Nothing is lost, since the worker needs no earlier request. */
  #restart() {
    this.#worker?.terminate();
    clearTimeout(this.#timer);
    const worker = new Worker(new URL("predictions-worker.js", import.meta.url), {
      type: "module",
    });
    worker.onmessage = ({ data }) => worker === this.#worker && this.#receive(data);
    worker.onerror = () => {
      this.#worker = undefined;
      this.#receive({ done: true, failure: NOT_STARTED });
    };
    worker.postMessage(this.data);
    [this.#worker, this.busy] = [worker, false];
  }
}

/** Whether the files were read, but lack the actual classes or a model. @param {Reply["findings"]} findings */
function isIncomplete(findings) {
  const { truth, prediction, score } = findings?.roles ?? {};
  return Boolean(findings?.columns.length) && !(truth && (prediction || score));
}
