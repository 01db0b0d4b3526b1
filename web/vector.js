/** @typedef {[x: number, y: number, z: number]} Vector */

/**
 * Returns a + b * share.
 * @param {Vector} a
 * @param {Vector} b
 * @returns {Vector}
 */
export function add(a, b, share = 1) {
  return [a[0] + b[0] * share, a[1] + b[1] * share, a[2] + b[2] * share];
}

/** @type {(a: Vector, b: Vector) => Vector} */
export const subtract = (a, b) => add(a, b, -1);

/** @type {(a: Vector, factor: number) => Vector} */
export const scale = (a, factor) => add([0, 0, 0], a, factor);

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** @type {(a: Vector) => Vector} */
export const unit = (a) => scale(a, 1 / Math.hypot(...a));

/**
 * Returns a turned towards b, which is as long and at a right angle to it.
 * @type {(a: Vector, b: Vector, angle: number) => Vector}
 */
export const swing = (a, b, angle) => add(scale(a, Math.cos(angle)), b, Math.sin(angle));

/**
 * Returns a unit vector at a right angle to the unit vector a: +z, if that is one.
 * @param {Vector} a
 */
export function across(a) {
  /** @type {Vector} */
  const axis = Math.abs(a[2]) < 0.9 ? [0, 0, 1] : [0, -1, 0];
  return unit(add(axis, a, -dot(axis, a)));
}

/** @type {(x: number, least: number, most: number) => number} */
export const clamp = (x, least, most) => Math.min(Math.max(x, least), most);

/** @type {(a: ArrayLike<unknown>, b: ArrayLike<unknown>) => boolean} */
export function equal(a, b) {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
