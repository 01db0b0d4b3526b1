/** @import { Frame, Hint, Send } from "./frame.js" */
/** @import { Picker } from "./picker.js" */
/** @import { Orbit } from "./orbit.js" */
/** @import { Stage } from "./stage.js" */
import { byId, make, setText } from "./dom.js";
import { HeldKeys } from "./heldkeys.js";

/** What one press of a key does to the camera: radians, pixels and a factor. */
const NUDGE = { turn: Math.PI / 24, pan: 30, zoom: 1.15 };

/** @type {(right: number, down: number) => (orbit: Orbit, shift: boolean) => void} */
const arrow = (right, down) => (orbit, shift) =>
  shift ? orbit.pan(NUDGE.pan * right, NUDGE.pan * down) : orbit.turn(NUDGE.turn * right, NUDGE.turn * down);

/** The keys that move the camera of a 3D scene. */
const CAMERA_KEYS = new Map([
  ["left", arrow(-1, 0)],
  ["right", arrow(1, 0)],
  ["up", arrow(0, -1)],
  ["down", arrow(0, 1)],
  ["+", (orbit) => orbit.magnify(NUDGE.zoom)],
  ["=", (orbit) => orbit.magnify(NUDGE.zoom)],
  ["-", (orbit) => orbit.magnify(1 / NUDGE.zoom)],
  ["0", (orbit) => orbit.reset()],
]);

/** The keys that a slider or a list keeps while it has the focus. */
const SLIDER_KEYS = ["left", "right", "up", "down", "home", "end", "pageup", "pagedown"];

/** What a space or an enter presses. */
const PRESSABLE = "button, a, summary, select, [type=checkbox], [type=radio]";

/** The title, the buttons and the keyboard. */
export class Controls {
  #title = byId("title", HTMLElement);
  #caption = byId("caption", HTMLElement);
  #time = byId("time", HTMLElement);
  #pause = byId("pause", HTMLButtonElement);
  #hands = byId("hands", HTMLButtonElement);
  #hintButtons = byId("hints", HTMLElement);
  /** @type {Hint[]} */
  #hints = [];
  #stage;
  #send;
  #shortcuts;
  #held;

  /**
   * @param {Picker} picker
   * @param {Stage} stage
   * @param {Send} send
   */
  constructor(picker, stage, send) {
    this.#stage = stage;
    this.#send = send;
    this.#held = new HeldKeys(send);
    this.#shortcuts = new Map([
      ["space", () => send({ type: "pause" })],
      [".", () => send({ type: "step" })],
      [",", () => send({ type: "back" })],
      ["r", () => send({ type: "reset" })],
      ["h", () => this.#toggleHands()],
      ["[", () => picker.turn(-1)],
      ["]", () => picker.turn(1)],
    ]);
    for (const type of /** @type {const} */ (["pause", "step", "reset", "home"])) {
      byId(type, HTMLButtonElement).addEventListener("click", () => send({ type }));
    }
    this.#hands.addEventListener("click", () => this.#toggleHands());
    addEventListener("keydown", (event) => this.#press(event));
    // A clicked button or link would keep the focus, and take the next space or enter for itself.
    addEventListener("mousedown", (event) => {
      if (within(event.target, "button, a, summary")) event.preventDefault();
    });
  }

  /** @param {Frame} frame */
  show({ title, scene, caption, time, paused, dimensions, toy = false, hints = [] }) {
    const name = title || scene;
    const tab = name ? `${name} · Jostle` : "Jostle";
    if (document.title !== tab) document.title = tab;
    setText(this.#title, name);
    setText(this.#caption, caption);
    setText(this.#time, `${time.toFixed(paused ? 2 : 1)} s`);
    this.#pause.toggleAttribute("data-paused", paused);
    document.body.classList.toggle("space", dimensions === 3);
    document.body.classList.toggle("toy", toy);

    if (JSON.stringify(hints) !== JSON.stringify(this.#hints)) {
      this.#hints = hints;
      this.#hintButtons.replaceChildren(...hints.map((hint) => this.#hintButton(hint)));
    }
  }

  #toggleHands() {
    this.#stage.hands = !this.#stage.hands;
    this.#hands.ariaPressed = `${this.#stage.hands}`;
    this.#stage.aim();
  }

  /**
   * A hint is also a button, since a phone has no keys.
   * @param {Hint} hint
   */
  #hintButton({ key, action, chosen }) {
    const button = make("button", action);
    if (chosen) button.ariaPressed = "true";
    button.prepend(make("kbd", key));
    button.addEventListener("pointerdown", ({ pointerId }) => this.#held.hold(pointerId, key));
    button.addEventListener("click", () => this.#send({ type: "key", key }));
    return button;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const key = event.key === " " ? "space" : event.key.toLowerCase().replace(/^arrow/, "");
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || keeps(event.target, key)) return;

    const claimed = this.#hints.some((hint) => hint.key === key);
    const idle = key === "h" && !this.#stage.camera3; // in the plane there is no camera to give presses to
    const shortcut = claimed || idle ? undefined : this.#shortcuts.get(key);
    const nudge = claimed || !this.#stage.camera3 ? undefined : CAMERA_KEYS.get(key);
    if (claimed || shortcut || nudge) event.preventDefault();
    if (claimed) this.#held.hold(event.code, key);

    if (nudge) {
      nudge(this.#stage.orbit, event.shiftKey);
      this.#stage.aim();
    } else if (!shortcut) this.#send({ type: "key", key });
    else if (!event.repeat || key === "." || key === ",") shortcut(); // holding these is slow motion
  }
}

/**
 * Reports whether a key is for the element that has the focus, and not for the scene.
 * @param {EventTarget | null} target
 * @param {string} key
 */
function keeps(target, key) {
  if (key === "space" || key === "enter") return within(target, PRESSABLE);
  if (SLIDER_KEYS.includes(key)) return within(target, "input, select");
  return key === "tab" || within(target, "[type=text], [type=number]");
}

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 */
function within(target, selector) {
  return target instanceof Element && target.closest(selector) !== null;
}
