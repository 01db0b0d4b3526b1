/** @import { Action, Report, Send } from "./frame.js" */
/** @import { Stage } from "./stage.js" */

/** How near, in CSS pixels, a pointer must come to catch something. hands/input has the same numbers. */
const REACH = { mouse: 6, finger: 20 };
/** Of the moves that a browser gathers into one event, those at least this many seconds apart are told. */
const GRAIN = 0.004;

/**
 * @typedef {{x: number, y: number}} Pixel
 * @typedef {{at: Pixel, time: number, device: string}} Sample a pointer at one moment, in seconds
 */

/**
 * @param {PointerEvent} event
 * @param {Element} canvas
 * @returns {Sample}
 */
export function sampleOf({ clientX, clientY, timeStamp, pointerType }, canvas) {
  const { left, top } = canvas.getBoundingClientRect();
  return { at: { x: clientX - left, y: clientY - top }, time: timeStamp / 1000, device: pointerType };
}

/**
 * Returns the path of a move. A busy page gets one event for many, and a throw's speed depends on them all.
 * @param {PointerEvent} event
 * @param {Element} canvas
 */
export function pathOf(event, canvas) {
  const path = [sampleOf(event, canvas)];
  for (const earlier of (event.getCoalescedEvents?.() ?? []).toReversed()) {
    if (path[0].time - earlier.timeStamp / 1000 >= GRAIN) path.unshift(sampleOf(earlier, canvas));
  }
  return path;
}

/** @param {Sample} sample */
export function reachOf({ device }) {
  return device === "touch" ? REACH.finger : REACH.mouse;
}

/**
 * Returns the part of a pointer's message that has no dimension.
 * @param {Action} type
 * @param {number} pointer
 * @param {Sample} sample
 * @returns {Report}
 */
export function reportOf(type, pointer, { at, time, device }) {
  return { type, pointer, device, time, pixel: [at.x, at.y] };
}

/**
 * Reports the mouse, pens and every finger on a 2D scene, in world coordinates.
 * @param {Stage} stage
 * @param {Send} send
 */
export function followPointers(stage, send) {
  const { canvas } = stage;
  /** @type {Map<number, number>} the player's name for each pointer, which unlike the browser's is never reused */
  const down = new Map();
  let serial = 0;

  /**
   * @param {Action} type
   * @param {PointerEvent} event
   */
  function tell(type, event, sample = sampleOf(event, canvas)) {
    if (!stage.camera) return;
    const reach = reachOf(sample) / stage.camera.scale;
    send({ ...reportOf(type, down.get(event.pointerId) ?? 0, sample), ...stage.camera.toWorld(sample.at), reach });
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId); // a drag goes on beyond the canvas
    down.set(event.pointerId, ++serial);
    tell("press", event);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!down.has(event.pointerId)) tell("hover", event);
    else for (const sample of pathOf(event, canvas)) tell("drag", event, sample);
  });
  onLift(canvas, (type, event) => {
    if (down.has(event.pointerId)) tell(type, event);
    down.delete(event.pointerId);
  });
  // A finger that holds still is holding something, not asking for a menu.
  canvas.addEventListener("contextmenu", (event) => {
    if (!(event instanceof PointerEvent && event.pointerType === "mouse")) event.preventDefault();
  });
}

/**
 * Listens for each way that a drag can end. Only the first call for a pointer counts.
 * @param {HTMLElement} canvas
 * @param {(type: "release" | "cancel", event: PointerEvent) => void} listener
 */
export function onLift(canvas, listener) {
  canvas.addEventListener("pointerup", (event) => listener("release", event));
  canvas.addEventListener("pointercancel", (event) => listener("cancel", event));
  canvas.addEventListener("lostpointercapture", (event) => listener("cancel", event));
}
