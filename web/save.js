import { byId, make } from "./dom.js";

const menu = byId("save-menu", HTMLElement);

/**
 * Adds a choice to the Save menu, and returns its button.
 * @param {string} label
 * @param {string} detail
 * @param {() => void} save
 */
export function offerToSave(label, detail, save) {
  const button = make("button", label);
  button.append(make("small", detail));
  button.addEventListener("click", () => {
    menu.hidePopover();
    save();
  });
  menu.append(button);
  return button;
}

/**
 * Hands the browser a file to keep, named after a scene.
 * @param {string} scene
 * @param {string} extension without its dot
 * @param {Blob} contents
 */
export function download(scene, extension, contents) {
  const stem = scene.replace(/^.*\//, "").replace(/\.[^.]*$/, "") || "jostle";
  const href = URL.createObjectURL(contents);
  Object.assign(make("a", ""), { href, download: `${stem}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // nothing tells when the browser has read it
}
