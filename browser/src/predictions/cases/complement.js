/** 1 − score. In doubles 1 − 0.9 falls just short of 0.1, and would miss a threshold set there. */
export function complement(/** @type {number} */ score) {
  const isShort = Math.round(score * 1e15) / 1e15 === score;
  return isShort ? Math.round((1 - score) * 1e15) / 1e15 : 1 - score;
}
