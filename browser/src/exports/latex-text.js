/** Any text as LaTeX that pdflatex compiles with no package, and how wide it will be. */

/** @type {Record<string, string>} */
const COMMANDS = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  // The default font has a closing quotation mark in its place.
  '"': '\\texttt{"}',
  // After the \\ that ends a row, these two would be read as its options.
  "[": "{[}",
  "*": "{*}",
};

const GREEK = `alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi mathit{o} pi
  rho varsigma sigma tau upsilon phi chi psi omega`.split(/\s+/);

/** @type {Record<string, string>} */
const SIGNS = {
  ...Object.fromEntries(GREEK.map((name, i) => [String.fromCharCode(0x3b1 + i), `\\${name}`])),
  "−": "-",
  "≥": "\\geq",
  "≤": "\\leq",
  "≈": "\\approx",
  "≠": "\\neq",
  Δ: "\\Delta",
};

/** What LaTeX's default fonts set unaided: they lack the ogonek, eth, thorn and guillemets. */
const KNOWN = /[ -~¡-ª¬®-º¼-ÏÑ-Ýß-ïñ-ýÿ-ăĆ-ďĒ-ėĚ-ĥĨ-ĭİıĴ-ķĹ-ľŁ-ňŌ-ťŨ-űŴ-žȘ-ț–—‘’“”…€]/;

/** A longer word than this may be broken anywhere, in a box that is too narrow for it. */
const LONGEST_WORD = 6.5;

/** @param {string} text */
const tidy = (text) => text.normalize().replace(/[\s\p{Cc}]+/gu, " ");

/** @param {string} text */
export const escaped = (text) =>
  tidy(text)
    .replace(/[\\^~<>|"[*#$%&_{}]/g, (mark) => COMMANDS[mark] ?? `\\${mark}`)
    .replace(/([-!?'`])(?=[-'`])/g, "$1{}")
    .replace(/(?<=^|[ (])-(?=\d)/g, "$$-$$");

/** The same, for text that has to fit a width. @param {string} text */
export function breakable(text, longest = LONGEST_WORD) {
  const word = (/** @type {string} */ letters) =>
    widthOf(letters) > longest
      ? [...letters].map(escaped).join("\\allowbreak{}")
      : escaped(letters);
  return tidy(text).split(" ").map(word).join(" ");
}

/** In ems. It errs on the wide side. @param {string} text */
export function widthOf(text) {
  return [...tidy(text)].reduce((total, letter) => total + letterWidth(letter), 0);
}

/** @param {string} letter */
function letterWidth(letter) {
  if (!KNOWN.test(letter)) return letter in SIGNS ? 0.85 : 5.2;
  if (/[ijlt.,:;()' ]/.test(letter)) return 0.35;
  if (/[\dacefgorsz]/.test(letter)) return 0.5;
  if (/[a-ln-vx-y]/.test(letter)) return 0.56;
  return /[A-LN-VX-Zmw]/.test(letter) ? 0.84 : 1.05;
}

/**
 * Lines that give pdflatex something to print for each character that would stop it. The characters
 * themselves stay in the tables, for XeLaTeX and LuaLaTeX, which ignore these definitions.
 * @param {string} source
 */
export function standIns(source) {
  const unknown = [...new Set(source)].filter((letter) => letter !== "\n" && !KNOWN.test(letter));
  return unknown.map((letter) => {
    const code = letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
    const standIn = letter in SIGNS ? `\\ensuremath{${SIGNS[letter]}}` : `{[U+${code}]}`;
    return `\\expandafter\\def\\csname u8:\\detokenize{${letter}}\\endcsname{${standIn}}`;
  });
}
