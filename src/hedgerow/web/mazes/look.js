// The choices that change how a maze is drawn, and not the maze.

import { byId, input } from "../shared/dom.js";
import { language } from "../shared/language.js";
import { controlsOf, isUsual, setValue, valueOf } from "./controls.js";
import * as picker from "./picker.js";

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PA|DO|PR|SV|NI)\b/i;

/** Each look but the walls' style, which follows the bridges, and so is the picker's. */
const looks = controlsOf("look");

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
  return { ...Object.fromEntries(values), style: picker.style(), language };
}

/** What is not as usual, for the page's address. */
export function toParameters() {
  const look = new URLSearchParams();
  for (const [key, control] of looks) {
    if (!isUsual(control)) look.set(parameterOf(key), valueOf(control));
  }
  if (picker.style()) look.set("style", String(picker.style()));
  return look;
}

/** @param {URLSearchParams} look */
export function fromParameters(look) {
  for (const [key, control] of looks) setValue(control, look.get(parameterOf(key)) ?? "");
  picker.setStyle(look.get("style") ?? "");
  if (input("title").value) input("title").closest("details")?.setAttribute("open", "");
}

/** @param {string} key */
function parameterOf(key) {
  return key.replaceAll("_", "-");
}
