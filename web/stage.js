/** @import { Frame } from "./frame.js" */
import { Camera } from "./camera.js";
import { byId, make, setText } from "./dom.js";
import { report } from "./notice.js";
import { Painter } from "./painter.js";

/** Labels shrink with the scene, but no further than this many pixels. */
const SMALLEST_LABEL = 9;

/** The canvas and the labels over it. It follows the screen's size and outlives its WebGL context. */
export class Stage {
  canvas = byId("canvas", HTMLCanvasElement);
  /** @type {Camera | undefined} in CSS pixels; there is none before the first frame */
  camera;

  #labels = byId("labels", HTMLElement);
  /** @type {Painter | undefined} */
  #painter;
  /** @type {Frame | undefined} */
  #frame;

  constructor() {
    this.canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // asks the browser to restore it
      this.#painter = undefined;
      report("graphics", "The browser has taken WebGL away. The picture will return when it does.");
    });
    this.canvas.addEventListener("webglcontextrestored", () => this.#startPainting());
    new ResizeObserver(() => this.#draw()).observe(this.canvas);
    this.#startPainting();
  }

  /** @param {Frame} frame */
  show(frame) {
    this.#frame = frame;
    this.#draw();
  }

  #startPainting() {
    try {
      const gl = this.canvas.getContext("webgl2", { antialias: false, depth: false });
      if (!gl) throw new Error("this browser has no WebGL2, or has it turned off");
      this.#painter = new Painter(gl);
      report("graphics", "");
      this.#draw();
    } catch (error) {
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
    canvas.style.cursor = this.#frame.cursor;
    this.camera = new Camera(this.#frame, box.width, box.height);
    this.#painter?.paint(this.#frame);
    this.#placeLabels(this.#frame, this.camera);
  }

  /**
   * @param {Frame} frame
   * @param {Camera} camera
   */
  #placeLabels({ labels = [], labelSize }, camera) {
    const spans = this.#labels.getElementsByTagName("span");
    while (spans.length > labels.length) spans[0].remove();
    while (spans.length < labels.length) this.#labels.append(make("span", ""));

    this.#labels.style.fontSize = `${Math.max(labelSize * camera.scale, SMALLEST_LABEL)}px`;
    labels.forEach((label, i) => {
      const { x, y } = camera.toPixels({ x: label.at[0], y: label.at[1] });
      const [red, green, blue, alpha] = label.color;
      const color = `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
      Object.assign(spans[i].style, { left: `${x}px`, top: `${y}px`, color });
      setText(spans[i], label.text);
    });
  }
}
