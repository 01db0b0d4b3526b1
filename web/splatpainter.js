/** @import { Camera3 } from "./orbit.js" */
/** @import { SplatModel, Splats } from "./splats.js" */
/** @import { splatShaders } from "./splatshaders.js" */
import { Sorter } from "./sorter.js";
import { MAX_SPLATS, ROW, rowsFor } from "./splats.js";
import { equal } from "./vector.js";

/** How many quads one call draws. Instances would need one call in all, but in software each costs as much as a call. */
const QUADS = 8192;

/** Enough for the most parts, pulls and nodes that package splat allows. */
const POSE_ROWS = rowsFor(2 + 3 * 64 + 2 * 4 + 2 * 4096);

/** The shaders' textures, which take the units after the shadow map's in this order. */
const TEXTURES = /** @type {const} */ (["centers", "traits", "harmonics", "skin", "pose", "spots", "depths", "order"]);

/** @typedef {(typeof TEXTURES)[number]} Texture */

/**
 * Keeps a model of splats on the graphics card, and paints it. One pass poses, projects and lights each splat,
 * into a texel of its own. The page reads back only their depths, and sorts those. A second pass blends the splats.
 */
export class SplatPainter {
  /** Why the model is not painted, if it is not. */
  trouble = "";

  #gl;
  #use;
  #framebuffer;
  #quads;
  /** @type {Map<Texture, WebGLTexture>} */
  #textures = new Map();
  /** @type {Splats | undefined} */
  #splats;
  /** @type {Sorter | undefined} while a model is on the card */
  #sorter;
  /** The camera that the order is right for, or nothing if the pose has changed since. */
  #sortedFor = "";
  #seen = 0;

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {(name: keyof typeof splatShaders, waters: number) => WebGLProgram} use takes up a program
   */
  constructor(gl, use) {
    this.#gl = gl;
    this.#use = use;
    this.#framebuffer = gl.createFramebuffer();
    // Metal and Direct3D take a flat value from a triangle's first corner, and are slow to imitate the last.
    const provoking = gl.getExtension("WEBGL_provoking_vertex");
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
    this.#quads = gl.createVertexArray();
    const corners = Uint16Array.from(
      { length: 6 * QUADS },
      (_, i) => 4 * Math.floor(i / 6) + [0, 1, 2, 2, 1, 3][i % 6],
    );
    gl.bindVertexArray(this.#quads);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, corners, gl.STATIC_DRAW);
    gl.bindVertexArray(null);
  }

  /** Whether there is anything to draw. */
  get any() {
    return this.#seen > 0;
  }

  /** @param {Splats | undefined} splats */
  load(splats) {
    const last = this.#splats;
    this.#splats = splats;
    const fresh = splats?.model !== last?.model;
    if (fresh) {
      this.#forget();
      this.trouble = splats ? this.#store(splats.model) : "";
    }
    if (!splats || !this.#sorter || (!fresh && last?.parts === splats.parts && equal(last.pose, splats.pose))) return;
    this.#sortedFor = "";
    this.#fill("pose", this.#gl.RGBA, this.#gl.FLOAT, splats.pose, 4);
  }

  /** Draws into the shadow map, which is bound. */
  castShadows() {
    if (!this.#splats || !this.#sorter) return;
    this.#start("splatShadow");
    this.#gl.drawArrays(this.#gl.POINTS, 0, this.#splats.model.count);
  }

  /**
   * Finds how each splat looks from a camera, and their order.
   * @param {Camera3} camera
   * @param {WebGLTexture} shadowMap
   * @param {number} waters
   */
  prepare(camera, shadowMap, waters) {
    const [gl, sorter] = [this.#gl, this.#sorter];
    if (!sorter) return;
    const rows = sorter.depths.length / ROW;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
    gl.viewport(0, 0, ROW, rows);
    gl.bindTexture(gl.TEXTURE_2D, shadowMap);
    this.#start("splatSpots", waters);
    gl.drawArrays(gl.TRIANGLES, 0, 3);

    const view = JSON.stringify(camera);
    if (view === this.#sortedFor) return;
    this.#sortedFor = view;
    gl.readPixels(0, 0, ROW, rows, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(sorter.depths.buffer));
    this.#seen = sorter.sort();
    this.#fill("order", gl.RED_INTEGER, gl.UNSIGNED_INT, sorter.order.subarray(0, ROW * rowsFor(this.#seen)), 1);
  }

  /** Blends the splats into the framebuffer that is bound, farthest first. */
  draw() {
    const gl = this.#gl;
    const first = gl.getUniformLocation(this.#start("splatBlend"), "first");
    gl.bindVertexArray(this.#quads);
    for (let done = 0; done < this.#seen; done += QUADS) {
      gl.uniform1i(first, done);
      gl.drawElements(gl.TRIANGLES, 6 * Math.min(this.#seen - done, QUADS), gl.UNSIGNED_SHORT, 0);
    }
    gl.bindVertexArray(null);
  }

  /**
   * Takes up a program, and tells it of the textures and of what is in them.
   * @param {keyof typeof splatShaders} name
   */
  #start(name, waters = 0) {
    const gl = this.#gl;
    const program = this.#use(name, waters);
    const { model, parts, pulls } = /** @type {Splats} */ (this.#splats);
    const numbers = { parts, pulls, rigid: model.count - model.skinned, coefficients: model.harmonics };
    for (const [key, value] of Object.entries(numbers)) gl.uniform1i(gl.getUniformLocation(program, key), value);
    for (const key of TEXTURES) gl.uniform1i(gl.getUniformLocation(program, key), unitOf(key));
    return program;
  }

  #forget() {
    const gl = this.#gl;
    for (const texture of this.#textures.values()) gl.deleteTexture(texture);
    gl.deleteFramebuffer(this.#framebuffer); // or it would keep its textures
    this.#framebuffer = gl.createFramebuffer();
    this.#textures.clear();
    [this.#sorter, this.#seen] = [undefined, 0];
  }

  /**
   * Puts a model on the card, or returns why it cannot.
   * @param {SplatModel} model
   */
  #store({ count, skinned, harmonics, arrays }) {
    const gl = this.#gl;
    const rows = rowsFor(count);
    const most = Math.min(ROW * gl.getParameter(gl.MAX_TEXTURE_SIZE), MAX_SPLATS);
    const refusal = `cannot draw ${count.toLocaleString("en")} splats`;
    if (!arrays || count > most) return `${refusal}: the most is ${most.toLocaleString("en")}`;

    this.#create("centers", gl.RGB32F, rows, 1, gl.RGB, gl.FLOAT, arrays.centers);
    this.#create("traits", gl.RGBA16I, rows, 3, gl.RGBA_INTEGER, gl.SHORT, arrays.traits);
    this.#create("harmonics", gl.RGB10_A2, rows, harmonics, gl.RGBA, gl.UNSIGNED_INT_2_10_10_10_REV, arrays.harmonics);
    this.#create("skin", gl.RGBA32F, rowsFor(skinned), 2, gl.RGBA, gl.FLOAT, arrays.skin);
    this.#create("pose", gl.RGBA32F, POSE_ROWS, 1);
    this.#create("order", gl.R32UI, rows, 1);
    const depths = this.#create("depths", gl.RGBA8, rows, 1);
    const spots = this.#create("spots", gl.RGBA32UI, rows, 2);

    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
    gl.framebufferTextureLayer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, depths, 0, 0);
    gl.framebufferTextureLayer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT1, spots, 0, 0);
    gl.framebufferTextureLayer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT2, spots, 0, 1);
    gl.drawBuffers([gl.COLOR_ATTACHMENT0, gl.COLOR_ATTACHMENT1, gl.COLOR_ATTACHMENT2]);
    if (gl.getError() !== gl.NO_ERROR) {
      this.#forget();
      return `${refusal}: the graphics card has too little memory`;
    }
    this.#sorter = new Sorter(ROW * rows);
    return "";
  }

  /**
   * Makes a texture, which stays bound to its unit. One with nothing in it is a single row.
   * @param {Texture} name
   * @param {GLenum} storage
   * @param {number} rows
   * @param {number} layers
   * @param {ArrayBufferView} [texels]
   */
  #create(name, storage, rows, layers, format = 0, type = 0, texels = undefined) {
    const gl = this.#gl;
    const [target, texture, empty] = [gl.TEXTURE_2D_ARRAY, gl.createTexture(), rows * layers === 0];
    this.#textures.set(name, texture);
    gl.activeTexture(gl.TEXTURE0 + unitOf(name));
    gl.bindTexture(target, texture);
    gl.texStorage3D(target, 1, storage, ROW, empty ? 1 : rows, empty ? 1 : layers);
    gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(target, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    if (texels && !empty) gl.texSubImage3D(target, 0, 0, 0, 0, ROW, rows, layers, format, type, texels);
    gl.activeTexture(gl.TEXTURE0);
    return texture;
  }

  /**
   * Writes over the start of a texture.
   * @param {Texture} name
   * @param {GLenum} format
   * @param {GLenum} type
   * @param {Float32Array | Uint32Array} numbers
   * @param {number} each how many of them make a texel
   */
  #fill(name, format, type, numbers, each) {
    const [gl, target] = [this.#gl, this.#gl.TEXTURE_2D_ARRAY];
    const [rows, rest] = [Math.floor(numbers.length / each / ROW), (numbers.length / each) % ROW];
    gl.activeTexture(gl.TEXTURE0 + unitOf(name));
    if (rows > 0) gl.texSubImage3D(target, 0, 0, 0, 0, ROW, rows, 1, format, type, numbers);
    if (rest > 0) gl.texSubImage3D(target, 0, 0, rows, 0, rest, 1, 1, format, type, numbers, each * ROW * rows);
    gl.activeTexture(gl.TEXTURE0);
  }
}

/** @param {Texture} name */
const unitOf = (name) => 1 + TEXTURES.indexOf(name);
