// Hands the engine a photo's greys. Nothing is sent. The library does the same in library/photos.py.

import { onWhite, Unusable } from "../../paper/images.js";
import { inHex } from "./dots.js";

/**
 * @param {import("../../shared/engine.js").Engine} engine
 * @param {File} file
 * @returns {Promise<string>} the key of the text that tells what is wrong, if anything is
 */
export async function givePhoto(engine, file) {
  try {
    const context = await onWhite(file, Number(document.body.dataset.photo_side));
    const { width, height } = context.canvas;
    const { data } = context.getImageData(0, 0, width, height);
    const greys = Array.from(
      { length: width * height },
      (_, at) =>
        Math.round(.299 * data[4 * at] + .587 * data[4 * at + 1] + .114 * data[4 * at + 2]),
    );
    const problem = await engine.call("bridge.pictures", "take_photo", width, height, inHex(greys));
    return problem ? `photo.${problem}` : "";
  } catch (error) {
    if (!(error instanceof Unusable)) throw error;
    return error.message === "unreadable" ? "photo.unreadable" : `picture.${error.message}`;
  }
}
