// The size, the sheet number and the other typed numbers, and what "Create maze" will do with them.

import { byId, complain, element, goToComplaint, input, randomBetween } from "../../shared/dom.js";
import { say, t } from "../../shared/language.js";
import { applies } from "./controls.js";
import { hasPhoto } from "./looks.js";
import * as picker from "./picker.js";

/** @typedef {Record<string, string>} Fields */
/** @typedef {import("../sheet/shown.js").View} View */
/**
 * What the form asks for at one moment.
 * @typedef {object} Wish
 * @property {Fields} fields
 * @property {string} mask "word" or "picture", if the outline is one
 * @property {Fields} [task] its choices
 * @property {string} like the recipe that was found, if only its number may have changed
 * @property {(view: View) => void} fill see `laterFill`
 */

const SIZES = ["width", "height", "rings"];
/** The options that are typed. */
const SETTINGS = [...document.querySelectorAll("input[data-setting]")].map(({ id }) => id);
const NUMBERS = [...SIZES, "sheet", ...SETTINGS];
const presets = [...element("presets").querySelectorAll("button")];
const ageLists = /** @type {HTMLSelectElement[]} */ ([...document.querySelectorAll(".ages")]);
const paper = byId("paper-size", HTMLSelectElement);

const usualPreset = presets.find(isPressed) ?? presets[0];

/** The preset in force, until a size is typed. It outlasts a change of grid or outline. */
let preset = SIZES.some((name) => input(name).value) ? "" : usualPreset.value;
/** Whether the size is the user's own, and not that of a preset, a link or an outline. */
let sized = !preset;
/** @type {Fields} What decides the size in place of a preset: ages, or the photo. */
let suiting = {};
/** @type {Fields} The preset or the age that a photo has taken the place of. */
let beforePhoto = {};
/** Whether the sheet number is the user's. Then only "Another maze" replaces it. */
let typed = input("sheet").value !== "";
/** @type {View | undefined} */
let shown;
/** @type {Record<string, number>} For each field, the count of all edits at its latest one. */
const lastEdit = {};
let edits = 0;
/**
 * The recipe that came from a caption, a link or a file, and the choices that it set. While they
 * last, the next mazes differ from it in their number alone.
 * @type {{recipe: string, choices: string, isSought: boolean} | undefined}
 */
let found;

/**
 * Fills in the default size and a sheet number, and returns their recipe.
 * @param {() => void} redraw called when a choice should show at once
 * @param {string} [sheet]
 */
export function startForm(redraw, sheet = newSheet()) {
  for (const button of presets) {
    button.addEventListener("click", () => {
      resize({ size: button.value, ...button.dataset });
      redraw();
    });
  }
  for (const list of ageLists) {
    list.addEventListener("change", () => {
      if (list.value) suit({ ages: list.value });
      else resize({ size: usualPreset.value });
      refresh();
      picker.followAge(list.value);
      redraw();
    });
  }
  paper.addEventListener("change", () => (suiting.ages || picker.task) && redraw());
  element("genres").addEventListener("input", () => picker.task ? followTask(true) : followPhoto());
  element("plain").addEventListener("click", () => found = undefined, { capture: true });
  for (const name of NUMBERS) {
    input(name).addEventListener("input", () => {
      lastEdit[name] = ++edits;
      if (name === "sheet") typed = input(name).value.trim() !== "";
      if (SIZES.includes(name)) [preset, sized, suiting] = ["", true, {}];
      complain(name, "");
      refresh();
    });
  }
  for (const control of SETTINGS.map(input)) {
    control.addEventListener("change", () => {
      lastEdit[control.id] = ++edits;
      redraw();
    });
  }
  const { width = "", height = "" } = usualPreset.dataset;
  for (const [name, value] of Object.entries({ width, height, sheet })) input(name).value ||= value;
  return `${width}x${height}/${sheet}`;
}

/** @param {Record<string, string | undefined>} wanted a preset as "size", a width and a height */
export function resize({ size = "", width, height }) {
  if (!size && !width) return;
  [preset, sized, suiting] = [size, !size, {}];
  if (Number(width) && width && height) {
    [input("width").value, input("height").value] = [width, height];
  }
  for (const name of SIZES) lastEdit[name] = ++edits;
}

