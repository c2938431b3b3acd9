/** The types of the JSON that the plugin writes into a page: formulas, metrics, plots and examples. */

/**
 * @typedef {{number: string} | {input: string} | {column: string} | Name | Operation} Tree
 * @typedef {{name: string, with?: Record<string, Argument>}} Name
 * @typedef {{op: string, args: Tree[], causes?: [Tree, string][], reason?: string}} Operation
 * @typedef {Record<string, {binary: Tree, multiclass?: Tree}>} Definitions
 * @typedef {[low: string | null, high: string | null]} Range Its ends are ratios, such as "1/20".
 * @typedef {{value: Tree, range: Range, integer: boolean, reason: string}} Argument
 */

/**
 * @typedef {object} Quantity An input or a column.
 * @property {string} name
 * @property {string} label
 * @property {string} description
 * @property {string} unit
 * @property {Range} range
 * @property {boolean} integer
 * @property {string | null} default
 */

/**
 * @typedef {object} Line One step of the working. Its texts are MathML.
 * @property {string} name
 * @property {string} left
 * @property {string} symbolic
 * @property {string} template
 * @property {Tree[]} slots
 */

/**
 * @typedef {{sameAs: Tree[], working: Line[], interval?: Metric["interval"]}} Form
 * @typedef {"fisher" | "logit" | "log" | "wald"} Scale
 * @typedef {{name: string, low: Tree, high: Tree}} OwnMethod
 * @typedef {{name: string, scale: Scale, widened: boolean}} GeneralMethod
 */

/**
 * @typedef {object} Metric
 * @property {string} symbol
 * @property {string} label
 * @property {string} term
 * @property {string} url
 * @property {string} group
 * @property {"matrix" | "rows" | "inputs"} kind
 * @property {string} [unit]
 * @property {boolean} [whole] Whether its value can only be a whole number.
 * @property {Quantity[]} inputs
 * @property {Quantity[]} columns
 * @property {[number | null, number | null]} range
 * @property {{by: string, tree: Tree} | null} convention
 * @property {Record<"default" | "standard", OwnMethod | GeneralMethod> | null} interval
 * @property {boolean} comparable Whether the general paired difference applies.
 * @property {{positive: Tree, negative: Tree} | null} placements For the paired DeLong test.
 * @property {Form} binary
 * @property {Form | null} multiclass
 * @property {Remark[]} [reading]
 * @property {Remark[]} [flatters]
 * @property {number} [guessing] Its value when predictions are independent of the truth.
 * @property {{symbol: string, text: string, always: boolean}} [repeats] What it equals on two
 *   classes, or `always`.
 */

/**
 * @typedef {object} Remark
 * @property {Tree[]} when
 * @property {(string | {tree: Tree, text: string})[]} say
 * @property {boolean} twoClasses Whether it has no meaning on more.
 */

/**
 * @typedef {object} WhatIf
 * @property {string} symbol The share that the reader may vary.
 * @property {Tree[]} setTo The counts at which it equals the input `target`.
 * @property {string[]} metrics
 * @property {string} input The name that it has in those metrics and in links.
 */

/**
 * @typedef {object} Example Its numbers are ratios.
 * @property {string} title It may be empty, or the same as another's.
 * @property {Record<string, string>} inputs
 * @property {string[]} [labels]
 * @property {string[][]} [rows] A matrix's counts.
 * @property {Record<string, string[]>} [columns]
 */

/**
 * @typedef {object} Curve An axis of a plot, or a line on it.
 * @property {string} label
 * @property {string} unit
 * @property {Tree} tree
 * @property {[number | null, number | null]} range
 */

/**
 * @typedef {object} Plot
 * @property {string} title
 * @property {"input" | "table" | "thresholds" | "bins"} over
 * @property {Curve} x
 * @property {Curve[]} y
 * @property {Curve | null} guide
 * @property {number[]} range The ends of a sweep over an input or a table.
 * @property {Tree[]} setTo For a table: the counts at which `x` equals the input `target`.
 * @property {boolean} log
 * @property {boolean} steps
 * @property {boolean} multiclass Whether it can be drawn for three classes and up.
 * @property {Quantity[]} inputs
 * @property {Quantity[]} columns
 * @property {string | null} summary The symbol that goes with it, such as its area.
 */

/**
 * @typedef {object} Field The symbols that lead in one field of work, and its names for them.
 * @property {string} key
 * @property {string} title
 * @property {string[]} headline One, or none.
 * @property {string[]} leading
 * @property {string[]} leadingMulticlass
 * @property {string[]} perClass
 * @property {string[]} leadingScores
 * @property {string[]} reported
 * @property {Record<string, string[] | undefined>} names
 */

/**
 * @typedef {object} Data
 * @property {Definitions} definitions
 * @property {Metric[]} metrics
 * @property {Example[]} examples
 * @property {Plot[]} plots
 * @property {{inputs: Quantity[], columns: Quantity[]}} asked What a term's calculator has fields for.
 * @property {Field[]} fields At least one.
 * @property {string | null} pairedTest
 * @property {WhatIf | null} whatIf
 * @property {{binary?: string, multiclass?: string}} pages The addresses of those calculators.
 * @property {{name: string, version: string, source: string, entries: string | null}} software
 *   `entries` is the folder of a site whose formulas do not come with the package.
 */

export {};
