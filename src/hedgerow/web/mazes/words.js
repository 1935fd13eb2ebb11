// Draws the lines of a word as rows of # and dots, from which the engine makes an outline or art.

import { newCanvas } from "../paper/images.js";
import { rowsOf } from "./dots.js";

/**
 * @typedef {import("../shared/engine.js").Engine} Engine
 * @typedef {{groups: string[][], rtl: boolean, em: number}} Order see bridge/words.py
 */

const FONT = "Hedgerow Outline";

/** @type {Promise<FontFace> | undefined} */
let font;

/**
 * Draws a word as the form would have it set, and offers it to the engine as an outline.
 * @param {Engine} engine
 * @param {string} word
 * @param {Record<string, string>} fields
 * @returns {Promise<string>} what is wrong, if anything
 */
export async function offerWord(engine, word, fields) {
  /** @type {Order | {problem: string}} */
  const order = await engine.call("bridge.words", "for_outline", word, fields);
  if ("problem" in order) return order.problem;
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
function drawAll({ groups, rtl, em }) {
  return Promise.all(groups.map((lines) => drawWord(lines, rtl, em)));
}

/**
 * A letter that the font lacks comes from the device's own fonts.
 * @param {string[]} lines
 * @param {boolean} rtl
 * @param {number} em the letters' size, in dots
 */
async function drawWord(lines, rtl, em) {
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
  return rowsOf(context, (pixels, at) => pixels[at + 3] >= 128);
}
