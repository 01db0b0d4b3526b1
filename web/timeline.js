/** @import { Frame, Send } from "./frame.js" */
import { byId } from "./dom.js";

/** For how long the slider stays where the user put it, while frames catch up with it. */
const PATIENCE_MILLISECONDS = 300;

/** Past the last of any scene's moments. */
const PRESENT = 1e6;

/** The slider that takes a scene back to one of its recent moments. */
export class Timeline {
  #input = byId("timeline", HTMLInputElement);
  /** Until when the slider is the user's. */
  #busy = 0;
  #later = 0;
  /** @type {Frame | undefined} */
  #frame;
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
    // The scene stops at a touch, or the moments would move under the thumb.
    this.#input.addEventListener("pointerdown", () => {
      if (this.#frame && !this.#frame.paused) send({ type: "seek", value: PRESENT });
    });
    for (const type of ["pointerup", "pointercancel"]) {
      this.#input.addEventListener(type, () => {
        this.#input.blur(); // with the focus, it would keep the arrows from the scene
        this.#showLater();
      });
    }
  }

  /** Shows the last frame again once the slider is no longer the user's, since a paused scene sends no more. */
  #showLater() {
    clearTimeout(this.#later);
    this.#later = setTimeout(() => this.#frame && this.show(this.#frame), PATIENCE_MILLISECONDS);
  }

  /** @param {Frame} frame */
  show(frame) {
    this.#frame = frame;
    const { timeline, time, paused } = frame;
    const input = this.#input;
    input.hidden = !timeline;
    if (!timeline) return;
    const text = paused ? `${time.toFixed(2)} s` : "now";
    if (input.ariaValueText !== text) input.ariaValueText = text;

    // With no past yet, the thumb is at the end all the same.
    const [at, last] = timeline.last > 0 ? [timeline.at, timeline.last] : [1, 1];
    if (input.max !== `${last}`) input.max = `${last}`;
    if (input.matches(":active")) return;
    if (paused && performance.now() < this.#busy) this.#showLater();
    else if (input.valueAsNumber !== at) input.valueAsNumber = at;
  }
}
