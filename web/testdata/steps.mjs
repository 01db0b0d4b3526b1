// node steps.mjs SITE SCENE plays a scene of an exported site in that site's own worker.js, and prints what it costs.
// The scene runs for four seconds, is given the first key that it lists, and runs for two more.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, scene] = process.argv.slice(2);
const site = pathToFileURL(`${folder}/`);
const { programs, files } = JSON.parse(
  /id="contents">(.*?)</.exec(readFileSync(new URL("index.html", site), "utf8"))[1],
);

/** Milliseconds that this thread has run, where Linux says. That leaves out other programs, and the engine's compiler. */
const now =
  process.platform === "linux"
    ? () => Number.parseInt(readFileSync("/proc/thread-self/schedstat", "utf8"), 10) / 1e6
    : () => performance.now();

let hear;
Object.assign(globalThis, {
  self: globalThis,
  fetch: async (url) => new Response(readFileSync(url)),
  postMessage(answer) {
    if (answer.trouble) throw new Error(answer.trouble);
    if (answer instanceof ArrayBuffer) hear(JSON.parse(Buffer.from(answer, 4 + new Uint32Array(answer, 0, 1)[0])));
  },
});

/** Sends messages that leave the scene paused, and returns the next frame's header, and how long it took to come. */
async function ask(...messages) {
  const start = now();
  for (const message of [{ type: "seen" }, ...messages]) self.onmessage({ data: JSON.stringify(message) });
  const header = await new Promise((resolve) => {
    hear = resolve;
  });
  if (header.problem) throw new Error(header.problem);
  return { ...header, cost: now() - start };
}

await import(new URL("worker.js", site));
self.onmessage({ data: { program: programs.find(({ scenes }) => scenes.includes(scene)), files } });
const second = Array(60).fill({ type: "step" });
const { cost: opening, hints = [] } = await ask({ type: "open", scene }, { type: "pause" });

/** Waits for the engine to optimise what it has found hot, which it does on other threads. */
async function settle() {
  for (let busy = true; busy; ) {
    const before = process.cpuUsage();
    await new Promise((resolve) => setTimeout(resolve, 150));
    busy = process.cpuUsage(before).user > 8000;
  }
}

await ask({ type: "hash" }, ...second.slice(30)); // the hash builds a toy's world
await settle();
await ask({ type: "reset" }, { type: "hash" });

const costs = [];
for (let i = 0; i < 6; i++) {
  if (i === 4 && hints.length > 0) await ask({ type: "key", key: hints[0].key });
  costs.push((await ask(...second)).cost / 60);
  await settle();
}
const mean = costs.reduce((a, b) => a + b) / costs.length;
console.log(JSON.stringify({ "ms/step": mean, "ms/step-worst-second": Math.max(...costs), "ms-to-open": opening }));
process.exit();
