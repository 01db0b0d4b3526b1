/** @import { Frame } from "./frame.js" */
import { Controls } from "./controls.js";
import { FrameReader } from "./frame.js";
import { Gestures } from "./gestures.js";
import { arrange } from "./layout.js";
import { report } from "./notice.js";
import { Picker } from "./picker.js";
import { followPointers } from "./pointers.js";
import { Sliders } from "./sliders.js";
import { connect } from "./socket.js";
import { Speaker } from "./speaker.js";
import { Stage } from "./stage.js";

const reader = new FrameReader();
/** @type {Frame | undefined} */
let newest;
/** How many frames have come since the screen last refreshed. */
let unseen = 0;
let refreshing = false;

const send = connect(openChoice, (buffer) => {
  newest = reader.read(buffer);
  unseen++;
  gestures.hear(newest);
  speaker.hear(newest);
  requestRefresh();
});
const stage = new Stage(requestRefresh);
const picker = new Picker();
const controls = new Controls(picker, stage, send);
const gestures = new Gestures(stage, send);
const sliders = new Sliders(send);
const speaker = new Speaker();
followPointers(stage, send);
arrange();
addEventListener("hashchange", openChoice);

function openChoice() {
  send({ type: "open", scene: picker.choice });
}

function requestRefresh() {
  if (!refreshing) requestAnimationFrame(refresh);
  refreshing = true;
}

/**
 * Shows the newest frame and asks for more. A hidden tab does not refresh, and
 * so is sent nothing.
 */
function refresh() {
  refreshing = false;
  for (; unseen > 0; unseen--) send({ type: "seen" });
  if (!newest) return;

  picker.show(newest);
  controls.show(newest);
  sliders.show(newest);
  stage.show(newest);
  report("scene", newest.problem);
}
