/** @import { Frame, Frame2, Frame3 } from "./frame.js" */
/** @import { Camera3 } from "./orbit.js" */
/** @import { Vector } from "./vector.js" */
import { Banner } from "./banner.js";
import { Camera } from "./camera.js";
import { byId, make, setText } from "./dom.js";
import { report } from "./notice.js";
import { Orbit } from "./orbit.js";
import { Painter } from "./painter.js";
import { Painter3 } from "./painter3.js";
import { expose } from "./photo.js";
import { equal } from "./vector.js";

/** Labels shrink with the scene, but no further than this many pixels. */
const SMALLEST_LABEL = 9;

/** The size of labels in space, as a share of the field of view. */
const LABEL_SHARE = 15 / 680;

/** The canvas and the labels over it. It follows the screen's size and outlives its WebGL context. */
export class Stage {
  canvas = byId("canvas", HTMLCanvasElement);
  /** @type {Camera | undefined} in CSS pixels, while the scene is 2D */
  camera;
  /** @type {Camera3 | undefined} likewise, while it is 3D */
  camera3;
  orbit = new Orbit();
  /** Whether presses in a 3D scene may take hold of things. If not, all go to the camera. */
  hands = true;

  #labels = byId("labels", HTMLElement);
  #banner = new Banner(this.#labels);
  #requestRefresh;
  /** @type {{gl: WebGL2RenderingContext, plane: Painter, space?: Painter3, painted?: unknown[]} | undefined} */
  #painters;
  /** @type {Frame | undefined} */
  #frame;
  /** @type {Map<HTMLCanvasElement, (a: number, b: number) => number>} */
  #plates = new Map();

  /** @param {() => void} requestRefresh has the newest frame shown again soon */
  constructor(requestRefresh) {
    this.#requestRefresh = requestRefresh;
    this.canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // asks the browser to restore it
      this.#painters = undefined;
      report("graphics", "The browser has taken WebGL away. The picture will return when it does.");
    });
    this.canvas.addEventListener("webglcontextrestored", () => this.#startPainting());
    new ResizeObserver(() => this.#draw()).observe(this.canvas);
    this.#startPainting();
  }

  /** @param {Frame} frame */
  show(frame) {
    if (frame.dimensions === 3 && (frame.scene !== this.#frame?.scene || this.#frame.dimensions === 2))
      this.orbit.begin(frame);
    this.#frame = frame;
    this.#draw();
  }

  /** Follows a change in the orbit. */
  aim() {
    if (this.#frame?.dimensions !== 3 || !this.camera3) return;
    this.camera3 = this.orbit.camera(this.#frame, this.camera3.width, this.camera3.height);
    this.#requestRefresh();
  }

  /**
   * Has the next picture that is painted copied to a plate.
   * @param {HTMLCanvasElement} plate
   * @param {(a: number, b: number) => number} fit as for expose
   */
  photograph(plate, fit) {
    this.#plates.set(plate, fit);
    if (this.#painters) this.#painters.painted = undefined;
  }

  /** Paints now, and reports whether there was anything to paint and WebGL to paint it with. */
  repaint() {
    this.#draw();
    return Boolean(this.#frame && this.#painters);
  }

  #startPainting() {
    this.#attempt(() => {
      const gl = this.canvas.getContext("webgl2", { antialias: false, depth: false });
      if (!gl) throw new Error("this browser has no WebGL2, or has it turned off");
      this.#painters = { gl, plane: new Painter(gl) };
      report("graphics", "");
    });
    this.#draw();
  }

  /**
   * Does something with WebGL. If that fails it says why, and paints no more.
   * @param {() => void} work
   */
  #attempt(work) {
    try {
      work();
    } catch (error) {
      this.#painters = undefined;
      report("graphics", `Jostle cannot draw: ${error instanceof Error ? error.message : error}.`);
    }
  }

  #draw() {
    const { canvas } = this;
    const box = canvas.getBoundingClientRect();
    if (!this.#frame || box.width * box.height === 0) return;

    const width = Math.round(box.width * devicePixelRatio);
    const height = Math.round(box.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.style.cursor = this.hands || this.#frame.dimensions === 2 ? this.#frame.cursor : "move";
    this.#banner.show(this.#frame, box);
    if (this.#frame.dimensions === 2) this.#drawPlane(this.#frame, box);
    else this.#drawSpace(this.#frame, box);

    if (this.#painters) for (const [plate, fit] of this.#plates) expose(canvas, plate, fit);
    this.#plates.clear();
  }

  /**
   * @param {Frame2} frame
   * @param {DOMRect} box
   */
  #drawPlane(frame, box) {
    const camera = new Camera(frame, box.width, box.height);
    [this.camera, this.camera3] = [camera, undefined];
    this.#painters?.plane.paint(frame);
    if (this.#painters) this.#painters.painted = undefined;
    report("splats", "");
    this.#placeLabels(frame, frame.labelSize * camera.scale, ([x, y]) => camera.toPixels({ x, y }));
  }

  /**
   * @param {Frame3} frame
   * @param {DOMRect} box
   */
  #drawSpace(frame, box) {
    const painters = this.#painters;
    if (painters) {
      this.#attempt(() => {
        const { gl } = painters;
        painters.space ??= new Painter3(gl); // slow to make, and many a visit never needs it
        const camera = this.orbit.camera(frame, gl.drawingBufferWidth, gl.drawingBufferHeight);
        const shot = [frame.picture, JSON.stringify(camera)];
        if (equal(shot, painters.painted ?? [])) return;
        const trouble = painters.space.paint(frame, camera);
        report("splats", trouble && `Jostle ${trouble}.`);
        painters.painted = shot;
      });
    }
    const camera = this.orbit.camera(frame, box.width, box.height);
    [this.camera, this.camera3] = [undefined, camera];
    this.#placeLabels(frame, LABEL_SHARE * camera.span, (at) => camera.toPixels(at));
  }

  /**
   * @param {Frame} frame
   * @param {number} size in CSS pixels
   * @param {(at: Vector) => {x: number, y: number} | undefined} locate
   */
  #placeLabels({ labels = [] }, size, locate) {
    const spans = this.#labels.getElementsByTagName("span");
    while (spans.length > labels.length) spans[0].remove();
    while (spans.length < labels.length) this.#labels.append(make("span", ""));

    this.#labels.style.fontSize = `${Math.max(size, SMALLEST_LABEL)}px`;
    labels.forEach((label, i) => {
      const at = locate(label.at);
      spans[i].hidden = !at;
      if (!at) return;
      const [red, green, blue, alpha] = label.color;
      const color = `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
      Object.assign(spans[i].style, { left: `${at.x}px`, top: `${at.y}px`, color });
      setText(spans[i], label.text);
    });
  }
}
