/** @import { Frame3 } from "./frame.js" */
/** @import { Camera3 } from "./orbit.js" */
import { Cubes, cubeShaders } from "./cubes.js";
import { glass } from "./glass.js";
import { Meshes } from "./meshes.js";
import { link } from "./program.js";
import { describeSetting } from "./setting.js";
import { shaders } from "./shaders3.js";
import { SplatPainter } from "./splatpainter.js";
import { splatShaders } from "./splatshaders.js";
import { clamp } from "./vector.js";

/** The most pixels that get four samples each, which take 32 bytes. */
const MOST_SMOOTHED = 4096 * 4096;

const allShaders = { ...shaders, ...splatShaders, ...cubeShaders, glass };

/** Paints 3D frames with WebGL2. A context that was lost and restored needs a new one. */
export class Painter3 {
  #gl;
  #meshes;
  #splats;
  #cubes;
  /** @type {Map<string, WebGLProgram>} */
  #programs = new Map();
  #setting;
  /** The picture, with four samples to a pixel; the same with one, for splats; and the shadow map. */
  #picture;
  #resolved;
  #map;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#meshes = new Meshes(gl);
    this.#splats = new SplatPainter(gl, (name, waters) => this.#use(name, waters));
    this.#cubes = new Cubes(gl);
    this.#setting = gl.createBuffer();
    this.#picture = new Sheet(gl);
    this.#resolved = new Sheet(gl);
    this.#map = { framebuffer: gl.createFramebuffer(), texture: gl.createTexture(), texels: 0 };
  }

  /**
   * @param {Frame3} frame
   * @param {Camera3} camera whose size is that of the picture
   * @param {WebGLFramebuffer | null} into null for the canvas
   * @returns {string} what it had to leave out and why, if anything
   */
  paint(frame, camera, into = null) {
    const gl = this.#gl;
    const { width, height } = camera;
    this.#picture.resize(width, height, width * height <= MOST_SMOOTHED ? 4 : 0);
    // A texel is a pixel or two, which blurs a shadow's edge over several.
    this.#resizeMap(clamp(256 * Math.ceil(camera.span / 170), 768, 2048));
    this.#meshes.load(frame.batches);
    this.#splats.load(frame.splats);
    this.#cubes.load(frame.sand, camera);
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, this.#setting);
    gl.bufferData(gl.UNIFORM_BUFFER, describeSetting(frame, camera, this.#map.texels), gl.STREAM_DRAW);

    gl.disable(gl.BLEND);
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.LEQUAL);
    this.#castShadows();
    this.#splats.prepare(camera, this.#map.texture, frame.waters?.length ?? 0);
    this.#paintScene(frame, camera);
    if (this.#splats.any) this.#paintSplats(camera);
    gl.disable(gl.DEPTH_TEST);

    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, into);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    gl.bindFramebuffer(gl.FRAMEBUFFER, into);
    return this.#splats.trouble;
  }

  /**
   * Takes up a program, which is compiled when first it is needed.
   * @param {keyof typeof allShaders} name
   * @param {number} waters
   */
  #use(name, waters) {
    const key = `${name} ${waters}`;
    const head = `#version 300 es\n#define WATERS ${waters}\n#define GROUND ${Number(name === "ground")}\n`;
    const { vertex, fragment } = allShaders[name];
    const program = this.#programs.get(key) ?? link(this.#gl, head + vertex, head + fragment);
    this.#programs.set(key, program);
    this.#gl.useProgram(program);
    return program;
  }

  #castShadows() {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#map.framebuffer);
    gl.viewport(0, 0, this.#map.texels, this.#map.texels);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    this.#use("shadow", 0);
    gl.enable(gl.POLYGON_OFFSET_FILL);
    gl.polygonOffset(2, 4); // so that a slope does not shade itself
    this.#meshes.draw("opaque");
    this.#meshes.draw("translucent");
    this.#cubes.draw(() => this.#use("cubeShadow", 0));
    gl.disable(gl.POLYGON_OFFSET_FILL);
    this.#splats.castShadows();
  }

  /**
   * Near things come first, so that little is shaded only to be hidden.
   * @param {Frame3} frame
   * @param {Camera3} camera
   */
  #paintScene({ ground, batches, waters = [] }, { width, height }) {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#picture.framebuffer);
    gl.viewport(0, 0, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.bindTexture(gl.TEXTURE_2D, this.#map.texture);
    this.#use("solid", waters.length);
    this.#meshes.draw("opaque");
    gl.enable(gl.CULL_FACE);
    this.#cubes.draw(() => this.#use("cube", waters.length));
    gl.disable(gl.CULL_FACE);

    if (ground) {
      this.#use("ground", waters.length);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    }
    this.#use("sky", waters.length);
    gl.drawArrays(gl.TRIANGLES, 0, 3);

    this.#use("solid", waters.length);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.depthMask(false);
    this.#meshes.draw("translucent");
    if (batches.some(({ model }) => model.glass)) {
      // Its far side, which the depth of the sand hides, and then its near side.
      this.#use("glass", 0);
      this.#meshes.draw("glass");
    }
    gl.depthMask(true);
  }

  /**
   * Splats have no edges to smooth, so they go on a copy of the picture that has one sample to a pixel.
   * @param {Camera3} camera
   */
  #paintSplats({ width, height }) {
    const gl = this.#gl;
    this.#resolved.resize(width, height, 0);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.#picture.framebuffer);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, this.#resolved.framebuffer);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT, gl.NEAREST);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#resolved.framebuffer);
    gl.depthMask(false);
    this.#splats.draw();
    gl.depthMask(true);
  }

  /** @param {number} texels */
  #resizeMap(texels) {
    const gl = this.#gl;
    const map = this.#map;
    if (texels === map.texels) return;
    map.texels = texels;
    gl.bindTexture(gl.TEXTURE_2D, map.texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.DEPTH_COMPONENT32F, texels, texels, 0, gl.DEPTH_COMPONENT, gl.FLOAT, null);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.bindFramebuffer(gl.FRAMEBUFFER, map.framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, map.texture, 0);
  }
}

/** A framebuffer with colour and depth. */
class Sheet {
  #gl;
  #layers;
  #size = "";

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.framebuffer = gl.createFramebuffer();
    this.#layers = [
      { buffer: gl.createRenderbuffer(), format: gl.RGBA8, attachment: gl.COLOR_ATTACHMENT0 },
      { buffer: gl.createRenderbuffer(), format: gl.DEPTH_COMPONENT24, attachment: gl.DEPTH_ATTACHMENT },
    ];
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} samples
   */
  resize(width, height, samples) {
    const gl = this.#gl;
    const size = `${width} ${height} ${samples}`;
    if (size === this.#size) return;
    this.#size = size;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    for (const { buffer, format, attachment } of this.#layers) {
      gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
      gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, width, height);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, buffer);
    }
  }
}
