/** @import { Frame, Send, Slider } from "./frame.js" */
import { byId, make, setText } from "./dom.js";

/** For how long a slider that the user has moved stays put, while the toy catches up with it. */
const PATIENCE_MILLISECONDS = 600;

/** The sliders of a toy. */
export class Sliders {
  #box = byId("sliders", HTMLElement);
  /** @type {Row[]} */
  #rows = [];
  #layout = "";
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {Frame} frame */
  show({ scene, sliders = [] }) {
    const layout = JSON.stringify([scene, sliders.map(({ value: _, ...rest }) => rest)]);
    if (layout !== this.#layout) {
      this.#layout = layout;
      this.#rows = sliders.map((slider) => new Row(slider, this.#send));
      this.#box.replaceChildren(...this.#rows.map(({ label }) => label));
    }
    for (const [i, { value }] of sliders.entries()) this.#rows[i].follow(value);
  }
}

/** A name, a slider and a number. The slider counts in notches, each of which is one press of a key. */
class Row {
  label = make("label", "");
  #input = make("input", "");
  #number = make("span", "");
  #slider;
  #notches;
  #digits;
  /** How many whole turns a dial has made. */
  #turns = 0;
  /** Until when the slider is the user's. */
  #busy = 0;

  /**
   * @param {Slider} slider
   * @param {Send} send
   */
  constructor(slider, send) {
    const { name, min, max } = slider;
    const power = max > min ? Math.floor(Math.log10((max - min) / 40)) : 0;
    this.#slider = slider;
    this.#notches = Math.max(Math.round((max - min) / 10 ** power), 1);
    this.#digits = Math.min(Math.max(-power, 0), 20);

    const input = Object.assign(this.#input, { type: "range", max: this.#notches, ariaLabel: name });
    input.addEventListener("input", () => {
      this.#busy = performance.now() + PATIENCE_MILLISECONDS;
      send({ type: "slide", name, value: min + (max - min) * (this.#turns + input.valueAsNumber / this.#notches) });
    });
    this.label.title = name;
    this.label.append(make("span", name), input, this.#number);
  }

  /** @param {number} value */
  follow(value) {
    const { min, max, unit, endless } = this.#slider;
    const text = value.toFixed(this.#digits).replace(/^-(?=[0.]*$)/, "") + unit;
    setText(this.#number, text);
    if (this.#input.ariaValueText !== text) this.#input.ariaValueText = text;
    if (this.#input.matches(":active") || performance.now() < this.#busy) return;

    const notch = max > min ? Math.round((this.#notches * (value - min)) / (max - min)) : 0;
    this.#turns = endless ? Math.floor(notch / this.#notches) : 0;
    this.#input.valueAsNumber = notch - this.#turns * this.#notches;
  }
}
