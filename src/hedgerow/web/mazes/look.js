// The choices that change how a maze is drawn, and not the maze.

import { byId, input } from "../shared/dom.js";
import { language } from "../shared/language.js";
import * as picker from "./picker.js";

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PA|DO|PR|SV|NI)\b/i;
const BOXES = ["name-line", "heat-map"];

const paper = byId("paper-size", HTMLSelectElement);
const usualPaper = LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4";
paper.value = usualPaper;

/** As the engine takes it. */
export function style() {
  return {
    title: input("title").value.replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]/gu, " "),
    name_line: input("name-line").checked,
    heat_map: input("heat-map").checked,
    style: picker.style(),
    language,
    paper: paper.value,
  };
}

/** What is not as usual, for the page's address. */
export function toParameters() {
  const look = new URLSearchParams();
  if (input("title").value) look.set("title", input("title").value);
  for (const id of BOXES) if (input(id).checked) look.set(id, "1");
  if (picker.style()) look.set("style", String(picker.style()));
  if (paper.value !== usualPaper) look.set("paper", paper.value);
  return look;
}

/** @param {URLSearchParams} look */
export function fromParameters(look) {
  const title = input("title");
  title.value = [...look.get("title") ?? ""].slice(0, title.maxLength).join("");
  for (const id of BOXES) input(id).checked = look.get(id) === "1";
  picker.setStyle(look.get("style") ?? "");
  paper.value = look.get("paper") ?? "";
  paper.value ||= usualPaper;
  if (title.value) title.closest("details")?.setAttribute("open", "");
}
