/** @import { Resource } from "./files.js" */
/** @import { Send } from "./frame.js" */
/** @import { Answer, Start } from "./worker.js" */
import { byId } from "./dom.js";
import { report } from "./notice.js";

/**
 * @typedef {Resource & {scenes: string[]}} Program
 * @typedef {{programs: Program[], files: Record<string, Resource>}} Contents
 */

/** The tag in which an exported page lists its programs and their files. A served page has none. */
export const contentsTag = document.getElementById("contents");

/**
 * Plays an exported page's scenes, each in a worker that runs the program for its kind.
 * @param {Contents} contents
 * @param {() => void} onOpen called for each new player
 * @param {(frame: ArrayBuffer) => void} onFrame
 * @returns {Send} whose messages wait until the player is ready
 */
export function playHere({ programs, files }, onOpen, onFrame) {
  const progress = Object.assign(document.createElement("progress"), { id: "loading", ariaLabel: "Loading" });
  /** @type {{program: Program, worker: Worker} | undefined} */
  let running;

  function stop(trouble = "") {
    running?.worker.terminate();
    running = undefined;
    progress.remove();
    report("connection", trouble && `${trouble} Reload the page to try again.`);
  }

  /** @param {Answer} answer */
  function hear(answer) {
    if (answer instanceof ArrayBuffer) {
      progress.remove();
      onFrame(answer);
    } else if ("trouble" in answer) {
      stop(answer.trouble);
    } else {
      // Once all has come, there is no telling how long the scene takes to build.
      if (answer.loaded > 0 && answer.loaded < 1) progress.value = answer.loaded;
      else progress.removeAttribute("value");
      if (!progress.isConnected) byId("stage", HTMLElement).append(progress);
    }
  }

  /** @param {Program} program */
  function start(program) {
    stop();
    hear({ loaded: 0 });
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onerror = ({ message }) => stop(message ? `The program stopped: ${message}.` : "worker.js is missing.");
    worker.onmessage = ({ data }) => hear(data);
    worker.postMessage(/** @satisfies {Start} */ ({ program, files }));
    running = { program, worker };
    onOpen();
  }

  queueMicrotask(onOpen);
  return (message) => {
    if (message.type === "open") {
      const wanted = programs.find(({ scenes }) => scenes.includes(message.scene));
      // Any program can say that there is no such scene.
      const next = wanted ?? ((message.scene && running?.program) || programs[0]);
      if (next !== running?.program) return start(next);
    }
    running?.worker.postMessage(JSON.stringify(message));
  };
}
