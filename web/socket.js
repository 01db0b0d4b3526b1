/** @import { Send } from "./frame.js" */
import { report } from "./notice.js";
import { contentsTag, playHere } from "./wasm.js";

const RETRY_MILLISECONDS = 2000;
const LOST = "The connection to Jostle is lost. Is “jostle play” still running?";

/**
 * Connects to the player behind this page: in a worker if the page was exported,
 * and otherwise in the server.
 * @param {() => void} onOpen called for each new player
 * @param {(frame: ArrayBuffer) => void} onFrame
 * @returns {Send}
 */
export function connect(onOpen, onFrame) {
  if (contentsTag) return playHere(JSON.parse(contentsTag.textContent), onOpen, onFrame);
  return openSocket(onOpen, onFrame);
}

/**
 * Connects to the server, and again whenever the connection is lost.
 * @param {() => void} onOpen
 * @param {(frame: ArrayBuffer) => void} onFrame
 * @returns {Send} which drops messages while there is no connection
 */
function openSocket(onOpen, onFrame) {
  /** @returns {WebSocket} */
  function dial() {
    const dialled = new WebSocket(new URL("stream", location.href.replace(/^http/, "ws")));
    dialled.binaryType = "arraybuffer";
    dialled.onopen = onOpen;
    dialled.onmessage = ({ data }) => {
      report("connection", "");
      onFrame(data);
    };
    dialled.onclose = ({ reason }) => {
      report("connection", reason || LOST);
      setTimeout(() => {
        socket = dial();
      }, RETRY_MILLISECONDS);
    };
    return dialled;
  }

  let socket = dial();
  return (message) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  };
}
