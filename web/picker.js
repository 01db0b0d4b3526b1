/** @import { Header, Scene } from "./frame.js" */
import { byId, make } from "./dom.js";

/**
 * The list of scenes. The choice lives in the address, after the #, so that
 * reloading, bookmarks and the back button all work.
 */
export class Picker {
  #list = byId("scenes", HTMLElement);
  /** @type {Scene[]} */
  #scenes = [];
  #current = "";

  /** The name of the scene that the address asks for, or "" for the first. */
  get choice() {
    return new URLSearchParams(location.hash.slice(1)).get("scene") ?? "";
  }

  /** @param {Header} frame */
  show({ scenes, scene }) {
    const listed = JSON.stringify(scenes) === JSON.stringify(this.#scenes);
    if (listed && scene === this.#current) return;
    this.#scenes = scenes;
    this.#current = scene;

    document.body.classList.toggle("alone", scenes.length === 1 && scenes[0].name === scene);
    if (!listed) this.#list.replaceChildren(...scenes.map(link));
    scenes.forEach(({ name }, i) => {
      this.#list.children[i].ariaCurrent = String(name === scene);
    });
    this.#list.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }

  /** @param {1 | -1} direction to the next scene or the previous one */
  turn(direction) {
    const here = this.#scenes.findIndex(({ name }) => name === this.#current);
    const next = this.#scenes.at((here + direction) % this.#scenes.length);
    if (next && next.name !== this.#current) location.hash = address(next);
  }
}

/** @param {Scene} scene */
function address({ name }) {
  return `#${new URLSearchParams({ scene: name })}`;
}

/** @param {Scene} scene */
function link(scene) {
  const anchor = Object.assign(make("a", ""), { href: address(scene) });
  anchor.append(
    Object.assign(make("span", ""), { className: "picture" }),
    Object.assign(make("span", scene.title || scene.name), { className: "name" }),
  );
  if (scene.dimensions === 3) anchor.append(make("small", "3D"));
  anchor.addEventListener("click", () => byId("gallery", HTMLElement).hidePopover());
  return anchor;
}
