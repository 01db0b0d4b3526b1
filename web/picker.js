/** @import { Header, Scene } from "./frame.js" */
/** @import { Stage } from "./stage.js" */
import { byId, make } from "./dom.js";
import { report } from "./notice.js";

/** The size of a card's picture, in its own pixels. internal/thumbnails has it too. */
const PICTURE = { width: 400, height: 250 };
/** How long a scene with no picture plays before the page takes a better one than its first frame. */
const POSE_SECONDS = 1.5;

/**
 * The gallery. The choice lives in the address, after the #, so that
 * reloading, bookmarks and the back button all work.
 */
export class Picker {
  #gallery = byId("gallery", HTMLElement);
  #list = byId("scenes", HTMLElement);
  #stage;
  /** @type {Scene[]} */
  #scenes = [];
  /** @type {Map<string, HTMLAnchorElement>} by all that is known of their scenes */
  #cards = new Map();
  #current = "";
  #time = 0;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    const gallery = this.#gallery;
    const browse = byId("browse", HTMLButtonElement);
    gallery.addEventListener("toggle", () => {
      this.#reveal();
      if (gallery.matches(":popover-open") && document.activeElement === browse) this.#card?.focus();
    });
    addEventListener("focusin", ({ target }) => {
      if (target instanceof Node && !gallery.contains(target)) gallery.togglePopover(false); // it would hide the focus
    });
    this.#list.addEventListener("click", () => gallery.togglePopover(false));
    this.#list.addEventListener("keydown", (event) => this.#press(event));
  }

  /** The name of the scene that the address asks for, or "" for the first. */
  get choice() {
    return new URLSearchParams(location.hash.slice(1)).get("scene") ?? "";
  }

  /** @param {string} name */
  choose(name) {
    location.hash = address(name);
  }

  /** @param {1 | -1} direction to the next scene or the previous one */
  turn(direction) {
    const here = this.#scenes.findIndex(({ name }) => name === this.#current);
    const next = this.#scenes.at((here + direction) % this.#scenes.length);
    if (next && next.name !== this.#current) this.choose(next.name);
  }

  /**
   * Must be called before the stage shows the frame.
   * @param {Header} frame
   */
  show({ scenes, scene, time }) {
    const listed = JSON.stringify(scenes) === JSON.stringify(this.#scenes);
    const changed = !listed || scene !== this.#current;
    const posed = changed || time < this.#time || (this.#time < POSE_SECONDS && time >= POSE_SECONDS);
    [this.#scenes, this.#current, this.#time] = [scenes, scene, time];

    if (!listed) {
      this.#cards = new Map(scenes.map((s) => [JSON.stringify(s), this.#cards.get(JSON.stringify(s)) ?? card(s)]));
      this.#list.replaceChildren(...this.#cards.values());
    }
    if (changed) {
      document.body.classList.toggle("alone", scenes.length === 1 && scenes[0].name === scene);
      for (const [i, { name }] of scenes.entries()) this.#list.children[i].ariaCurrent = String(name === scene);
      this.#reveal();
      report("warnings", scenes.find(({ name }) => name === scene)?.warnings ?? "", { calm: true, passing: true });
    }
    const portrait = posed && scenes.length > 1 && this.#card?.querySelector("canvas");
    if (portrait) this.#stage.photograph(portrait, Math.max);
  }

  get #card() {
    return /** @type {HTMLElement | null} */ (this.#list.querySelector("[aria-current=true]"));
  }

  /** Scrolls the gallery to the open scene. scrollIntoView would also scroll an article that the page is in. */
  #reveal() {
    const [card, view] = [this.#card?.getBoundingClientRect(), this.#gallery.getBoundingClientRect()];
    if (card && (card.top < view.top || card.bottom > view.bottom)) {
      this.#gallery.scrollTop += card.top - view.top - (view.height - card.height) / 2;
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const cards = [...this.#cards.values()];
    const columns = cards.filter(({ offsetTop }) => offsetTop === cards[0].offsetTop).length;
    const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!move || event.altKey) return;
    event.preventDefault();
    cards[cards.indexOf(/** @type {HTMLAnchorElement} */ (event.target)) + move]?.focus();
  }
}

/** @param {string} name */
function address(name) {
  return `#${new URLSearchParams({ scene: name })}`;
}

/** @param {Scene} scene */
function card({ name, title, dimensions, picture }) {
  const anchor = Object.assign(make("a", ""), { href: address(name) });
  const image = picture
    ? Object.assign(make("img", ""), { alt: "", loading: "lazy", src: `pictures/${name}.webp` })
    : make("canvas", "");
  anchor.append(
    Object.assign(image, PICTURE, { className: "picture", draggable: false }),
    Object.assign(make("span", title || name), { className: "name", title: title || name }),
  );
  if (dimensions === 3) anchor.append(make("small", "3D"));
  return anchor;
}
