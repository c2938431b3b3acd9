/** Cuts STIX Two Math down to the characters that formulas are set in. */

import { readFileSync } from "node:fs";
import subsetFont from "subset-font";

export const FONT_SOURCE =
  "node_modules/@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff";

/** Any other character in a label comes from the reader's own fonts. */
const RANGES = [" ~", "Àÿ", "Αω", "𝐴𝑧", "𝛢𝜔"];
const SIGNS = "\u00a0\u0302ℎ²–’“”−±×≈≤≥∞∑√⌊⌋⌈⌉";

/** @param {string} range Its first and last character. */
function spelledOut(range) {
  const [first, last] = [...range].map((character) => character.codePointAt(0));
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));
}

/** The larger sizes and the parts of a root or bracket come along, through the MATH table. */
export const mathFont = () =>
  subsetFont(readFileSync(FONT_SOURCE), RANGES.map(spelledOut).join("") + SIGNS, {
    targetFormat: "woff2",
    keepFeatures: ["kern", "mark"],
    noHinting: true,
  });
