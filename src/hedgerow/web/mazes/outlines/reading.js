// Reads the user's files for the engine. Nothing is sent.

import { openImage, Unusable, whiteCanvas } from "../../paper/images.js";
import { readText } from "../../shared/dom.js";
import { rowsOf } from "./dots.js";
import { offerSubject } from "./subject.js";

/** @param {string} name */
const limit = (name) => Number(document.body.dataset[name]);

/**
 * Gives the engine a picture's subject or its dark parts, or the cells of a text file.
 * @param {import("../../shared/engine.js").Engine} engine
 * @param {File} file
 * @param {boolean} isDarkOnly
 * @returns {Promise<{form: "picture" | "chart", rows: string[]}>} a chart has no rows to show
 */
export async function offerFile(engine, file, isDarkOnly) {
  /**
   * @param {string} kind
   * @param {string} dots
   */
  async function offer(kind, dots) {
    const problem = await engine.call("bridge.form", "offer_outline", kind, dots);
    if (problem) throw new Unusable(String(problem));
  }

  const image = await openImage(file);
  const { naturalWidth: width, naturalHeight: height } = image;
  if (!width) {
    const text = await readText(file).catch(() => "\0");
    if (text.includes("\0") || /^\s*<[^]*svg/.test(text)) throw new Unusable("unreadable");
    await offer("chart", text);
    return { form: "chart", rows: [] };
  }
  if (isDarkOnly) {
    const dots = darkPart(image);
    await offer("picture", dots);
    return { form: "picture", rows: dots.split("\n") };
  }
  // An SVG is as fine as it is drawn, whatever size it claims.
  const zoom = file.type === "image/svg+xml" ? 100 : 1;
  const found = await offerSubject(engine, { image, width: width * zoom, height: height * zoom });
  if ("problem" in found) throw new Unusable(found.problem);
  return { form: "picture", rows: found.rows };
}

/**
 * A first look finds the dark part, so that a small figure in a large photo keeps its detail.
 * The browser has already turned the picture as its EXIF data says.
 * @param {HTMLImageElement} image
 */
function darkPart(image) {
  const { naturalWidth: width, naturalHeight: height } = image;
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
  return rowsOf(context, (p, at) => 299 * p[at] + 587 * p[at + 1] + 114 * p[at + 2] < 127_500);
}
