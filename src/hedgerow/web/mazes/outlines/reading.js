// Reads the user's files for the engine. Nothing is sent.

import { onWhite, openImage, Unusable, whiteCanvas } from "../../paper/images.js";
import { readText } from "../../shared/dom.js";
import { engine } from "../engine.js";
import { greyAt, inHex, inPieces, pixelsOf, rowsOf } from "../../paper/dots.js";
import { Source } from "../../paper/subject.js";

/** @param {string} name */
const limit = (name) => Number(document.body.dataset[name]);

/**
 * The outline of a picture's subject or its dark parts, or of the cells in a text file.
 * @param {File} file
 * @param {boolean} isDarkOnly
 * @returns {Promise<import("./outline.js").Reading>}
 */
export async function readFile(file, isDarkOnly) {
  try {
    const image = await openImage(file);
    if (!image.naturalWidth) {
      const text = await readText(file).catch(() => "\0");
      if (text.includes("\0") || /^\s*<[^]*svg/.test(text)) throw new Unusable("unreadable");
      return engine.call("bridge.pictures", "read_dots", text, true);
    }
    if (isDarkOnly) {
      const rows = darkPart(image);
      return { ...await engine.call("bridge.pictures", "read_dots", rows.join("\n"), false), rows };
    }
    return readSubject(new Source(image, file));
  } catch (error) {
    return asProblem(error);
  }
}

/**
 * @param {Source} source
 * @returns {Promise<import("./outline.js").Reading>}
 */
async function readSubject(source) {
  let rows = [""];
  engine.answers.pixels = source.pixels;
  /** @param {import("../../paper/subject.js").Subject & {side: number}} subject */
  engine.answers.art = (subject) => {
    rows = subject.rows;
    const most = [subject.side, subject.side];
    return [false, true].map((isGrey) => inPieces(source.art(subject, most, isGrey).toDataURL()));
  };
  return { ...await engine.call("bridge.pictures", "read_subject", ...source.size), rows };
}

/**
 * Hands the engine a photo's greys. The library does the same in library/look_files.py.
 * @param {File} file
 * @returns {Promise<string>} the key of the text that tells what is wrong, if anything is
 */
export async function givePhoto(file) {
  const photo = await onWhite(file, limit("photo_side")).then(pixelsOf, asProblem);
  if ("problem" in photo) {
    return photo.problem === "unreadable" ? "photo.unreadable" : `picture.${photo.problem}`;
  }
  const { data, width, height } = photo;
  const greys = Array.from({ length: width * height }, (_, at) => greyAt(data, 4 * at));
  const problem = await engine.call("bridge.pictures", "take_photo", width, height, inHex(greys));
  return problem ? `photo.${problem}` : "";
}

/** @param {unknown} error */
function asProblem(error) {
  if (!(error instanceof Unusable)) throw error;
  return { problem: error.message };
}

/**
 * A first pass finds the dark part, so that a small figure in a large photo keeps its detail.
 * The browser has already turned the picture as its EXIF data says.
 * @param {HTMLImageElement} image
 */
function darkPart(image) {
  const { naturalWidth: width, naturalHeight: height } = image;
  const rows = sample(image, 0, 0, width, height);
  const used = rows.flatMap((row, y) =>
    row.includes("#") ? [[row.indexOf("#"), row.lastIndexOf("#"), y]] : []
  );
  if (used.length === 0 || rows.length === height) return rows;
  const zoom = Math.max(width, height) / limit("finest");
  const left = Math.max((Math.min(...used.map(([x]) => x)) - 1) * zoom, 0);
  const right = Math.min((Math.max(...used.map(([, x]) => x)) + 2) * zoom, width);
  const top = Math.max((used[0][2] - 1) * zoom, 0);
  const bottom = Math.min((used[used.length - 1][2] + 2) * zoom, height);
  return sample(image, left, top, right - left, bottom - top);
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
  const context = whiteCanvas(
    Math.ceil(width * zoom - 0.5) || 1,
    Math.ceil(height * zoom - 0.5) || 1,
  );
  context.drawImage(
    image,
    -left * zoom,
    -top * zoom,
    image.naturalWidth * zoom,
    image.naturalHeight * zoom,
  );
  return rowsOf(pixelsOf(context), (data, at) => greyAt(data, at) < 128);
}
