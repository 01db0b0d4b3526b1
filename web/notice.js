import { byId, setText } from "./dom.js";

const notice = byId("notice", HTMLElement);

/** What is wrong with each part, gravest first. */
const troubles = { connection: "", graphics: "", scene: "", splats: "" };

/**
 * Records what is wrong with one part, and shows the gravest trouble.
 * @param {keyof typeof troubles} part
 * @param {string} trouble empty when the part is well again
 */
export function report(part, trouble) {
  troubles[part] = trouble;
  setText(notice, Object.values(troubles).find(Boolean) ?? "");
  document.body.classList.toggle("offline", troubles.connection !== "");
}
