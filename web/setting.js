// What every 3D shader knows of a frame: the camera, the sun, the air and the
// water. Positions count from the eye, which keeps them small.

/** @import { Box, Color, Frame3, Water } from "./frame.js" */
/** @import { Camera3 } from "./orbit.js" */
/** @import { Vector } from "./vector.js" */
import { stance } from "./orbit.js";
import { across, add, cross, dot, scale, subtract, swing, unit } from "./vector.js";

/** As in internal/display. */
const MAX_WATERS = 4;

/** Where the sun stands, in radians: to the left of the scene's own eye, and above the horizon. */
const SUN = { left: 1.15, height: 0.92 };

/** Shadows fall this far from the camera's target, in distances of the camera. */
const SHADOW_RANGE = 1.1;

/** Each vec3 and the float after it fill one row of four. */
export const settingBlock = `
struct Water {
  vec4 surface; // its normal, and its height along that
  vec3 low, high;
  vec4 color;
};

layout(std140) uniform Setting {
  vec3 right;   float slopeX; // the tangents of half the field of view
  vec3 top;     float slopeY;
  vec3 forward; float near;
  vec3 target;  float pixel;  // at a depth of 1
  vec3 up;      float scope;  // the scene's own distance from eye to target, which scales all that has no size
  vec3 east;    float mapTexel; // and its size in the map
  vec3 south;
  vec3 sun;     float sunTexel; // the world size of a texel of the shadow map
  vec3 zenith;  float time;
  vec3 horizon; float hazeRange;
  vec3 soil;    float groundHeight;
  vec3 eye;
  mat3x4 toShadow;
  Water waters[${MAX_WATERS}];
};
`;

/**
 * Returns the contents of the block.
 * @param {Frame3} frame
 * @param {Camera3} camera
 * @param {number} texels across the shadow map
 */
export function describeSetting(frame, camera, texels) {
  const { up, ground, waters = [] } = frame;
  const { eye, pixel, distance } = camera;
  const start = stance(frame);
  const sun = swing(swing(start.front, cross(up, start.front), -SUN.left), up, SUN.height);
  const shadow = fitShadow(frame, camera, sun, texels);
  const south = across(up);
  const east = cross(up, south);
  const zenith = linear(frame.background);
  const soil = ground ? linear(ground.color) : zenith;
  const haze = ground ? add(scale(zenith, 0.8), soil, 0.2) : add(zenith, [0.006, 0.007, 0.012]);
  // The ground gives way to a floor that lies flush with it.
  const groundHeight = (ground ? ground.height - dot(eye, up) : -1e3 * distance) - 3e-4 * distance;

  const rows = [
    [...camera.right, (pixel * camera.width) / 2],
    [...camera.top, (pixel * camera.height) / 2],
    [...camera.forward, distance / 50],
    [...subtract(camera.target, eye), pixel],
    [...up, start.distance],
    [...east, 1 / texels],
    [...south, 0],
    [...sun, shadow.texel],
    [...zenith, frame.time],
    [...haze, Math.max(distance, start.distance)],
    [...soil, groundHeight],
    [...eye, 0],
    ...shadow.rows,
    ...waters.flatMap((water) => describeWater(water, camera)),
  ];
  const block = new Float32Array(4 * (15 + 4 * MAX_WATERS));
  block.set(rows.flat());
  return block;
}

/**
 * Aims the shadow map at the things that cast shadows, or at those round the
 * camera's target if they spread too far. Its size changes in steps and its place
 * by whole texels, so that the shadows of things at rest do not crawl.
 * @param {Frame3} frame
 * @param {Camera3} camera
 * @param {Vector} sun
 * @param {number} texels
 */
function fitShadow({ up, extent: [min, max] }, { eye, target, distance }, sun, texels) {
  const range = SHADOW_RANGE * distance;
  const sideways = unit(cross(up, sun));
  const spans = [sideways, cross(sun, sideways)].map((axis) => {
    const middle = dot(add(min, max), axis) / 2;
    const half = dot(subtract(max, min), [Math.abs(axis[0]), Math.abs(axis[1]), Math.abs(axis[2])]) / 2;
    const low = Math.max(middle - half, dot(target, axis) - range);
    const high = Math.min(middle + half, dot(target, axis) + range);
    return { axis, middle: (low + high) / 2, half: (high - low) / 2 };
  });
  // A map that shrank without limit would make shadows harder as things gather.
  const needed = Math.max(1.1 * spans[0].half, 1.1 * spans[1].half, range / 1.5);
  const half = range * 1.1 ** Math.ceil(Math.log(needed / range) / Math.log(1.1) - 1e-6);
  const texel = (2 * half) / texels;

  /** @type {(axis: Vector, middle: number, reach: number) => number[]} */
  const row = (axis, middle, reach) => [...scale(axis, 1 / reach), (dot(eye, axis) - middle) / reach];
  const rows = spans.map(({ axis, middle }) => row(axis, texel * Math.round(middle / texel), half));
  return { texel, rows: [...rows, row(sun, dot(target, sun), -10 * range)] };
}

/**
 * @param {Water} water
 * @param {Camera3} camera
 */
function describeWater({ vessel, pivot, up, color }, { eye, distance }) {
  /** @type {Box} */
  const [low, high] = vessel ?? [add(eye, [1, 1, 1], -1e4 * distance), add(eye, [1, 1, 1], 1e4 * distance)];
  return [
    [...up, dot(subtract(pivot, eye), up)],
    [...subtract(low, eye), 0],
    [...subtract(high, eye), 0],
    [...linear(color), color[3] / 255],
  ];
}

/**
 * The shaders take light to be the square of a colour, which is near sRGB's curve and far cheaper.
 * @param {Color} color
 * @returns {Vector}
 */
function linear([red, green, blue]) {
  return [(red / 255) ** 2, (green / 255) ** 2, (blue / 255) ** 2];
}
