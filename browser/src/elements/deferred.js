/** Elements whose content, while nobody can see it, is drawn after the frame that answers a key. */

import { render } from "lit-html";

let isKeyDown = false;
for (const type of ["keydown", "keyup"]) {
  addEventListener(type, () => (isKeyDown = type === "keydown"), { capture: true });
}

/** @param {() => void} draw */
function afterAnyKey(draw) {
  if (isKeyDown) requestAnimationFrame(() => setTimeout(draw));
  else draw();
}

/** `<for-scripts>` is never seen. Its old content leaves at once, so that no script can read it. */
class ForScripts extends HTMLElement {
  #box = document.createElement("div");
  /** @type {() => unknown} */
  #content = () => "";

  /** @param {() => unknown} content */
  set content(content) {
    this.#content = content;
    this.#box.remove();
    afterAnyKey(() => {
      render(this.#content(), this.#box);
      this.append(this.#box);
    });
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
    if (this.#isNear) draw();
    else afterAnyKey(draw);
  }
}

customElements.define("for-scripts", ForScripts);
customElements.define("maybe-off-screen", MaybeOffScreen);
