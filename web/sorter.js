/** A radix sort takes two passes, with this many bits of a key in each. */
const BITS = 11;
const MASK = (1 << BITS) - 1;

/** Puts splats in order of depth, in a time that is in proportion to their number. */
export class Sorter {
  #spare;
  #low = new Uint32Array(MASK + 1);
  #high = new Uint32Array(MASK + 1);

  /** @param {number} count */
  constructor(count) {
    /** The bits of each splat's depth as a float, which rise as it does; or 0 for one that is not seen. */
    this.depths = new Uint32Array(count);
    /** The splats that are seen, farthest first. Those at one depth stay in their own order. */
    this.order = new Uint32Array(count);
    this.#spare = new Uint32Array(count);
  }

  /** Fills the order, spoils the depths, and returns how many splats are seen. */
  sort() {
    const { depths, order } = this;
    const [spare, low, high] = [this.#spare, this.#low.fill(0), this.#high.fill(0)];
    let seen = 0;
    let nearest = 0x7fffffff;
    let farthest = 0;
    for (let i = 0; i < depths.length; i++) {
      const depth = depths[i] | 0;
      if (depth <= 0) continue;
      order[seen++] = i;
      if (depth < nearest) nearest = depth;
      if (depth > farthest) farthest = depth;
    }

    // The keys span only the depths that there are, so for a toy they lose next to nothing.
    const shift = Math.max(32 - Math.clz32(farthest - nearest) - 2 * BITS, 0);
    for (let k = 0; k < seen; k++) {
      const key = (farthest - depths[order[k]]) >> shift;
      depths[order[k]] = key;
      low[key & MASK]++;
      high[key >> BITS]++;
    }
    countsToStarts(low);
    countsToStarts(high);
    for (let k = 0; k < seen; k++) spare[low[depths[order[k]] & MASK]++] = order[k];
    for (let k = 0; k < seen; k++) order[high[depths[spare[k]] >> BITS]++] = spare[k];
    return seen;
  }
}

/** @param {Uint32Array} counts */
function countsToStarts(counts) {
  for (let i = 0, sum = 0; i < counts.length; i++) {
    sum += counts[i];
    counts[i] = sum - counts[i];
  }
}
