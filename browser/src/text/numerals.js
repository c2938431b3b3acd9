/** Numerals whose commas and points could be read in two ways, as in mcc_core/formulas/numerals.py. */

// Only the first part, since themes also write tags that `Intl` refuses, such as `pt_BR`.
const LANGUAGE = globalThis.document?.documentElement.lang.match(/^[a-z]{2,3}/)?.[0] ?? "en";
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

/** Whether the site's readers write 1,5 and 1.000, so that neither mark can be taken on trust. */
export const READS_COMMAS = (0.5).toLocaleString(LANGUAGE).includes(",");
/** What parts the thousands of a number that is shown. */
export const GROUP = READS_COMMAS ? "\u202f" : ",";

/** Whether the text is a different number under each decimal mark, as 1,234 is. */
export const isAmbiguous = (/** @type {string} */ text) => AMBIGUOUS.test(text.trim());

/** 1.1250 for 1.125, where that could be read as 1125. @param {string} exact */
export const unmistakable = (exact) => (READS_COMMAS && isAmbiguous(exact) ? `${exact}0` : exact);
