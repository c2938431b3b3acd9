/** Trees made ready to walk: names are replaced by their definitions, and equal parts are one. */

/** @import { Argument, Definitions, Name, Operation, Tree } from "./types.js" */

/**
 * @typedef {object} Node
 * @property {number} id
 * @property {string} op An operation, or "number", "data", "input", "call" or "aggregate".
 * @property {Node[]} args A call's are its formula, and then a value for each of `sets`.
 * @property {string} text A leaf's number or name.
 * @property {string[]} sets The inputs that a call sets.
 * @property {string} fold How an aggregate combines values: "sum", "mean", "max" or "min".
 * @property {string} over What it runs over.
 * @property {[Node, string][]} causes
 * @property {string} reason
 * @property {string[]} inputs The inputs on which the value depends.
 * @property {number} lookBack How many earlier points `change` reaches for.
 * @property {number} depth How deeply the aggregates over the whole example are nested in it.
 */

const AGGREGATE = /^(?:(sum|mean)|(sum|mean|max|min)_(pairs|cells|rows|thresholds))$/;
const OVER_TABLES = ["classes", "pairs", "thresholds"];

/** Whether an aggregate runs over the whole example, wherever it stands. @param {Node} node */
export const isGlobal = ({ over }) => ["cells", "rows", "thresholds"].includes(over);

/** @type {WeakMap<Definitions, Graph[]>} */
const graphs = new WeakMap();

/**
 * @param {Definitions} definitions
 * @param {boolean} multiclass Whether the example has three classes or more.
 */
export function graphOf(definitions, multiclass) {
  const both = graphs.get(definitions) ?? [false, true].map((many) => new Graph(definitions, many));
  graphs.set(definitions, both);
  return both[Number(multiclass)];
}

/** Each node below these, once. @param {Node[]} nodes @param {(node: Node) => boolean} enter */
export function reachable(nodes, enter = () => true) {
  const found = new Set(nodes);
  for (const node of found) if (enter(node)) for (const arg of node.args) found.add(arg);
  return [...found];
}

export class Graph {
  /** @type {Map<string, Node>} */
  #nodes = new Map();
  /** @type {WeakMap<Tree, Node>[]} */
  #ofTree = [new WeakMap(), new WeakMap()];

  /** @param {Definitions} definitions @param {boolean} multiclass */
  constructor(definitions, multiclass) {
    this.definitions = definitions;
    this.multiclass = multiclass;
  }

  /**
   * @param {string | Tree} formula A name or a tree.
   * @param {boolean} many Whether it stands on a table of three classes or more.
   * @returns {Node}
   */
  node(formula, many = this.multiclass) {
    if (typeof formula === "string") return this.#named({ name: formula }, many);
    const known = this.#ofTree[Number(many)];
    const node = known.get(formula) ?? this.#read(formula, many);
    known.set(formula, node);
    return node;
  }

  /** @param {Tree} tree @param {boolean} many */
  #read(tree, many) {
    if ("number" in tree) return this.#make("number", [], { text: tree.number });
    if ("input" in tree) return this.#make("input", [], { text: tree.input });
    if ("column" in tree) return this.#make("data", [], { text: `column.${tree.column}` });
    return "name" in tree ? this.#named(tree, many) : this.#operation(tree, many);
  }

  /** @param {Name} tree @param {boolean} many @returns {Node} */
  #named({ name, with: given }, many) {
    if (!Object.hasOwn(this.definitions, name)) return this.#make("data", [], { text: name });
    const { binary, multiclass = binary } = this.definitions[name];
    const formula = this.node(many ? multiclass : binary, many);
    if (!given) return formula;
    const values = Object.values(given).map(({ value }) => this.node(value, many));
    const call = this.#make("call", [formula, ...values], { sets: Object.keys(given) });
    return Object.values(given).reduceRight(
      (inner, argument, at) => this.#checked(values[at], argument, inner),
      call,
    );
  }

  /**
   * `inner` if the value suits the input, and otherwise undefined.
   * @param {Node} value @param {Argument} argument @param {Node} inner
   */
  #checked(value, { range: [low, high], integer, reason }, inner) {
    const conditions = [
      low !== null && this.#make(">=", [value, this.node({ number: low })]),
      high !== null && this.#make("<=", [value, this.node({ number: high })]),
      integer && this.#make("==", [value, this.#make("floor", [value])]),
    ];
    const refusal = this.#make("undefined", [], { reason });
    return conditions
      .flatMap((condition) => condition || [])
      .reduce((node, condition) => this.#make("if", [condition, node, refusal]), inner);
  }

  /** @param {Operation} tree @param {boolean} many */
  #operation({ op, args, causes = [], reason = "" }, many) {
    const [, overClasses, fold = overClasses, over = "classes"] = AGGREGATE.exec(op) ?? [];
    if (fold) {
      const body = this.node(args[0], this.multiclass && !OVER_TABLES.includes(over));
      return this.#make("aggregate", [body], { fold, over });
    }
    return this.#make(
      op,
      args.map((arg) => this.node(arg, many)),
      { reason, causes: causes.map(([factor, words]) => [this.node(factor, many), words]) },
    );
  }

  /** @param {string} op @param {Node[]} args @param {Partial<Node>} details @returns {Node} */
  #make(op, args, { text = "", sets = [], fold = "", over = "", causes = [], reason = "" } = {}) {
    const parts = [args.map(({ id }) => id), causes.map(([{ id }, words]) => [id, words])];
    const key = JSON.stringify([op, text, sets, fold, over, reason, parts]);
    const known = this.#nodes.get(key);
    if (known) return known;
    const passed = args.flatMap(({ inputs }, at) =>
      at === 0 ? inputs.filter((name) => !sets.includes(name)) : inputs,
    );
    const inputs = op === "input" ? [text] : [...new Set(passed)];
    const most = (/** @type {"lookBack" | "depth"} */ measure) =>
      Math.max(0, ...args.map((arg) => arg[measure]));
    const own = { id: this.#nodes.size, op, args, text, sets, fold, over, causes, reason, inputs };
    const node = { ...own, lookBack: most("lookBack"), depth: most("depth") };
    if (op === "change") node.lookBack++;
    if (isGlobal(node)) Object.assign(node, { lookBack: 0, depth: node.depth + 1 });
    this.#nodes.set(key, node);
    return node;
  }
}
