// A sand's grains and walls on the graphics card. A card is slow to draw many copies of a
// tiny mesh, and software far slower, so each instance is a whole row of blocks, and
// a vertex looks its own up in a texture.

/** @import { Sand } from "./sand.js" */
import { BLOCK_WORDS } from "./sand.js";

/** The width of a texture, and how many blocks make an instance. */
const ROW = 2048;

/** The texture unit of the blocks. The first is the painter's own. */
const UNIT = 1;

/** Declares `fetch`, which gives a vertex its block, measured in steps, and which of its corners it is. */
export const blockShader = `
uniform highp usampler2D blocks;
uniform highp int blockCount, stride, steps; // a stride is the unit of a block's place

struct Block {
  highp ivec3 low, size, corner;
  vec3 color;
  float wet, grit; // 0 or 1, and from -1 to 1
};

Block fetch() {
  highp int column = gl_VertexID >> 3;
  highp uvec3 words = texelFetch(blocks, ivec2(column, gl_InstanceID), 0).xyz;
  highp ivec4 place = ivec4(words.xxyy >> uvec4(0, 16, 0, 16) & 65535u);
  vec4 paint = vec4(words.zzzz >> uvec4(0, 8, 16, 24) & 255u);
  // The last row ends in blocks of no size.
  highp int side = gl_InstanceID * ${ROW} + column < blockCount ? steps : 0;
  highp ivec3 corner = ivec3(gl_VertexID) >> ivec3(0, 1, 2) & 1;
  return Block(place.xyz * stride, side * ivec3(place.w, 1, 1), corner, paint.rgb / 255.0, mod(paint.a, 2.0), paint.a / 127.0 - 1.0);
}
`;

export class Blocks {
  #gl;
  #layout;
  #corners;
  #walls;
  #grains;
  #steps = 1;

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {number[]} corners of the triangles of one block. Their bits are x, y and z, from the lowest.
   */
  constructor(gl, corners) {
    this.#gl = gl;
    this.#corners = corners.length;
    this.#layout = gl.createVertexArray();
    this.#walls = new Store(gl);
    this.#grains = new Store(gl);
    const index = (/** @type {number} */ i) => 8 * Math.floor(i / corners.length) + corners[i % corners.length];
    const indices = Uint16Array.from({ length: ROW * corners.length }, (_, i) => index(i));
    gl.bindVertexArray(this.#layout);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
    gl.bindVertexArray(null);
  }

  /**
   * Sends the card whatever it lacks, and reports whether there was anything.
   * @param {Sand} sand
   */
  load({ walls, grains, steps }) {
    this.#steps = steps;
    return [this.#walls.load(walls), this.#grains.load(grains)].includes(true);
  }

  /**
   * Draws the walls and then the grains.
   * @param {WebGLProgram} program which is in use
   */
  draw(program) {
    const gl = this.#gl;
    const set = (/** @type {string} */ name, /** @type {number} */ value) =>
      gl.uniform1i(gl.getUniformLocation(program, name), value);
    gl.bindVertexArray(this.#layout);
    set("blocks", UNIT);
    set("steps", this.#steps);
    for (const store of [this.#walls, this.#grains]) {
      if (store.count === 0) continue;
      store.with(() => {
        set("blockCount", store.count);
        set("stride", store === this.#walls ? this.#steps : 1);
        const indices = Math.min(store.count, ROW) * this.#corners;
        gl.drawElementsInstanced(gl.TRIANGLES, indices, gl.UNSIGNED_SHORT, 0, Math.ceil(store.count / ROW));
      });
    }
    gl.bindVertexArray(null);
  }
}

/** A texture with a block in each texel. */
class Store {
  count = 0;
  #gl;
  #texture;
  #rows = 0;
  /** @type {Int32Array | undefined} */
  #held;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#texture = gl.createTexture();
  }

  /** @param {() => void} work is done with the texture bound */
  with(work) {
    const gl = this.#gl;
    gl.activeTexture(gl.TEXTURE0 + UNIT);
    gl.bindTexture(gl.TEXTURE_2D, this.#texture);
    work();
    gl.activeTexture(gl.TEXTURE0);
  }

  /** @param {Int32Array} blocks */
  load(blocks) {
    if (blocks === this.#held) return false;
    const gl = this.#gl;
    const most = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    [this.#held, this.count] = [blocks, Math.min(blocks.length / BLOCK_WORDS, ROW * most - 1)];
    const [full, rest] = [Math.floor(this.count / ROW), this.count % ROW];
    const words = new Uint32Array(blocks.buffer, blocks.byteOffset, blocks.length);
    this.with(() => {
      if (full >= this.#rows) {
        this.#rows = Math.min(Math.ceil(1.25 * (full + 1)), most);
        gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGB32UI, ROW, this.#rows, 0, gl.RGB_INTEGER, gl.UNSIGNED_INT, null);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
      }
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, ROW, full, gl.RGB_INTEGER, gl.UNSIGNED_INT, words, 0);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, full, rest, 1, gl.RGB_INTEGER, gl.UNSIGNED_INT, words, 3 * ROW * full);
    });
    return true;
  }
}
