/** @import { Send } from "./frame.js" */

/** Tells a sketch which of its keys are down: on the keyboard, or as buttons under a finger. */
export class HeldKeys {
  /** @type {Map<string | number, string>} by the code of the key, or the id of the pointer, that holds each */
  #held = new Map();
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    addEventListener("keyup", ({ code }) => this.#lift(code));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, ({ pointerId }) => this.#lift(pointerId));
    }
    // A page that has lost the focus is not told when they come up.
    addEventListener("blur", () => {
      for (const holder of this.#held.keys()) this.#lift(holder);
    });
  }

  /**
   * @param {string | number} holder
   * @param {string} key
   */
  hold(holder, key) {
    if (this.#held.get(holder) !== key) this.#lift(holder);
    this.#held.set(holder, key);
    this.#send({ type: "hold", key });
  }

  /** @param {string | number} holder */
  #lift(holder) {
    const key = this.#held.get(holder);
    this.#held.delete(holder);
    if (key !== undefined && ![...this.#held.values()].includes(key)) this.#send({ type: "lift", key });
  }
}
