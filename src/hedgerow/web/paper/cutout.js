// Cuts a hero or a goal out of the user's file. The library does the same in own_pictures.py.

import { newCanvas, openImage, Unusable, whiteCanvas } from "./images.js";
import { greyAt, pixelsOf, rowsOf } from "./dots.js";

/**
 * @typedef {{x: number, y: number, side: number}} Crop a square's middle and side, in pixels
 * @typedef {{image: HTMLCanvasElement, crop?: Crop}} Picture clip art has no crop
 * @typedef {{own_side: number, own_dots: number, clear_share: number, faintest: number,
 *   crop: number[], zooms: number[]}} Rules see engine/draw/own.py
 */

/** @type {Rules} */
export const RULES = JSON.parse(String(document.body.dataset.own_pictures));
const LONGEST = 2400;

/**
 * @param {File} file
 * @returns {Promise<Picture | string>} or the key of the text that tells what is wrong
 */
export async function readPicture(file) {
  const source = await openImage(file).catch((error) => {
    if (error instanceof Unusable) return `picture.${error.message}`;
    throw error;
  });
  if (typeof source === "string") return source;
  const sides = [source.naturalWidth, source.naturalHeight];
  if (!sides[0]) return "photo.unreadable";
  // An SVG is as fine as it is drawn, whatever size it claims.
  const longest = Math.min(file.type === "image/svg+xml" ? LONGEST : Math.max(...sides), LONGEST);
  const context = scaled(source, sides, longest, newCanvas);
  const { data, width, height } = pixelsOf(context);
  let [left, top, right, bottom, inked] = [width, height, 0, 0, 0];
  for (let at = 0; at < width * height; at++) {
    if (data[4 * at + 3] < RULES.faintest) continue;
    const x = at % width, y = (at - x) / width;
    left = Math.min(left, x);
    right = Math.max(right, x + 1);
    top = Math.min(top, y);
    bottom = y + 1;
    inked++;
  }
  if (!inked) return "story.empty";
  if (1 - inked / (width * height) <= RULES.clear_share) {
    const [x, y, zoom] = RULES.crop;
    const side = Math.min(width, height) / zoom;
    /** @param {number} whole @param {number} share */
    const within = (whole, share) =>
      Math.min(Math.max(whole * share / 100, side / 2), whole - side / 2);
    return { image: context.canvas, crop: { x: within(width, x), y: within(height, y), side } };
  }
  const whole = newCanvas(right - left, bottom - top);
  whole.drawImage(context.canvas, -left, -top);
  return { image: whole.canvas };
}

/** What shows of a picture. ``rows`` are as `OwnPicture` in the engine's draw/own.py takes them. */
export class Shown {
  #context;
  #pixels;

  /** @param {Picture} picture */
  constructor({ image, crop }) {
    const [sides, side] = [[image.width, image.height], RULES.own_side];
    this.#context = crop ? whiteCanvas(side, side) : scaled(image, sides, side, whiteCanvas);
    if (crop) drawCropped(this.#context, image, crop, side);
    this.#pixels = pixelsOf(this.#context);
    this.rows = crop ? [] : inkedDots(image);
  }

  /** How many pixels have each grey. */
  counts() {
    const [counts, { data }] = [Array(256).fill(0), this.#pixels];
    for (let at = 0; at < data.length; at += 4) counts[greyAt(data, at)]++;
    return counts;
  }

  /** @param {number[]} [greys] what each grey becomes, for black ink */
  asJpeg(greys) {
    const data = this.#pixels.data.slice();
    for (let at = 0; greys && at < data.length; at += 4) {
      data.fill(greys[greyAt(data, at)], at, at + 3);
    }
    this.#context.putImageData(new ImageData(data, this.#pixels.width), 0, 0);
    return this.#context.canvas.toDataURL("image/jpeg", 0.9);
  }
}

/**
 * Draws a photo so that its crop lies in the middle of a square canvas, and is so many pixels wide.
 * @param {CanvasRenderingContext2D} context
 * @param {HTMLCanvasElement} image
 * @param {Crop} crop
 * @param {number} width
 */
export function drawCropped(context, image, { x, y, side }, width) {
  const [zoom, middle] = [width / side, context.canvas.width / 2];
  context.imageSmoothingQuality = "high";
  context.drawImage(
    image,
    middle - x * zoom,
    middle - y * zoom,
    image.width * zoom,
    image.height * zoom,
  );
}

/**
 * @param {HTMLCanvasElement} canvas a square one
 * @param {HTMLCanvasElement} image
 */
export function drawWhole(canvas, image) {
  const { width, height } = image;
  const crop = { x: width / 2, y: height / 2, side: Math.max(width, height) };
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  drawCropped(context, image, crop, 0.9 * canvas.width);
}

/** @param {HTMLCanvasElement} image */
function inkedDots(image) {
  const dots = pixelsOf(scaled(image, [image.width, image.height], RULES.own_dots, newCanvas));
  return rowsOf(dots, (data, at) => data[at + 3] > 0).map((row) => row.padEnd(dots.width, "."));
}

/**
 * @param {CanvasImageSource} image
 * @param {number[]} sides its own
 * @param {number} longest
 * @param {typeof newCanvas} canvasOf
 */
function scaled(image, sides, longest, canvasOf) {
  const [width, height] = sides.map((side) => Math.round(side * longest / Math.max(...sides)) || 1);
  const context = canvasOf(width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return context;
}
