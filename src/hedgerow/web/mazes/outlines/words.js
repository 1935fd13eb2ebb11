// Draws the lines of a word as rows of # and dots, from which the engine makes an outline or art.

import { newCanvas } from "../../paper/images.js";
import { rowsOf } from "./dots.js";

/**
 * @typedef {import("../../shared/engine.js").Engine} Engine
 * @typedef {{groups: string[][], rtl: boolean, em: number, svgs: string[]}} Order see
 *   bridge/words.py
 */

const FONT = "Hedgerow Outline";

/** @type {Promise<FontFace> | undefined} */
let font;
/** @type {Promise<typeof import("@resvg/resvg-wasm")> | undefined} */
let painter;
/** A failed import is remembered, so the next try is at another address. */
let failures = 0;

/**
 * Draws a word as the form would have it set, and offers it to the engine as an outline.
 * @param {Engine} engine
 * @param {string} word
 * @param {Record<string, string>} fields
 * @param {boolean} isByBrowser whether to leave it to the browser, which drew the outlines of the
 *   sheets that the page printed up to release 1.1.0
 * @returns {Promise<string>} what is wrong, if anything
 */
export async function offerWord(engine, word, fields, isByBrowser = false) {
  /** @type {Order | {problem: string}} */
  const order = await engine.call("bridge.words", "for_outline", word, fields);
  if ("problem" in order) return order.problem;
  if (isByBrowser) order.svgs = [];
  return engine.call("bridge.words", "offer_word", word, await drawAll(order), order.em);
}

/**
 * Draws the letters that lie in colour behind a maze, unless the engine has them.
 * @param {Engine} engine
 * @param {string} recipe
 */
export async function giveLetters(engine, recipe) {
  /** @type {Order | null} */
  const order = await engine.call("bridge.words", "for_art", recipe);
  if (order) await engine.call("bridge.words", "letter", recipe, await drawAll(order));
}

/** @param {Order} order */
function drawAll({ groups, rtl, em, svgs }) {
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
  const { width, height, pixels } = image;
  image.free();
  drawing.free();
  return Array.from({ length: height }, (_, y) => {
    let row = "";
    for (let x = 0; x < width; x++) row += pixels[4 * (y * width + x)] < 128 ? "#" : ".";
    return row.slice(0, row.lastIndexOf("#") + 1);
  });
}

async function loadPainter() {
  try {
    const resvg = await import(`../../vendor/resvg.mjs?${failures}`);
    await resvg.initWasm(fetch(new URL("../../vendor/resvg.wasm", import.meta.url)));
    return resvg;
  } catch (error) {
    painter = undefined;
    failures++;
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
  const address = new URL("../../vendor/DejaVuSans-Bold.ttf", import.meta.url);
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
  return rowsOf(context, (pixels, at) => pixels[at + 3] >= 128);
}
