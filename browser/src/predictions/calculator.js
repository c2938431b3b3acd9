/** `<predictions-calculator>`: it hands files and pasted rows to its session, and draws that. */

import { html, noChange, nothing, render } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { batched } from "../elements/batched.js";
import { button } from "../elements/controls.js";
import { pageData } from "../elements/page-data.js";
import { keep, recall } from "../elements/tab-storage.js";
import { NOT_LOADED, remark } from "../results/parts.js";
import { loadMethod } from "../statistics/intervals.js";
import { LIMITS } from "./limits.js";
import { Session } from "./session.js";
import { choicesView } from "./view/choices.js";
import { resultView } from "./view/result.js";
import { statusView } from "./view/status.js";

const KEPT = "predictions";
/** A text box would take seconds to lay out more than this. */
const LONGEST_SHOWN_PASTE = 1e5;
const EXAMPLE = "Or drop files here, or paste rows:\nactual,predicted\nspam,spam\nham,spam";

const asFiles = (/** @type {string} */ text) =>
  text.trim() ? [new File([text], "Pasted text")] : [];

class PredictionsCalculator extends HTMLElement {
  #session = new Session(pageData(this), () => this.#redraw());
  /** What is in the text box. Files cannot be kept through a reload, but this can. */
  #text = "";
  #failedToLoad = false;

  connectedCallback() {
    this.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    this.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.#open([...event.dataTransfer.files]);
    });
    this.#type(recall(KEPT) ?? "");
  }

  /** @param {File[]} files */
  #open(files) {
    this.#text = "";
    keep(KEPT, "");
    this.#session.open(files, { mayJoin: true });
  }

  /** @param {string} text */
  #type(text) {
    this.#text = text;
    keep(KEPT, text);
    this.#session.open(asFiles(text), { mayJoin: false });
  }

  /** The first drawing starts to load what the intervals need, while the reader looks for a file. */
  #redraw = batched(() => {
    const session = this.#session;
    const { data, findings, scores, settings, compared, thresholds, typed } = session;
    const loading = this.#failedToLoad ? null : loadMethod(data, settings.method);
    loading
      ?.catch(() => {
        this.#failedToLoad = true;
      })
      .then(this.#redraw);
    this.ariaBusy = String(session.busy || Boolean(loading));
    const result = () => {
      const counts = findings?.counts;
      if (!counts) return nothing;
      if (this.#failedToLoad) return remark(NOT_LOADED);
      const inputs = [findings, scores, settings, compared, ...thresholds, ...typed];
      return loading ? noChange : guard(inputs, () => resultView(session, findings, counts));
    };
    const choices = findings ? choicesView(session, findings) : nothing;
    render([this.#intake(), statusView(session), choices, result()], this);
  });

  #intake() {
    const session = this.#session;
    const { uploads } = session;
    /** @param {{target: HTMLInputElement}} event */
    const pick = ({ target }) => {
      if (target.files?.length) this.#open([...target.files]);
      // Otherwise the same file, once corrected, could not be chosen again.
      target.value = "";
    };
    /** @param {ClipboardEvent} event */
    const paste = (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (text.length <= LONGEST_SHOWN_PASTE) return;
      event.preventDefault();
      this.#open(asFiles(text));
    };
    const sample = async () => this.#open([(await import("./sample.js")).sampleFile()]);
    const add = () => {
      const picker = Object.assign(document.createElement("input"), { type: "file" });
      picker.onchange = () => session.add([...(picker.files ?? [])]);
      picker.click();
    };
    const removers = uploads.map(({ id, file }) =>
      button(`Remove ${file.name}`, () => session.remove(id)),
    );
    return html`<div class="vg-intake">
      <div class="vg-buttons">
        <label class="vg-button vg-picker">Choose files<input type="file" multiple @change=${pick}></label>
        ${button("Try a synthetic sample", sample)}
        ${uploads.length && uploads.length < LIMITS.files ? button("Add a file", add) : nothing}
        ${uploads.length > 1 ? removers : nothing}
      </div>
      <div class="vg-field"><textarea name="predictions" rows=${uploads.length && !this.#text ? 1 : 4}
        wrap="off" spellcheck="false" autocomplete="off" aria-label="Predictions, one case to a line"
        placeholder=${uploads.length ? "Or drop files, or paste rows" : EXAMPLE}
        .value=${live(this.#text)} @paste=${paste}
        @input=${(/** @type {{target: HTMLTextAreaElement}} */ { target }) => this.#type(target.value)}
      ></textarea></div>
    </div>`;
  }
}

customElements.define("predictions-calculator", PredictionsCalculator);
