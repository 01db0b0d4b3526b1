// Runs an exported page's Go program, off the page's own thread. internal/wasmhost is the other half.

/** @import { Resource } from "./files.js" */
import { readOnly } from "./files.js";

/**
 * @typedef {{program: Resource, files: Record<string, Resource>}} Start the first message from the page; the rest are the player's
 * @typedef {ArrayBuffer | {loaded: number} | {trouble: string}} Answer a frame, the share of a file that has come, or its end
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
  self.onmessage = ({ data }) => inbox.push(utf8.encode(data));
  run(data).catch((error) => answer({ trouble: error.message }));
};

/** @param {Start} start */
async function run({ program, files }) {
  const [module] = await Promise.all([compile(program), import(new URL("wasm_exec.js", import.meta.url).href)]);
  const { Go, fs } = /** @type {any} */ (Object.assign(globalThis, { jostle }));
  const go = new Go();
  const complaints = overhear(Object.assign(fs, readOnly(files, load)));
  await go.run(await WebAssembly.instantiate(module, go.importObject));
  const cause = complaints.findLast((line) => /^(panic|fatal error): /.test(line)) ?? complaints.at(-1);
  throw new Error(cause ? `The program stopped: ${cause}.` : "The program has ended.");
}

/**
 * Compiles the program as it arrives, whatever type the host says that it has.
 * @param {Resource} program
 */
async function compile(program) {
  const typed = new Response(await download(program), { headers: { "Content-Type": "application/wasm" } });
  return WebAssembly.compileStreaming(typed).catch((error) => {
    throw new Error(`${nameOf(program)} could not be started: ${error.message}.`);
  });
}

/**
 * Returns a file that the program has opened. All that Go could be told of a failure is a number, so the page is told.
 * @param {Resource} file
 */
async function load(file) {
  try {
    return new Uint8Array(await new Response(await download(file)).arrayBuffer());
  } catch (error) {
    answer({ trouble: /** @type {Error} */ (error).message });
    throw error;
  }
}

/**
 * Fetches a resource, and tells the page how much has come. A host that compresses does not give its length.
 * @param {Resource} resource
 */
async function download(resource) {
  const response = await fetch(new URL(resource.url, import.meta.url)).catch(() => undefined);
  if (!response?.ok || !response.body) {
    throw new Error(`${nameOf(resource)} could not be loaded${response ? ` (status ${response.status})` : ""}.`);
  }
  let loaded = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      loaded += chunk.length;
      answer({ loaded: loaded / resource.bytes });
      next.enqueue(chunk);
    },
  });
  return response.body.pipeThrough(counter);
}

/** @param {Resource} resource */
function nameOf({ url }) {
  return url.split("?")[0];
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
