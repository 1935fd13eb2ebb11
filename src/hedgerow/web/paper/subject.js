// Shows a picture to the engine's finder, and makes the art of the subject that it finds.
// The library does the same in library/pictures.py.

import { drawnRows, greyAt, inHex } from "./dots.js";
import { newCanvas } from "./images.js";

/**
 * @typedef {[number, number, number, number]} Box left, top, right and bottom
 * @typedef {{box: Box, size: number[], is_smooth: boolean}} Part to be scaled to a size
 * @typedef {Record<"channel" | "colour" | "fill" | "edge", number[]>} Tones see draw/tones.py
 * @typedef {Omit<Part, "size"> & {rows: string[], tones: Tones}} Subject see bridge/subjects.py
 */

/** A picture, and the size in pixels that it is taken to have. */
export class Source {
  /**
   * @param {HTMLImageElement} image
   * @param {File} file that it shows
   */
  constructor(image, file) {
    // An SVG is as fine as it is drawn, whatever size it claims.
    const zoom = file.type === "image/svg+xml" ? 100 : 1;
    this.image = image;
    this.size = [image.naturalWidth * zoom, image.naturalHeight * zoom];
  }

  /** Answers the finder's question. */
  pixels = (/** @type {Part} */ part) => inHex(this.#scaled(part).data);

  /**
   * A subject's art, with clear parts.
   * @param {Subject} subject
   * @param {number[]} most pixels across and down
   * @param {boolean} isGrey whether it is for black ink
   */
  art(subject, most, isGrey) {
    const { rows, tones } = subject;
    const zoom = Math.min(most[0] / rows[0].length, most[1] / rows.length);
    const size = [rows[0].length, rows.length].map((dots) => Math.round(dots * zoom) || 1);
    const { data, width, height } = this.#scaled({ ...subject, size });
    const context = newCanvas(width, height);
    context.drawImage(drawnRows(rows).canvas, 0, 0, width, height);
    const cover = context.getImageData(0, 0, width, height).data;
    const [art, opacities] = [new ImageData(width, height), isGrey ? tones.fill : tones.colour];
    for (let at = 0; at < data.length; at += 4) {
      const inside = tones.edge[cover[at + 3]] / 255;
      if (!inside) continue;
      for (let one = at; one < at + 3; one++) {
        data[one] = 255 - (255 - data[one]) * data[at + 3] / 255; // On white.
        if (!isGrey) art.data[one] = tones.channel[data[one]];
      }
      art.data[at + 3] = inside * opacities[greyAt(data, at)];
    }
    context.putImageData(art, 0, 0);
    return context.canvas;
  }

  /** @param {Part} part */
  #scaled({ box: [left, top, right, bottom], size: [wide, high], is_smooth }) {
    const context = newCanvas(wide, high);
    context.imageSmoothingEnabled = is_smooth;
    context.imageSmoothingQuality = "high";
    const [across, down] = [wide / (right - left), high / (bottom - top)];
    const [width, height] = this.size;
    context.drawImage(this.image, -left * across, -top * down, width * across, height * down);
    return context.getImageData(0, 0, wide, high);
  }
}
