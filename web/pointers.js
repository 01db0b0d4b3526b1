/** @import { Send } from "./frame.js" */
/** @import { Stage } from "./stage.js" */

/** How near, in CSS pixels, a pointer must come to catch something. */
const REACH = { mouse: 6, finger: 20 };

/** @param {PointerEvent} event */
export function reachOf({ pointerType }) {
  return pointerType === "touch" ? REACH.finger : REACH.mouse;
}

/**
 * Reports the mouse, pens and every finger on a 2D scene, in world coordinates.
 * @param {Stage} stage
 * @param {Send} send
 */
export function followPointers(stage, send) {
  const { canvas } = stage;

  /**
   * @param {"hover" | "press" | "drag" | "release"} type
   * @param {PointerEvent} event
   */
  function tell(type, event) {
    if (!stage.camera) return;
    const at = stage.camera.toWorld({ x: event.offsetX, y: event.offsetY });
    const reach = reachOf(event) / stage.camera.scale;
    send({ type, pointer: event.pointerId, ...at, reach });
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId); // a drag goes on beyond the canvas
    tell("press", event);
  });
  canvas.addEventListener("pointermove", (event) => {
    tell(canvas.hasPointerCapture(event.pointerId) ? "drag" : "hover", event);
  });
  // However a drag ends, lifted or cancelled by the system, the capture ends with it.
  canvas.addEventListener("lostpointercapture", (event) => tell("release", event));
  // A finger that holds still is holding something, not asking for a menu.
  canvas.addEventListener("contextmenu", (event) => {
    if (!(event instanceof PointerEvent && event.pointerType === "mouse")) event.preventDefault();
  });
}
