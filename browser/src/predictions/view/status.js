/** Progress through a long file, or why there is no result. */

import { html, nothing } from "lit-html";
import { button, choice } from "../../elements/controls.js";
import { quoted } from "../../text/wording.js";
import { columnName } from "./choices.js";

/**
 * @import { Findings } from "../analyse.js"
 * @import { Session } from "../session.js"
 */

/** More answers than this go in a menu. */
const MOST_BUTTONS = 8;

/** @param {Session} session */
export function statusView(session) {
  const { busy, progress = 0, findings, failure } = session;
  const obstacle = failure ? { text: failure } : findings?.obstacle;
  const reading = html`<div class="vg-progress">
    <progress value=${progress} aria-label="Reading the file"></progress>
    <span>${Math.floor(100 * progress)}%</span>${button("Cancel", () => session.cancel())}
  </div>`;
  return html`${busy && session.progress !== undefined ? reading : nothing}
    <div role="alert">${obstacle ? obstacleView(session, obstacle) : nothing}</div>
    ${findings?.reading.unmatched?.length ? mappingView(session, findings.reading) : nothing}`;
}

/** @param {Session} session @param {NonNullable<Findings["obstacle"]>} obstacle */
function obstacleView(session, { text, options: offered, upload }) {
  if (!offered) return html`<p class="vg-refusal">${text}</p>`;
  /** @type {[object, string][]} */
  const options = offered.map(([change, label]) => {
    const column = session.findings?.columns.find(
      ({ key, name }) => name === label && Object.values(change).includes(key),
    );
    return [change, column ? columnName(session, column) : label];
  });
  /** @param {object} change */
  const answer = (change) =>
    upload === undefined ? session.choose(change) : session.setLayout(upload, change);
  const value = {};
  /** @type {typeof options} */
  const listed = [[value, "Choose…"], ...options];
  const menu = () => choice({ name: "answer", label: "Answer", options: listed, value }, answer);
  const buttons = () => options.map(([change, label]) => button(label, () => answer(change)));
  const answers = options.length > MOST_BUTTONS ? menu() : buttons();
  return html`<fieldset class="vg-question"><legend>${text}</legend><div class="vg-buttons">${answers}</div></fieldset>`;
}

/** @param {Session} session @param {Findings["reading"]} reading */
function mappingView(session, { unmatched = [], actual = [] }) {
  const fields = unmatched.map(({ key, label, meant = "" }) => {
    /** @type {[string, string][]} */
    const options = actual.map((name) => [name, name]);
    if (!actual.includes(label)) options.push([label, "A class of its own"]);
    if (!meant) options.unshift(["", "Choose…"]);
    return choice(
      { name: "mapping", label: `${quoted(label)} means`, options, value: meant },
      (chosen) => session.choose({ mapping: { ...session.choices.mapping, [key]: chosen } }),
    );
  });
  const question = unmatched.some(({ meant }) => !meant)
    ? "The actual and predicted classes are named differently. Which class does each predicted label mean?"
    : "Predicted labels that are not among the actual classes";
  return html`<fieldset class="vg-question">
    <legend aria-live="polite">${question}</legend><div class="vg-choices">${fields}</div>
  </fieldset>`;
}
