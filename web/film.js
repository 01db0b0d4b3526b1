// What `jostle render` runs, through internal/studio: the page's own reader, camera
// and painter, with no clock and no screen. The pixels never pass through the
// canvas, whose size a browser limits.

import { FrameReader } from "./frame.js";
import { Orbit } from "./orbit.js";
import { Painter3 } from "./painter3.js";

const reader = new FrameReader();
const gl = document.createElement("canvas").getContext("webgl2", { antialias: false, depth: false });
const painter = gl && new Painter3(gl);

/** @type {{framebuffer: WebGLFramebuffer, pixels: Uint8Array<ArrayBuffer>} | undefined} */
let plate;

/**
 * Fetches a frame, and posts back its pixels, bottom row first. The size must be the same each time.
 * @param {string} url
 * @param {number} width
 * @param {number} height
 * @returns {Promise<{trouble: string} | {places: ([x: number, y: number] | null)[]}>} why the frame is
 *   too much to paint; or else where each label is, unless it is far out of sight
 */
export async function shoot(url, width, height) {
  if (!gl || !painter) throw new Error("it has no WebGL2");
  const frame = reader.read(await (await fetch(url)).arrayBuffer());
  if (frame.dimensions !== 3) throw new Error("the frame is not 3D");

  plate ??= { framebuffer: newFramebuffer(gl, width, height), pixels: new Uint8Array(4 * width * height) };
  const camera = new Orbit().camera(frame, width, height);
  const trouble = painter.paint(frame, camera, plate.framebuffer);
  if (trouble) return { trouble };
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, plate.pixels);
  const error = gl.getError();
  if (error !== gl.NO_ERROR) throw new Error(`WebGL gave error ${error}, perhaps for want of memory`);

  const reply = await fetch(url, { method: "POST", body: new Blob([plate.pixels]) });
  if (!reply.ok) throw new Error(await reply.text());
  const places = (frame.labels ?? []).map(({ at }) => {
    const pixel = camera.toPixels(at);
    return pixel && Math.hypot(pixel.x, pixel.y) < 1e6 ? /** @type {[number, number]} */ ([pixel.x, pixel.y]) : null;
  });
  return { places };
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {number} width
 * @param {number} height
 */
function newFramebuffer(gl, width, height) {
  const [framebuffer, color] = [gl.createFramebuffer(), gl.createRenderbuffer()];
  gl.bindRenderbuffer(gl.RENDERBUFFER, color);
  gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, width, height);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, color);
  return framebuffer;
}
