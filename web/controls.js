/** @import { Header, Hint, Send } from "./frame.js" */
/** @import { Picker } from "./picker.js" */
import { byId, make, setText } from "./dom.js";

/** The title, the buttons and the keyboard. */
export class Controls {
  #title = byId("title", HTMLElement);
  #caption = byId("caption", HTMLElement);
  #time = byId("time", HTMLElement);
  #pause = byId("pause", HTMLButtonElement);
  #hintButtons = byId("hints", HTMLElement);
  /** @type {Hint[]} */
  #hints = [];
  #send;
  #shortcuts;

  /**
   * @param {Picker} picker
   * @param {Send} send
   */
  constructor(picker, send) {
    this.#send = send;
    this.#shortcuts = new Map([
      ["space", () => send({ type: "pause" })],
      [".", () => send({ type: "step" })],
      ["r", () => send({ type: "reset" })],
      ["[", () => picker.turn(-1)],
      ["]", () => picker.turn(1)],
    ]);
    for (const type of /** @type {const} */ (["pause", "step", "reset"])) {
      byId(type, HTMLButtonElement).addEventListener("click", () => send({ type }));
    }
    addEventListener("keydown", (event) => this.#press(event));
    // A clicked button or link would keep the focus, and take the next space or enter for itself.
    addEventListener("mousedown", (event) => {
      if (isControl(event.target)) event.preventDefault();
    });
  }

  /** @param {Header} frame */
  show({ title, scene, caption, time, paused, hints = [] }) {
    const name = title || scene;
    const tab = name ? `${name} · Jostle` : "Jostle";
    if (document.title !== tab) document.title = tab;
    setText(this.#title, name);
    setText(this.#caption, caption);
    setText(this.#time, `${time.toFixed(paused ? 2 : 1)} s`);
    this.#pause.toggleAttribute("data-paused", paused);

    if (JSON.stringify(hints) !== JSON.stringify(this.#hints)) {
      this.#hints = hints;
      this.#hintButtons.replaceChildren(...hints.map((hint) => this.#hintButton(hint)));
    }
  }

  /**
   * A hint is also a button, since a phone has no keys.
   * @param {Hint} hint
   */
  #hintButton({ key, action }) {
    const button = make("button", action);
    button.prepend(make("kbd", key));
    button.addEventListener("click", () => this.#send({ type: "key", key }));
    return button;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const key = event.key === " " ? "space" : event.key.toLowerCase().replace(/^arrow/, "");
    const clicksControl = isControl(event.target) && (key === "space" || key === "enter");
    if (event.ctrlKey || event.metaKey || event.altKey || key === "tab" || clicksControl) return;

    const claimed = this.#hints.some((hint) => hint.key === key);
    const shortcut = claimed ? undefined : this.#shortcuts.get(key);
    if (claimed || shortcut) event.preventDefault();

    if (!shortcut) this.#send({ type: "key", key });
    else if (!event.repeat || key === ".") shortcut(); // holding the step key is slow motion
  }
}

/** @param {EventTarget | null} target */
function isControl(target) {
  return target instanceof Element && target.closest("button, a") !== null;
}
