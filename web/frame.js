// The messages between the page and the player, as docs/wire.md describes them.

/** @import { Sand } from "./sand.js" */
/** @import { SplatModel, Splats } from "./splats.js" */
/** @import { Vector } from "./vector.js" */
import { SandReader } from "./sand.js";
import { readSplats } from "./splats.js";
import { equal } from "./vector.js";

/**
 * @typedef {[red: number, green: number, blue: number, alpha: number]} Color each from 0 to 255
 * @typedef {{name: string, title: string, dimensions?: number, picture?: boolean, warnings?: string}} Scene
 * @typedef {{lines: string[], first: number, line: number, column: number}} Quote
 * @typedef {{key: string, action: string, chosen?: boolean}} Hint
 * @typedef {{name: string, value: number, min: number, max: number, unit: string, endless: boolean}} Slider
 * @typedef {{kind: "hit" | "stretch" | "snap" | "click" | "chime", strength: number, pitch: number}} Sound
 * @typedef {{at: Vector, text: string, color: Color}} Label
 */

/**
 * @typedef {object} Header
 * @property {Scene[]} scenes
 * @property {string} scene the name of the one that is open
 * @property {string} problem why the scene last asked for did not open
 * @property {Quote} [quote] the lines of its file that are at fault
 * @property {number} [maxDrop] how many bytes of files the server will take
 * @property {boolean} paused
 * @property {number} time in simulated seconds
 * @property {{at: number, last: number}} [timeline] the moment that is shown, and the newest
 * @property {string} cursor
 * @property {number} pressed the pointer that came down last
 * @property {number[]} [caught] the pointers that have caught something since the last frame
 * @property {boolean} [recenter] whether a double tap has asked for the scene's own view
 * @property {boolean} [toy] whether it can be sent home
 * @property {Slider[]} [sliders]
 * @property {import("./workbench.js").Bench} [bench]
 * @property {Sound[]} [sounds] those since the last frame
 * @property {string} title
 * @property {string} caption
 * @property {Hint[]} [hints]
 * @property {Color} background
 * @property {{typed: string, rest: string, color: Color}} [banner] the caption that writes itself
 * @property {Label[]} [labels]
 */

/**
 * @typedef {object} Plane
 * @property {2} dimensions
 * @property {[minX: number, minY: number, maxX: number, maxY: number]} view
 * @property {boolean} yDown
 * @property {number} labelSize in world units
 * @property {Uint8Array} shapes
 * @property {Float32Array} points
 * @property {Sand} [sand]
 */

/**
 * @typedef {[min: Vector, max: Vector]} Box
 * @typedef {{vessel?: Box, pivot: Vector, up: Vector, color: Color}} Water
 * @typedef {{id: number, closed: boolean, glass?: boolean, vertices: Uint8Array, indices: Uint32Array}} Model
 * @typedef {{model: Model, translucent: boolean, instances: Uint8Array}} Batch
 */

/**
 * @typedef {object} Space
 * @property {3} dimensions
 * @property {Vector} eye where the camera starts
 * @property {Vector} target
 * @property {Vector} up
 * @property {number} fieldOfView in radians
 * @property {Box} extent of all that casts a shadow
 * @property {{height: number, color: Color}} [ground]
 * @property {Water[]} [waters]
 * @property {Batch[]} batches
 * @property {Splats} [splats]
 * @property {Sand} [sand]
 * @property {object} picture the same object as in the frame before, if the two look the same
 */

/**
 * @typedef {Header & Plane} Frame2
 * @typedef {Header & Space} Frame3
 * @typedef {Frame2 | Frame3} Frame
 */

/**
 * @typedef {{x: number, y: number, reach: number}} Spot a pointer in the plane
 * @typedef {{origin: Vector, direction: Vector, forward: Vector, spread: number}} Ray a pointer in space
 * @typedef {"hover" | "press" | "drag" | "release" | "cancel" | "click" | "tap"} Action
 * @typedef {{type: Action, pointer: number, device: string, time: number, pixel: number[]}} Report
 * @typedef {{type: "seen" | "hide" | "show" | "pause" | "step" | "back" | "reset" | "home" | "save"}
 *   | {type: "seek", value: number}
 *   | {type: "open", scene: string}
 *   | {type: "key" | "hold" | "lift", key: string}
 *   | {type: "tool" | "use" | "select", name: string}
 *   | {type: "slide" | "control" | "adjust" | "overlay", name: string, value: number}
 *   | {type: "speed", value: number}
 *   | Report & (Spot | Ray)} Message
 * @typedef {(message: Message) => void} Send
 */

export const SHAPE_BYTES = 24;
export const VERTEX_BYTES = 24;
export const INSTANCE_BYTES = 52;

const utf8 = new TextDecoder();

/** Reads frames, and must be given every one: a model that does not change comes only once. */
export class FrameReader {
  /** @type {Map<number, Model>} those that the last frame used */
  #models = new Map();
  /** @type {SplatModel | undefined} likewise */
  #splatModel;
  #sand = new SandReader();
  #picture = { text: "", words: new Uint32Array() };

  /**
   * The arrays of the frame are views of the buffer, not copies.
   * @param {ArrayBuffer} buffer
   * @returns {Frame}
   */
  read(buffer) {
    const end = 4 + new Uint32Array(buffer, 0, 1)[0];
    const { plane, space, ...header } = JSON.parse(utf8.decode(new Uint8Array(buffer, end)));
    let at = 4;
    /** Returns where the next array starts. */
    const take = (/** @type {number} */ bytes) => {
      at += bytes;
      return at - bytes;
    };
    const bytes = (/** @type {number} */ count) => new Uint8Array(buffer, take(count), count);

    const sand = this.#sand.read((plane ?? space).sand, bytes);
    const known = this.#models;
    this.#models = new Map();
    if (plane) {
      const shapes = bytes(SHAPE_BYTES * plane.shapes);
      const points = new Float32Array(buffer, at, (end - at) / 4);
      return { ...header, ...plane, dimensions: 2, shapes, points, sand };
    }

    // Only water moves with the time.
    const text = JSON.stringify([space, header.background, space.waters && header.time]);
    const words = new Uint32Array(buffer, 0, end / 4);
    if (text !== this.#picture.text || !equal(words, this.#picture.words)) this.#picture = { text, words };

    for (const model of space.models ?? []) {
      const vertices = bytes(VERTEX_BYTES * model.vertices);
      known.set(model.id, {
        ...model,
        vertices,
        indices: new Uint32Array(buffer, take(4 * model.indices), model.indices),
      });
    }
    const batches = [];
    for (const batch of space.batches ?? []) {
      const model = known.get(batch.model);
      if (!model) throw new Error(`model ${batch.model} never came`);
      this.#models.set(model.id, model);
      batches.push({ ...batch, model, instances: bytes(INSTANCE_BYTES * batch.instances) });
    }
    const splats = space.splats && readSplats(space.splats, this.#splatModel, buffer, take);
    this.#splatModel = splats?.model;
    return { ...header, ...space, dimensions: 3, batches, splats, sand, picture: this.#picture };
  }
}
