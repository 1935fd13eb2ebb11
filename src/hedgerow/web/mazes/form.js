// The fields that decide a maze, and what "Create maze" will do with them.

import { byId, complain, element, input, randomBetween } from "../shared/dom.js";
import { language, say } from "../shared/language.js";

/** @typedef {Record<string, string>} Fields */
/** @typedef {import("./main.js").View} View */

const NUMBERS = ["width", "height", "sheet", "join", "down"];
const algorithm = byId("algorithm", HTMLSelectElement);
const presets = [...element("presets").querySelectorAll("button")];

/** Whether the sheet number is the user's, and "Create maze" has yet to draw it. */
let typed = input("sheet").value !== "";
/** @type {View | undefined} */
let shown;
/** Whether it was drawn by Enter in its own field, perhaps before the size was filled in. */
let entered = false;
let pressedForTyped = false;
/** @type {Record<string, number>} For each field, the count of all edits at its latest one. */
const lastEdit = {};
let edits = 0;

/**
 * Fills in the default size and a new sheet number, and returns them.
 * @param {() => void} redraw called when a choice should show at once
 * @returns {Fields}
 */
export function startForm(redraw) {
  for (const preset of presets) {
    preset.addEventListener("click", () => {
      input("width").value = preset.dataset.width ?? "";
      input("height").value = preset.dataset.height ?? "";
      lastEdit.width = lastEdit.height = ++edits;
      redraw();
    });
  }
  for (const name of NUMBERS) {
    input(name).addEventListener("input", () => {
      lastEdit[name] = ++edits;
      typed = name === "sheet" ? input(name).value.trim() !== "" : typed || entered;
      entered = false;
      complain(name, "");
      refresh();
    });
  }
  for (const control of [algorithm, input("join"), input("down")]) {
    control.addEventListener("change", () => {
      lastEdit[control.id] = ++edits;
      redraw();
    });
  }
  const { width = "", height = "" } = presets.find(isPressed)?.dataset ?? {};
  const first = { width, height, sheet: newSheet() };
  for (const [name, value] of Object.entries(first)) input(name).value ||= value;
  return first;
}

/**
 * Whether a press of "Create maze" asks for a new sheet number. Enter in the number's own field
 * does not, and nor does the second half of a double click.
 * @param {MouseEvent} press
 */
export function wantsAnother(press) {
  const again = press.detail > 1 && pressedForTyped;
  pressedForTyped = typed || again;
  entered = press.detail === 0 && document.activeElement === input("sheet");
  return !entered && !again;
}

/** Whether the fields ask for something other than the maze on screen. */
export function isPending() {
  return shown !== undefined &&
    ["width", "height", "sheet"].some((name) => input(name).value !== factOf(shown, name));
}

/**
 * What the fields ask for. A sheet number that the user typed always wins.
 * @param {boolean} another whether any other sheet number gives way to a new one
 * @returns {Fields}
 */
export function readForm(another) {
  const sheet = input("sheet");
  const keep = typed || (!another && sheet.value.trim() !== "");
  /** @type {Fields} */
  const fields = {
    width: input("width").value,
    height: input("height").value,
    sheet: keep ? sheet.value : newSheet(),
    algorithm: algorithm.value,
  };
  for (const name of algorithm.value === "eller" ? ["join", "down"] : []) {
    if (input(name).value.trim()) fields[name] = input(name).value;
  }
  return fields;
}

/**
 * Returns a function that puts a maze's facts into the fields. The engine takes a moment, so it
 * spares any field that the user edits between now and then.
 * @param {boolean} spent whether a typed sheet number has then been used
 * @returns {(view: View) => void}
 */
export function laterFill(spent) {
  const now = edits;
  /** @param {string} name */
  const untouched = (name) => (lastEdit[name] ?? 0) <= now;
  return (view) => {
    shown = view;
    for (const name of NUMBERS.filter(untouched)) {
      input(name).value = factOf(view, name);
      complain(name, "");
    }
    if (untouched("algorithm")) algorithm.value = view.algorithm;
    if (spent && untouched("sheet")) typed = false;
    refresh();
  };
}

/**
 * Marks the bad fields, and moves to the first.
 * @param {string[]} bad
 */
export function showBad(bad) {
  for (const name of NUMBERS) complain(name, bad.includes(name) ? `${name}.bad` : "");
  const first = input(NUMBERS.find((name) => bad.includes(name)) ?? "width");
  first.closest("details")?.setAttribute("open", "");
  first.focus();
}

/** Brings the presets and the hint into line with the fields and the maze on screen. */
export function refresh() {
  for (const preset of presets) {
    const [width, height] = [Number(preset.dataset.width), Number(preset.dataset.height)];
    const count = new Intl.NumberFormat(`${language}-u-nu-latn`).format(width * height);
    say(/** @type {HTMLElement} */ (preset.lastElementChild), "cells", { count });
    if (shown) {
      preset.setAttribute("aria-pressed", String(shown.width === width && shown.height === height));
    }
  }
  const plain = algorithm.selectedIndex === 0;
  const resized = isPending() && input("sheet").value.trim() !== "";
  const key = typed ? (plain ? "typed" : "typed.method") : resized ? "resized" : "new";
  say(element("next"), `next.${key}`);
  element("next").classList.toggle("pending", key !== "new");
  input("sheet").classList.toggle("typed", typed);
  element("chances").hidden = algorithm.value !== "eller";
}

/**
 * @param {View | undefined} view
 * @param {string} name
 */
function factOf(view, name) {
  return String(view?.[/** @type {keyof View} */ (name)]);
}

/** @param {Element} button */
function isPressed(button) {
  return button.getAttribute("aria-pressed") === "true";
}

/** Six digits are few enough to copy from paper. */
function newSheet() {
  let sheet;
  do sheet = randomBetween(100_000, 999_999); while (sheet === shown?.sheet);
  return String(sheet);
}
