// A frame's splats, as internal/player/splats.go packs them and docs/wire.md describes them.

/** The width of every texture that has a texel for each splat. Any card takes one this wide. */
export const ROW = 2048;

/** The most splats that a frame carries. */
export const MAX_SPLATS = 1 << 23;

/**
 * @typedef {object} SplatModel each of its arrays is layers of whole rows
 * @property {number} count
 * @property {number} skinned how many, at the end, are tied to nodes
 * @property {number} harmonics for each splat
 * @property {{centers: Float32Array, traits: Int16Array, harmonics: Uint32Array, skin: Float32Array}} [arrays]
 *   absent if there are too many
 */

/**
 * @typedef {object} Splats
 * @property {SplatModel} model the same object for as long as the model is the same
 * @property {number} parts
 * @property {number} pulls
 * @property {Float32Array} pose
 */

/** @param {number} texels */
export const rowsFor = (texels) => Math.ceil(texels / ROW);

/**
 * @param {{model?: SplatModel, parts: number, pulls: number, nodes: number}} header
 * @param {SplatModel | undefined} known the model of the frame before
 * @param {ArrayBuffer} buffer
 * @param {(bytes: number) => number} take returns where the next array starts
 * @returns {Splats}
 */
export function readSplats({ model: sent, parts, pulls, nodes }, known, buffer, take) {
  const floats = (/** @type {number} */ count) => new Float32Array(buffer, take(4 * count), count);
  const pose = floats(4 * (2 + 3 * parts + 2 * pulls + 2 * nodes));
  if (sent && sent.count <= MAX_SPLATS) {
    const layer = ROW * rowsFor(sent.count);
    sent.arrays = {
      centers: floats(3 * layer),
      traits: new Int16Array(buffer, take(24 * layer), 12 * layer),
      harmonics: new Uint32Array(buffer, take(4 * sent.harmonics * layer), sent.harmonics * layer),
      skin: floats(8 * ROW * rowsFor(sent.skinned)),
    };
  }
  const model = sent ?? known;
  if (!model) throw new Error("the splats never came");
  return { model, parts, pulls, pose };
}
