/** @import { Header } from "./frame.js" */
import { make, setText } from "./dom.js";

/** The caption that writes itself over the picture. internal/picture/banner.go lays it out alike. */
export class Banner {
  #element = make("p", "");
  #typed = make("span", "");
  #rest = make("span", "");

  /** @param {Element} labels what it goes after */
  constructor(labels) {
    this.#element.id = "banner";
    this.#element.append(this.#typed, this.#rest);
    labels.after(this.#element);
  }

  /**
   * @param {Header} header
   * @param {DOMRect} box of the picture
   */
  show({ banner, background }, { width, height }) {
    this.#element.hidden = !banner;
    if (!banner) return;
    setText(this.#typed, banner.typed);
    setText(this.#rest, banner.rest);
    const rgb = (/** @type {number[]} */ [red, green, blue]) => `rgb(${red} ${green} ${blue})`;
    this.#element.style.fontSize = `${Math.max(26 * Math.min(width / 1100, height / 680), 13)}px`;
    this.#element.style.color = rgb(banner.color);
    this.#element.style.setProperty("--halo", rgb(background));
  }
}
