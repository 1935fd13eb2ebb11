// The choices that change how a maze is drawn, and not the maze.

import { byId, element, input } from "../shared/dom.js";
import { language, say } from "../shared/language.js";
import { controlsOf, isUsual, setValue, valueOf } from "./controls.js";
import * as picker from "./picker.js";

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PA|DO|PR|SV|NI)\b/i;

/** Each look but the walls' style, which follows the bridges, and so is the picker's. */
const looks = controlsOf("look");

/** Until the user ticks or clears the QR code's box, it only shows what the sheet has. */
let isCodeChosen = false;
input("qr").addEventListener("input", () => isCodeChosen = true);

if (LETTER_COUNTRIES.test(navigator.language)) {
  for (const paper of byId("paper-size", HTMLSelectElement).options) {
    paper.defaultSelected = paper.value === "letter";
  }
}

/** @param {() => void} action */
export function onLookChange(action) {
  for (const control of looks.values()) control.addEventListener("input", action);
}

/** As the engine takes it. */
export function style() {
  const values = [...looks].map(([key, control]) => [
    key,
    valueOf(control).replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ") || null,
  ]);
  const qr = isCodeChosen ? input("qr").checked : null;
  return { ...Object.fromEntries(values), qr, style: picker.style(), language };
}

/**
 * The style for one maze's sheet, with the modules of its QR code if it has one.
 * @param {import("../shared/engine.js").Engine} engine
 * @param {string} recipe
 * @param {Record<string, unknown>} look
 * @returns {Promise<Record<string, unknown>>}
 */
export async function sheetStyle(engine, recipe, look = style()) {
  // Only an outline's cells can be too long for the caption, and so bring a code unasked.
  if (!(look.qr ?? /\/(mask|picture)=/.test(recipe))) return look;
  return (await import("./qr.js")).withCode(engine, recipe, look);
}

/** @param {Record<string, unknown>} look the style of the sheet on screen */
export function followCode(look) {
  if (!isCodeChosen) input("qr").checked = "code" in look;
  say(element("qr-hint"), look.qr && !look.code ? "qr.long" : "");
}

/** What is not as usual, for the page's address. */
export function toParameters() {
  const look = new URLSearchParams();
  for (const [key, control] of looks) {
    if (!isUsual(control)) look.set(parameterOf(key), valueOf(control));
  }
  if (isCodeChosen) look.set("qr", input("qr").checked ? "1" : "0");
  else look.delete("qr");
  if (picker.style()) look.set("style", String(picker.style()));
  return look;
}

/** @param {URLSearchParams} look */
export function fromParameters(look) {
  for (const [key, control] of looks) setValue(control, look.get(parameterOf(key)) ?? "");
  isCodeChosen = look.has("qr");
  picker.setStyle(look.get("style") ?? "");
  if (input("title").value) input("title").closest("details")?.setAttribute("open", "");
}

/** @param {string} key */
function parameterOf(key) {
  return key.replaceAll("_", "-");
}
