/** @import { Ray, Space } from "./frame.js" */
/** @import { Vector } from "./vector.js" */
import { across, add, clamp, cross, dot, scale, subtract, swing, unit } from "./vector.js";

/** The width over the height of what every picture shows. internal/display/view.go has it too. */
const NARROWEST = 1.5;

/** On an upright screen, the most of its height that a toy's field of view grows to. */
const UPRIGHT = 0.62;

/** How far the camera may climb or dip, in radians: short of straight over, where left and right swap. */
const STEEPEST = 1.55;

/** The least and the most distance from the target, as shares of the scene's own. */
const ZOOM = { least: 0.04, most: 8 };

/** How the user has moved the camera from where a 3D scene puts it. */
export class Orbit {
  #yaw = 0;
  #pitch = 0;
  #zoom = 1;
  /** @type {Vector} */
  #shift = [0, 0, 0];
  /** @type {Camera3 | undefined} the last one, on whose screen pans are measured */
  #camera;
  /** How much must show from side to side, as a share of the field of view. */
  #breadth = NARROWEST;

  /**
   * Starts on a new scene. A toy stands alone in the middle, so an upright screen can show it larger.
   * @param {Space & {toy?: boolean}} space
   */
  begin(space) {
    const margin = 1.1;
    const camera = new Camera3(space, space.eye, space.target, NARROWEST, 1, NARROWEST);
    const [{ extent }, middle] = [space, NARROWEST / 2];
    const asides = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => {
      const corner = camera.toPixels([extent[i & 1][0], extent[(i >> 1) & 1][1], extent[i >> 2][2]]);
      return corner ? Math.abs(corner.x - middle) : middle;
    });
    this.#breadth = space.toy ? 2 * margin * Math.max(...asides) : NARROWEST;
    this.reset();
  }

  reset() {
    [this.#yaw, this.#pitch, this.#zoom, this.#shift] = [0, 0, 1, [0, 0, 0]];
  }

  /**
   * Turns the scene as if it were dragged right and down, by angles in radians.
   * @param {number} right
   * @param {number} down
   */
  turn(right, down) {
    this.#yaw -= right;
    this.#pitch += down;
  }

  /**
   * Slides the scene right and down, by pixels.
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    const camera = this.#camera;
    if (!camera) return;
    const pixel = camera.distance * camera.pixel;
    this.#shift = add(add(this.#shift, camera.right, -right * pixel), camera.top, down * pixel);
  }

  /** @param {number} factor how many times larger things get */
  magnify(factor) {
    this.#zoom = clamp(this.#zoom / factor, ZOOM.least, ZOOM.most);
  }

  /**
   * Returns the camera for a picture. It first takes back any move that went too
   * far, so that a move the other way shows at once.
   * @param {Space} space
   * @param {number} width
   * @param {number} height
   */
  camera(space, width, height) {
    const { up, ground } = space;
    const start = stance(space);
    const distance = start.distance * this.#zoom;
    let lowest = -STEEPEST;
    if (ground) {
      const above = dot(space.target, up) - ground.height;
      this.#shift = add(this.#shift, up, Math.max(-Math.max(above, 0) - dot(this.#shift, up), 0));
      lowest = Math.asin(clamp(0.03 - (above + dot(this.#shift, up)) / distance, -1, 1));
    }
    const pitch = clamp(Math.max(start.pitch + this.#pitch, lowest), -STEEPEST, STEEPEST);
    this.#pitch = pitch - start.pitch;

    const front = swing(start.front, cross(up, start.front), this.#yaw);
    const target = add(space.target, this.#shift);
    const eye = add(target, swing(front, up, pitch), distance);
    this.#camera = new Camera3(space, eye, target, width, height, this.#breadth);
    return this.#camera;
  }
}

/**
 * Describes where a scene puts its eye: how far from the target, how high, and on which side.
 * @param {Space} space
 */
export function stance({ eye, target, up }) {
  const back = subtract(eye, target);
  const distance = Math.hypot(...back);
  const level = add(back, up, -dot(back, up));
  const run = Math.hypot(...level);
  return { distance, pitch: Math.atan2(dot(back, up), run), front: run > 1e-6 * distance ? unit(level) : across(up) };
}

/** Maps space to pixels, which count from the top left corner. */
export class Camera3 {
  /**
   * @param {Space} space
   * @param {Vector} eye
   * @param {Vector} target
   * @param {number} width
   * @param {number} height
   * @param {number} breadth how much must show from side to side, as a share of the field of view
   */
  constructor({ up, fieldOfView }, eye, target, width, height, breadth) {
    this.eye = eye;
    this.target = target;
    this.width = width;
    this.height = height;
    this.distance = Math.hypot(...subtract(target, eye));
    this.forward = unit(subtract(target, eye));
    this.right = unit(cross(this.forward, up));
    this.top = cross(this.right, this.forward);
    /** How many pixels the scene's field of view spans. */
    this.span = Math.max(Math.min(height, width / NARROWEST), Math.min(UPRIGHT * height, width / breadth));
    /** The size of a pixel, at a depth of 1. */
    this.pixel = (2 * Math.tan(fieldOfView / 2)) / this.span;
  }

  /**
   * Returns nothing for a point that is behind the eye.
   * @param {Vector} point
   */
  toPixels(point) {
    const offset = subtract(point, this.eye);
    const depth = dot(offset, this.forward);
    if (depth <= 0) return undefined;
    const pixels = scale(offset, 1 / (depth * this.pixel));
    return { x: this.width / 2 + dot(pixels, this.right), y: this.height / 2 - dot(pixels, this.top) };
  }

  /**
   * @param {{x: number, y: number}} at
   * @param {number} reach in pixels
   * @returns {Ray}
   */
  toRay({ x, y }, reach) {
    const aside = add(scale(this.right, x - this.width / 2), this.top, this.height / 2 - y);
    const direction = unit(add(this.forward, aside, this.pixel));
    return { origin: this.eye, direction, forward: this.forward, spread: Math.min(reach * this.pixel, 1) };
  }
}
