// Has the engine make an outline of the word or the picture in the picker, once for each.

import { byId, complain, input } from "../../shared/dom.js";
import { engine } from "../engine.js";
import { drawnRows } from "../../paper/dots.js";
import { readFile } from "./reading.js";

/**
 * The engine keeps an outline under its `number`, and each call says which it is to use.
 * @typedef {{number: number, is_chart: boolean, rows?: string[]}} Outline the rows are a picture's
 *   silhouette, as # and dots
 * @typedef {Outline | {problem: string}} Reading
 */

/**
 * The latest outline, and what it was made of. One that is borrowed came with a link or a file.
 * @type {{number: number, kind: string, source?: string | File, isDarkOnly?: boolean,
 *   rows?: string[], isBorrowed?: boolean}}
 */
export let latest = { number: 0, kind: "" };

/**
 * @param {number} number of the outline that came with a maze, or 0 if its word lies behind it
 * @param {string} word
 */
export function borrow(number, word) {
  latest = { number, kind: word ? "word" : "picture", source: word || undefined, isBorrowed: true };
  showSilhouette([]);
}

/**
 * Puts a picture in the place of the borrowed outline, if it gives the same cells.
 * @param {File} file
 * @returns {Promise<"taken" | "other" | "">} "" if none was borrowed, or the file is no picture
 */
export async function tryAsFound(file) {
  if (!latest.isBorrowed || latest.kind !== "picture") return "";
  let isRead = false;
  // A recipe does not tell whether the dark parts alone were used.
  for (const isDarkOnly of [false, true]) {
    const read = await readOutline(file, isDarkOnly, {});
    if ("problem" in read) continue;
    isRead = true;
    if (!await engine.call("bridge.pictures", "stands_for", read.number, latest.number)) continue;
    latest = { ...read, kind: "picture", source: file, isDarkOnly };
    input("dark-only").checked = isDarkOnly;
    return "taken";
  }
  return isRead ? "other" : "";
}

/**
 * Makes the chosen outline the `latest`, unless it is.
 * @param {string} kind "word" or "picture"
 * @param {Record<string, string>} fields of the form, which decide how a word is set
 * @param {boolean} isResized whether a borrowed word's cells no longer fit, and it must be drawn
 * @returns {Promise<"" | "same" | "new" | "chart">} "" if there is none, and its field says why
 */
export async function updateOutline(kind, fields, isResized) {
  const source = kind === "word" ? oneLine(input("word").value) : input("picture").files?.[0];
  const isDarkOnly = kind === "picture" && input("dark-only").checked;
  const isSameWay = !(source instanceof File) || latest.isDarkOnly === isDarkOnly;
  const isSame = latest.kind === kind && latest.source === source && isSameWay;
  complain(kind, source || isSame ? "" : `${kind}.none`);
  showSilhouette(isSame ? latest.rows ?? [] : []);
  if (isSame && kind === "picture") return "same";
  if (!source) return "";
  const mayServe = isSame && !(latest.isBorrowed && isResized);
  const read = await readOutline(source, isDarkOnly, fields, mayServe ? latest.number : 0);
  complain(kind, "problem" in read ? read.problem : "");
  if ("problem" in read) return "";
  if (read.number !== latest.number) latest = { ...read, kind, source, isDarkOnly };
  showSilhouette(read.rows ?? []);
  return isSame ? "same" : read.is_chart ? "chart" : "new";
}

/**
 * @param {string | File} source
 * @param {boolean} isOtherWay whether a picture's dark parts are wanted and not its subject, or a
 *   word as the browser draws it and not as the command does
 * @param {Record<string, string>} fields
 * @param {number} [number] of an outline of the same word, which the engine may give back
 * @returns {Promise<Reading>} a problem is a text's key
 */
export async function readOutline(source, isOtherWay, fields, number = 0) {
  const [kind, text] = source instanceof File ? ["picture", ""] : ["word", oneLine(source)];
  if (kind === "word" && !text) return { problem: "word.none" };
  if ([...text].length > input("word").maxLength) return { problem: "word.long" };
  /** @type {Reading} */
  const read = source instanceof File
    ? await readFile(source, isOtherWay)
    : await engine.call("bridge.words", "read_word", text, fields, isOtherWay, number);
  return "problem" in read ? { problem: `${kind}.${read.problem}` } : read;
}

/** @param {string[]} rows with no # in them, nothing shows */
function showSilhouette(rows) {
  const image = byId("silhouette", HTMLImageElement);
  const used = rows.flatMap((row, y) => row.includes("#") ? [y] : []);
  image.hidden = used.length === 0;
  if (image.hidden) return;
  const left = Math.min(...used.map((y) => rows[y].indexOf("#")));
  const cropped = rows.slice(used[0], used[used.length - 1] + 1).map((row) => row.slice(left));
  image.src = drawnRows(cropped).canvas.toDataURL();
}

/** @param {string} text */
function oneLine(text) {
  return text.replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, " ").trim();
}
