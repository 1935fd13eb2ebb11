// Keeps the engine's outline in step with the word or the picture in the picker.

import { complain, element, input } from "../shared/dom.js";
import { say } from "../shared/language.js";

/** @typedef {import("../shared/engine.js").Engine} Engine */

/** @type {{kind: string, source?: string | File, isBorrowed?: boolean}} What the engine holds. */
let held = { kind: "" };

/**
 * Notes that the engine has taken its outline from a link or a file.
 * @param {string} word
 */
export function borrow(word) {
  held = { kind: word ? "word" : "picture", source: word || undefined, isBorrowed: true };
}

/**
 * Gives the engine the chosen outline, unless it has it.
 * @param {Engine} engine
 * @param {string} kind "word" or "picture"
 * @param {boolean} resized whether a borrowed word's cells no longer fit, and it must be drawn
 * @returns {Promise<"" | "held" | "word" | "picture" | "chart">} what is new; "" if there is none
 */
export async function giveOutline(engine, kind, resized) {
  const source = kind === "word" ? oneLine(input("word").value) : input("picture").files?.[0];
  const isStale = held.isBorrowed && kind === "word" && resized;
  const isRedrawn = held.kind === kind && held.source === source;
  complain(kind, "");
  if (isRedrawn && !isStale) return "held";
  if (!source) {
    say(element(`${kind}-error`), `${kind}.none`);
    return "";
  }
  const { form = "", problem = "" } = await offerOutline(engine, source);
  complain(kind, problem);
  if (problem) return "";
  await engine.call("bridge.form", "take_outline");
  held = { kind, source };
  return isRedrawn ? "held" : form;
}

/**
 * Draws a word or reads a file, and hands its dots to the engine.
 * @param {Engine} engine
 * @param {string | File} source
 * @returns {Promise<{form?: "word" | "picture" | "chart", problem?: string}>} a problem is a text's key
 */
export async function offerOutline(engine, source) {
  const [{ readOutline, Unusable }, { drawWord }] = await Promise.all([
    import("./reading.js"),
    import("./words.js"),
  ]);
  const word = typeof source === "string" ? oneLine(source) : "";
  try {
    /** @type {["word" | "picture" | "chart", string]} */
    let read;
    if (typeof source === "string") {
      if (!word) throw new Unusable("none");
      if ([...word].length > input("word").maxLength) throw new Unusable("long");
      /** @type {[string[], boolean]} */
      const [lines, rtl] = await engine.call("bridge.form", "lines_of", word);
      read = ["word", await drawWord(lines, rtl)];
    } else read = await readOutline(source);
    const problem = await engine.call("bridge.form", "offer_outline", ...read, word);
    if (problem) throw new Unusable(String(problem));
    return { form: read[0] };
  } catch (error) {
    if (!(error instanceof Unusable)) throw error;
    return { problem: `${typeof source === "string" ? "word" : "picture"}.${error.message}` };
  }
}

/** @param {string} text */
function oneLine(text) {
  return text.replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, " ").trim();
}
