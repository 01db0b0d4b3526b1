// Reads a frame's sand, which comes as edits to that of the frame before. docs/play.md has the format.

/** @import { Vector } from "./vector.js" */

/**
 * @typedef {object} Grid
 * @property {Vector} origin its least corner
 * @property {number} cellSize
 * @property {Vector} cells along each axis
 * @property {number} steps how many places a grain has on its way across a cell
 * @property {number} over in the plane, how many shapes are painted before it
 * @property {Vector} [at] in space, where its point (0, 0, 0) is
 * @property {[x: number, y: number, z: number, w: number]} [rotation]
 */

/**
 * A grain, or a run of wall, is a block of six shorts: x, y, z; its length in cells; red and green; blue,
 * and 1 if it is wet. A wall's place is in cells, and a grain's in steps. An array that has changed is a new object.
 * @typedef {Grid & {grains: Uint16Array, walls: Uint16Array}} Sand
 */

export const BLOCK_SHORTS = 6;

/** The kinds of edit, as in internal/player/sand.go. */
const [RECOLORED, NUDGED, MOVED, ADDED, EDIT_BITS] = [1, 2, 4, 6, 3];

export class SandReader {
  #grains = new Uint16Array();
  #walls = new Uint16Array();
  /** The memory of the grains before last, which the next edits are written to. */
  #spare = new ArrayBuffer();

  /**
   * @param {Grid & {grains: number, edits: number, walls: number} | undefined} header
   * @param {(count: number) => Uint8Array} bytes takes the frame's next array
   * @returns {Sand | undefined}
   */
  read(header, bytes) {
    if (!header) {
      [this.#grains, this.#walls, this.#spare] = [new Uint16Array(), new Uint16Array(), new ArrayBuffer()];
      return undefined;
    }
    const edits = bytes(header.edits);
    bytes(-header.edits & 3);
    const shorts = BLOCK_SHORTS * header.grains;
    if (edits.length > 0 || shorts !== this.#grains.length) {
      // It grows by a quarter more than it must, since more grains come into sight as sand moves.
      if (this.#spare.byteLength < 2 * shorts) this.#spare = new ArrayBuffer(2.5 * shorts);
      const after = new Uint16Array(this.#spare, 0, shorts);
      applyEdits(this.#grains, edits, after);
      [this.#grains, this.#spare] = [after, this.#grains.buffer];
    }
    // A copy, so as not to keep the whole frame.
    if (header.walls >= 0) this.#walls = new Uint16Array(bytes(2 * BLOCK_SHORTS * header.walls).slice().buffer);
    return { ...header, grains: this.#grains, walls: this.#walls };
  }
}

/**
 * @param {Uint16Array} before
 * @param {Uint8Array} edits
 * @param {Uint16Array} after
 */
function applyEdits(before, edits, after) {
  let [from, to, at] = [0, 0, 0];
  while (at < edits.length) {
    let head = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      more = edits[at] > 127;
      head |= (edits[at++] & 127) << shift;
    }
    const edit = head & ((1 << EDIT_BITS) - 1);
    const motion = edit & ~RECOLORED;
    for (const end = to + BLOCK_SHORTS * (head >>> EDIT_BITS); to < end; ) after[to++] = before[from++];
    if (edit === 0) {
      from += BLOCK_SHORTS;
      continue;
    }

    if (motion === ADDED) after[to + 3] = 1;
    else for (let i = 0; i < BLOCK_SHORTS; i++) after[to + i] = before[from++];
    if (motion === NUDGED) for (let i = 0; i < 3; i++) after[to + i] += (edits[at++] << 24) >> 24;
    if (motion >= MOVED) for (let i = 0; i < 3; i++) after[to + i] = edits[at++] | (edits[at++] << 8);
    if (edit & RECOLORED) for (let i = 4; i < 6; i++) after[to + i] = edits[at++] | (edits[at++] << 8);
    to += BLOCK_SHORTS;
  }
  after.set(before.subarray(from, from + after.length - to), to);
}
