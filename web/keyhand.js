import { byId } from "./dom.js";

/** How far one press of an arrow moves the hand, in CSS pixels, and with Shift. */
const STRIDE = { long: 16, short: 3 };
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** No real pointer has this id. */
const POINTER = 1 << 20;

/**
 * Gives the keyboard a pointer. It comes out when Tab reaches the scene; the arrows move
 * it, and Enter is its button. The rest of the page takes it for a pen.
 * @param {HTMLCanvasElement} canvas
 */
export function offerKeyHand(canvas) {
  const ring = byId("keyhand", HTMLElement);
  /** As shares of the canvas. */
  const at = { x: 0.5, y: 0.5 };
  let down = false;

  /** @param {string} type */
  function tell(type) {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    const place = { clientX: x + at.x * width, clientY: y + at.y * height };
    canvas.dispatchEvent(new PointerEvent(type, { ...place, pointerId: POINTER, pointerType: "pen", buttons: +down }));
    Object.assign(ring.style, { left: `${100 * at.x}%`, top: `${100 * at.y}%` });
    ring.classList.toggle("down", down);
  }

  /** @param {"pointerup" | "pointercancel"} type */
  function lift(type) {
    if (!down) return;
    down = false;
    tell(type);
  }

  function putAway() {
    lift("pointercancel");
    ring.hidden = true;
  }

  canvas.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (ring.hidden || event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      const stride = event.shiftKey ? STRIDE.short : STRIDE.long;
      at.x = Math.min(Math.max(at.x + (arrow[0] * stride) / canvas.clientWidth, 0), 1);
      at.y = Math.min(Math.max(at.y + (arrow[1] * stride) / canvas.clientHeight, 0), 1);
      tell("pointermove");
    } else if (event.key === "Enter" && !down) {
      down = true;
      ring.classList.add("learnt");
      tell("pointerdown");
    } else if (event.key === "Escape") putAway();
    else if (event.key !== "Enter") return;
    event.preventDefault();
  });
  canvas.addEventListener("keyup", ({ key }) => {
    if (key === "Enter") lift("pointerup");
    if (key === "Tab") ring.hidden = false;
  });
  canvas.addEventListener("blur", putAway);
  canvas.addEventListener("pointerdown", ({ isTrusted }) => isTrusted && putAway());
}
