/** What the reader typed, kept in this tab so that it survives anchors, reloading and Back. */

const isLink = () => location.hash.startsWith("#v=");
const key = (/** @type {string} */ name) => `vg:${location.pathname}:${name}`;

/**
 * Call it after each edit, after opening a shared link, and after writing one into the address.
 * @param {string} name Tells apart what one page keeps.
 * @param {unknown} inputs Anything that JSON can hold.
 */
export function keep(name, inputs) {
  try {
    if (isLink()) {
      sessionStorage.setItem(key(`${name}:link`), location.hash);
      // Following the same link afresh makes a new entry in the history, which lacks this mark.
      if (!history.state?.opened) history.replaceState({ ...history.state, opened: true }, "");
    }
    sessionStorage.setItem(key(name), JSON.stringify(inputs));
  } catch {
    // Storage is full or forbidden. The calculator works without it.
  }
}

/**
 * Call it on loading and on `hashchange`, and read the address only if it gives nothing.
 * @param {string} name
 * @returns {any} What was kept, or null if nothing was or the address holds a newer link.
 */
export function recall(name) {
  try {
    const seen =
      history.state?.opened && sessionStorage.getItem(key(`${name}:link`)) === location.hash;
    return isLink() && !seen ? null : JSON.parse(sessionStorage.getItem(key(name)) ?? "null");
  } catch {
    return null;
  }
}
