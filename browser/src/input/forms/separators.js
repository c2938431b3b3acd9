/** The ways in which a line of a table is cut into cells. */

import Papa from "papaparse";

/** The most telling first. */
export const SEPARATORS = [latexCells, pipeCells, delimited("\t"), delimited(";"), commaCells];

/** @param {string} delimiter */
export function delimited(delimiter) {
  /** @param {string} line */
  return (line) => {
    const [cells = []] = /** @type {string[][]} */ (Papa.parse(line, { delimiter }).data);
    // An apostrophe is how an export keeps a spreadsheet from running a name as a formula.
    return cells.map((cell) => cell.trim().replace(/^'(?=[-=+@])/, ""));
  };
}

/** @param {string} line */
function commaCells(line) {
  const onlyThousands = !/(?<!\d),|,(?!\d{3}\b)/.test(line) && /\d\s+\d/.test(line);
  return onlyThousands ? [line] : delimited(",")(line);
}

/** @param {string} line */
function pipeCells(line) {
  const inner = line.trim().replace(/^[|│┃║┆]/, "");
  return (`${inner}|`.match(/(?:\\.|[^|│┃║┆])*[|│┃║┆]/g) ?? []).map((cell) =>
    cell
      .slice(0, -1)
      .trim()
      .replace(/^(\*\*|`)(.+)\1$/, "$2")
      .replace(
        /\\([!-/:-@[-`{-~])|&#(\d{1,3});/g,
        (_, mark, code) => mark ?? String.fromCharCode(code),
      ),
  );
}

/** @param {string} line */
function latexCells(line) {
  const row = line.replace(
    /\\(?:hline|(?:top|mid|bottom)rule|c(?:line|midrule)\S*|(?:begin|end)\{.*)/g,
    "",
  );
  if (!/(?<!\\)&/.test(row) || !/\\\\\s*$|&\s*\d[^\s&]*$/.test(row)) return [row.trim()];
  return row
    .replace(/\\\\\s*$/, "")
    .replace(/\\multicolumn\{([1-9])\}\{[^}]{0,99}\}/g, (_, span) => "&".repeat(span - 1))
    .split(/(?<!\\)&/)
    .map(plainLatex);
}

/** @param {string} cell */
function plainLatex(cell) {
  const symbols = /** @type {Record<string, string>} */ ({
    textbackslash: "\\",
    backslash: "\\",
    textasciitilde: "~",
    textasciicircum: "^",
    textless: "<",
    textgreater: ">",
    textbar: "|",
  });
  return cell
    .replace(
      /\\multirow\{[^}]{0,99}\}\{[^}]{0,99}\}|\\(cellcolor|parbox\[t\])\{[^}]{0,99}\}|\\,/g,
      "",
    )
    .replace(/(\\(?:diagbox|backslashbox)\{[^}]{0,99}\})/, "$1 / ")
    .replace(/\\([a-z]+)|\\(.)|[{}$]/gi, (_, name, escaped = "") =>
      Object.hasOwn(symbols, name) ? symbols[name] : escaped,
    )
    .trim();
}
