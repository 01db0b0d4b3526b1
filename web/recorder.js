/** @import { Header } from "./frame.js" */
/** @import { Stage } from "./stage.js" */
import { byId, make, setText } from "./dom.js";
import { report } from "./notice.js";
import { download, offerToSave } from "./save.js";

/** A film is kept in memory until it ends, so it has limits. */
const FILM = { seconds: 60, side: 1920, bitsPerSecond: 8e6 };
/** The browser's first choice of these is ours. More players take MP4. */
const FORMATS = ["video/mp4;codecs=avc1", "video/webm"];

/** Saves a picture or a film of what the stage shows. */
export class Recorder {
  #stage;
  #scene = "";
  #stop = byId("stop", HTMLButtonElement);
  #clock = byId("filmed", HTMLElement);
  /** @type {{recorder: MediaRecorder, plate: HTMLCanvasElement} | undefined} */
  #film;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    offerToSave("Picture", "This moment, as a PNG", () => this.#savePicture()).id = "save-picture";
    offerToSave("Film", "Record as you play, for up to a minute", () => this.#startFilm()).id = "save-film";
    this.#stop.addEventListener("click", () => this.#film?.recorder.stop());
  }

  /**
   * Must be called before the stage shows the frame.
   * @param {Header} frame
   */
  show({ scene }) {
    this.#scene = scene;
    if (this.#film) this.#stage.photograph(this.#film.plate, Math.min);
  }

  #savePicture() {
    const { width, height } = this.#stage.canvas;
    const plate = Object.assign(make("canvas", ""), { width, height });
    if (!this.#shoot(plate)) return;
    const scene = this.#scene;
    plate.toBlob((png) => (png ? download(scene, "png", png) : fail("The picture is too large for this browser.")));
  }

  #startFilm() {
    const { width, height } = this.#stage.canvas;
    const even = (/** @type {number} */ side) =>
      2 * Math.ceil((side * Math.min(FILM.side / Math.max(width, height), 1)) / 2);
    const plate = Object.assign(make("canvas", ""), { width: even(width), height: even(height) });
    if (this.#film || !this.#shoot(plate)) return;

    const mimeType = FORMATS.find((format) => MediaRecorder.isTypeSupported(format));
    const recorder = new MediaRecorder(plate.captureStream(), { mimeType, videoBitsPerSecond: FILM.bitsPerSecond });
    const [scene, start] = [this.#scene, performance.now()];
    const tick = () => {
      const seconds = Math.floor((performance.now() - start) / 1000);
      setText(this.#clock, `${seconds} s`);
      plate.getContext("2d")?.drawImage(plate, 0, 0); // a canvas that is not drawn on gives no frames, as in a pause
      if (seconds >= FILM.seconds) recorder.stop();
    };
    const ticking = setInterval(tick, 100);

    recorder.ondataavailable = ({ data }) => {
      if (data.size === 0) fail("The film ended before its first frame.");
      else download(scene, data.type.includes("mp4") ? "mp4" : "webm", data);
    };
    recorder.onstop = () => {
      clearInterval(ticking);
      for (const track of recorder.stream.getTracks()) track.stop();
      [this.#film, this.#stop.hidden] = [undefined, true];
    };
    recorder.start();
    [this.#film, this.#stop.hidden] = [{ recorder, plate }, false];
    tick();
  }

  /**
   * Puts the scene on a plate now, if there is one to see.
   * @param {HTMLCanvasElement} plate
   */
  #shoot(plate) {
    this.#stage.photograph(plate, Math.min);
    return this.#stage.repaint();
  }
}

/** @param {string} why */
function fail(why) {
  report("files", why, { passing: true });
}
