/** @import { Frame } from "./frame.js" */
import { Controls } from "./controls.js";
import { Drop } from "./drop.js";
import { followSight, Scrolling } from "./embedding.js";
import { FrameReader } from "./frame.js";
import { Gestures } from "./gestures.js";
import { offerKeyHand } from "./keyhand.js";
import { arrange } from "./layout.js";
import { report } from "./notice.js";
import { Picker } from "./picker.js";
import { followPointers } from "./pointers.js";
import { Recorder } from "./recorder.js";
import { Sliders } from "./sliders.js";
import { connect } from "./socket.js";
import { Speaker } from "./speaker.js";
import { Stage } from "./stage.js";
import { Timeline } from "./timeline.js";
import { Workbench } from "./workbench.js";

const reader = new FrameReader();
/** @type {Frame | undefined} */
let newest;
/** How many frames have come since the screen last refreshed. */
let unseen = 0;
let refreshing = false;

const send = connect(greet, (buffer) => {
  newest = reader.read(buffer);
  unseen++;
  gestures.hear(newest);
  scrolling.hear(newest);
  speaker.hear(newest);
  workbench.hear(newest);
  requestRefresh();
});
const stage = new Stage(requestRefresh);
const picker = new Picker(stage);
const controls = new Controls(picker, stage, send);
const gestures = new Gestures(stage, send);
const sliders = new Sliders(send);
const timeline = new Timeline(send);
const speaker = new Speaker();
const drop = new Drop(picker);
const recorder = new Recorder(stage);
const scrolling = new Scrolling(stage);
const tellSight = followSight(stage.canvas, send);
const workbench = new Workbench(send);
followPointers(stage, send);
offerKeyHand(stage.canvas);
arrange();
addEventListener("hashchange", openChoice);

/** Tells a new player what it needs to know. */
function greet() {
  tellSight();
  openChoice();
}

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
  timeline.show(newest);
  drop.show(newest);
  recorder.show(newest);
  workbench.show(newest);
  stage.show(newest);
  report("scene", newest.problem, { quote: newest.quote });
}
