// Draws the lines of a word as rows of # and dots, from which the engine makes an outline or art.

import { fetchFile, importFile } from "../../shared/fetching.js";
import { addressOf } from "../../shared/site.js";
import { newCanvas } from "../../paper/images.js";
import { pixelsOf, rowsOf } from "../../paper/dots.js";

/** @typedef {{groups: string[][], rtl: boolean, em: number, svgs: string[]}} Order */

const FONT = "Hedgerow Outline";

/** @type {Promise<FontFace> | undefined} */
let font;
/** @type {Promise<typeof import("@resvg/resvg-wasm")> | undefined} */
let painter;

/** @param {Order} order */
export function draw({ groups, rtl, em, svgs }) {
  if (svgs.length) return Promise.all(svgs.map(paint));
  return Promise.all(groups.map((lines) => drawByBrowser(lines, rtl, em)));
}

/**
 * As the command does it, so both get the same dots.
 * @param {string} svg
 */
async function paint(svg) {
  const { Resvg } = await (painter ??= loadPainter());
  const drawing = new Resvg(svg);
  const image = drawing.render();
  const { width, height, pixels: data } = image;
  image.free();
  drawing.free();
  return rowsOf({ data, width, height }, (data, at) => data[at] < 128);
}

async function loadPainter() {
  try {
    const resvg = await importFile("vendor/resvg.mjs");
    await resvg.initWasm(fetchFile("vendor/resvg.wasm"));
    return resvg;
  } catch (error) {
    painter = undefined;
    throw error;
  }
}

/**
 * A letter that the font lacks comes from the device's own fonts.
 * @param {string[]} lines
 * @param {boolean} rtl
 * @param {number} em the letters' size, in dots
 */
async function drawByBrowser(lines, rtl, em) {
  const address = addressOf("vendor/DejaVuSans-Bold.ttf");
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
  return rowsOf(pixelsOf(context), (data, at) => data[at + 3] >= 128);
}
