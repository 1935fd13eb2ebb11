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
 * @param {string} src
 * @returns {Promise<HTMLImageElement>}
 */
export function loaded(src) {
  return new Promise((resolve, onerror) => {
    const image = Object.assign(new Image(), { src, onload: () => resolve(image), onerror });
  });
}

/**
 * @template T
 * @param {File} file
 * @param {(image: HTMLImageElement) => Promise<T>} use given no pixels if the file is no picture
 */
export async function withImage(file, use) {
  if (file.type === "image/svg+xml") checkCopies(await file.text());
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await new Promise((resolve) => image.onload = image.onerror = resolve);
    const pixels = image.naturalWidth * image.naturalHeight;
    if (pixels > Number(document.body.dataset.max_pixels)) throw new Unusable("huge");
    return await use(image);
  } finally {
    URL.revokeObjectURL(image.src);
  }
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
 * @param {(own: number) => number} length given the picture's own
 */
export function onWhite(file, length) {
  return withImage(file, (image) => {
    const sides = [image.naturalWidth, image.naturalHeight];
    if (!sides[0]) throw new Unusable("unreadable");
    const zoom = length(Math.max(...sides)) / Math.max(...sides);
    const [width, height] = sides.map((side) => Math.round(side * zoom) || 1);
    const context = whiteCanvas(width, height);
    context.drawImage(image, 0, 0, width, height);
    return Promise.resolve(context);
  });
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
