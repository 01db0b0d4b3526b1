// The messages between the page and the player, as docs/play.md describes them.

/**
 * @typedef {[red: number, green: number, blue: number, alpha: number]} Color each from 0 to 255
 * @typedef {{name: string, title: string}} Scene
 * @typedef {{key: string, action: string}} Hint
 * @typedef {[x: number, y: number, z: number]} Vector
 * @typedef {{at: Vector, text: string, color: Color}} Label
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
 * @property {Label[]} [labels]
 */

/**
 * @typedef {object} Plane
 * @property {[minX: number, minY: number, maxX: number, maxY: number]} view
 * @property {boolean} yDown
 * @property {number} labelSize in world units
 * @property {Uint8Array} shapes
 * @property {Float32Array} points
 */

/** @typedef {Header & Plane} Frame */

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
  const last = 4 + new Uint32Array(buffer, 0, 1)[0];
  const { plane, ...header } = JSON.parse(utf8.decode(new Uint8Array(buffer, last)));
  const shapes = new Uint8Array(buffer, 4, SHAPE_BYTES * plane.shapes);
  const points = new Float32Array(buffer, end(shapes), (last - end(shapes)) / 4);
  return { ...header, ...plane, shapes, points };
}

/** @param {ArrayBufferView} view */
function end(view) {
  return view.byteOffset + view.byteLength;
}
