// Reads the user's files as rows of # and dots for the engine. Nothing is sent.

import { readText } from "../shared/dom.js";
import { newCanvas, rowsOf } from "./dots.js";

/** A file that cannot be used. Its message is the key of the reason. */
export class Unusable extends Error {}

/** @param {string} name */
const limit = (name) => Number(document.body.dataset[name]);

/**
 * @param {File} file a picture, or a text file
 * @returns {Promise<["picture" | "chart", string]>}
 */
export async function readOutline(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await new Promise((resolve) => image.onload = image.onerror = resolve);
    if (image.naturalWidth) return ["picture", darkPart(image)];
    const text = await readText(file).catch(() => "\0");
    if (text.includes("\0")) throw new Unusable("unreadable");
    return ["chart", text];
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * A first look finds the dark part, so that a small figure in a large photo keeps its detail.
 * The browser has already turned the picture as its EXIF data says.
 * @param {HTMLImageElement} image
 */
function darkPart(image) {
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width * height > limit("max_pixels")) throw new Unusable("huge");
  const rows = sample(image, 0, 0, width, height);
  const used = rows.flatMap((row, y) =>
    row.includes("#") ? [[row.indexOf("#"), row.lastIndexOf("#"), y]] : []
  );
  if (used.length === 0 || rows.length === height) return rows.join("\n");
  const zoom = Math.max(width, height) / limit("finest");
  const left = Math.max((Math.min(...used.map(([x]) => x)) - 1) * zoom, 0);
  const right = Math.min((Math.max(...used.map(([, x]) => x)) + 2) * zoom, width);
  const top = Math.max((used[0][2] - 1) * zoom, 0);
  const bottom = Math.min((used[used.length - 1][2] + 2) * zoom, height);
  return sample(image, left, top, right - left, bottom - top).join("\n");
}

/**
 * @param {HTMLImageElement} image
 * @param {number} left
 * @param {number} top
 * @param {number} width
 * @param {number} height
 */
function sample(image, left, top, width, height) {
  const zoom = Math.min(limit("finest") / Math.max(width, height), 1);
  const context = newCanvas(
    Math.ceil(width * zoom - 0.5) || 1,
    Math.ceil(height * zoom - 0.5) || 1,
  );
  Object.assign(context, { fillStyle: "#fff", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.drawImage(
    image,
    -left * zoom,
    -top * zoom,
    image.naturalWidth * zoom,
    image.naturalHeight * zoom,
  );
  return rowsOf(context, (p, at) => 299 * p[at] + 587 * p[at + 1] + 114 * p[at + 2] < 127_500);
}
