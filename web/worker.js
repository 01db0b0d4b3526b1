// Runs an exported page's Go program, off the page's own thread. internal/wasmhost is the other half.

/**
 * @typedef {{program: string, bytes: number}} Start the first message from the page; the rest are the player's
 * @typedef {ArrayBuffer | {loaded: number} | {trouble: string}} Answer a frame, the share of the program that has come, or its end
 */

const TICK_MILLISECONDS = 1000 / 60;

/** How many of the last lines of standard error are kept, to explain why the program stopped. */
const LAST_WORDS = 200;

const utf8 = new TextEncoder();
/** @type {Uint8Array[]} */
const inbox = [];
let due = 0;

/** @type {(answer: Answer, transfer?: Transferable[]) => void} */
const answer = (message, transfer = []) => postMessage(message, { transfer });

/** What the program calls. */
const jostle = {
  /**
   * Calls tick, with the messages since the last, when the next is due. A scene too heavy
   * for real time misses ticks, and so plays in slow motion.
   * @param {(messages: Uint8Array[]) => void} tick
   */
  wait(tick) {
    const now = performance.now();
    due = Math.max(due + TICK_MILLISECONDS, now);
    setTimeout(() => tick(inbox.splice(0)), due - now);
  },

  /** @param {Uint8Array<ArrayBuffer>} frame */
  send({ buffer }) {
    answer(buffer, [buffer]);
  },
};

self.onmessage = ({ data }) => {
  self.onmessage = ({ data }) => inbox.push(typeof data === "string" ? utf8.encode(data) : new Uint8Array(data));
  run(data).catch((error) => answer({ trouble: error.message }));
};

/** @param {Start} start */
async function run({ program, bytes }) {
  const [module] = await Promise.all([compile(program, bytes), import(new URL("wasm_exec.js", program).href)]);
  const { Go, fs } = /** @type {any} */ (Object.assign(globalThis, { jostle }));
  const go = new Go();
  const complaints = overhear(fs);
  await go.run(await WebAssembly.instantiate(module, go.importObject));
  const cause = complaints.findLast((line) => /^(panic|fatal error): /.test(line)) ?? complaints.at(-1);
  throw new Error(cause ? `The program stopped: ${cause}` : "The program has ended.");
}

/**
 * Compiles the program as it arrives, whatever type the host says that it has.
 * @param {string} url
 * @param {number} bytes its length, which the host does not give if it compresses
 */
async function compile(url, bytes) {
  const name = url.split("/").at(-1);
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok || !response.body) {
    throw new Error(`${name} could not be loaded${response ? ` (status ${response.status})` : ""}.`);
  }
  let loaded = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      loaded += chunk.length;
      answer({ loaded: loaded / bytes });
      next.enqueue(chunk);
    },
  });
  const typed = new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
  return WebAssembly.compileStreaming(typed).catch((error) => {
    throw new Error(`${name} could not be started: ${error.message}`);
  });
}

/**
 * Returns a list that is kept up with the last lines written to standard error.
 * @param {{writeSync: (descriptor: number, data: Uint8Array) => number}} fs
 */
function overhear(fs) {
  const write = fs.writeSync;
  const text = new TextDecoder();
  /** @type {string[]} */
  const lines = [];
  let unfinished = "";
  fs.writeSync = (descriptor, data) => {
    if (descriptor === 2) {
      lines.push(...(unfinished + text.decode(data)).split("\n"));
      unfinished = lines.pop() ?? "";
      lines.splice(0, lines.length - LAST_WORDS);
    }
    return write(descriptor, data);
  };
  return lines;
}

export {};
