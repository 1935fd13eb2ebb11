// The publisher's own picture for the cover. The engine is told only its size, and leaves a mark.

import { onWhite, Unusable } from "../paper/images.js";

const MARK = String(document.body.dataset.front_picture);
const LONGEST = 4000; // In pixels. An iPhone allows no much larger canvas.

/** @type {{data: string, pixels: number[]} | undefined} */
let held;

/**
 * @param {File | undefined} file
 * @returns {Promise<string>} the key of the text that tells what is wrong, if anything is
 */
export async function take(file) {
  held = undefined;
  if (!file) return "";
  try {
    const { canvas } = await onWhite(file, (own) => Math.min(own, LONGEST));
    held = { data: canvas.toDataURL("image/jpeg", 0.93), pixels: [canvas.width, canvas.height] };
    return "";
  } catch (error) {
    if (!(error instanceof Unusable)) throw error;
    return `picture.${error.message}`;
  }
}

export function pixels() {
  return held?.pixels ?? [];
}

/** @param {string} text an SVG, or the JSON of a drawing */
export function putInto(text) {
  return held ? text.replace(`"${MARK}"`, `"${held.data}"`) : text;
}
