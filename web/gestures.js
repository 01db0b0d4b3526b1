/** @import { Action, Frame, Send } from "./frame.js" */
/** @import { Pixel, Sample } from "./pointers.js" */
/** @import { Stage } from "./stage.js" */
import { embedded } from "./embedding.js";
import { onLift, pathOf, reachOf, reportOf, sampleOf } from "./pointers.js";

/** Radians that the scene turns for each pixel dragged. */
const TURN = 0.007;
/** The pixels of a wheel that double the size of things, and those of a line. */
const WHEEL = { doubling: 600, line: 32 };
/** A tap strays less than this many pixels. internal/stroke has it too. */
const TAP_STRAY = 7;

/**
 * @typedef {object} Progress
 * @property {number} serial the player's name for it, which unlike the browser's is never reused
 * @property {number} touch shared by the strokes that were down together
 * @property {"asking" | "holding" | "orbiting" | "panning"} role
 * @property {Pixel} start
 * @property {Pixel} steered how far the camera has followed it
 * @property {boolean} tap whether it, and all that were down with it, stayed where they fell
 * @property {boolean} [lifted]
 * @typedef {Sample & Progress} Stroke a pointer, from its press until it is done with
 */

/**
 * Pointers in a 3D scene. Only the player knows whether a press has caught
 * anything, so a stroke is asking until a frame tells. If it has not, the stroke
 * moves the camera, which then makes up for the wait. One frame may answer for many
 * strokes, long since lifted, and each must mean what it would have on a fast page.
 */
export class Gestures {
  #stage;
  #send;
  #serial = 0;
  #touch = 0;
  #scene = "";
  /** @type {Set<Stroke>} */
  #strokes = new Set();
  /** @type {Map<number, Stroke>} by pointer id */
  #down = new Map();

  /**
   * @param {Stage} stage
   * @param {Send} send
   */
  constructor(stage, send) {
    this.#stage = stage;
    this.#send = send;
    const { canvas } = stage;
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    onLift(canvas, (type, event) => this.#lift(type, event));
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    canvas.addEventListener("contextmenu", (event) => {
      if (stage.camera3) event.preventDefault();
    });
  }

  /**
   * Gives each stroke that is asking the role that a frame says it has.
   * @param {Frame} frame
   */
  hear({ scene, pressed, caught = [], recenter }) {
    if (scene !== this.#scene) {
      this.#scene = scene;
      this.#strokes.clear();
      this.#down.clear();
    }
    if (recenter) {
      this.#stage.orbit.reset();
      this.#moved();
    }
    const answered = [...this.#strokes].filter(({ role, serial }) => role === "asking" && serial <= pressed);
    for (const stroke of answered) stroke.role = caught.includes(stroke.serial) ? "holding" : "orbiting";
    if (answered.length > 0) this.#catchUp();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const { camera3, canvas, hands } = this.#stage;
    if (!camera3) return;
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    if (this.#down.size === 0) this.#touch++;
    const role = event.button !== 0 || event.shiftKey ? "panning" : hands ? "asking" : "orbiting";
    const sample = sampleOf(event, canvas);
    const { at } = sample;
    /** @type {Stroke} */
    const stroke = { ...sample, serial: ++this.#serial, touch: this.#touch, role, start: at, steered: at, tap: true };
    this.#strokes.add(stroke);
    this.#down.set(event.pointerId, stroke);
    if (role === "asking") this.#tell("press", stroke);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const { canvas, hands } = this.#stage;
    const stroke = this.#down.get(event.pointerId);
    if (!stroke) {
      if (hands) this.#tell("hover", { serial: 0, ...sampleOf(event, canvas) });
      return;
    }
    for (const sample of pathOf(event, canvas)) {
      this.#follow(stroke, sample);
      if (!steers(stroke)) this.#tell("drag", stroke);
    }
    if (steers(stroke)) this.#catchUp();
  }

  /**
   * Tells the player at once, even of a stroke that is still asking, so that no throw waits for a frame.
   * @param {"release" | "cancel"} type
   * @param {PointerEvent} event
   */
  #lift(type, event) {
    const stroke = this.#down.get(event.pointerId);
    if (!stroke) return;
    if (type === "release") this.#follow(stroke, sampleOf(event, this.#stage.canvas));
    else stroke.tap = false;
    this.#down.delete(event.pointerId);
    stroke.lifted = true;
    if (!steers(stroke)) this.#tell(type, stroke);
    this.#catchUp();
  }

  /**
   * @param {Stroke} stroke
   * @param {Sample} sample
   */
  #follow(stroke, sample) {
    Object.assign(stroke, sample);
    if (stroke.tap && gap(stroke.at, stroke.start) < TAP_STRAY) return;
    for (const each of this.#down.values()) each.tap = false;
  }

  /** Acts on the strokes, touch by touch, until it comes to one that is asking: that may be a second finger. */
  #catchUp() {
    const strokes = [...this.#strokes];
    for (const touch of new Set(strokes.map((stroke) => stroke.touch))) {
      const together = strokes.filter((stroke) => stroke.touch === touch);
      if (together.some(({ role }) => role === "asking")) return;
      this.#steer(together.filter((stroke) => steers(stroke) && !stroke.tap));
      for (const stroke of together) if (stroke.lifted) this.#finish(stroke);
    }
  }

  /** @param {Stroke} stroke */
  #finish(stroke) {
    this.#strokes.delete(stroke);
    if (stroke.role === "orbiting" && stroke.tap) this.#tell(this.#stage.hands ? "click" : "tap", stroke);
  }

  /**
   * Brings the camera up to date with the strokes that steer it: one orbits or pans, and two pinch.
   * @param {Stroke[]} steering
   */
  #steer(steering) {
    const { orbit } = this.#stage;
    const [a, b] = steering;
    if (!a) return;
    if (b) {
      orbit.pan((a.at.x - a.steered.x + b.at.x - b.steered.x) / 2, (a.at.y - a.steered.y + b.at.y - b.steered.y) / 2);
      orbit.magnify((gap(a.at, b.at) + 1) / (gap(a.steered, b.steered) + 1));
    } else if (a.role === "panning") {
      orbit.pan(a.at.x - a.steered.x, a.at.y - a.steered.y);
    } else {
      orbit.turn(TURN * (a.at.x - a.steered.x), TURN * (a.at.y - a.steered.y));
    }
    for (const stroke of steering) stroke.steered = stroke.at;
    this.#moved();
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (!this.#stage.camera3 || (embedded && !event.ctrlKey && !event.metaKey)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL.line);
    // A pinch on a touchpad comes as small turns of the wheel with Ctrl down.
    const pinch = event.ctrlKey && Math.abs(pixels) < WHEEL.line;
    this.#stage.orbit.magnify(2 ** ((pinch ? -8 * pixels : -pixels) / WHEEL.doubling));
    this.#moved();
  }

  /** Shows a move of the camera, and keeps whatever is held under its pointer. */
  #moved() {
    this.#stage.aim();
    for (const stroke of this.#down.values()) {
      if (stroke.role === "holding") this.#tell("drag", { ...stroke, time: performance.now() / 1000 });
    }
  }

  /**
   * @param {Action} type
   * @param {Sample & {serial: number}} stroke
   */
  #tell(type, stroke) {
    const camera = this.#stage.camera3;
    if (camera) this.#send({ ...reportOf(type, stroke.serial, stroke), ...camera.toRay(stroke.at, reachOf(stroke)) });
  }
}

/** @param {Stroke} stroke */
function steers({ role }) {
  return role === "orbiting" || role === "panning";
}

/** @type {(a: Pixel, b: Pixel) => number} */
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
