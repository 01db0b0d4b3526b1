// Squares that are a few pixels wide show cracks if each is smoothed alone, and stripes
// if none is. So they go first on a sheet that has a whole number of texels to a cell,
// and each pixel is the mean of the sheet beneath it. internal/picture/sand.go does the same.

/** @import { Camera } from "./camera.js" */
/** @import { Sand } from "./sand.js" */
import { Blocks, blockShader } from "./blocks.js";
import { link } from "./program.js";
import { clamp, equal } from "./vector.js";

const head = `#version 300 es
precision highp float;
precision highp int;
uniform int grain; // texels to a cell
`;

/** Puts squares on the sheet. */
const strew = {
  vertex: `${head}${blockShader}
uniform ivec2 first, texels; // the sheet's first cell, and its size
out vec4 paint;

void main() {
  Block b = fetch();
  ivec2 texel = ((b.low + b.corner * b.size).xy * grain + steps / 2) / steps - first * grain;
  gl_Position = vec4(2.0 * vec2(texel) / vec2(texels) - 1.0, 0, 1);
  paint = vec4(b.color, b.wet > 0.0 ? 0.8 : 1.0);
}
`,
  fragment: `${head}
in vec4 paint;
out vec4 color;

void main() { color = paint; }
`,
};

/** Lays the sheet on the picture. */
const lay = {
  vertex: `${head}
void main() { gl_Position = vec4(4.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0, 0, 1); }
`,
  fragment: `${head}
uniform lowp sampler2D sheet;
uniform vec2 start, span; // in texels: the picture's bottom left corner, and a pixel
out vec4 color;

// Liquid lets some of what is behind show through, and its surface shines.
vec4 look(ivec2 at, ivec2 texels) {
  vec4 paint = texelFetch(sheet, at, 0);
  ivec2 above = ivec2(at.x, clamp(at.y + (span.y > 0.0 ? grain : -grain), 0, texels.y - 1));
  if (paint.a > 0.0 && paint.a < 1.0 && texelFetch(sheet, above, 0).a == 0.0) paint = mix(paint, vec4(1), 0.5);
  return vec4(paint.rgb, 1) * paint.a;
}

void main() {
  ivec2 texels = textureSize(sheet, 0);
  vec2 middle = start + gl_FragCoord.xy * span, size = abs(span);
  vec2 low = max(middle - size / 2.0, 0.0), high = min(middle + size / 2.0, vec2(texels));
  color = vec4(0);
  for (float y = floor(low.y); y < high.y; y++) {
    for (float x = floor(low.x); x < high.x; x++) {
      vec2 at = vec2(x, y), share = (min(at + 1.0, high) - max(at, low)) / size;
      color += share.x * share.y * look(ivec2(at), texels);
    }
  }
}
`,
};

/** Paints sand in the plane. */
export class SandPainter {
  #gl;
  #blocks;
  #strew;
  #lay;
  #sheet;
  /** @type {number[]} the grain, the first cell and the size of what is on the sheet */
  #layout = [];

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#blocks = new Blocks(gl, [0, 1, 2, 2, 1, 3]);
    this.#strew = link(gl, strew.vertex, strew.fragment);
    this.#lay = link(gl, lay.vertex, lay.fragment);
    this.#sheet = { framebuffer: gl.createFramebuffer(), texture: gl.createTexture() };
  }

  /**
   * Paints over the canvas, whose blending must be on.
   * @param {Sand} sand
   * @param {Camera} camera
   * @param {number} width
   * @param {number} height
   */
  paint(sand, camera, width, height) {
    const gl = this.#gl;
    const { origin, cellSize, cells } = sand;
    const grain = clamp(Math.ceil(cellSize * camera.scale - 1e-3), 1, sand.steps);
    const [near, far] = [camera.toWorld({ x: 0, y: height }), camera.toWorld({ x: width, y: 0 })];
    const [x, y] = [
      [near.x, far.x],
      [near.y, far.y],
    ].map((ends, axis) => {
      const [a, b] = ends.map((end) => (end - origin[axis]) / cellSize);
      const first = clamp(Math.floor(Math.min(a, b)), 0, cells[axis]);
      const last = clamp(Math.ceil(Math.max(a, b)), 0, cells[axis]);
      return { first, texels: (last - first) * grain, start: (a - first) * grain, span: (b - a) * grain };
    });
    if (x.texels * y.texels === 0) return;

    gl.bindTexture(gl.TEXTURE_2D, this.#sheet.texture);
    const layout = [grain, x.first, y.first, x.texels, y.texels];
    if (this.#blocks.load(sand) || !equal(layout, this.#layout)) this.#fillSheet(layout);

    gl.viewport(0, 0, width, height);
    gl.useProgram(this.#lay);
    gl.uniform1i(gl.getUniformLocation(this.#lay, "grain"), grain);
    gl.uniform2f(gl.getUniformLocation(this.#lay, "start"), x.start, y.start);
    gl.uniform2f(gl.getUniformLocation(this.#lay, "span"), x.span / width, y.span / height);
    gl.bindVertexArray(null);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  /** @param {number[]} layout */
  #fillSheet(layout) {
    const gl = this.#gl;
    const [grain, firstX, firstY, width, height] = layout;
    const canvas = gl.getParameter(gl.FRAMEBUFFER_BINDING);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#sheet.framebuffer);
    if (!equal(layout, this.#layout)) {
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.#sheet.texture, 0);
    }
    this.#layout = layout;

    gl.viewport(0, 0, width, height);
    gl.clearBufferfv(gl.COLOR, 0, [0, 0, 0, 0]);
    gl.useProgram(this.#strew);
    gl.uniform1i(gl.getUniformLocation(this.#strew, "grain"), grain);
    gl.uniform2i(gl.getUniformLocation(this.#strew, "first"), firstX, firstY);
    gl.uniform2i(gl.getUniformLocation(this.#strew, "texels"), width, height);
    gl.disable(gl.BLEND);
    this.#blocks.draw(this.#strew);
    gl.enable(gl.BLEND);
    gl.bindFramebuffer(gl.FRAMEBUFFER, canvas);
  }
}
