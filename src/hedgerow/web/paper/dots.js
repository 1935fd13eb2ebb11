// A canvas's pixels in the forms that the engine reads.

import { newCanvas } from "./images.js";

const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/** @param {CanvasRenderingContext2D} context */
export function pixelsOf(context) {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

/**
 * @param {ArrayLike<number>} data
 * @param {number} at
 */
export function greyAt(data, at) {
  return Math.round(.299 * data[at] + .587 * data[at + 1] + .114 * data[at + 2]);
}

/**
 * @param {{data: ArrayLike<number>, width: number, height: number}} pixels
 * @param {(data: ArrayLike<number>, at: number) => boolean} isInside
 */
export function rowsOf({ data, width, height }, isInside) {
  return Array.from({ length: height }, (_, y) => {
    let row = "";
    for (let x = 0; x < width; x++) row += isInside(data, 4 * (y * width + x)) ? "#" : ".";
    return row.slice(0, row.lastIndexOf("#") + 1);
  });
}

/**
 * A canvas with a black pixel for each #.
 * @param {string[]} rows
 */
export function drawnRows(rows) {
  const context = newCanvas(Math.max(...rows.map((row) => row.length), 1), rows.length);
  rows.forEach((row, y) => {
    for (const run of row.matchAll(/#+/g)) context.fillRect(run.index, y, run[0].length, 1);
  });
  return context;
}

/**
 * For the engine, which reads a long string very slowly.
 * @param {string} text
 */
export function inPieces(text) {
  return text.match(/.{1,512}/g) ?? [];
}

/** @param {ArrayLike<number>} bytes */
export function inHex(bytes) {
  return inPieces(Array.from(bytes, (byte) => HEX[byte]).join(""));
}
