// The choices that change how a maze is drawn, and not the maze.

import { byId, element, input } from "../../shared/dom.js";
import { language, say, usesLetter } from "../../shared/language.js";
import { controlsOf, isUsual, setValue, valueOf } from "./controls.js";
import * as picker from "./picker.js";

/** Each look but the walls' style, which follows the bridges, and so is the picker's. */
const looks = controlsOf("look");

/** Until the user ticks or clears the QR code's box, it only shows what the sheet has. */
let isCodeChosen = false;
input("qr").addEventListener("input", () => isCodeChosen = true);

const pairs = byId("pair", HTMLSelectElement);
/** Whether the engine holds a photo that is to show in the walls. */
let isPhotoOn = false;

// Before anything is drawn in the new theme.
looks.get("theme")?.addEventListener("input", () => pairs.value = "");

if (usesLetter()) {
  for (const paper of byId("paper-size", HTMLSelectElement).options) {
    paper.defaultSelected = paper.value === "letter";
  }
}

/** @param {() => void} action */
export function onLookChange(action) {
  for (const control of looks.values()) control.addEventListener("input", action);
}

export function hasPhoto() {
  return isPhotoOn;
}

/** @param {boolean} isOn */
export function usePhoto(isOn) {
  isPhotoOn = isOn;
  element("no-photo").hidden = !input("photo").files?.length;
  element("styles").hidden = isOn; // A photo decides how the walls are drawn.
}

/** @returns {Record<string, unknown>} as the engine takes it */
export function style() {
  const values = [...looks].map(([key, control]) => [
    key,
    valueOf(control).replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ") || null,
  ]);
  const qr = isCodeChosen ? input("qr").checked : null;
  const walls = isPhotoOn ? { photo: true } : { style: picker.style() };
  return { ...Object.fromEntries(values), ...walls, qr, language };
}

/**
 * The style for one maze's sheet, with the modules of its QR code if it has one. If the maze has a
 * word, the engine gets its letters.
 * @param {import("../../shared/engine.js").Engine} engine
 * @param {string} recipe
 * @param {Record<string, unknown>} look
 * @returns {Promise<Record<string, unknown>>}
 */
export async function sheetStyle(engine, recipe, look = style()) {
  if (recipe.includes("/text=")) {
    await import("../outlines/words.js").then(({ giveLetters }) => giveLetters(engine, recipe))
      .catch(
        (error) => {
          if (!recipe.includes("/mask=")) throw error; // An outline can do without its colours.
        },
      );
  }
  // The sheet of a name or a picture has a code unasked.
  if (!(look.qr ?? /\/(text|mask|picture)=/.test(recipe))) return look;
  return (await import("../sheet/qr.js")).withCode(engine, recipe, look);
}

/**
 * @param {Record<string, unknown>} look the style of the sheet on screen
 * @param {string[][]} offered the name and the line of each pair of its theme
 */
export function follow(look, offered) {
  const chosen = pairs.value;
  pairs.replaceChildren(pairs.options[0], ...offered.map(([name, line]) => new Option(line, name)));
  setValue(pairs, chosen);
  pairs.parentElement?.toggleAttribute("hidden", offered.length === 0);
  if (!isCodeChosen) input("qr").checked = "code" in look;
  say(element("qr-hint"), !String(look.code) && "code" in look ? "qr.long" : "");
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

/**
 * @param {URLSearchParams} look
 * @param {import("../../shared/engine.js").Engine} engine
 */
export async function fromParameters(look, engine) {
  const [pair, theme] = [look.get("pair"), look.get("theme")];
  if (pair && await engine.call("bridge.sheets", "takes", { pair, theme })) {
    pairs.add(new Option(pair, pair));
  } else look.delete("pair");
  for (const [key, control] of looks) setValue(control, look.get(parameterOf(key)) ?? "");
  isCodeChosen = look.has("qr");
  picker.setStyle(look.get("style") ?? "");
  if (input("title").value) input("title").closest("details")?.setAttribute("open", "");
}

/** @param {string} key */
function parameterOf(key) {
  return key.replaceAll("_", "-");
}