/** A photo brings a fine size unless one was typed, and takes that size away with it. */
export function followPhoto() {
  if (hasPhoto && !picker.hasRoads() && !picker.task && !sized) {
    if (!suiting.photo) {
      beforePhoto = suiting.ages ? suiting : { size: preset || usualPreset.value };
    }
    suit({ photo: "1" });
  } else if (suiting.photo) (beforePhoto.ages ? suit : resize)(beforePhoto);
}

/**
 * A task has a size of its own in place of the preset's, unless one is typed for it.
 * @param {boolean} hadTask
 */
export function followTask(hadTask) {
  const stays = hadTask && picker.task && (sized || preset);
  if (!isSuiting() && !stays) resize({ size: preset || usualPreset.value });
  followPhoto();
}

/** The age that decides the size, if any. */
export function age() {
  return suiting.ages ?? "";
}

/**
 * Takes up the age that a link's maze was made for.
 * @param {string | null} ages
 * @returns {boolean} false if it is none that the page offers
 */
export function resumeAge(ages) {
  if (!ages || ![...ageLists[0].options].some(({ value }) => value === ages)) return false;
  suit({ ages });
  for (const button of presets) button.setAttribute("aria-pressed", "false");
  refresh();
  return true;
}

/** @param {Fields} wanted */
function suit(wanted) {
  [preset, sized, suiting] = ["", false, wanted];
  for (const name of SIZES) lastEdit[name] = ++edits;
}

function isSuiting() {
  return Object.keys(suiting).length > 0;
}

/** Whether nothing is typed, so that "Create maze" can only mean another one. */
export function isUntouched() {
  return !typed && !isPending();
}

/** Puts a new sheet number into its field. */
export function pickAnother() {
  input("sheet").value = newSheet();
  lastEdit.sheet = ++edits;
  typed = false;
}

/**
 * A word or a picture has proportions of its own. When one comes or goes, a size gives way to the
 * usual one unless the user typed it.
 * @param {Fields} fields
 */
export function dropSize(fields) {
  for (const name of sized ? [] : SIZES) delete fields[name];
}

/** Whether the fields ask for another size than that of the maze on screen. */
export function isResized() {
  return SIZES.some(isChanged);
}

/** Whether the fields ask for something other than the maze on screen. */
export function isPending() {
  return shown !== undefined && NUMBERS.some(isChanged);
}

/** What is typed into the fields. */
export function numbers() {
  return JSON.stringify(NUMBERS.map((name) => input(name).value));
}

/** @param {() => void} action called for each key typed into a field */
export function onTyping(action) {
  for (const name of NUMBERS) input(name).addEventListener("input", action);
}

/** @param {string} name */
function isChanged(name) {
  return input(name).value !== factOf(shown, name);
}

/** @param {string} recipe */
function kindOf(recipe) {
  return recipe.replace(/\/\d+/, "");
}

/**
 * Notes that the choices have been set to those of the maze on screen.
 * @param {string} recipe
 * @param {boolean} isSought whether the user asked for this very sheet, whose number then stays
 */
export function noteFound(recipe, isSought) {
  found = { recipe, choices: choices(), isSought };
  typed ||= isSought;
  refresh();
}

/** All that decides a maze and is no typed number. */
function choices() {
  const size = isSuiting() || picker.task ? [suiting, preset, paper.value] : preset;
  return JSON.stringify([picker.read(), picker.outline(), input("word").value, size, picker.task]);
}

/**
 * What the fields ask for. An empty sheet number gets a new one.
 * @returns {Wish}
 */
export function wish() {
  if (!input("sheet").value.trim()) pickAnother();
  /** @type {Fields} */
  const fields = { ...picker.read(), sheet: input("sheet").value };
  const inRings = shown?.is_round && fields.grid === shown.options.grid;
  const sizes = inRings ? ["rings"] : ["width", "height"];
  if (isSuiting() || preset && picker.task) Object.assign(fields, suiting, { paper: paper.value });
  else if (preset) fields.size = preset;
  else for (const name of sizes) fields[name] = input(name).value;
  for (const name of SETTINGS.filter((name) => applies(input(name)))) {
    if (input(name).value.trim()) fields[name] = input(name).value;
  }
  // No number varies a programmer's own walls, so another one asks for an ordinary maze.
  const fixed = [...SIZES, ...SETTINGS, ...shown?.options.walls ? ["sheet"] : []];
  const isAlike = found?.choices === choices() && !fixed.some(isChanged);
  const like = isAlike && found?.recipe || "";
  const mask = picker.isMasked() ? picker.outline() : "";
  return { fields, mask, task: picker.task, like, fill: laterFill() };
}

