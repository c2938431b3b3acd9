/**
 * The formulas and examples that the plugin put in a calculator's element.
 * @param {Element} element
 * @returns {import("../formulas/types.js").Data}
 */
export const pageData = (element) => JSON.parse(element.querySelector("script")?.text ?? "")[0];
