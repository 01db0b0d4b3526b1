/** @import { Camera } from "./camera.js" */
/** @import { Plane } from "./frame.js" */
import { SHAPE_BYTES } from "./frame.js";
import { BAND } from "./shaders.js";

const REGION = 5;
const RING = 6;

/** A shape is these words: its first point, count << 8 | kind, radius, outline, fill and stroke. */
const SHAPE_WORDS = SHAPE_BYTES / 4;

/** How many rows of pixels share a list of edges. */
const BAND_HEIGHT = 8;

/**
 * Cuts a frame's regions into level bands. A region may have thousands of
 * edges, too many to measure at every pixel, but few of them come near any one
 * band. internal/picture/region.go does the same.
 *
 * A band is a shape whose points are in pixels: two opposite corners of its
 * rectangle, then the two ends of each of its edges.
 */
export class Bands {
  #shapes = new Words();
  #points = new Words();
  /** @type {number[][]} for each band of the region in hand, x and y of both ends of its edges */
  #edges = [];

  /**
   * Returns the frame's shapes and points with bands in place of regions. They last until the next call.
   * @param {Plane} frame
   * @param {Camera} camera
   * @param {number} height of the canvas
   */
  cut({ shapes, points }, camera, height) {
    const words = new Uint32Array(shapes.buffer, shapes.byteOffset, shapes.length / 4);
    const floats = new Float32Array(shapes.buffer, shapes.byteOffset, shapes.length / 4);
    const kind = (/** @type {number} */ at) => words[at + 1] & 255;
    while (this.#edges.length < height / BAND_HEIGHT) this.#edges.push([]);
    this.#shapes.length = this.#points.length = 0;
    this.#points.appendFloats(points);

    let copied = 0;
    for (let at = 0; at < words.length; at += SHAPE_WORDS) {
      if (kind(at) !== REGION && kind(at) !== RING) continue;
      this.#shapes.append(words.subarray(copied, at));
      copied = at + SHAPE_WORDS;

      const reach = (floats[at + 2] + floats[at + 3]) * camera.scale + 1;
      this.#sort(points.subarray(2 * words[at], 2 * (words[at] + (words[at + 1] >> 8))), camera, reach);
      if (kind(copied) !== RING) this.#flush(words.subarray(at + 2, copied), reach);
    }
    this.#shapes.append(words.subarray(copied));
    return { shapes: this.#shapes.bytes(), points: this.#points.floats() };
  }

  /**
   * Files each edge of a ring under the bands that it comes within reach of.
   * @param {Float32Array} ring
   * @param {Camera} camera
   * @param {number} reach in pixels
   */
  #sort(ring, camera, reach) {
    const corner = (/** @type {number} */ i) => camera.toPixels({ x: ring[i], y: ring[i + 1] });
    let a = corner(ring.length - 2);
    for (let i = 0; i < ring.length; i += 2) {
      const b = corner(i);
      const first = Math.max(Math.floor((Math.min(a.y, b.y) - reach) / BAND_HEIGHT), 0);
      const last = Math.min((Math.max(a.y, b.y) + reach) / BAND_HEIGHT, this.#edges.length - 1);
      for (let band = first; band <= last; band++) this.#edges[band].push(a.x, a.y, b.x, b.y);
      a = b;
    }
  }

  /**
   * Makes a shape of each band that has edges, and empties it.
   * @param {Uint32Array} look the region's radius, outline, fill and stroke
   * @param {number} reach in pixels
   */
  #flush(look, reach) {
    this.#edges.forEach((edges, band) => {
      if (edges.length === 0) return;
      let [left, right] = [Infinity, -Infinity];
      for (let i = 0; i < edges.length; i += 2) {
        left = Math.min(left, edges[i]);
        right = Math.max(right, edges[i]);
      }
      this.#shapes.append([this.#points.length / 2, ((2 + edges.length / 2) << 8) | BAND]);
      this.#shapes.append(look);
      this.#points.appendFloats([left - reach, band * BAND_HEIGHT, right + reach, (band + 1) * BAND_HEIGHT]);
      this.#points.appendFloats(edges);
      edges.length = 0;
    });
  }
}

/** A list of 32-bit words that keeps its memory. */
class Words {
  length = 0;
  #words = new Uint32Array(0);
  #floats = new Float32Array(0);

  /** @param {ArrayLike<number>} words */
  append(words) {
    const at = this.#grow(words.length);
    this.#words.set(words, at);
  }

  /** @param {ArrayLike<number>} floats */
  appendFloats(floats) {
    const at = this.#grow(floats.length);
    this.#floats.set(floats, at);
  }

  bytes() {
    return new Uint8Array(this.#words.buffer, 0, 4 * this.length);
  }

  floats() {
    return this.#floats.subarray(0, this.length);
  }

  /**
   * Adds room for some more words, and returns where it starts.
   * @param {number} more
   */
  #grow(more) {
    this.length += more;
    if (this.length > this.#words.length) {
      const words = new Uint32Array(2 * this.length);
      words.set(this.#words);
      this.#words = words;
      this.#floats = new Float32Array(words.buffer);
    }
    return this.length - more;
  }
}
