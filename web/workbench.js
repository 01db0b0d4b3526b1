/** @import { Frame, Send } from "./frame.js" */
import { byId, make, setText } from "./dom.js";
import { Knobs } from "./knobs.js";
import { download, offerToSave } from "./save.js";
import { Toolbar } from "./toolbar.js";

/**
 * @typedef {object} Control
 * @property {string} name
 * @property {number} value with words, an index into them
 * @property {number} min
 * @property {number} max
 * @property {number} [step]
 * @property {string} [unit]
 * @property {string[]} [words]
 * @property {boolean} [restarts] whether moving it starts the scene again
 */

/**
 * @typedef {object} Bench
 * @property {string} [tool] the one in hand, if the scene has a world to use it on
 * @property {string[]} [stock] the tools that add things
 * @property {Record<string, boolean>} overlays
 * @property {Control[]} [controls]
 * @property {string[]} [items] what can be selected by name
 * @property {{name: string, kind: string, controls?: Control[]}} [selected]
 * @property {{of: string, number: number}[]} [counts]
 * @property {number} speed as a share of real time
 * @property {number} stepTime in milliseconds
 * @property {string} [note] why something was not done
 * @property {boolean} [savable]
 * @property {{text: string, extension: string}} [saved] the scene, in the frame after it was asked for
 */

/** @type {[speed: number, label: string, name: string][]} */
const SPEEDS = [
  [1, "1×", "Full speed"],
  [0.5, "½", "Half speed"],
  [0.25, "¼", "Quarter speed"],
  [0.1, "⅒", "A tenth of the speed"],
];
const OVERLAYS = ["contacts", "strain", "sleep"];
const USES = [
  ["pin", "Pin or unpin the selection"],
  ["cut", "Cut the selection loose"],
  ["break", "Break the selection"],
  ["remove", "Remove the selection"],
];
/** Numbers that change with every frame are left this long, so that they can be read. */
const READING_MILLISECONDS = 300;

/** The tools, and the panel of controls. */
export class Workbench {
  #toolbar;
  #sections;
  #saveButton;
  #readout = byId("readout", HTMLElement);
  #scene = "";

