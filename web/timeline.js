/** @import { Frame, Send } from "./frame.js" */
import { byId } from "./dom.js";

/** For how long the slider stays where the user put it, while frames catch up with it. */
const PATIENCE_MILLISECONDS = 300;

/** The slider that takes a scene back to one of its recent moments. */
export class Timeline {
  #input = byId("timeline", HTMLInputElement);
  /** Until when the slider is the user's. */
  #busy = 0;
  #later = 0;
  /** @type {number | undefined} The moment to ask for at the next refresh, since a drag names more than can be shown. */
  #wanted;

  /** @param {Send} send */
  constructor(send) {
    this.#input.addEventListener("input", () => {
      this.#busy = performance.now() + PATIENCE_MILLISECONDS;
      if (this.#wanted === undefined) {
        requestAnimationFrame(() => {
          send({ type: "seek", value: this.#wanted ?? 0 });
          this.#wanted = undefined;
        });
      }
      this.#wanted = this.#input.valueAsNumber;
    });
    // With the focus, it would keep the arrows from the scene.
    this.#input.addEventListener("pointerup", () => this.#input.blur());
  }

  /** @param {Frame} frame */
  show(frame) {
    const { timeline, time, paused } = frame;
    const input = this.#input;
    input.hidden = !timeline;
    if (!timeline) return;
    const text = paused ? `${time.toFixed(2)} s` : "now";
    if (input.ariaValueText !== text) input.ariaValueText = text;
    clearTimeout(this.#later);
    if (input.matches(":active")) return;
    const wait = this.#busy - performance.now();
    if (paused && wait > 0) {
      this.#later = setTimeout(() => this.show(frame), wait); // a paused scene sends no more frames
      return;
    }

    // With no past yet, the thumb is at the end all the same.
    const [at, last] = timeline.last > 0 ? [timeline.at, timeline.last] : [1, 1];
    if (input.max !== `${last}`) input.max = `${last}`;
    if (input.valueAsNumber !== at) input.valueAsNumber = at;
  }
}
