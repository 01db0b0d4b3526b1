/** @import { Control } from "./workbench.js" */
import { make, setText } from "./dom.js";

/** For how long a control that the user has moved stays put, while the scene catches up with it. */
const PATIENCE_MILLISECONDS = 600;
/** A range whose ends differ by this factor is laid out by ratio, in so many notches. */
const RATIO = { least: 30, notches: 100 };
/** What a setting with no limit reads as. */
const NO_LIMIT = 1e9;

/** @typedef {(name: string, value: number) => void} Setter */

/** A list of controls. Those that stay from frame to frame keep their elements, and so the focus. */
export class Knobs {
  element = make("div", "");
  /** @type {Map<string, Knob>} by all of a control but its value */
  #knobs = new Map();
  #set;

  /** @param {Setter} set */
  constructor(set) {
    this.#set = set;
    this.element.className = "knobs";
  }

  /** @param {Control[]} controls */
  show(controls) {
    const old = this.#knobs;
    this.#knobs = new Map();
    for (const control of controls) {
      const key = JSON.stringify({ ...control, value: 0 });
      const knob = old.get(key) ?? new Knob(control, this.#set);
      old.delete(key);
      this.#knobs.set(key, knob);
      knob.follow(control.value);
    }
    for (const { label } of old.values()) label.remove();
    for (const [i, { label }] of [...this.#knobs.values()].entries()) {
      const there = this.element.children.item(i);
      if (there !== label) this.element.insertBefore(label, there);
    }
  }
}

/**
 * @typedef {object} Widget
 * @property {HTMLInputElement | HTMLSelectElement} input
 * @property {() => number} read
 * @property {(value: number) => void} write
 */

/** A name, with a slider and its number, a switch or a choice. */
class Knob {
  label = make("label", "");
  #number = make("span", "");
  #control;
  #widget;
  #shown = Number.NaN;
  /** Until when it is the user's. */
  #busy = 0;

  /**
   * @param {Control} control
   * @param {Setter} set
   */
  constructor(control, set) {
    const { name, words, restarts } = control;
    this.#control = control;
    this.#widget = !words ? slider(control) : words.join() === "false,true" ? toggle() : choice(words);
    const { input, read } = this.#widget;
    input.ariaLabel = name;
    input.addEventListener("input", () => {
      this.#busy = performance.now() + PATIENCE_MILLISECONDS;
      this.#tell(read());
      if (!restarts) set(name, read());
    });
    if (restarts) input.addEventListener("change", () => set(name, read()));
    this.label.title = restarts ? `${name} (starts the scene again)` : name;
    this.label.append(make("span", name), input, ...(words ? [] : [this.#number]));
  }

  /** @param {number} value */
  follow(value) {
    if (value === this.#shown || this.#widget.input.matches(":active") || performance.now() < this.#busy) return;
    this.#widget.write(value);
    this.#tell(value);
  }

  /** @param {number} value */
  #tell(value) {
    const { words, min, max, unit = "" } = this.#control;
    this.#shown = value;
    if (words) return;
    const small = min <= 0 && Math.abs(value) < (max - min) / 1e4;
    const text = value >= NO_LIMIT ? "no limit" : figures(small ? 0 : value) + unit;
    setText(this.#number, text);
    if (this.#widget.input.ariaValueText !== text) this.#widget.input.ariaValueText = text;
  }
}

/** @type {(x: number) => number} */
const figures = (x) => (Math.abs(x) >= 100 ? Math.round(x) : Number(x.toPrecision(3)));

/**
 * @param {Control} control
 * @returns {Widget}
 */
function slider({ min, max, step }) {
  const input = Object.assign(make("input", ""), { type: "range" });
  if (!step && min > 0 && max / min >= RATIO.least) {
    const notch = Math.log(max / min) / RATIO.notches;
    input.max = `${RATIO.notches}`;
    return {
      input,
      read: () => figures(min * Math.exp(notch * input.valueAsNumber)),
      write: (value) => (input.valueAsNumber = Math.round(Math.log(Math.max(value, min) / min) / notch)),
    };
  }
  const notch = step || 10 ** Math.floor(Math.log10((max - min) / 40));
  const first = step ? min : notch * Math.round(min / notch); // so that the notches are round numbers
  input.max = `${Math.round((max - first) / notch)}`;
  return {
    input,
    read: () => Number((first + notch * input.valueAsNumber).toPrecision(12)),
    write: (value) => (input.valueAsNumber = Math.round((value - first) / notch)),
  };
}

/** @returns {Widget} */
function toggle() {
  const input = Object.assign(make("input", ""), { type: "checkbox", role: "switch" });
  return { input, read: () => Number(input.checked), write: (value) => (input.checked = value > 0) };
}

/**
 * @param {string[]} words
 * @returns {Widget}
 */
function choice(words) {
  const input = make("select", "");
  input.append(...words.map((word) => make("option", word)));
  return { input, read: () => input.selectedIndex, write: (value) => (input.selectedIndex = value) };
}
