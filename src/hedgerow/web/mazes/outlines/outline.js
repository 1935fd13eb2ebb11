// Keeps the engine's outline in step with the word or the picture in the picker.

import { complain, input } from "../../shared/dom.js";
import { preview } from "./silhouette.js";

/** @typedef {import("../../shared/engine.js").Engine} Engine */

/**
 * What the engine holds.
 * @type {{kind: string, source?: string | File, isDarkOnly?: boolean, rows?: string[],
 *   setting?: string, isBorrowed?: boolean}}
 */
let held = { kind: "" };

/**
 * Notes that the engine has taken its outline from a link or a file.
 * @param {string} word
 */
export function borrow(word) {
  held = { kind: word ? "word" : "picture", source: word || undefined, isBorrowed: true };
  preview([]);
}

export function heldFile() {
  return held.source instanceof File ? held.source : undefined;
}

/**
 * Gives the engine a picture, if it has the outline that was borrowed from a link or a file.
 * @param {Engine} engine
 * @param {File} file
 * @returns {Promise<"taken" | "other" | "">} "" if none was borrowed, or the file is no picture
 */
export async function tryAsFound(engine, file) {
  if (!held.isBorrowed || held.kind !== "picture") return "";
  let isRead = false;
  // A recipe does not tell whether the dark parts alone were used.
  for (const isDarkOnly of [false, true]) {
    const { problem, rows } = await offerOutline(engine, file, isDarkOnly, {});
    isRead ||= !problem;
    if (problem || !await engine.call("bridge.form", "take_as_found")) continue;
    held = { kind: "picture", source: file, isDarkOnly, rows, setting: "" };
    input("dark-only").checked = isDarkOnly;
    return "taken";
  }
  return isRead ? "other" : "";
}

/**
 * Gives the engine the chosen outline, unless it has it.
 * @param {Engine} engine
 * @param {string} kind "word" or "picture"
 * @param {Record<string, string>} fields of the form, which decide how a word is set
 * @param {boolean} resized whether a borrowed word's cells no longer fit, and it must be drawn
 * @returns {Promise<"" | "held" | "word" | "picture" | "chart">} what is new; "" if there is none
 */
export async function giveOutline(engine, kind, fields, resized) {
  const source = kind === "word" ? oneLine(input("word").value) : input("picture").files?.[0];
  const setting = kind === "word" ? settingOf(fields) : "";
  const isStale = held.isBorrowed
    ? kind === "word" && (resized || setting)
    : held.setting !== setting;
  const isDarkOnly = kind === "picture" && input("dark-only").checked;
  const isSameWay = !(source instanceof File) || held.isDarkOnly === isDarkOnly;
  const isRedrawn = held.kind === kind && held.source === source && isSameWay;
  complain(kind, source || isRedrawn ? "" : `${kind}.none`);
  preview(isRedrawn ? held.rows ?? [] : []);
  if (isRedrawn && !isStale) return "held";
  if (!source) return "";
  const { form = "", problem = "", rows = [] } = await offerOutline(
    engine,
    source,
    isDarkOnly,
    fields,
  );
  complain(kind, problem);
  if (problem) return "";
  await engine.call("bridge.form", "take_outline");
  held = { kind, source, isDarkOnly, rows, setting };
  preview(rows);
  return isRedrawn ? "held" : form;
}

/**
 * Draws a word or reads a file, and hands its dots to the engine.
 * @param {Engine} engine
 * @param {string | File} source
 * @param {boolean} isOtherWay whether a picture's dark parts are wanted and not its subject, or a
 *   word as the browser draws it and not as the command does
 * @param {Record<string, string>} fields
 * @returns {Promise<{form?: "word" | "picture" | "chart", rows?: string[], problem?: string}>}
 *   the rows are a picture's silhouette, and a problem is a text's key
 */
export async function offerOutline(engine, source, isOtherWay, fields) {
  const [{ Unusable }, { offerFile }, { offerWord }] = await Promise.all([
    import("../../paper/images.js"),
    import("./reading.js"),
    import("./words.js"),
  ]);
  const word = typeof source === "string" ? oneLine(source) : "";
  try {
    if (typeof source !== "string") return await offerFile(engine, source, isOtherWay);
    if (!word) throw new Unusable("none");
    if ([...word].length > input("word").maxLength) throw new Unusable("long");
    const problem = await offerWord(engine, word, fields, isOtherWay);
    if (problem) throw new Unusable(problem);
    return { form: "word" };
  } catch (error) {
    if (!(error instanceof Unusable)) throw error;
    return { problem: `${typeof source === "string" ? "word" : "picture"}.${error.message}` };
  }
}

/**
 * All that may decide on which lines a name is set. It is empty for a plain word.
 * @param {Record<string, string>} fields
 */
function settingOf({ lines, ages, paper, grid, weave, levels, hidden }) {
  return lines ?? (ages ? String([ages, paper, grid, weave, levels, hidden]) : "");
}

/** @param {string} text */
function oneLine(text) {
  return text.replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, " ").trim();
}
