/** What the reader has chosen about a result, apart from its data. Links and exports follow it. */

import { DEFAULT_LEVEL } from "../statistics/levels.js";

/** @import Fraction from "fraction.js" */
/** @import { Data } from "../formulas/types.js" */

/**
 * @typedef {object} Settings
 * @property {number} level
 * @property {"default" | "standard"} method Which of each metric's two intervals is shown.
 * @property {string} field The key of a field of work, or "" for the site's first.
 * @property {Record<string, Fraction>} inputs Those that the reader has set.
 */

/** @typedef {(changes: Partial<Settings>) => void} ChangeSettings */

/** @type {Settings} */
export const DEFAULT_SETTINGS = { level: DEFAULT_LEVEL, method: "default", field: "", inputs: {} };

/** A link may outlive a field, and then opens in the first. @param {Data} data @param {Settings} settings */
export const fieldOf = ({ fields }, { field }) =>
  fields.find(({ key }) => key === field) ?? fields[0];
