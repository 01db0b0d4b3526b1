// Sand in space. Of a cube's six faces only three can face the eye, or the sun, so each
// is drawn as those three, mirrored to suit.

/** @import { Camera3 } from "./orbit.js" */
/** @import { Sand } from "./sand.js" */
/** @import { Vector } from "./vector.js" */
import { Blocks, blockShader } from "./blocks.js";
import { air, common } from "./shaders3.js";
import { add, cross, subtract } from "./vector.js";

/** A fan round the corner that is nearest. */
const FAN = [7, 1, 3, 7, 3, 2, 7, 2, 6, 7, 6, 4, 7, 4, 5, 7, 5, 1];

const pose = `
uniform mat3 axes;      // of the grid
uniform vec3 gridStart; // its least corner
uniform float cellSize;
`;

const placing = `${common}${pose}${blockShader}
vec3 inSpace(vec3 place) { return gridStart + axes * (place * (cellSize / float(steps))); }

// Where the vertex's corner is on its block, from 0 to 1, if the nearest lies towards a side.
vec3 cornerOf(Block b, vec3 side) { return 0.5 + (vec3(b.corner) - 0.5) * side; }
vec3 sideOf(vec3 way) { return 2.0 * step(0.0, way * axes) - 1.0; }
`;

const cubeShadow = {
  vertex: `${placing}
void main() {
  Block b = fetch();
  gl_Position = vec4(vec4(inSpace(vec3(b.low) + cornerOf(b, sideOf(sun)) * vec3(b.size)), 1) * toShadow, 1);
}
`,
  fragment: "void main() {}",
};

const cube = {
  vertex: `${placing}
out vec3 position, side;
out vec3 inset; // from the nearest corner, and so 0 along the axis of the face
out vec4 paint; // and whether it is wet
out float relief;

void main() {
  Block b = fetch();
  vec3 middle = inSpace(vec3(b.low) + 0.5 * vec3(b.size));
  side = sideOf(-middle);
  if (side.x * side.y * side.z < 0.0) b.corner = b.corner.yxz; // so that the mirror leaves it anticlockwise
  position = inSpace(vec3(b.low) + cornerOf(b, side) * vec3(b.size));
  inset = vec3(1 - b.corner);
  // Dry grains are told apart by grit and rounded edges, unless they are too small for either to show cleanly.
  float cubic = float(b.size.x == b.size.y), grainy = cubic * (1.0 - b.wet) * float(stride == 1);
  float pixels = cellSize / (pixel * length(middle));
  paint = vec4(b.color * b.color * (1.0 + 0.13 * b.grit * grainy * smoothstep(1.3, 2.6, pixels)), b.wet);
  relief = grainy * smoothstep(3.0, 7.0, pixels);
  gl_Position = project(position);
  // All of a cube counts as being as far off as its middle. That puts cubes in their true order, and
  // no buried face shows at a seam, none that overlap flicker, and no corner pokes through the glass.
  if (cubic > 0.0) gl_Position.z = gl_Position.w - 2.0 * near * length(position) / length(middle);
}
`,
  fragment: `${air}${pose}
in vec3 position, side, inset;
in vec4 paint;
in float relief;
out vec4 color;

void main() {
  float far = length(position), wet = paint.a;
  vec3 ray = position / far, face = step(abs(inset), min(abs(inset.yzx), abs(inset.zxy)));
  vec3 normal = normalize(axes * (side * face));
  float lit = sunshine(position, normal);
  vec3 offCentre = (1.0 - face) * (1.0 - 2.0 * clamp(inset, 0.0, 1.0)), bevel = offCentre * offCentre * offCentre;
  float toSun = max(dot(normal, sun), 0.0);
  float rounded = 1.0 + relief * (0.3 * dot(axes * (side * bevel), sun) + 0.06 - 0.2 * dot(bevel, bevel));

  // A fill from the eye keeps the colours of a picture, whichever way the sun is.
  vec3 ambient = mix(BOUNCE, SKYLIGHT, 0.5 + 0.5 * dot(normal, up)) * 0.6 + 0.15 - 0.33 * dot(normal, ray);
  vec3 light = paint.rgb * rounded * (ambient + SUNLIGHT * lit * (0.4 * sqrt(toSun) + 0.35 * toSun));

  // Liquid glows with its own colour, deepened, and mirrors the sky in ripples that have bright crests.
  vec3 phase = (position - gridStart) * axes * mat3(83, 31, 47, -37, 71, 89, 59, -97, 23) / scope;
  vec3 slope = cos(phase + 1.3 * sin(0.71 * phase.yzx)), sheet = normalize(normal + 0.09 * (axes * slope));
  float level = max(dot(normal, up), 0.0), glancing = 1.0 - abs(dot(sheet, ray));
  float crest = 1.0 - smoothstep(0.0, 0.45, abs(slope.x + slope.y + slope.z));
  vec3 liquid = paint.rgb * (0.22 + 0.55 * paint.rgb) * (0.75 + 0.55 * lit * level + 0.2 * crest);
  liquid += SKYLIGHT * (0.02 + 0.7 * level * square(glancing) * glancing);
  liquid += SUNLIGHT * lit * level * square(crest) * (0.07 + 0.9 * smoothstep(0.7, 1.25, -dot(axes * slope, ray)));
  light = toneMap(mix(light, liquid, wet));

  color = vec4(develop(mix(light, sky(ray), haze(position, 0.8)), ray, far), 1);
}
`,
};

export const cubeShaders = { cube, cubeShadow };

/** Draws a frame's sand, if it has one. */
export class Cubes {
  #gl;
  /** @type {Blocks | undefined} */
  #blocks;
  /** @type {{axes: number[], gridStart: Vector, cellSize: number} | undefined} */
  #pose;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
  }

  /**
   * @param {Sand | undefined} sand
   * @param {Camera3} camera
   */
  load(sand, { eye }) {
    this.#pose = undefined;
    if (!sand) return;
    this.#blocks ??= new Blocks(this.#gl, FAN);
    this.#blocks.load(sand);

    const { origin, cellSize, at = [0, 0, 0], rotation: [x, y, z, w] = [0, 0, 0, 1] } = sand;
    const turn = (/** @type {Vector} */ v) => add(v, cross([x, y, z], add(cross([x, y, z], v), v, w)), 2);
    const axes = [turn([1, 0, 0]), turn([0, 1, 0]), turn([0, 0, 1])].flat();
    this.#pose = { axes, gridStart: add(subtract(at, eye), turn(origin)), cellSize };
  }

  /** @param {() => WebGLProgram} use takes up one of cubeShaders */
  draw(use) {
    if (!this.#pose) return;
    const gl = this.#gl;
    const program = use();
    gl.uniformMatrix3fv(gl.getUniformLocation(program, "axes"), false, this.#pose.axes);
    gl.uniform3fv(gl.getUniformLocation(program, "gridStart"), this.#pose.gridStart);
    gl.uniform1f(gl.getUniformLocation(program, "cellSize"), this.#pose.cellSize);
    this.#blocks?.draw(program);
  }
}
