// Puts her own pictures in place of the marks that the engine leaves: see bridge/book_files.py.

import { readPicture, Shown } from "../paper/cutout.js";
import { loaded, whiteCanvas } from "../paper/images.js";
import { Source } from "../paper/subject.js";
import { kept } from "./kept.js";

/** @typedef {import("./kept.js").Kept} Kept */

const MARKS = new RegExp(`${document.body.dataset.own_picture}([\\d.]+)/(\\w+)`, "g");
// A front keeps up to 400 dpi. On the largest trim, an iPhone allows no larger canvas.
const MOST_SHARE = 4 / 3;

/**
 * The pixels of the middle of a picture, cut to the shape of a front.
 * @param {number[]} own the picture's
 * @param {number[]} needed those of the front at 300 dpi
 * @param {number} [most] as a share of those
 */
export function frontPixels(own, needed, most = MOST_SHARE) {
  const share = Math.min(most, ...needed.map((side, at) => own[at] / side));
  return needed.map((side) => Math.round(side * share) || 1);
}

/** The pictures of one book, each made once. */
export class Pictures {
  /** @type {Map<string, string>} */
  #made = new Map();

  /**
   * @param {import("./book-engine.js").Plan} plan
   * @param {number} [share] the most pixels along each side, as a share of those of 300 dpi
   */
  constructor(plan, share = MOST_SHARE) {
    this.plan = plan;
    this.share = share;
  }

  /** @param {string} text an SVG, or a PDF's operators */
  async putInto(text) {
    for (const [mark, id, ink] of text.matchAll(MARKS)) {
      const picture = !this.#made.has(mark) && await kept(id);
      if (picture) this.#made.set(mark, await this.#make(picture, ink === "grey"));
    }
    return text.replace(MARKS, (mark) => String(this.#made.get(mark)));
  }

  /**
   * The browser applies a picture's colour profile as it draws, so the result is in sRGB. A press
   * takes no transparency, so it lies on white.
   * @param {Kept} picture
   * @param {boolean} isGrey
   */
  async #make({ file, pixels = [], subject, cutout }, isGrey) {
    if (cutout) {
      const read = /** @type {import("../paper/cutout.js").Picture} */ (await readPicture(file));
      return new Shown(read).asJpeg(isGrey ? cutout.greys : undefined);
    }
    const image = await loaded(file);
    if (subject) {
      const most = this.plan.largest.map((side) => side * Math.min(this.share, 1));
      const art = new Source(image, file).art(subject, most, isGrey);
      return filled(art, [art.width, art.height], [art.width, art.height]);
    }
    return filled(image, pixels, frontPixels(pixels, this.plan.front, this.share));
  }
}

/**
 * A JPEG that the middle of an image fills.
 * @param {CanvasImageSource} image
 * @param {number[]} own its size
 * @param {number[]} size
 */
function filled(image, [wide, high], [width, height]) {
  const zoom = Math.max(width / wide, height / high);
  const [left, top] = [width - wide * zoom, height - high * zoom].map((by) => Math.round(by / 2));
  const context = whiteCanvas(width, height);
  context.drawImage(image, left, top, wide * zoom, high * zoom);
  const jpeg = context.canvas.toDataURL("image/jpeg", 0.93);
  context.canvas.width = 0; // Safari frees a canvas late, and allows few of this size.
  return jpeg;
}
