// Shows a picture to the engine's finder, and hands it the art of the subject that it finds.
// The library does the same in library/pictures.py.

import { newCanvas } from "../../paper/images.js";
import { inHex, inPieces } from "./dots.js";
import { inBothInks } from "./subject-art.js";

/**
 * @typedef {[number, number, number, number]} Box left, top, right and bottom
 * @typedef {{window: Box, size: [number, number], is_pixel_art: boolean}} View
 * @typedef {{rows: string[], box: Box, side: number, tones: import("./subject-art.js").Tones}} Found
 * @typedef {{image: HTMLImageElement, width: number, height: number}} Decoded
 */

/**
 * @param {import("../../shared/engine.js").Engine} engine
 * @param {Decoded} picture
 * @returns {Promise<{rows: string[]} | {problem: string}>} the subject, as rows of # and dots
 */
export async function offerSubject(engine, picture) {
  /** @type {View} */
  const first = await engine.call("bridge.pictures", "start", picture.width, picture.height);
  /** @type {View | Found | {problem: string}} */
  let answer = first;
  while ("window" in answer) {
    const { data } = scaled(picture, answer.window, answer.size, first.is_pixel_art);
    answer = /** @type {View | Found | {problem: string}} */ (
      await engine.call("bridge.pictures", "look", inHex(data))
    );
  }
  if ("problem" in answer) return answer;
  const { rows, box, side, tones } = answer;
  const zoom = side / Math.max(rows[0].length, rows.length);
  /** @type {[number, number]} */
  const size = [Math.round(rows[0].length * zoom), Math.round(rows.length * zoom)];
  const art = inBothInks(scaled(picture, box, size, first.is_pixel_art), rows, tones);
  await engine.call("bridge.pictures", "offer_subject", ...art.map(inPieces));
  return { rows };
}

/**
 * @param {Decoded} picture
 * @param {Box} part
 * @param {[number, number]} size
 * @param {boolean} isPixelArt
 */
function scaled({ image, width, height }, [left, top, right, bottom], size, isPixelArt) {
  const context = newCanvas(...size);
  Object.assign(context, { imageSmoothingEnabled: !isPixelArt, imageSmoothingQuality: "high" });
  const [across, down] = [size[0] / (right - left), size[1] / (bottom - top)];
  context.drawImage(image, -left * across, -top * down, width * across, height * down);
  return context.getImageData(0, 0, ...size);
}
