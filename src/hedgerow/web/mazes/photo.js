// Hands the engine a photo's greys. Nothing is sent. The library does the same in library/photos.py.

import { inHex, newCanvas } from "./dots.js";
import { Unusable, withImage } from "./reading.js";

/**
 * @param {import("../shared/engine.js").Engine} engine
 * @param {File} file
 * @returns {Promise<string>} the key of the text that tells what is wrong, if anything is
 */
export async function givePhoto(engine, file) {
  try {
    const { width, height, data } = await withImage(
      file,
      (image) => Promise.resolve(scaled(image)),
    );
    const greys = Array.from(
      { length: width * height },
      (_, at) =>
        Math.round(.299 * data[4 * at] + .587 * data[4 * at + 1] + .114 * data[4 * at + 2]),
    );
    const problem = await engine.call("bridge.pictures", "take_photo", width, height, inHex(greys));
    return problem ? `photo.${problem}` : "";
  } catch (error) {
    if (!(error instanceof Unusable)) throw error;
    return error.message === "huge" ? "picture.huge" : `photo.${error.message}`;
  }
}

/** @param {HTMLImageElement} image */
function scaled(image) {
  const sides = [image.naturalWidth, image.naturalHeight];
  if (!sides[0]) throw new Unusable("unreadable");
  const zoom = Number(document.body.dataset.photo_side) / Math.max(...sides);
  const [width, height] = sides.map((side) => Math.round(side * zoom) || 1);
  const context = newCanvas(width, height);
  Object.assign(context, { fillStyle: "#fff", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}
