/** @import { Answer, Start } from "./worker.js" */
import { byId } from "./dom.js";
import { report } from "./notice.js";

/** The tag by which an exported page names its program. A served page has none. */
export const program = /** @type {HTMLMetaElement | null} */ (document.querySelector("meta[name=program]"));

/**
 * Starts the player of an exported page, which runs in a worker.
 * @param {HTMLMetaElement} program
 * @param {() => void} onOpen
 * @param {(frame: ArrayBuffer) => void} onFrame
 * @returns {(message: string | ArrayBuffer) => void} whose messages wait until the player is ready
 */
export function startWorker(program, onOpen, onFrame) {
  const progress = Object.assign(document.createElement("progress"), { id: "loading", ariaLabel: "Loading" });
  byId("stage", HTMLElement).append(progress);
  const fail = (/** @type {string} */ trouble) => {
    progress.remove();
    report("connection", `${trouble} Reload the page to try again.`);
  };

  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = ({ message }) =>
    fail(message ? `The program stopped: ${message}.` : "worker.js could not be loaded.");
  worker.onmessage = (/** @type {MessageEvent<Answer>} */ { data }) => {
    if (data instanceof ArrayBuffer) {
      progress.remove();
      onFrame(data);
    } else if ("trouble" in data) {
      fail(data.trouble);
    } else if (data.loaded < 1) {
      progress.value = data.loaded;
    } else {
      progress.removeAttribute("value"); // there is no telling how long the scene takes to build
    }
  };

  /** @type {Start} */
  const start = { program: new URL(program.content, document.baseURI).href, bytes: Number(program.dataset.bytes) };
  worker.postMessage(start);
  queueMicrotask(onOpen);
  return (message) => worker.postMessage(message);
}
