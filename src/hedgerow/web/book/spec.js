// The book's spec, which the form edits. The page's address holds it, so that a reload keeps it.

import { byId, element, fragment, input, randomBetween } from "../shared/dom.js";
import { language, t, usesLetter } from "../shared/language.js";

/** @typedef {import("./press.js").Spec} Spec */

const controls = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-key]")]);
const ages = ["youngest", "oldest"].map((id) => byId(id, HTMLSelectElement));
const ONLY_IN_BOOKS = String(document.body.dataset.only_in_books).split(" ");
/** A choice of one of these keys takes the place of the other. */
const RIVALS = { count: "pages", colour: "stock", stock: "colour" };
/** These leave the mazes as they are, so a swap outlasts them. */
const OF_LOOKS = "title subtitle author blurb isbn layout colour stock language".split(" ");

/** @type {Spec} */
export let spec = {};
/** @type {Spec} The keys of the other kind, book or pack, which come back with it. */
let shelved = { pack: usesLetter() ? "letter" : "a4", count: 10 };

/** @param {() => void} changed */
export function startSpec(changed) {
  spec = linked() ?? { theme: "animals", ages: "4-8", count: 50, trim: "8.5x11", language };
  if (!linked()) spec.title = t("title.animals");
  spec.sheet ??= randomBetween(100_000, 999_999);
  if (spec.pack) shelved = { trim: "8.5x11", count: 50 };
  fill(spec);
  for (const control of controls) {
    control.addEventListener("input", () => {
      set(control.dataset.key ?? "", valueOf(control));
      changed();
    });
  }
  for (const list of ages) {
    list.addEventListener("input", () => {
      const other = ages[1 - ages.indexOf(list)];
      if (!other.value || ages[0].selectedIndex > ages[1].selectedIndex) other.value = list.value;
      set("ages", [...new Set(ages.map(({ value }) => value))].join("-"));
      changed();
    });
  }
  for (const kind of ["book", "pack"]) {
    element(`as-${kind}`).addEventListener("click", () => {
      if (Boolean(spec.pack) !== (kind === "pack")) changeKind();
      changed();
    });
  }
}

/**
 * @param {string} key
 * @param {unknown} value an empty one removes the key
 */
export function set(key, value) {
  if (key === "theme") followTheme(String(value));
  const { [key]: _, [Reflect.get(RIVALS, key)]: __, ...rest } = spec;
  spec = value === "" || value === false ? rest : { ...rest, [key]: value };
  if (![...OF_LOOKS, "swaps", "cover_picture"].includes(key)) delete spec.swaps;
}

/** @param {Spec} opened */
export function replace(opened) {
  spec = { sheet: randomBetween(100_000, 999_999), ...opened };
}

/** The book follows the page into another language, and so does a title that is still ours. */
export function followLanguage(/** @type {boolean} */ hadOurTitle) {
  set("language", language);
  if (hadOurTitle) set("title", t(`title.${spec.theme ?? "hedgehog"}`));
}

export function hasOurTitle() {
  return spec.title === t(`title.${spec.theme ?? "hedgehog"}`);
}

export function keepInAddress() {
  try {
    history.replaceState(null, "", `#${encodeURIComponent(JSON.stringify(spec))}`);
  } catch { /* Safari refuses more than 100 changes in 10 seconds. The next one will do. */ }
}

/**
 * Sets the controls, all but the one that is being typed in.
 * @param {Record<string, unknown>} values
 */
export function fill(values) {
  for (const control of controls) {
    if (control !== document.activeElement || control instanceof HTMLSelectElement) {
      setValue(control, String(values[control.dataset.key ?? ""] ?? ""));
    }
  }
  const [youngest = "", oldest = youngest] = String(values.ages ?? "").replace("+", "-adult").split(
    "-",
  );
  [ages[0].value, ages[1].value] = [youngest, oldest];
  const kind = spec.pack ? "pack" : "book";
  for (const part of document.querySelectorAll("[data-for]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-for") !== kind);
  }
  for (const name of ["book", "pack"]) {
    element(`as-${name}`).setAttribute("aria-pressed", String(name === kind));
  }
}

/** @param {string} theme */
function followTheme(theme) {
  if (hasOurTitle()) spec.title = t(`title.${theme}`);
  if (theme === "plain") spec.ages = "adult";
  else if (spec.theme === "plain" && spec.ages === "adult") spec.ages = "4-8";
}

function changeKind() {
  const own = [...ONLY_IN_BOOKS, "pack", "count", "pages", "swaps", "chapter"];
  /** @param {boolean} isOwn */
  const part = (isOwn) =>
    Object.fromEntries(Object.entries(spec).filter(([key]) => own.includes(key) === isOwn));
  [spec, shelved] = [{ ...part(false), ...shelved }, part(true)];
  fill(spec);
}

/** @returns {Spec | undefined} */
function linked() {
  try {
    const found = JSON.parse(fragment());
    return found?.constructor === Object ? found : undefined;
  } catch {
    return undefined;
  }
}

/** @param {HTMLElement} control */
function valueOf(control) {
  if (control instanceof HTMLFieldSetElement) {
    return control.querySelector(":checked")?.getAttribute("value") ?? "";
  }
  const { type, checked, value } = /** @type {HTMLInputElement} */ (control);
  if (type === "checkbox") return checked;
  const isNumber = ["count", "sheet"].includes(control.id) && /^\d{1,10}$/.test(value.trim());
  return isNumber ? Number(value) : value.normalize().trim();
}

/**
 * @param {HTMLElement} control
 * @param {string} value
 */
function setValue(control, value) {
  if (control instanceof HTMLFieldSetElement) {
    for (const tile of control.querySelectorAll("input")) {
      tile.checked = tile.value === (value || "hedgehog");
    }
  } else if (control instanceof HTMLSelectElement) {
    // A spec may have any value that the engine takes, and the list gains it.
    if (value && ![...control.options].some((one) => one.value === value)) {
      control.add(new Option(value));
    }
    control.value = value || control.options[0].value;
  } else if (control instanceof HTMLTextAreaElement) control.value = value;
  else if (input(control.id).type === "checkbox") input(control.id).checked = /^true$/i.test(value);
  else input(control.id).value = value;
}
