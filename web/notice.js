/** @import { Quote } from "./frame.js" */
import { byId, make } from "./dom.js";

const notice = byId("notice", HTMLElement);

/**
 * @typedef {object} Manner
 * @property {Quote} [quote] the lines of a file that are at fault
 * @property {boolean} [calm] whether it is only news
 * @property {boolean} [passing] whether nothing will mend it, so that the user must dismiss it
 * @typedef {Manner & {text?: string}} Trouble
 */

/**
 * What is wrong with each part, gravest first.
 * @type {Record<"connection" | "graphics" | "files" | "scene" | "splats" | "warnings", Trouble>}
 */
const troubles = { connection: {}, graphics: {}, files: {}, scene: {}, splats: {}, warnings: {} };
let shown = "";

addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
addEventListener("hashchange", () => troubles.files.passing && report("files", ""));

/**
 * Records what is wrong with one part, and shows the gravest trouble.
 * @param {keyof typeof troubles} part
 * @param {string} text empty when the part is well again
 * @param {Manner} manner
 */
export function report(part, text, manner = {}) {
  troubles[part] = { text, ...manner };
  const gravest = Object.values(troubles).find((trouble) => trouble.text) ?? {};
  if (JSON.stringify(gravest) === shown) return; // so a selection survives, and a screen reader does not repeat itself
  shown = JSON.stringify(gravest);

  notice.textContent = gravest.text ?? "";
  if (gravest.passing) notice.prepend(Object.assign(make("button", ""), { ariaLabel: "Dismiss", onclick: dismiss }));
  if (gravest.quote) notice.append(listing(gravest.quote));
  notice.classList.toggle("calm", gravest.calm === true);
  document.body.classList.toggle("offline", gravest === troubles.connection);
}

function dismiss() {
  report(troubles.files.passing ? "files" : "warnings", "");
}

/** @param {Quote} quote */
function listing({ lines, first, line, column }) {
  const list = Object.assign(make("ol", ""), { start: first });
  list.append(...lines.map((text) => make("li", text)));

  const letters = [...lines[line - first]];
  const rest = letters.slice(column - 1).join("");
  const word = /^[^\s,:\]}]*/.exec(rest)?.[0] ?? "";
  const faulty = list.children[line - first];
  faulty.className = "faulty";
  faulty.replaceChildren(letters.slice(0, column - 1).join(""), make("mark", word), rest.slice(word.length));
  return list;
}
