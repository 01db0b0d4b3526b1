/** @import { Header, Quote } from "./frame.js" */
/** @import { Picker } from "./picker.js" */
import { byId } from "./dom.js";
import { report } from "./notice.js";

/** @typedef {{scene: string, problem: string, quote?: Quote}} Receipt */

/** Files that are dropped on the page, or chosen with its button. The server makes a scene of them. */
export class Drop {
  #button = byId("open", HTMLButtonElement);
  #picker;
  /** In bytes, and 0 if there is no server to take them. */
  #limit = 0;
  #busy = false;

  /** @param {Picker} picker */
  constructor(picker) {
    this.#picker = picker;
    const chooser = byId("chooser", HTMLInputElement);
    this.#button.addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", () => {
      this.#open([...(chooser.files ?? [])]);
      chooser.value = ""; // so that the same file can be chosen again
    });

    // While files are over the page a sheet covers it, and so they can leave only by leaving that.
    const sheet = byId("dropzone", HTMLElement);
    sheet.addEventListener("dragleave", () => sheet.togglePopover(false));
    const welcome = (/** @type {DragEvent} */ event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault(); // or the browser would leave the page for the file
      sheet.togglePopover(this.#limit > 0);
    };
    addEventListener("dragenter", welcome);
    addEventListener("dragover", welcome);
    addEventListener("drop", (event) => {
      event.preventDefault();
      sheet.togglePopover(false);
      const items = [...(event.dataTransfer?.items ?? [])];
      if (items.some((item) => item.webkitGetAsEntry()?.isDirectory))
        refuse("Drop the files in a folder, not the folder.");
      else this.#open([...(event.dataTransfer?.files ?? [])]);
    });
  }

  /** @param {Header} frame */
  show({ maxDrop = 0 }) {
    if (maxDrop !== this.#limit) this.#button.hidden = maxDrop === 0;
    this.#limit = maxDrop;
  }

  /** @param {File[]} files */
  async #open(files) {
    if (files.length === 0 || this.#busy) return;
    const what = files.length === 1 ? files[0].name : `${files.length} files`;
    if (this.#limit === 0) return refuse("This page cannot open files. The page of “jostle play” can.");
    if (files.reduce((sum, { size }) => sum + size, 0) > this.#limit) {
      return refuse(`Cannot open ${what}: a drop may have at most ${this.#limit >> 20} MiB. Try “jostle play FILE”.`);
    }

    this.#busy = true;
    report("files", `Opening ${what}…`, { calm: true });
    const receipt = await upload(files).catch(() => undefined);
    this.#busy = false;
    if (!receipt) return refuse(`Cannot open ${what}: it could not be read, or Jostle could not be reached.`);
    if (receipt.problem) return refuse(receipt.problem, receipt.quote);
    report("files", "");
    this.#picker.choose(receipt.scene);
  }
}

/**
 * @param {File[]} files
 * @returns {Promise<Receipt>}
 */
async function upload(files) {
  const body = new FormData();
  for (const file of files) body.append("file", file);
  return (await fetch("drop", { method: "POST", body })).json();
}

/**
 * @param {string} why
 * @param {Quote} [quote]
 */
function refuse(why, quote) {
  report("files", why, { quote, passing: true });
}
