import { Controls } from "./controls.js";
import { readFrame } from "./frame.js";
import { report } from "./notice.js";
import { Picker } from "./picker.js";
import { followPointers } from "./pointers.js";
import { connect } from "./socket.js";
import { Stage } from "./stage.js";

/** @type {ArrayBuffer[]} the frames that have come since the screen last refreshed */
const arrived = [];

const send = connect(openChoice, (frame) => {
  if (arrived.push(frame) === 1) requestAnimationFrame(refresh);
});
const stage = new Stage();
const picker = new Picker();
const controls = new Controls(picker, send);
followPointers(stage, send);
addEventListener("hashchange", openChoice);

function openChoice() {
  send({ type: "open", scene: picker.choice });
}

/**
 * Shows the newest frame and asks for more. A hidden tab does not refresh, and
 * so is sent nothing.
 */
function refresh() {
  const frames = arrived.splice(0);
  for (const _ of frames) send({ type: "seen" });

  const frame = readFrame(frames[frames.length - 1]);
  picker.show(frame);
  controls.show(frame);
  stage.show(frame);
  report("scene", frame.problem);
}
