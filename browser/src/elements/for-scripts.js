/** `<for-scripts>`: content that no reader sees, and that therefore must not hold up their typing. */

import { render } from "lit-html";

let isKeyDown = false;
for (const type of ["keydown", "keyup"]) {
  addEventListener(type, () => (isKeyDown = type === "keydown"), { capture: true });
}

class ForScripts extends HTMLElement {
  #box = document.createElement("div");
  /** @type {() => unknown} */
  #content = () => "";

  /** After a key, the old content leaves at once and the new follows the next frame. @param {() => unknown} content */
  set content(content) {
    this.#content = content;
    this.#box.remove();
    if (isKeyDown) requestAnimationFrame(() => setTimeout(() => this.#fill()));
    else this.#fill();
  }

  #fill() {
    render(this.#content(), this.#box);
    this.append(this.#box);
  }
}

customElements.define("for-scripts", ForScripts);
