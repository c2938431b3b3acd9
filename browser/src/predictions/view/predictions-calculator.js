/** `<predictions-calculator>`: from files of predictions to a result. */

import { html, nothing, render } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { batched } from "../../elements/batched.js";
import { pageData } from "../../elements/page-data.js";
import { keep, recall } from "../../elements/tab-storage.js";
import { NOT_LOADED, remark } from "../../results/parts.js";
import { Session } from "../session.js";
import { intakeView, pasted } from "./intake.js";
import { readingView } from "./reading.js";
import { resultView } from "./result.js";
import { statusView } from "./status.js";

const KEPT = "predictions";

class PredictionsCalculator extends HTMLElement {
  #session = new Session(pageData(this), () => this.#update());
  /** What is in the text box. Files cannot be kept through a reload, but this can. */
  #text = "";
  /** @type {import("./result.js").Extras | undefined} */
  #extras;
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

  /** @param {string} text */
  #type = (text) => {
    this.#setText(text);
    this.#session.open(pasted(text), false);
  };

  /** @param {File[]} files */
  #open = (files) => {
    this.#setText("");
    this.#session.open(files);
  };

  /** @param {string} text */
  #setText(text) {
    this.#text = text;
    keep(KEPT, text);
  }

  #update = batched(() => {
    const { score, rival, group } = this.#session.findings?.roles ?? {};
    const isWanted = (score || rival || group) && !this.#failedToLoad;
    const loading = isWanted ? this.#loadExtras() : null;
    loading
      ?.catch(() => {
        this.#failedToLoad = true;
      })
      .then(this.#update);
    this.ariaBusy = String(this.#session.busy || Boolean(loading));
    render(this.#view(isWanted && !loading ? this.#extras : undefined), this);
  });

  /** Null once there is nothing to wait for. */
  #loadExtras() {
    if (this.#extras) return this.#extras.prepare(this.#session);
    return import("./extras.js").then((extras) => {
      this.#extras = extras;
    });
  }

  /** @param {import("./result.js").Extras} [extras] */
  #view(extras) {
    const session = this.#session;
    const { findings, scores, settings, compared, thresholds, typed } = session;
    const shown = [findings, scores, settings, compared, extras, ...thresholds, ...typed];
    return html`${intakeView(session, { text: this.#text, type: this.#type, open: this.#open })}
      ${statusView(session)} ${findings ? readingView(session, findings) : nothing}
      ${remark(this.#failedToLoad ? NOT_LOADED : "")}
      ${guard(shown, () => resultView(session, extras))}`;
  }
}

customElements.define("predictions-calculator", PredictionsCalculator);
