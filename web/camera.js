/** @import { Plane } from "./frame.js" */

/**
 * Maps the world to pixels, which count from the top left corner. It centres a
 * frame's view, as large as fits.
 */
export class Camera {
  /**
   * @param {Plane} frame
   * @param {number} width
   * @param {number} height
   */
  constructor({ view: [minX, minY, maxX, maxY], yDown }, width, height) {
    /** Pixels per world unit. */
    this.scale = Math.min(width / (maxX - minX), height / (maxY - minY));
    /** The same, but negative if the world's y grows up the screen. */
    this.scaleY = yDown ? this.scale : -this.scale;
    this.originX = (width - this.scale * (minX + maxX)) / 2;
    this.originY = (height - this.scaleY * (minY + maxY)) / 2;
  }

  /** @param {{x: number, y: number}} point */
  toPixels({ x, y }) {
    return { x: this.originX + this.scale * x, y: this.originY + this.scaleY * y };
  }

  /** @param {{x: number, y: number}} pixel */
  toWorld({ x, y }) {
    return { x: (x - this.originX) / this.scale, y: (y - this.originY) / this.scaleY };
  }
}
