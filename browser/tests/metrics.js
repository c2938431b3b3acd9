/** Metrics with each kind of range, for the tests of intervals and differences. */

import assert from "node:assert/strict";
import { op, definitions as trees } from "./trees.js";

const TREES = {
  J: op("-", "recall", "FPR"),
  gain: op("-", 1, op("/", "FPR", "recall")),
  log_LR: op("log", "LR_plus"),
  accuracy: op("/", op("sum", "TP"), "N"),
};
export const definitions = {
  ...trees,
  ...Object.fromEntries(Object.entries(TREES).map(([name, binary]) => [name, { binary }])),
};

const RANGES = {
  F1: [0, 1],
  recall: [0, 1],
  accuracy: [0, 1],
  J: [-1, 1],
  LR_plus: [0, null],
  gain: [null, 1],
  log_LR: [null, null],
};
const interval = { default: { widened: true }, standard: { widened: false } };

export const metric = (symbol, changes = {}) => ({
  symbol,
  range: RANGES[symbol],
  interval,
  comparable: true,
  ...changes,
});

/** To ten significant digits, however small the numbers are. */
export function assertClose(found, expected) {
  assert.equal(found?.length, expected?.length, `${found} against ${expected}`);
  for (const [at, value] of (expected ?? []).entries()) {
    const isClose = Math.abs(found[at] - value) <= 1e-10 * Math.abs(value);
    assert.ok(isClose, `${found} against ${expected}`);
  }
}
