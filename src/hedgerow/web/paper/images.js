// Opens the user's pictures, and draws them on a canvas. Nothing is sent.

const MOST_COPIES = 50_000; // As in library/svg_painter.py.

/** A file that cannot be used. Its message is the key of the reason. */
export class Unusable extends Error {}

/**
 * @param {number} width
 * @param {number} height
 */
export function newCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser gave no canvas.");
  return context;
}

/**
 * @param {string | Blob} source an address or a file
 * @returns {Promise<HTMLImageElement>}
 */
export function loaded(source) {
  const src = typeof source === "string" ? source : URL.createObjectURL(source);
  return new Promise((resolve, onerror) => {
    const image = Object.assign(new Image(), { src, onload: () => resolve(image), onerror });
  }).finally(() => URL.revokeObjectURL(src));
}

/**
 * A file that is no picture gives an image with no pixels.
 * @param {File} file
 */
export async function openImage(file) {
  if (file.type === "image/svg+xml") checkCopies(await file.text());
  const image = await loaded(file).catch(() => new Image());
  const pixels = image.naturalWidth * image.naturalHeight;
  if (pixels > Number(document.body.dataset.max_pixels)) throw new Unusable("huge");
  return image;
}

/**
 * A few lines of <use> within <use> can stand for millions of elements. The browser would make them
 * all on the page's own thread, where nothing can stop it.
 * @param {string} text an SVG
 */
function checkCopies(text) {
  const svg = new DOMParser().parseFromString(text, "image/svg+xml");
  /** @type {Element[]} */
  const elements = [...svg.querySelectorAll("use")];
  const most = elements.length + MOST_COPIES;
  for (const element of elements) { // It grows meanwhile.
    const used = element instanceof SVGUseElement &&
      svg.getElementById(element.href.baseVal.slice(1));
    for (const copy of used ? [used, ...used.querySelectorAll("*")] : []) elements.push(copy);
    if (elements.length > most) throw new Unusable("repeats");
  }
}

/**
 * A picture laid on white, and scaled to a length of its longer side.
 * @param {File} file
 * @param {number} length
 */
export async function onWhite(file, length) {
  const image = await openImage(file);
  const sides = [image.naturalWidth, image.naturalHeight];
  if (!sides[0]) throw new Unusable("unreadable");
  const [width, height] = sides.map((side) => Math.round(side * length / Math.max(...sides)) || 1);
  const context = whiteCanvas(width, height);
  context.drawImage(image, 0, 0, width, height);
  return context;
}

/**
 * @param {number} width
 * @param {number} height
 */
export function whiteCanvas(width, height) {
  const context = newCanvas(width, height);
  Object.assign(context, { fillStyle: "#fff", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, width, height);
  return context;
}
