// The choices that change how a maze is drawn, and not the maze.

import { byId, element, input } from "../../shared/dom.js";
import { language, say, usesLetter } from "../../shared/language.js";
import { ownAddress } from "../../shared/links.js";
import { engine } from "../engine.js";
import { followStory } from "../story/story.js";
import { controlsOf, isUsual, setValue, valueOf } from "./controls.js";
import * as picker from "./picker.js";

/** @typedef {Record<string, unknown>} Looks by their keys, as the engine takes them */

/** Each look but the walls' style, which follows the bridges, and so is the picker's. */
const controls = controlsOf("look");

/** Until the user ticks or clears the QR code's box, it only shows what the sheet has. */
let isCodeChosen = false;
input("qr").addEventListener("input", () => isCodeChosen = true);

const pairs = byId("pair", HTMLSelectElement);
/** Whether the photo in its field could be read, and so shows in the walls. */
export let hasPhoto = false;

// Before anything is drawn in the new theme.
controls.get("theme")?.addEventListener("input", () => pairs.value = "");

if (usesLetter()) {
  for (const paper of byId("paper-size", HTMLSelectElement).options) {
    paper.defaultSelected = paper.value === "letter";
  }
}

/** @param {() => void} action */
export function onLookChange(action) {
  for (const control of controls.values()) control.addEventListener("input", action);
}

/** @param {boolean} isOn */
export function usePhoto(isOn) {
  hasPhoto = isOn;
  element("no-photo").hidden = !input("photo").files?.length;
  element("styles").hidden = isOn; // A photo decides how the walls are drawn.
}

/** @returns {Looks} */
export function chosenLooks() {
  const values = [...controls].map(([key, control]) => [
    key,
    valueOf(control).replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ") || null,
  ]);
  const qr = isCodeChosen ? input("qr").checked : null;
  const walls = hasPhoto ? { photo: true } : { style: picker.style() };
  const address = ownAddress();
  return { ...Object.fromEntries(values), ...walls, qr, address, language: sheetLanguage() };
}

/** The page's language, in American spelling if the browser has that. */
export function sheetLanguage() {
  return language === "en" && navigator.language === "en-US" ? "en-US" : language;
}

/** @param {import("../sheet/shown.js").View} view */
export function follow({ pairs: offered, wants_code, has_code }) {
  const chosen = pairs.value;
  pairs.replaceChildren(pairs.options[0], ...offered.map(([name, line]) => new Option(line, name)));
  setValue(pairs, chosen);
  pairs.parentElement?.toggleAttribute("hidden", offered.length === 0);
  if (!isCodeChosen) input("qr").checked = wants_code;
  say(element("qr-hint"), wants_code && !has_code ? "qr.long" : "");
}

/** What is not as usual, for the page's address. */
export function toParameters() {
  const parameters = new URLSearchParams();
  for (const [key, control] of controls) {
    if (!isUsual(control)) parameters.set(parameterOf(key), valueOf(control));
  }
  if (isCodeChosen) parameters.set("qr", input("qr").checked ? "1" : "0");
  else parameters.delete("qr");
  if (picker.style()) parameters.set("style", String(picker.style()));
  return parameters;
}

/** @param {URLSearchParams} parameters */
export async function fromParameters(parameters) {
  const [pair, theme] = [parameters.get("pair"), parameters.get("theme")];
  if (pair && await engine.call("bridge.sheets", "takes", { pair, theme })) {
    pairs.add(new Option(pair, pair));
  } else parameters.delete("pair");
  for (const [key, control] of controls) setValue(control, parameters.get(parameterOf(key)) ?? "");
  await followStory(parameters);
  isCodeChosen = parameters.has("qr");
  picker.setStyle(parameters.get("style") ?? "");
  if (input("title").value) input("title").closest("details")?.setAttribute("open", "");
}

/** @param {string} key */
function parameterOf(key) {
  return key.replaceAll("_", "-");
}
