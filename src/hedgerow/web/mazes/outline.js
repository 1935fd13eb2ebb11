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
  const source = kind === "word"
    ? input("word").value.replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, " ").trim()
    : input("picture").files?.[0];
  const isStale = held.isBorrowed && kind === "word" && resized;
  const isRedrawn = held.kind === kind && held.source === source;
  complain(kind, "");
  if (isRedrawn && !isStale) return "held";
  if (!source) {
    say(element(`${kind}-error`), `${kind}.none`);
    return "";
  }
  const { drawWord, readOutline, Unusable } = await import("./reading.js");
  try {
    const word = typeof source === "string" ? source : "";
    const [form, dots] = typeof source === "string"
      ? [
        /** @type {const} */ ("word"),
        await drawWord(
          .../** @type {[string[], boolean]} */ (await engine.call("page_form", "lines_of", word)),
        ),
      ]
      : await readOutline(source);
    const problem = await engine.call("page_form", "take_outline", form, dots, word);
    if (problem) throw new Unusable(String(problem));
    held = { kind, source };
    return isRedrawn ? "held" : form;
  } catch (error) {
    if (!(error instanceof Unusable)) throw error;
    complain(kind, `${kind}.${error.message}`);
    return "";
  }
}
