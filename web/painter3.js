/** @import { Frame3 } from "./frame.js" */
/** @import { Camera3 } from "./orbit.js" */
import { Meshes } from "./meshes.js";
import { link } from "./program.js";
import { describeSetting } from "./setting.js";
import { shaders } from "./shaders3.js";
import { clamp } from "./vector.js";

/** The most pixels that get four samples each, which take 32 bytes. */
const MOST_SMOOTHED = 4096 * 4096;

/** Paints 3D frames with WebGL2. A context that was lost and restored needs a new one. */
export class Painter3 {
  #gl;
  #meshes;
  /** @type {Map<string, WebGLProgram>} */
  #programs = new Map();
  #setting;
  /** The framebuffers of the picture and of the shadow map, and their sizes. */
  #picture;
  #map;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#meshes = new Meshes(gl);
    this.#setting = gl.createBuffer();
    const [color, depth] = [gl.createRenderbuffer(), gl.createRenderbuffer()];
    this.#picture = { framebuffer: gl.createFramebuffer(), color, depth, width: 0, height: 0 };
    this.#map = { framebuffer: gl.createFramebuffer(), texture: gl.createTexture(), texels: 0 };
  }

  /**
   * @param {Frame3} frame
   * @param {Camera3} camera whose size is that of the picture
   * @param {WebGLFramebuffer | null} into null for the canvas
   */
  paint(frame, camera, into = null) {
    const gl = this.#gl;
    const { width, height } = camera;
    this.#resizePicture(width, height);
    // A texel is a pixel or two, which blurs a shadow's edge over several.
    this.#resizeMap(clamp(256 * Math.ceil(camera.span / 170), 768, 2048));
    this.#meshes.load(frame.batches);
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, this.#setting);
    gl.bufferData(gl.UNIFORM_BUFFER, describeSetting(frame, camera, this.#map.texels), gl.STREAM_DRAW);

    gl.disable(gl.BLEND);
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.LEQUAL);
    this.#castShadows();
    this.#paintScene(frame, camera);
    gl.disable(gl.DEPTH_TEST);

    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, into);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    gl.bindFramebuffer(gl.FRAMEBUFFER, into);
  }

  /**
   * Takes up a program, which is compiled when first it is needed.
   * @param {keyof typeof shaders} name
   * @param {number} waters
   */
  #use(name, waters) {
    const key = `${name} ${waters}`;
    const head = `#version 300 es\n#define WATERS ${waters}\n#define GROUND ${Number(name === "ground")}\n`;
    const { vertex, fragment } = shaders[name];
    const program = this.#programs.get(key) ?? link(this.#gl, head + vertex, head + fragment);
    this.#programs.set(key, program);
    this.#gl.useProgram(program);
  }

  #castShadows() {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#map.framebuffer);
    gl.viewport(0, 0, this.#map.texels, this.#map.texels);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    this.#use("shadow", 0);
    gl.enable(gl.POLYGON_OFFSET_FILL);
    gl.polygonOffset(2, 4); // so that a slope does not shade itself
    this.#meshes.draw(false);
    this.#meshes.draw(true);
    gl.disable(gl.POLYGON_OFFSET_FILL);
  }

  /**
   * Near things come first, so that little is shaded only to be hidden.
   * @param {Frame3} frame
   * @param {Camera3} camera
   */
  #paintScene({ ground, waters = [] }, { width, height }) {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#picture.framebuffer);
    gl.viewport(0, 0, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.bindTexture(gl.TEXTURE_2D, this.#map.texture);
    this.#use("solid", waters.length);
    this.#meshes.draw(false);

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
    this.#meshes.draw(true);
    gl.depthMask(true);
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #resizePicture(width, height) {
    const gl = this.#gl;
    const picture = this.#picture;
    if (width === picture.width && height === picture.height) return;
    Object.assign(picture, { width, height });
    const samples = width * height <= MOST_SMOOTHED ? 4 : 0;
    gl.bindFramebuffer(gl.FRAMEBUFFER, picture.framebuffer);
    for (const { buffer, format, attachment } of [
      { buffer: picture.color, format: gl.RGBA8, attachment: gl.COLOR_ATTACHMENT0 },
      { buffer: picture.depth, format: gl.DEPTH_COMPONENT24, attachment: gl.DEPTH_ATTACHMENT },
    ]) {
      gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
      gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, width, height);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, buffer);
    }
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
