// Draws the lines of a word as rows of # and dots, from which the engine makes an outline.

import { newCanvas, rowsOf } from "./dots.js";

const FONT = "Hedgerow Outline";

/** @type {Promise<FontFace> | undefined} */
let font;

/**
 * A letter that the font lacks comes from the device's own fonts.
 * @param {string[]} lines
 * @param {boolean} rtl
 * @param {number} em the letters' size, in dots
 */
export async function drawWord(lines, rtl, em = Number(document.body.dataset.em)) {
  const address = new URL("../vendor/DejaVuSans-Bold.ttf", import.meta.url);
  font ??= new FontFace(FONT, `url("${address}")`, { weight: "bold" }).load();
  font.catch(() => font = undefined);
  document.fonts.add(await font);
  const width = (Math.max(...lines.map((line) => line.length)) + 2) * 2 * em;
  const context = newCanvas(width, (lines.length + 2) * 2 * em);
  Object.assign(context, {
    font: `bold ${em}px "${FONT}", sans-serif`,
    direction: rtl ? "rtl" : "ltr",
    textAlign: "center",
    lineWidth: em / 32,
    lineJoin: "round",
  });
  lines.forEach((line, index) => {
    context.fillText(line, width / 2, em * (2 + 1.15 * index));
    context.strokeText(line, width / 2, em * (2 + 1.15 * index));
  });
  return rowsOf(context, (pixels, at) => pixels[at + 3] >= 128).join("\n");
}
