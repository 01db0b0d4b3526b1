// Reads a frame's sand, which comes as edits to that of the frame before. docs/wire.md has the format.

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
 * A grain, or a run of wall, is a block of three words: x and y; z and its length in cells; red, green, blue
 * and traits. A wall's place is in cells, and a grain's in steps. An array that has changed is a new object.
 * @typedef {Grid & {grains: Int32Array, walls: Int32Array}} Sand
 */

export const BLOCK_WORDS = 3;

/** The kinds of edit, as in internal/player/sand.go. */
const RECOLORED = 1;
const NUDGED = 2;
const MOVED = 4;
const ADDED = 6;
const EDIT_BITS = 3;
const EDIT_MASK = (1 << EDIT_BITS) - 1;

/** A grain's length, as its second word holds it. */
const ONE_CELL = 1 << 16;

export class SandReader {
  #grains = new Int32Array();
  #walls = new Int32Array();
  /** The memory of the grains before last, which the next edits are written to. */
  #spare = new ArrayBuffer();

  /**
   * @param {Grid & {grains: number, edits: number, walls: number} | undefined} header
   * @param {(count: number) => Uint8Array} bytes takes the frame's next array
   * @returns {Sand | undefined}
   */
  read(header, bytes) {
    if (!header) {
      [this.#grains, this.#walls, this.#spare] = [new Int32Array(), new Int32Array(), new ArrayBuffer()];
      return undefined;
    }
    const edits = bytes(header.edits);
    bytes(-header.edits & 3);
    const words = BLOCK_WORDS * header.grains;
    if (edits.length > 0 || words !== this.#grains.length) {
      // It grows by a quarter more than it must, since more grains come into sight as sand moves.
      if (this.#spare.byteLength < 4 * words) this.#spare = new ArrayBuffer(5 * words);
      const after = new Int32Array(this.#spare, 0, words);
      applyEdits(this.#grains, new DataView(edits.buffer, edits.byteOffset, edits.length), after);
      [this.#grains, this.#spare] = [after, this.#grains.buffer];
    }
    // A copy, so as not to keep the whole frame.
    if (header.walls >= 0) this.#walls = new Int32Array(bytes(4 * BLOCK_WORDS * header.walls).slice().buffer);
    return { ...header, grains: this.#grains, walls: this.#walls };
  }
}

/**
 * @param {Int32Array} before
 * @param {DataView} edits
 * @param {Int32Array} after
 */
function applyEdits(before, edits, after) {
  const end = edits.byteLength;
  let from = 0;
  let to = 0;
  for (let at = 0; at < end; ) {
    let head = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7) {
      byte = edits.getUint8(at++);
      head |= (byte & 127) << shift;
    }
    const edit = head & EDIT_MASK;
    const motion = edit & ~RECOLORED;
    for (let kept = BLOCK_WORDS * (head >>> EDIT_BITS); kept > 0; kept--) after[to++] = before[from++];

    let xy = 0;
    let z = ONE_CELL;
    let paint = 0;
    if (motion !== ADDED) {
      xy = before[from++];
      z = before[from++];
      paint = before[from++];
    }
    if (edit === 0) continue;

    if (motion === NUDGED) {
      xy = (xy + edits.getInt8(at) + (edits.getInt8(at + 1) << 16)) | 0;
      z += edits.getInt8(at + 2);
      at += 3;
    } else if (motion >= MOVED) {
      xy = edits.getInt32(at, true);
      z = edits.getUint16(at + 4, true) | ONE_CELL;
      at += 6;
    }
    if (edit & RECOLORED) {
      paint = edits.getInt32(at, true);
      at += 4;
    }
    after[to++] = xy;
    after[to++] = z;
    after[to++] = paint;
  }
  after.set(before.subarray(from, from + after.length - to), to);
}
