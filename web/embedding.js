// How the page behaves as a part of something else: one tab of many, or a frame in an article.

/** @import { Header, Send } from "./frame.js" */
/** @import { Stage } from "./stage.js" */

/** Whether the page is in a frame, and so shares the wheel and the fingers with a page that scrolls. */
export const embedded = window.self !== window.top;

/**
 * Lets a finger scroll the article round the page, unless it has taken hold of something.
 * Only the player knows that, so the article stays still until a frame tells.
 */
export class Scrolling {
  /** The last press that the player has answered. */
  #pressed = 0;
  /** @type {"asking" | "holding" | "free"} */
  #finger = "free";

  /** @param {Stage} stage */
  constructor(stage) {
    if (!embedded) return;
    document.body.classList.add("embedded");
    stage.canvas.addEventListener("pointerdown", ({ isPrimary }) => {
      if (isPrimary) this.#finger = stage.camera || (stage.camera3 && stage.hands) ? "asking" : "free";
    });
    const keep = (/** @type {TouchEvent} */ event) => {
      if (event.cancelable && (this.#finger !== "free" || event.touches.length > 1)) event.preventDefault();
    };
    stage.canvas.addEventListener("touchmove", keep, { passive: false });
  }

  /**
   * Must be given every frame.
   * @param {Header} frame
   */
  hear({ pressed, caught = [] }) {
    if (this.#finger === "asking" && pressed !== this.#pressed)
      this.#finger = caught.includes(pressed) ? "holding" : "free";
    this.#pressed = pressed;
  }
}

/**
 * Tells the player whenever the scene goes out of sight or comes back, so that it costs nothing
 * meanwhile and nothing is missed.
 * @param {Element} scene
 * @param {Send} send
 * @returns {() => void} which tells it again, for a new player
 */
export function followSight(scene, send) {
  let inView = true;
  const tell = () => send({ type: inView && !document.hidden ? "show" : "hide" });
  document.addEventListener("visibilitychange", tell);
  new IntersectionObserver((changes) => {
    inView = changes[changes.length - 1].isIntersecting;
    tell();
  }).observe(scene);
  return tell;
}
