/** Elements whose content, while nobody can see it, does not hold up the answer to a key. */

import { render } from "lit-html";

/** A gap between keys that counts as a pause in typing. */
const PAUSE_MS = 150;

let isKeyDown = false;
for (const type of ["keydown", "keyup"]) {
  addEventListener(type, () => (isKeyDown = type === "keydown"), { capture: true });
}

/** `<for-scripts>` is never seen. Its old content leaves at once, so that no script can read it. */
class ForScripts extends HTMLElement {
  #box = document.createElement("div");
  #timer = 0;

  /** @param {() => unknown} content */
  set content(content) {
    const draw = () => {
      render(content(), this.#box);
      this.append(this.#box);
    };
    this.#box.remove();
    clearTimeout(this.#timer);
    if (isKeyDown) this.#timer = window.setTimeout(draw, PAUSE_MS);
    else draw();
  }
}

/** `<maybe-off-screen>` is drawn at once only if it is on the screen or next to it. */
class MaybeOffScreen extends HTMLElement {
  #isNear = true;
  /** @type {() => unknown} */
  #content = () => "";

  constructor() {
    super();
    /** @param {IntersectionObserverEntry[]} changes */
    const note = (changes) => {
      for (const { isIntersecting } of changes) this.#isNear = isIntersecting;
    };
    new IntersectionObserver(note, { rootMargin: "100px" }).observe(this);
  }

  /** @param {() => unknown} content */
  set content(content) {
    this.#content = content;
    const draw = () => void render(this.#content(), this);
    if (isKeyDown && !this.#isNear) requestAnimationFrame(() => setTimeout(draw));
    else draw();
  }
}

customElements.define("for-scripts", ForScripts);
customElements.define("maybe-off-screen", MaybeOffScreen);
