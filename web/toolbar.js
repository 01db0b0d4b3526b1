/** @import { Send } from "./frame.js" */
/** @import { Bench } from "./workbench.js" */
import { byId, make } from "./dom.js";

/** Each tool's name, what it does, and the path of its icon. */
const TOOLS = [
  ["Grab", "Drag things, and select them", "m3.5 2 9.2 5.6-4.1 1-1.9 4.6z"],
  ["Add", "Click or tap to add one", "M8 3v10M3 8h10"],
  ["Pin", "Click or tap to pin something, or to take a pin out", "M5.5 2h5M6.3 2v4L4 9.3h8L9.7 6V2M8 9.3v5"],
  [
    "Cut",
    "Swipe across ropes, cloth, springs and joints",
    "M5.5 5.9 14 12M5.5 10.1 14 4M6 4.6a1.9 1.9 0 1 1-3.8 0 1.9 1.9 0 0 1 3.8 0zm0 6.8a1.9 1.9 0 1 1-3.8 0 1.9 1.9 0 0 1 3.8 0z",
  ],
  ["Break", "Click or tap something to shatter it", "M2.5 2.5h11v11h-11zM9.5 2.5 6.8 6.6l3 2.3-2.3 4.6M6.8 6.6 2.5 8"],
];

/** The buttons that choose what pointers do. */
export class Toolbar {
  #bar = byId("toolbar", HTMLElement);
  #stock = make("select", "");
  #buttons;

  /** @param {Send} send */
  constructor(send) {
    const take = (/** @type {string} */ name) =>
      send({ type: "tool", name: name === "add" ? this.#stock.value : name });
    this.#buttons = TOOLS.map(([label, help, path]) => {
      const button = Object.assign(make("button", ""), { value: label.toLowerCase(), title: help, ariaLabel: label });
      button.append(icon(path), make("span", label));
      button.addEventListener("click", () => take(button.value));
      return button;
    });
    this.#stock.ariaLabel = "What to add";
    this.#stock.addEventListener("change", () => take("add"));
    Object.assign(this.#bar, { role: "group", ariaLabel: "Tools" });
  }

  /**
   * Returns what to tell the user of the tool in hand.
   * @param {Bench | undefined} bench
   */
  show(bench) {
    if (!bench?.tool) {
      if (this.#bar.firstChild) this.#bar.replaceChildren();
      return "";
    }
    const { tool, stock = [] } = bench;
    if (!this.#bar.firstChild) {
      this.#stock.replaceChildren(...stock.map((kind) => make("option", kind)));
      this.#bar.append(...this.#buttons);
      this.#buttons[1].after(this.#stock);
    }
    const adding = stock.includes(tool);
    const held = this.#buttons.findIndex(({ value }) => value === (adding ? "add" : tool));
    this.#stock.hidden = !adding;
    for (const [i, button] of this.#buttons.entries()) button.ariaPressed = `${i === held}`;
    return held > 0 ? TOOLS[held][1] : "";
  }
}

/** @param {string} path */
function icon(path) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.ariaHidden = "true";
  svg.appendChild(document.createElementNS(svg.namespaceURI, "path")).setAttribute("d", path);
  return svg;
}
