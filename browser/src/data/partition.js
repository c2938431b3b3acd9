/** Rows parted into groups. */

/**
 * Each group's own rows, one group at a time, so that only one copy is held.
 * @param {import("./rows-example.js").Rows} rows
 * @param {Uint8Array} groups The group of each row. @param {number} count The number of groups.
 */
export function* partition({ columns, weights }, groups, count) {
  const starts = new Uint32Array(count + 1);
  const order = sortByGroup(groups, starts);
  for (let group = 0; group < count; group++) {
    const members = order.subarray(starts[group], starts[group + 1]);
    const own = Object.entries(columns).map(([name, all]) => [name, picked(all, members)]);
    yield {
      size: members.length,
      columns: Object.fromEntries(own),
      weights: weights && picked(weights, members),
    };
  }
}

/** A counting sort of the rows. @param {Uint8Array} groups @param {Uint32Array} starts To be filled. */
function sortByGroup(groups, starts) {
  const order = new Uint32Array(groups.length);
  for (let row = 0; row < groups.length; row++) starts[groups[row]]++;
  for (let group = 1; group < starts.length; group++) starts[group] += starts[group - 1];
  for (let row = groups.length - 1; row >= 0; row--) order[--starts[groups[row]]] = row;
  return order;
}

/** @template {import("./rows-example.js").Values} T @param {T} all @param {Uint32Array} rows */
function picked(all, rows) {
  const some = /** @type {T} */ (all.slice(0, rows.length));
  for (let at = 0; at < rows.length; at++) some[at] = all[rows[at]];
  return some;
}
