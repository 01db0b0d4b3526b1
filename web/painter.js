/** @import { Frame } from "./frame.js" */
import { Bands } from "./bands.js";
import { Camera } from "./camera.js";
import { SHAPE_BYTES } from "./frame.js";
import { fragmentShader, POINTS_PER_ROW, vertexShader } from "./shaders.js";

/** Paints frames with WebGL2. A context that was lost and restored needs a new one. */
export class Painter {
  #gl;
  #uniforms;
  #bands = new Bands();
  /** The frame's points, padded to whole rows of the texture. */
  #rows = new Float32Array(0);

  /**
   * Nothing else uses the context, so everything is bound once, here.
   * @param {WebGL2RenderingContext} gl
   */
  constructor(gl) {
    const program = link(gl);
    gl.useProgram(program);
    this.#gl = gl;
    this.#uniforms = {
      scale: gl.getUniformLocation(program, "scale"),
      origin: gl.getUniformLocation(program, "origin"),
      size: gl.getUniformLocation(program, "size"),
    };

    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.vertexAttribIPointer(0, 2, gl.INT, SHAPE_BYTES, 0);
    gl.vertexAttribPointer(1, 2, gl.FLOAT, false, SHAPE_BYTES, 8);
    gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, SHAPE_BYTES, 16);
    gl.vertexAttribPointer(3, 4, gl.UNSIGNED_BYTE, true, SHAPE_BYTES, 20);
    for (const attribute of [0, 1, 2, 3]) {
      gl.enableVertexAttribArray(attribute);
      gl.vertexAttribDivisor(attribute, 1);
    }

    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);

    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** @param {Frame} frame */
  paint(frame) {
    const gl = this.#gl;
    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    const [red, green, blue] = frame.background;
    gl.viewport(0, 0, width, height);
    gl.clearColor(red / 255, green / 255, blue / 255, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    if (frame.shapes.length === 0) return;

    const camera = new Camera(frame, width, height);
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

/** @param {WebGL2RenderingContext} gl */
function link(gl) {
  const program = gl.createProgram();
  const stages = new Map([
    [gl.VERTEX_SHADER, vertexShader],
    [gl.FRAGMENT_SHADER, fragmentShader],
  ]);
  let log = "";
  for (const [stage, source] of stages) {
    const shader = gl.createShader(stage);
    if (!shader) throw new Error("the context is lost");
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    log += gl.getShaderInfoLog(shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(log + gl.getProgramInfoLog(program));
  return program;
}
