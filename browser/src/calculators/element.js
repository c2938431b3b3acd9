/** What every calculator that is typed into shares: examples, settings, links and keeping input. */

import { html, nothing, render } from "lit-html";
import { button } from "../elements/controls.js";
import { pageData } from "../elements/page-data.js";
import { keep, recall } from "../elements/tab-storage.js";
import { readLink, writeLink } from "../exports/link.js";
import { DEFAULT_SETTINGS } from "../results/settings.js";
import { gettext } from "../text/messages.js";

/** @import { Shared } from "../exports/link.js" */
/** @import { Data, Example } from "../formulas/types.js" */

const UNREADABLE = gettext("The result will appear when the marked fields can be read.");
/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_DELAY_MS = 400;

export class CalculatorElement extends HTMLElement {
  /** Read from the page once the element is in it. */
  data = /** @type {Data} */ ({});
  settings = DEFAULT_SETTINGS;
  /** Why there is no result although every field can be read, or "". */
  withheld = "";
  #addressTimer = 0;

  connectedCallback() {
    if (this.data.definitions) return;
    this.data = pageData(this);
    this.classList.add("vg-calculator");
    this.loadExample(this.firstExample);
    const kept = recall(this.localName);
    if (kept) this.restore(kept);
    if (kept || !this.openLink()) this.update();
    addEventListener("hashchange", () => recall(this.localName) ?? this.openLink());
  }

  /** What survives reloading, as JSON can hold it. @returns {Record<string, any>} */
  get typed() {
    return { settings: writeLink({}, this.settings) };
  }

  /** @param {Record<string, any>} typed */
  restore({ settings }) {
    const link = readLink(settings);
    if (link && "settings" in link) this.settings = link.settings;
  }

  keep() {
    keep(this.localName, this.typed);
  }

  /** Take the inputs from the address, and say whether it held a shared link. */
  openLink() {
    const link = readLink(location.hash);
    if (!link) return false;
    this.takeOver();
    if ("error" in link) this.refuse(link.error);
    else {
      this.settings = link.settings;
      this.open(link);
    }
    this.update();
    if (!this.withheld) this.keep();
    return true;
  }

  get examples() {
    return this.data.examples;
  }

  /** @returns {Partial<Example>} */
  get firstExample() {
    return this.examples[0] ?? {};
  }

  /** Apply a change that the reader made. @param {() => void} change */
  edit(change) {
    change();
    this.update();
    this.keep();
    clearTimeout(this.#addressTimer);
    this.#addressTimer = window.setTimeout(() => this.keepInAddress(), ADDRESS_DELAY_MS);
  }

  /** So that a bookmark of the page keeps the inputs. */
  keepInAddress() {
    const link = !this.withheld && this.link();
    if (!link) return;
    history.replaceState(history.state, "", link);
    this.keep();
  }

  /** Clears the refusal of a paste or link, since the reader has now entered something else. */
  takeOver() {
    this.withheld = "";
  }

  /**
   * Show no result, because the numbers on show are not the ones that were given.
   * @param {string} why
   */
  refuse(why) {
    this.withheld = why;
  }

  /** @type {import("../results/settings.js").ChangeSettings} */
  changeSettings = (changes) => {
    this.edit(() => {
      this.settings = { ...this.settings, ...changes };
    });
  };

  update() {
    render(this.view(), this);
  }

  /** What to say while there is no result. */
  get waiting() {
    return this.withheld || UNREADABLE;
  }

  exampleButtons() {
    const { examples } = this;
    if (!examples.length) return nothing;
    const names = numbered(examples.map(({ title }) => title || gettext("Example")));
    return html`<div class="vg-buttons vg-examples" role="group" aria-label=${gettext("Examples")}>
      ${examples.some(({ title }) => title) ? html`<span>${gettext("Examples")}</span>` : nothing}
      ${examples.map((example, i) =>
        button(names[i], () => this.edit(() => this.loadExample(example))),
      )}
    </div>`;
  }

  /** @abstract @param {Partial<Example>} _example */
  loadExample(_example) {}

  /** @abstract @param {Shared} _link Its settings have been taken. */
  open(_link) {}

  /** @abstract @returns {string | null} The fragment that restores what is on show. */
  link() {
    return null;
  }

  /** @abstract @returns {unknown} */
  view() {
    return nothing;
  }
}

/** Tells apart the names that occur more than once. @param {string[]} names */
function numbered(names) {
  return names.map((name, i) => {
    const places = [...names.keys()].filter((at) => names[at] === name);
    return places.length > 1 ? `${name} (${places.indexOf(i) + 1})` : name;
  });
}
