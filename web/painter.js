/** @import { Frame2 } from "./frame.js" */
import { Bands } from "./bands.js";
import { Camera } from "./camera.js";
import { SHAPE_BYTES } from "./frame.js";
import { link } from "./program.js";
import { SandPainter } from "./sandpainter.js";
import { fragmentShader, POINTS_PER_ROW, vertexShader } from "./shaders.js";

/** Paints 2D frames with WebGL2. A context that was lost and restored needs a new one. */
export class Painter {
  #gl;
  #own;
  #uniforms;
  #bands = new Bands();
  /** @type {SandPainter | undefined} */
  #sand;
  /** The frame's points, padded to whole rows of the texture. */
  #rows = new Float32Array(0);

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    const program = link(gl, vertexShader, fragmentShader);
    this.#gl = gl;
    this.#own = { program, layout: gl.createVertexArray(), shapes: gl.createBuffer(), points: gl.createTexture() };
    this.#uniforms = {
      scale: gl.getUniformLocation(program, "scale"),
      origin: gl.getUniformLocation(program, "origin"),
      size: gl.getUniformLocation(program, "size"),
    };

    this.#bind();
    gl.vertexAttribIPointer(0, 2, gl.INT, SHAPE_BYTES, 0);
    gl.vertexAttribPointer(1, 2, gl.FLOAT, false, SHAPE_BYTES, 8);
    gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, SHAPE_BYTES, 16);
    gl.vertexAttribPointer(3, 4, gl.UNSIGNED_BYTE, true, SHAPE_BYTES, 20);
    for (const attribute of [0, 1, 2, 3]) {
      gl.enableVertexAttribArray(attribute);
      gl.vertexAttribDivisor(attribute, 1);
    }

    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  }

  /** Takes the context back from the other painters. */
  #bind() {
    const gl = this.#gl;
    gl.useProgram(this.#own.program);
    gl.bindVertexArray(this.#own.layout);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#own.shapes);
    gl.bindTexture(gl.TEXTURE_2D, this.#own.points);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** @param {Frame2} frame */
  paint(frame) {
    const gl = this.#gl;
    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    const [red, green, blue] = frame.background;
    gl.viewport(0, 0, width, height);
    gl.clearColor(red / 255, green / 255, blue / 255, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);

    const camera = new Camera(frame, width, height);
    const under = SHAPE_BYTES * (frame.sand?.over ?? 0);
    this.#paintShapes({ ...frame, shapes: frame.shapes.subarray(0, under) }, camera, width, height);
    if (frame.sand) {
      this.#sand ??= new SandPainter(gl);
      this.#sand.paint(frame.sand, camera, width, height);
    }
    this.#paintShapes({ ...frame, shapes: frame.shapes.subarray(under) }, camera, width, height);
  }

  /**
   * @param {Frame2} frame
   * @param {Camera} camera
   * @param {number} width
   * @param {number} height
   */
  #paintShapes(frame, camera, width, height) {
    const gl = this.#gl;
    this.#bind();
    if (frame.shapes.length === 0) return;
    gl.uniform2f(this.#uniforms.scale, camera.scale, camera.scaleY);
    gl.uniform2f(this.#uniforms.origin, camera.originX, camera.originY);
    gl.uniform2f(this.#uniforms.size, width, height);
    const { shapes, points } = this.#bands.cut(frame, camera, height);
    this.#upload(points);
    gl.bufferData(gl.ARRAY_BUFFER, shapes, gl.STREAM_DRAW);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, shapes.length / SHAPE_BYTES);
  }

  /** @param {Float32Array} points */
  #upload(points) {
    const gl = this.#gl;
    const height = Math.ceil(points.length / (2 * POINTS_PER_ROW));
    if (points.length > this.#rows.length) this.#rows = new Float32Array(2 * POINTS_PER_ROW * height);
    this.#rows.set(points);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RG32F, POINTS_PER_ROW, height, 0, gl.RG, gl.FLOAT, this.#rows);
  }
}
