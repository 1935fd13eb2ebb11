// The controls: each shows a value of the state, and turns what is done to it into an edit.

import { byId, element, input, onClick } from "../shared/dom.js";
import { language, say } from "../shared/language.js";
import { fresh, isInColour, newSheet, USUAL_THEME, withOtherKind, withValue } from "./edits.js";
import { canRedo, change, follow, state } from "./state.js";

const PAUSE = 1500; // In milliseconds. Letters that come sooner are undone together.

/** The id of each is a key of the spec. */
export const controls = [...document.querySelectorAll("[data-key]")].map(({ id }) => element(id));
const ages = ["youngest", "oldest"].map((id) => byId(id, HTMLSelectElement));
let typedAt = -Infinity;
/** @type {Promise<void> | undefined} The loading of the panel of tasks. */
let tasks;

export function startForm() {
  for (const control of controls) {
    control.addEventListener("input", (event) => edit(control, event));
  }
  for (const list of ages) {
    list.addEventListener("input", () => {
      const other = ages[1 - ages.indexOf(list)];
      if (!other.value || ages[0].selectedIndex > ages[1].selectedIndex) other.value = list.value;
      const range = [...new Set(ages.map(({ value }) => value))].join("-");
      change(withValue(state, "ages", range), list.id);
    });
  }
  for (const kind of ["book", "pack"]) {
    onClick(`as-${kind}`, () => {
      if (Boolean(state.spec.pack) !== (kind === "pack")) change(withOtherKind(state), "kind");
    });
  }
  onClick("another", () => change(withValue(state, "sheet", newSheet()), "another"));
  onClick("fresh", () => change(fresh(), "fresh"));
  onClick("translate", () => change(withValue(state, "language", language), "language"));
  element("task").addEventListener("toggle", () => {
    tasks ??= import("./task.js").then(({ startTask }) => startTask()).catch((error) => {
      tasks = undefined;
      console.error(error);
      say(element("notice"), "trouble");
    });
  });
  follow(showForm);
  showForm();
}

export function showForm() {
  const { spec } = state;
  for (const control of controls) {
    const value = control.id === "colour" ? isInColour(spec) : spec[control.id] ?? "";
    // What she is typing stays as it is, with the space at its end.
    if (valueOf(control) !== value) setValue(control, value);
  }
  const [youngest, oldest = youngest] = String(spec.ages ?? "").replace("+", "-adult").split("-");
  [ages[0].value, ages[1].value] = [youngest, oldest];
  const kind = spec.pack ? "pack" : "book";
  for (const part of document.querySelectorAll("[data-for]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-for") !== kind);
  }
  for (const name of ["book", "pack"]) {
    element(`as-${name}`).setAttribute("aria-pressed", String(name === kind));
  }
  if (spec.task || spec.questions) element("task").setAttribute("open", "");
  element("translate").hidden = (spec.language ?? "en") === language;
}

/**
 * @param {HTMLElement} control
 * @param {Event} event
 */
function edit(control, event) {
  const [key, value] = [control.id, valueOf(control)];
  const old = state.spec[key] ?? "";
  if (value === old) return;
  // A paste, or a letter in place of much text, is a step of its own.
  const isLetter = event instanceof InputEvent &&
    Math.abs(String(value).length - String(old).length) <= 2;
  const continues = isLetter && state.edited === key && !canRedo() &&
    event.timeStamp - typedAt < PAUSE;
  typedAt = isLetter ? event.timeStamp : -Infinity;
  change(withValue(state, key, value), key, continues);
}

/** @param {HTMLElement} control */
function valueOf(control) {
  if (control instanceof HTMLFieldSetElement) {
    return control.querySelector(":checked")?.getAttribute("value");
  }
  const { type, checked, value } = /** @type {HTMLInputElement} */ (control);
  if (type === "checkbox") return checked;
  const isNumber = control.inputMode === "numeric" && /^\d{1,10}$/.test(value.trim());
  return isNumber ? Number(value) : value.normalize().trim();
}

/**
 * @param {HTMLElement} control
 * @param {unknown} value
 */
function setValue(control, value) {
  const text = String(value);
  if (control instanceof HTMLFieldSetElement) {
    for (const tile of control.querySelectorAll("input")) {
      tile.checked = tile.value === (text || USUAL_THEME);
    }
  } else if (control instanceof HTMLSelectElement) {
    // A spec may have any value that the engine takes, and the list gains it.
    if (text && ![...control.options].some((one) => one.value === text)) {
      control.add(new Option(text));
    }
    control.value = text || control.options[0].value;
  } else if (control instanceof HTMLTextAreaElement) control.value = text;
  else if (input(control.id).type === "checkbox") input(control.id).checked = Boolean(value);
  else input(control.id).value = text;
}

/**
 * Makes a button act only on a spec that has the task which the panel shows.
 * @param {string} id
 * @param {() => unknown} action
 */
export function onDownload(id, action) {
  onClick(id, async () => {
    await tasks;
    if (!tasks || await (await import("./task.js")).takeChoice()) action();
    else say(element("progress"), "progress.failed");
  });
}
