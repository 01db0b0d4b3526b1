/** The text that is a part of the scene, though not of its canvas. */
const TEXTS = "#labels span, #banner :first-child";

/**
 * Copies the scene, with the text that lies over it, to another canvas. WebGL
 * keeps a picture only until the browser shows it, so it must have just been painted.
 * @param {HTMLCanvasElement} scene
 * @param {HTMLCanvasElement} plate
 * @param {(a: number, b: number) => number} fit Math.min shows all of the scene, and Math.max fills the plate
 */
export function expose(scene, plate, fit) {
  const context = plate.getContext("2d", { alpha: false });
  if (!context) return;
  const box = scene.getBoundingClientRect();
  const scale = fit(plate.width / box.width, plate.height / box.height);
  context.reset();
  context.translate(plate.width / 2, plate.height / 2);
  context.scale(scale, scale);
  context.translate(-box.x - box.width / 2, -box.y - box.height / 2);
  Object.assign(context, { imageSmoothingQuality: "high", textAlign: "center", textBaseline: "middle" });
  context.drawImage(scene, box.x, box.y, box.width, box.height);

  for (const text of document.querySelectorAll(TEXTS)) write(context, text);
  context.resetTransform();
}

/**
 * Copies an element's text word by word, and so keeps the lines that the browser has broken it into.
 * @param {CanvasRenderingContext2D} context
 * @param {Element} element
 */
function write(context, element) {
  const node = element.firstChild;
  if (!node || !element.checkVisibility()) return;
  const { color, fontSize, fontWeight, fontFamily } = getComputedStyle(element);
  Object.assign(context, { fillStyle: color, font: `${fontWeight} ${fontSize} ${fontFamily}` });
  const range = new Range();
  for (const { 0: word, index } of element.textContent.matchAll(/\S+/g)) {
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const { x, y, width, height } = range.getBoundingClientRect();
    context.fillText(word, x + width / 2, y + height / 2);
  }
}
