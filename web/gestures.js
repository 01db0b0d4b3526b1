/** @import { Action, Frame, Send } from "./frame.js" */
/** @import { Stage } from "./stage.js" */
import { reachOf } from "./pointers.js";

/** Radians that the scene turns for each pixel dragged. */
const TURN = 0.007;
/** The pixels of a wheel that double the size of things, and those of a line. */
const WHEEL = { doubling: 600, line: 32 };
/** A tap strays less than this many pixels. */
const TAP_STRAY = 6;
/** The two taps of a double tap are at most this far apart. */
const DOUBLE_TAP = { pixels: 30, milliseconds: 350 };

/**
 * @typedef {{x: number, y: number}} Pixel
 * @typedef {object} Stroke a pointer, from its press until it is done with
 * @property {number} serial the player's name for it, which unlike the browser's is never reused
 * @property {"asking" | "holding" | "orbiting" | "panning"} role
 * @property {Pixel} start
 * @property {Pixel} at
 * @property {Pixel} steered how far the camera has followed it
 * @property {number} reach
 * @property {boolean} tap whether it has stayed where it fell, and alone
 * @property {number} [lifted] when
 */

/**
 * Pointers in a 3D scene. Only the player knows whether a press has caught
 * anything, so a stroke is asking until a frame tells. If it has not, the stroke
 * moves the camera, which then makes up for the wait.
 */
export class Gestures {
  #stage;
  #send;
  #serial = 0;
  #scene = "";
  /** @type {Set<Stroke>} */
  #strokes = new Set();
  /** @type {Map<number, Stroke>} by pointer id */
  #down = new Map();
  /** @type {Stroke | undefined} */
  #lastTap;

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
    canvas.addEventListener("pointercancel", (event) => this.#lift(event));
    canvas.addEventListener("lostpointercapture", (event) => this.#lift(event));
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    canvas.addEventListener("contextmenu", (event) => {
      if (stage.camera3) event.preventDefault();
    });
  }

  /**
   * Gives each stroke that is asking the role that a frame says it has.
   * @param {Frame} frame
   */
  hear({ scene, pressed, holding = [] }) {
    if (scene !== this.#scene) {
      this.#scene = scene;
      this.#strokes.clear();
      this.#down.clear();
    }
    const answered = [...this.#strokes].filter(({ role, serial }) => role === "asking" && serial <= pressed);
    for (const stroke of answered) stroke.role = holding.includes(stroke.serial) ? "holding" : "orbiting";
    if (answered.length > 0) this.#steer();
    for (const stroke of answered) this.#finish(stroke);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (!this.#stage.camera3) return;
    this.#stage.canvas.setPointerCapture(event.pointerId);
    const role = event.button !== 0 || event.shiftKey ? "panning" : "asking";
    const at = { x: event.offsetX, y: event.offsetY };
    /** @type {Stroke} */
    const stroke = { serial: ++this.#serial, role, start: at, at, steered: at, reach: reachOf(event), tap: true };
    this.#strokes.add(stroke);
    this.#down.set(event.pointerId, stroke);
    if (role === "asking") this.#tell("press", stroke);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const stroke = this.#down.get(event.pointerId);
    const at = { x: event.offsetX, y: event.offsetY };
    if (!stroke) {
      this.#tell("hover", { serial: 0, at, reach: reachOf(event) });
      return;
    }
    stroke.at = at;
    stroke.tap &&= gap(at, stroke.start) < TAP_STRAY;
    if (steers(stroke)) this.#steer();
    else this.#tell("drag", stroke);
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    const stroke = this.#down.get(event.pointerId);
    if (!stroke) return;
    this.#down.delete(event.pointerId);
    stroke.lifted = event.timeStamp;
    stroke.tap &&= event.type !== "pointercancel";
    this.#finish(stroke);
  }

  /**
   * Ends a stroke, if it has been both lifted and answered.
   * @param {Stroke} stroke
   */
  #finish(stroke) {
    if (stroke.lifted === undefined || stroke.role === "asking") return;
    this.#strokes.delete(stroke);
    if (stroke.role === "holding") this.#tell("release", stroke);
    if (stroke.role !== "orbiting" || !stroke.tap) return;

    const last = this.#lastTap;
    const soon = last?.lifted !== undefined && stroke.lifted - last.lifted < DOUBLE_TAP.milliseconds;
    if (soon && gap(stroke.at, last.at) < DOUBLE_TAP.pixels) {
      this.#lastTap = undefined;
      this.#stage.orbit.reset();
      this.#moved();
    } else {
      this.#lastTap = stroke;
      this.#tell("click", stroke);
    }
  }

  /** Brings the camera up to date with the strokes that steer it: one orbits or pans, and two pinch. */
  #steer() {
    const { orbit } = this.#stage;
    const steering = [...this.#strokes].filter(steers).filter(({ tap, lifted }) => !tap || lifted === undefined);
    const [a, b] = steering; // taps that are over make no pinch, though one frame may answer for both
    const undecided = [...this.#strokes].some(({ role }) => role === "asking"); // it may be a second finger
    if (!a || undecided || (a.tap && !b)) return;
    if (b) {
      orbit.pan((a.at.x - a.steered.x + b.at.x - b.steered.x) / 2, (a.at.y - a.steered.y + b.at.y - b.steered.y) / 2);
      orbit.magnify((gap(a.at, b.at) + 1) / (gap(a.steered, b.steered) + 1));
    } else if (a.role === "panning") {
      orbit.pan(a.at.x - a.steered.x, a.at.y - a.steered.y);
    } else {
      orbit.turn(TURN * (a.at.x - a.steered.x), TURN * (a.at.y - a.steered.y));
    }
    for (const stroke of steering) Object.assign(stroke, { steered: stroke.at, tap: false });
    this.#moved();
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (!this.#stage.camera3) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL.line);
    // A pinch on a touchpad comes as small turns of the wheel with Ctrl down.
    this.#stage.orbit.magnify(2 ** ((event.ctrlKey ? -8 * pixels : -pixels) / WHEEL.doubling));
    this.#moved();
  }

  /** Shows a move of the camera, and keeps whatever is held under its pointer. */
  #moved() {
    this.#stage.aim();
    for (const stroke of this.#strokes) {
      if (stroke.role === "holding") this.#tell("drag", stroke);
    }
  }

  /**
   * @param {Action} type
   * @param {Pick<Stroke, "serial" | "at" | "reach">} stroke
   */
  #tell(type, { serial, at, reach }) {
    const camera = this.#stage.camera3;
    if (camera) this.#send({ type, pointer: serial, ...camera.toRay(at, reach) });
  }
}

/** @param {Stroke} stroke */
function steers({ role }) {
  return role === "orbiting" || role === "panning";
}

/** @type {(a: Pixel, b: Pixel) => number} */
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
