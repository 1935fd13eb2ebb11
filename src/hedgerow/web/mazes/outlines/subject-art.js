// Makes a subject's art for both inks, by the tables of engine/draw/tones.py.

import { newCanvas } from "../../paper/images.js";
import { drawnRows } from "./dots.js";

/** @typedef {Record<"channel" | "colour" | "fill", number[]>} Tones */

/**
 * @param {ImageData} picture the part that the subject fills
 * @param {string[]} rows the subject, as # and dots
 * @param {Tones} tones
 * @returns {string[]} two data URIs
 */
export function inBothInks({ data, width, height }, rows, tones) {
  const stencil = newCanvas(width, height);
  stencil.drawImage(drawnRows(rows).canvas, 0, 0, width, height);
  const cover = stencil.getImageData(0, 0, width, height).data;
  const onWhite = data.map((value, at) => 255 - (255 - value) * data[at | 3] / 255);
  const [pale, shade] = [new ImageData(width, height), new ImageData(width, height)];
  for (let at = 0; at < data.length; at += 4) {
    // The very edge blends with the background, and is left out.
    const inside = Math.min((cover[at + 3] - 160) / 64, 1);
    if (inside <= 0) continue;
    const grey = Math.round(.299 * onWhite[at] + .587 * onWhite[at + 1] + .114 * onWhite[at + 2]);
    for (let one = at; one < at + 3; one++) pale.data[one] = tones.channel[onWhite[one]];
    pale.data[at + 3] = inside * tones.colour[grey];
    shade.data[at + 3] = inside * tones.fill[grey];
  }
  return [pale, shade].map((art) => {
    stencil.putImageData(art, 0, 0);
    return stencil.canvas.toDataURL();
  });
}