/**
 * Returns a function that puts a maze's facts into the fields. The engine takes a moment, so it
 * spares any field that the user edits between now and then.
 * @returns {(view: View, isAdopted?: boolean) => void} told if the maze is from a link or a file
 */
export function laterFill() {
  const now = edits;
  /** @param {string} name */
  const untouched = (name) => (lastEdit[name] ?? 0) <= now;
  return (view, isAdopted = false) => {
    sized &&= !isAdopted;
    if (isAdopted && SIZES.every(untouched)) suiting = {};
    shown = view;
    if (found && kindOf(found.recipe) !== kindOf(view.recipe)) found = undefined;
    typed &&= !(isAdopted && untouched("sheet"));
    for (const name of NUMBERS.filter(untouched)) {
      // Setting the same value would still move the caret of one who is about to type.
      if (input(name).value !== factOf(view, name)) input(name).value = factOf(view, name);
      complain(name, "");
    }
    const hasTask = view.options.task || view.options.questions;
    if (SIZES.every(untouched) && !isSuiting() && (isAdopted || !hasTask)) {
      const fitting = presets.filter((_, at) =>
        String(view.presets[at]) === `${view.width},${view.height}`
      );
      preset = (fitting.find((button) => button.value === preset) ?? fitting[0])?.value ?? "";
    }
    for (const button of presets) {
      button.setAttribute("aria-pressed", String(button.value === preset));
    }
    refresh();
  };
}

/**
 * Marks the bad fields, and moves to the first.
 * @param {string[]} bad
 * @param {{low: number, high: number}} limits of a side
 */
export function showBad(bad, limits) {
  const names = [...NUMBERS, "ends"];
  for (const name of names) complain(name, bad.includes(name) ? `${name}.bad` : "", limits);
  goToComplaint("#create, #picker, #method");
}

/** Brings the presets, the size fields and the hint into line with the maze on screen. */
export function refresh() {
  const { shape, mask, text, scene } = shown?.options ?? {};
  for (const list of ageLists) {
    list.value = suiting.ages ?? "";
    list.classList.toggle("chosen", list.value !== "");
  }
  const isRound = shown?.is_round ?? false;
  for (const name of SIZES) {
    input(name).parentElement?.toggleAttribute("hidden", (name === "rings") !== isRound);
  }
  presets.forEach((button, at) => {
    const [width, height] = shown?.presets[at] ??
      [button.dataset.width, button.dataset.height].map(Number);
    Object.assign(button.dataset, { width, height });
    const [, size, note] = /** @type {HTMLElement[]} */ ([...button.children]);
    size.textContent = !width ? "\u00a0" : isRound ? `Ø ${width}` : `${width} × ${height}`;
    // The first Intl.NumberFormat takes longer to make than all the rest of the page's start.
    const count = String(isRound ? width / 2 : width * height)
      .replace(/\B(?=\d{3}$)/, t("thousands"));
    const kind = shape || mask || text ? "outlined" : scene ? "roads.size" : "cells";
    say(note, isRound ? "rings.count" : kind, { count });
  });
  const plain = Object.keys(picker.read()).length === 0 && !mask;
  const resized = shown && isResized();
  const isSought = found?.isSought && found.recipe === shown?.recipe && !isPending();
  const whenTyped = isSought ? "found" : plain ? "typed" : "typed.method";
  const key = typed ? whenTyped : resized ? "resized" : "new";
  const aged = key === "new" && suiting.ages && (shown?.has_roads ? "aged.roads" : "aged");
  const own = shown?.options.walls && !isPending() && "own";
  say(element("next"), `next.${own || aged || key}`, { paper: paper.selectedOptions[0].text });
  element("next").classList.toggle("pending", key !== "new");
  input("sheet").classList.toggle("typed", typed);
}

/**
 * @param {View | undefined} view
 * @param {string} name
 */
function factOf(view, name) {
  return view?.values[name] ?? String(view?.[/** @type {keyof View} */ (name)]);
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
