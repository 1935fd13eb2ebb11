// Checks a file that she has chosen, and finds in it what the book will need.

import { readPicture, Shown } from "../paper/cutout.js";
import { openImage, Unusable } from "../paper/images.js";
import { Source } from "../paper/subject.js";

/**
 * @typedef {import("../shared/engine.js").Engine} Engine
 * @typedef {(file: File, engine: () => Engine) => Promise<import("./kept.js").Found>} Taker throws
 *   `Unusable`
 */

const DRAWN_SIDE = 5000; // A drawing has any number of pixels, and counts as having so many.
const MOST_FONT_BYTES = 50_000_000;

/** @type {Record<string, Taker>} By the key of the spec. */
export const TAKERS = { font, cover_picture: front, pictures: outline, hero: cutout, goal: cutout };

/** @type {Taker} */
async function font(file, engine) {
  if (file.size > MOST_FONT_BYTES) throw new Unusable("font.large");
  const bytes = await file.arrayBuffer();
  if (!isWholeFont(new DataView(bytes))) throw new Unusable("font.unreadable");
  engine().lend("own", bytes);
  const problem = await engine().call("bridge.text", "font_problem", "own");
  if (problem) throw new Unusable(`font.${problem}`);
  return {};
}

/**
 * Whether it has outlines, and all of each table. HarfBuzz would set blanks for what is missing.
 * @param {DataView} file of a collection, the first font counts
 */
function isWholeFont(file) {
  const tag = (/** @type {number} */ at) =>
    String.fromCharCode(...new Uint8Array(file.buffer, at, 4));
  try {
    const start = tag(0) === "ttcf" ? file.getUint32(12) : 0;
    const tables = Array.from(
      { length: file.getUint16(start + 4) },
      (_, at) => start + 12 + 16 * at,
    );
    return tables.some((at) => ["glyf", "CFF ", "CFF2"].includes(tag(at))) &&
      tables.every((at) => file.getUint32(at + 8) + file.getUint32(at + 12) <= file.byteLength);
  } catch {
    return false; // It ends too soon.
  }
}

/** @type {Taker} */
async function front(file) {
  const { naturalWidth: width, naturalHeight: height } = await opened(file);
  const zoom = file.type === "image/svg+xml" ? DRAWN_SIDE / Math.min(width, height) : 1;
  return { pixels: [width, height].map((side) => Math.round(side * zoom)) };
}

/** @type {Taker} */
async function outline(file, engine) {
  const source = new Source(await opened(file), file);
  engine().answers.pixels = source.pixels;
  /** @type {import("../paper/subject.js").Subject | {problem: string}} */
  const subject = await engine().call("bridge.book_files", "find_subject", ...source.size);
  if ("problem" in subject) throw new Unusable("unclear");
  return { subject };
}

/** @type {Taker} */
async function cutout(file, engine) {
  await opened(file);
  const picture = await readPicture(file);
  if (typeof picture === "string") throw new Unusable("clear");
  const shown = new Shown(picture);
  const greys = await engine().call("bridge.book_files", "greys_for", shown.counts());
  return { cutout: { rows: shown.rows, greys } };
}

/** @param {File} file */
async function opened(file) {
  const image = await openImage(file);
  if (!image.naturalWidth) throw new Unusable("unreadable");
  return image;
}