  /** @param {Send} send */
  constructor(send) {
    this.#toolbar = new Toolbar(send);
    const restore = () => send({ type: "open", scene: this.#scene });
    this.#sections = [sceneSection(send, restore), viewSection(send), thingsSection(send)];
    byId("panel", HTMLElement).append(...this.#sections.map(({ element }) => element));
    this.#saveButton = offerToSave("Scene", "A scene file, as you have changed it", () => send({ type: "save" }));
    this.#readout.role = "status";
  }

  /**
   * Must be given every frame.
   * @param {Frame} frame
   */
  hear({ scene, bench }) {
    if (!bench?.saved) return;
    download(scene, bench.saved.extension, new Blob([bench.saved.text], { type: "text/plain" }));
  }

  /** @param {Frame} frame */
  show({ scene, paused, bench }) {
    this.#scene = scene;
    this.#saveButton.hidden = !bench?.savable;
    const help = this.#toolbar.show(bench);
    setText(this.#readout, bench?.note || help || bench?.selected?.name || "");
    this.#readout.classList.toggle("note", Boolean(bench?.note));
    for (const { element, show } of this.#sections) element.hidden = !bench || !show(bench, paused);
  }
}

/**
 * @typedef {object} Section
 * @property {HTMLElement} element
 * @property {(bench: Bench, paused: boolean) => boolean} show reports whether it has anything to show
 */

/**
 * @param {Send} send
 * @param {() => void} restore
 * @returns {Section}
 */
function sceneSection(send, restore) {
  const knobs = new Knobs((name, value) => send({ type: "control", name, value }));
  const defaults = button("Defaults", "Restore the defaults, and start again", restore);
  defaults.className = "plain";
  return {
    element: section("Scene", defaults, knobs.element),
    show({ controls = [] }) {
      knobs.show(controls);
      return controls.length > 0;
    },
  };
}

/**
 * @param {Send} send
 * @returns {Section}
 */
function viewSection(send) {
  const speeds = SPEEDS.map(([value, label, name]) => button(label, name, () => send({ type: "speed", value })));
  const overlays = OVERLAYS.map((name) => {
    const toggle = button(name, `Show ${name}`, () =>
      send({ type: "overlay", name, value: Number(toggle.ariaPressed !== "true") }),
    );
    return toggle;
  });
  const overlayRow = row("Overlays", overlays);
  const cost = Object.assign(make("small", ""), { id: "cost" });
  const census = Object.assign(make("small", ""), { id: "counts" });
  let written = 0;
  return {
    element: section("View", cost, row("Speed", speeds), overlayRow, census),
    show({ speed, tool, overlays: on, stepTime, counts = [] }, paused) {
      for (const [i, [value]] of SPEEDS.entries()) speeds[i].ariaPressed = `${Math.abs(value - speed) < 1e-9}`;
      for (const [i, name] of OVERLAYS.entries()) overlays[i].ariaPressed = `${on[name]}`;
      overlayRow.hidden = !tool;
      if (paused || performance.now() - written > READING_MILLISECONDS) {
        written = performance.now();
        setText(cost, `${stepTime.toFixed(stepTime < 10 ? 2 : 1)} ms a step`);
        setText(census, counts.map(tally).join(" · "));
      }
      return true;
    },
  };
}

/** @param {{of: string, number: number}} count */
function tally({ of, number }) {
  const noun = number === 1 ? of.replace(/ies$/, "y").replace(/s$/, "") : of;
  return `${number.toLocaleString("en")} ${noun}`.replaceAll(" ", "\u00a0");
}

/**
 * @param {Send} send
 * @returns {Section}
 */
function thingsSection(send) {
  const use = (/** @type {string} */ name) => () => send({ type: "use", name });
  const list = Object.assign(make("select", ""), { id: "selection", ariaLabel: "Selection" });
  list.addEventListener("change", () => send({ type: "select", name: list.value }));
  const kind = Object.assign(make("small", ""), { id: "kind" });
  const knobs = new Knobs((name, value) => send({ type: "adjust", name, value }));
  const uses = USES.map(([name, description]) => button(name, description, use(name)));
  const adders = row("Add", []);
  let listed = "";
  return {
    element: section("Things", kind, list, knobs.element, row("Use on the selection", uses), adders),
    show({ tool, items = [], stock = [], selected }) {
      const name = selected?.name ?? "";
      const names = name === "" || items.includes(name) ? items : [...items, name];
      if (listed !== JSON.stringify([names, name])) {
        listed = JSON.stringify([names, name]);
        list.replaceChildren(new Option("Nothing selected", ""), ...names.map((each) => new Option(each, each)));
        list.value = name;
      }
      if (!adders.firstChild) adders.append(...stock.map((each) => button(`+ ${each}`, `Add ${each}`, use(each))));
      setText(kind, selected?.kind ?? "");
      knobs.show(selected?.controls ?? []);
      for (const each of uses) each.ariaDisabled = `${!selected}`; // which unlike disabled keeps the focus
      return Boolean(tool);
    },
  };
}

/**
 * @param {string} title
 * @param {HTMLElement} aside what goes beside the title
 * @param {HTMLElement[]} contents
 */
function section(title, aside, ...contents) {
  const element = Object.assign(make("section", ""), { ariaLabel: title, hidden: true });
  element.append(make("h2", title), aside, ...contents);
  return element;
}

/**
 * @param {string} name
 * @param {HTMLButtonElement[]} buttons
 */
function row(name, buttons) {
  const element = Object.assign(make("div", ""), { className: "segments", role: "group", ariaLabel: name });
  element.append(...buttons);
  return element;
}

/**
 * @param {string} label
 * @param {string} name in full
 * @param {() => void} act
 */
function button(label, name, act) {
  const element = Object.assign(make("button", label), { ariaLabel: name, title: name });
  element.addEventListener("click", act);
  return element;
}
