// Shows a picture to the engine's finder, and hands it the art of the subject that it finds.
// The library does the same in library/pictures.py.

import { newCanvas } from "../../paper/images.js";
import { engine } from "../engine.js";
import { drawnRows, greyAt, inHex, inPieces } from "./dots.js";

/**
 * @typedef {[number, number, number, number]} Box left, top, right and bottom
 * @typedef {{box: Box, size: [number, number], is_smooth: boolean}} Part to be scaled to a size
 * @typedef {Record<"channel" | "colour" | "fill" | "edge", number[]>} Tones see draw/tones.py
 */

/**
 * @param {HTMLImageElement} image
 * @param {number} width that the picture is taken to have
 * @param {number} height
 * @returns {Promise<import("./outline.js").Reading>}
 */
export async function readSubject(image, width, height) {
  /** @param {Part} part */
  function scaled({ box: [left, top, right, bottom], size, is_smooth }) {
    const context = newCanvas(...size);
    context.imageSmoothingEnabled = is_smooth;
    context.imageSmoothingQuality = "high";
    const [across, down] = [size[0] / (right - left), size[1] / (bottom - top)];
    context.drawImage(image, -left * across, -top * down, width * across, height * down);
    return context.getImageData(0, 0, ...size);
  }

  let rows = [""];
  engine.answers.pixels = (part) => inHex(scaled(part).data);
  /** @param {Omit<Part, "size"> & {rows: string[], side: number, tones: Tones}} subject */
  engine.answers.art = (subject) => {
    rows = subject.rows;
    const zoom = subject.side / Math.max(rows[0].length, rows.length);
    const [across, down] = [rows[0].length, rows.length].map((dots) => Math.round(dots * zoom));
    const part = scaled({ ...subject, size: [across, down] });
    return inBothInks(part, rows, subject.tones).map(inPieces);
  };
  return { ...await engine.call("bridge.pictures", "read_subject", width, height), rows };
}

/**
 * @param {ImageData} picture the part that the subject fills
 * @param {string[]} rows the subject, as # and dots
 * @param {Tones} tones
 * @returns {string[]} two data URIs
 */
function inBothInks({ data, width, height }, rows, tones) {
  const stencil = newCanvas(width, height);
  stencil.drawImage(drawnRows(rows).canvas, 0, 0, width, height);
  const cover = stencil.getImageData(0, 0, width, height).data;
  const onWhite = data.map((value, at) => 255 - (255 - value) * data[at | 3] / 255);
  const [pale, shade] = [new ImageData(width, height), new ImageData(width, height)];
  for (let at = 0; at < data.length; at += 4) {
    const inside = tones.edge[cover[at + 3]] / 255;
    if (!inside) continue;
    const grey = greyAt(onWhite, at);
    for (let one = at; one < at + 3; one++) pale.data[one] = tones.channel[onWhite[one]];
    pale.data[at + 3] = inside * tones.colour[grey];
    shade.data[at + 3] = inside * tones.fill[grey];
  }
  return [pale, shade].map((art) => {
    stencil.putImageData(art, 0, 0);
    return stencil.canvas.toDataURL();
  });
}
