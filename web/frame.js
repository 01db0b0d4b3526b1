// The messages between the page and the player, as docs/play.md describes them.

/**
 * @typedef {[red: number, green: number, blue: number, alpha: number]} Color each from 0 to 255
 * @typedef {{name: string, title: string}} Scene
 * @typedef {{key: string, action: string}} Hint
 * @typedef {{x: number, y: number, text: string, color: Color}} Label
 */

/**
 * @typedef {object} Header
 * @property {Scene[]} scenes
 * @property {string} scene the name of the one that is open
 * @property {string} problem why the scene last asked for did not open
 * @property {boolean} paused
 * @property {number} time in simulated seconds
 * @property {string} cursor
 * @property {string} title
 * @property {string} caption
 * @property {Hint[]} [hints]
 * @property {Color} background
 * @property {[minX: number, minY: number, maxX: number, maxY: number]} view
 * @property {boolean} yDown
 * @property {Label[]} [labels]
 * @property {number} labelSize in world units
 */

/** @typedef {Header & {shapes: Uint8Array, points: Float32Array}} Frame */

/**
 * @typedef {{type: "seen" | "pause" | "step" | "reset"}
 *   | {type: "open", scene: string}
 *   | {type: "key", key: string}
 *   | {type: "hover" | "press" | "drag" | "release", pointer: number, x: number, y: number, reach: number}} Message
 * @typedef {(message: Message) => void} Send
 */

/** The size of one shape in a frame. */
export const SHAPE_BYTES = 24;

const utf8 = new TextDecoder();

/**
 * Reads a frame. Its shapes and points are views of the buffer, not copies.
 * @param {ArrayBuffer} buffer
 * @returns {Frame}
 */
export function readFrame(buffer) {
  const counts = new Uint32Array(buffer, 0, 2);
  const shapes = new Uint8Array(buffer, end(counts), SHAPE_BYTES * counts[0]);
  const points = new Float32Array(buffer, end(shapes), 2 * counts[1]);
  const header = JSON.parse(utf8.decode(new Uint8Array(buffer, end(points))));
  return { ...header, shapes, points };
}

/** @param {ArrayBufferView} view */
function end(view) {
  return view.byteOffset + view.byteLength;
}
