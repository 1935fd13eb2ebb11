// The controls: each shows a value of the state, and turns what is done to it into an edit.

import { byId, element, input, onClick } from "../shared/dom.js";
import { language, say } from "../shared/language.js";
import { totalOf } from "./chapters.js";
import * as edits from "./edits.js";
import { canRedo, change, follow, state } from "./state.js";

const { isInColour, withValue } = edits;
const PAUSE = 1500; // In milliseconds. Letters that come sooner are undone together.

/** The id of each is a key of the spec. */
export const controls = [...document.querySelectorAll("[data-key]")].map(({ id }) => element(id));
const ages = ["youngest", "oldest"].map((id) => byId(id, HTMLSelectElement));
const lessons = [...element("lesson").querySelectorAll("input")];
/** @type {{field: EventTarget | null, at: number}} The last letter, if no other edit came since. */
let typed = { field: null, at: 0 };
/** @type {Promise<void> | undefined} The loading of the panel of tasks. */
let tasks;

export function startForm() {
  for (const control of controls) {
    control.addEventListener("input", (event) => edit(control, event));
  }
  for (const list of ages) {
    list.addEventListener(
      "input",
      () => change(withValue(state, "ages", agesIn(ages, list)), list.id),
    );
  }
  for (const tile of lessons) {
    tile.addEventListener(
      "input",
      () => change(edits.withLesson(state, tile.value, tile.dataset.ages), "lesson"),
    );
  }
  for (const kind of ["book", "pack"]) {
    onClick(`as-${kind}`, () => {
      if (Boolean(state.spec.pack) !== (kind === "pack")) {
        change(edits.withOtherKind(state), "kind");
      }
    });
  }
  onClick("another", () => change(withValue(state, "sheet", edits.newSheet()), "another"));
  onClick("fresh", () => change(edits.fresh(), "fresh"));
  onClick(
    "translate",
    () => change(withValue(state, "language", edits.bookLanguage()), "language"),
  );
  element("task").addEventListener("toggle", () => {
    tasks ??= import("./task.js").then(({ startTask }) => startTask()).catch((error) => {
      tasks = undefined;
      console.error(error);
      say(element("notice"), "trouble");
    });
  });
  follow((_, way) => {
    if (way !== "amend") typed.field = null;
    showForm();
  });
  showForm();
}

export function showForm() {
  const { spec } = state;
  /** @type {Record<string, unknown>} */
  const values = { ...spec, colour: isInColour(spec), count: totalOf(spec) };
  for (const control of controls) show(control, values[control.id]);
  showAges(ages, spec.ages);
  for (const tile of lessons) {
    tile.checked = edits.subjectOf({ task: tile.value }) === edits.subjectOf(spec);
  }
  const kind = spec.pack ? "pack" : "book";
  for (const part of document.querySelectorAll("[data-for]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-for") !== kind);
  }
  for (const name of ["book", "pack"]) {
    element(`as-${name}`).setAttribute("aria-pressed", String(name === kind));
  }
  // A workbook that a tile gave leaves the page as simple as any other book does.
  if (spec.questions || !lessons.some(({ value }) => value === (spec.task ?? ""))) {
    element("task").setAttribute("open", "");
  }
  element("translate").hidden = edits.tagOf(spec.language) === language;
}

/** @param {string[][]} scenes the name and the line of each pair that the cover may show */
export function offerScenes(scenes) {
  const [list, group] = [byId("cover_scene", HTMLSelectElement), element("scenes")];
  if (group.dataset.of === String(scenes)) return;
  group.dataset.of = String(scenes);
  for (const option of list.querySelectorAll(":scope > option:not([data-t])")) option.remove();
  group.replaceChildren(...scenes.map(([name, line]) => new Option(line, name)));
  group.hidden = !scenes.length;
  setValue(list, state.spec.cover_scene ?? "");
}

/**
 * What she is typing stays as it is, with the space at its end, and so does a count that she has
 * cleared in order to type another.
 * @param {HTMLElement} control
 * @param {unknown} value
 */
export function show(control, value = "") {
  const isCleared = control.id.endsWith("count") && control === document.activeElement &&
    valueOf(control) === "";
  if (valueOf(control) !== value && !isCleared) setValue(control, value);
}

/**
 * @param {HTMLSelectElement[]} lists of the youngest and the oldest
 * @param {unknown} range
 */
export function showAges(lists, range = "") {
  const [youngest, oldest = youngest] = String(range).replace("+", "-adult").split("-");
  [lists[0].value, lists[1].value] = [youngest, oldest];
}

/**
 * @param {HTMLSelectElement[]} lists
 * @param {HTMLSelectElement} edited the other one makes way for it
 */
export function agesIn(lists, edited) {
  const other = lists[1 - lists.indexOf(edited)];
  if (!other.value || !edited.value || lists[0].selectedIndex > lists[1].selectedIndex) {
    other.value = edited.value;
  }
  return [...new Set(lists.map(({ value }) => value))].join("-");
}

/**
 * @param {HTMLElement} control
 * @param {Event} event
 */
function edit(control, event) {
  const [key, value] = [control.id, valueOf(control)];
  const old = state.spec[key] ?? "";
  if (value !== old) change(withValue(state, key, value), key, continues(event, old, value));
}

/**
 * Whether an edit is a further letter of the last one.
 * @param {Event} event
 * @param {unknown} old
 * @param {unknown} value
 */
export function continues(event, old, value) {
  // A paste, or a letter in place of much text, is a step of its own.
  const isLetter = event instanceof InputEvent &&
    Math.abs(String(value).length - String(old).length) <= 2;
  const isSoon = event.target === typed.field && event.timeStamp - typed.at < PAUSE;
  // The edit that this letter makes comes first.
  queueMicrotask(() => typed = { field: isLetter ? event.target : null, at: event.timeStamp });
  return isLetter && isSoon && !canRedo();
}

/** @param {HTMLElement} control */
export function valueOf(control) {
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
      tile.checked = tile.value === (text || (control.dataset.usual ?? ""));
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
