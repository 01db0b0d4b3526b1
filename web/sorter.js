import { MAX_SPLATS } from "./splats.js";

// A radix sort takes two passes. The second's bits of a key travel in one word with the splat's
// index, so that both passes read memory in order.
const LOW_BITS = 11;
const INDEX_BITS = Math.log2(MAX_SPLATS);
const HIGH_BITS = 32 - INDEX_BITS;
const LOW_MASK = (1 << LOW_BITS) - 1;
const INDEX_MASK = (1 << INDEX_BITS) - 1;

/** Puts splats in order of depth, in a time that is in proportion to their number. */
export class Sorter {
  #spare;
  #low = new Int32Array(1 << LOW_BITS);
  #high = new Int32Array(1 << HIGH_BITS);

  /** @param {number} count */
  constructor(count) {
    /** The bits of each splat's depth as a float, which rise as it does; or 0 for one that is not seen. */
    this.depths = new Int32Array(count);
    /** The splats that are seen, farthest first. Those at one depth stay in their own order. */
    this.order = new Uint32Array(count);
    this.#spare = new Int32Array(count);
  }

  /** Fills the order, and returns how many splats are seen. */
  sort() {
    const { depths, order } = this;
    const [nearest, farthest] = span(depths);
    // The keys cover only the depths that there are, and tell about a million of them apart.
    const shift = Math.max(32 - Math.clz32(farthest - nearest) - LOW_BITS - HIGH_BITS, 0);
    count(depths, farthest, shift, this.#low.fill(0), this.#high.fill(0));
    countsToStarts(this.#low);
    const seen = countsToStarts(this.#high);
    sortByLow(depths, farthest, shift, this.#low, this.#spare);
    sortByHigh(this.#spare.subarray(0, seen), this.#high, order);
    return seen;
  }
}

/** @param {Int32Array} depths */
function span(depths) {
  let nearest = 0x7fffffff;
  let farthest = 0;
  for (let i = 0; i < depths.length; i++) {
    if (depths[i] > 0 && depths[i] < nearest) nearest = depths[i];
    if (depths[i] > farthest) farthest = depths[i];
  }
  return [nearest, farthest];
}

/** @type {(depths: Int32Array, farthest: number, shift: number, low: Int32Array, high: Int32Array) => void} */
function count(depths, farthest, shift, low, high) {
  for (let i = 0; i < depths.length; i++) {
    if (depths[i] <= 0) continue;
    const key = (farthest - depths[i]) >> shift;
    low[key & LOW_MASK]++;
    high[key >> LOW_BITS]++;
  }
}

/**
 * Returns their sum.
 * @param {Int32Array} counts
 */
function countsToStarts(counts) {
  let sum = 0;
  for (let i = 0; i < counts.length; i++) {
    sum += counts[i];
    counts[i] = sum - counts[i];
  }
  return sum;
}

/** @type {(depths: Int32Array, farthest: number, shift: number, starts: Int32Array, into: Int32Array) => void} */
function sortByLow(depths, farthest, shift, starts, into) {
  for (let i = 0; i < depths.length; i++) {
    if (depths[i] <= 0) continue;
    const key = (farthest - depths[i]) >> shift;
    into[starts[key & LOW_MASK]++] = ((key >> LOW_BITS) << INDEX_BITS) | i;
  }
}

/** @type {(words: Int32Array, starts: Int32Array, into: Uint32Array) => void} */
function sortByHigh(words, starts, into) {
  for (let i = 0; i < words.length; i++) into[starts[words[i] >>> INDEX_BITS]++] = words[i] & INDEX_MASK;
}
