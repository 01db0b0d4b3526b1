/** @import { Batch, Model } from "./frame.js" */
import { INSTANCE_BYTES, VERTEX_BYTES } from "./frame.js";

/**
 * @typedef {object} Mesh a model and one batch of its instances, on the graphics card
 * @property {WebGLVertexArrayObject} layout
 * @property {Record<"vertices" | "indices" | "instances", WebGLBuffer>} buffers
 * @property {Model} [model] the one in the buffers
 */

/** Keeps a frame's batches on the graphics card. A model goes there again only when it has changed. */
export class Meshes {
  #gl;
  /** @type {Map<number, Mesh>} */
  #meshes = new Map();
  /** @type {Map<Batch, Mesh>} */
  #batches = new Map();

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
  }

  /** @param {Batch[]} batches */
  load(batches) {
    const gl = this.#gl;
    const spare = this.#meshes;
    this.#meshes = new Map();
    this.#batches.clear();
    for (const batch of batches) {
      const key = 2 * batch.model.id + Number(batch.translucent);
      const mesh = spare.get(key) ?? this.#create();
      spare.delete(key);
      this.#meshes.set(key, mesh);
      this.#batches.set(batch, mesh);

      gl.bindVertexArray(mesh.layout);
      if (mesh.model !== batch.model) {
        const usage = mesh.model ? gl.STREAM_DRAW : gl.STATIC_DRAW;
        mesh.model = batch.model;
        gl.bindBuffer(gl.ARRAY_BUFFER, mesh.buffers.vertices);
        gl.bufferData(gl.ARRAY_BUFFER, batch.model.vertices, usage);
        gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, batch.model.indices, usage);
      }
      gl.bindBuffer(gl.ARRAY_BUFFER, mesh.buffers.instances);
      gl.bufferData(gl.ARRAY_BUFFER, batch.instances, gl.STREAM_DRAW);
    }
    for (const { layout, buffers } of spare.values()) {
      gl.deleteVertexArray(layout);
      for (const buffer of Object.values(buffers)) gl.deleteBuffer(buffer);
    }
  }

  /**
   * Draws the batches of one kind, with the program in use.
   * @param {"opaque" | "translucent" | "glass"} kind
   */
  draw(kind) {
    const gl = this.#gl;
    for (const [{ model, instances, translucent }, mesh] of this.#batches) {
      if (kind !== (model.glass ? "glass" : translucent ? "translucent" : "opaque")) continue;
      const draw = () =>
        gl.drawElementsInstanced(
          gl.TRIANGLES,
          model.indices.length,
          gl.UNSIGNED_INT,
          0,
          instances.length / INSTANCE_BYTES,
        );
      gl.bindVertexArray(mesh.layout);
      if (model.closed || translucent) gl.enable(gl.CULL_FACE);
      if (!model.closed && translucent) {
        // Nothing is sorted, but at least the far side of a jelly goes behind the near.
        gl.cullFace(gl.FRONT);
        draw();
        gl.cullFace(gl.BACK);
      }
      draw();
      gl.disable(gl.CULL_FACE);
    }
    gl.bindVertexArray(null);
  }

  /** @returns {Mesh} */
  #create() {
    const gl = this.#gl;
    const layout = gl.createVertexArray();
    const buffers = { vertices: gl.createBuffer(), indices: gl.createBuffer(), instances: gl.createBuffer() };
    gl.bindVertexArray(layout);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, buffers.indices);

    gl.bindBuffer(gl.ARRAY_BUFFER, buffers.vertices);
    gl.vertexAttribPointer(0, 3, gl.FLOAT, false, VERTEX_BYTES, 0);
    gl.vertexAttribPointer(1, 4, gl.SHORT, true, VERTEX_BYTES, 12);
    gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, VERTEX_BYTES, 20);

    gl.bindBuffer(gl.ARRAY_BUFFER, buffers.instances);
    gl.vertexAttribPointer(3, 4, gl.FLOAT, false, INSTANCE_BYTES, 0);
    gl.vertexAttribPointer(4, 4, gl.FLOAT, false, INSTANCE_BYTES, 16);
    gl.vertexAttribPointer(5, 4, gl.FLOAT, false, INSTANCE_BYTES, 32);
    gl.vertexAttribPointer(6, 4, gl.UNSIGNED_BYTE, true, INSTANCE_BYTES, 48);
    for (let attribute = 0; attribute <= 6; attribute++) {
      gl.enableVertexAttribArray(attribute);
      gl.vertexAttribDivisor(attribute, attribute < 3 ? 0 : 1);
    }
    return { layout, buffers };
  }
}
