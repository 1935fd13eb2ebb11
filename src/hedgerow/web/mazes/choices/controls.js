// Reads and sets the controls that stand for the engine's options and looks. A control names its
// key in data-option, data-roads or data-look, and is a list, a box to tick, a line of text or a
// group of tiles.

/**
 * @param {"option" | "roads" | "look"} table
 * @returns {Map<string, HTMLElement>} by their keys, in the page's order
 */
export function controlsOf(table) {
  const found = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(`[data-${table}]`)]);
  return new Map(found.map((control) => [control.dataset[table] ?? "", control]));
}

/**
 * As the engine reads it. A box that is ticked has its own value or "1", and otherwise none.
 * @param {HTMLElement} control
 */
export function valueOf(control) {
  if (control instanceof HTMLSelectElement) return control.value;
  if (!(control instanceof HTMLInputElement)) {
    return tilesIn(control).find((tile) => tile.checked)?.value ?? "";
  }
  if (control.type === "checkbox") return control.checked ? tickedValue(control) : "";
  return control.value;
}

/** @param {HTMLElement} control */
export function isUsual(control) {
  return valueOf(control) === usualValue(control);
}

/**
 * An empty value, or one that the control does not offer, sets it to its usual one.
 * @param {HTMLElement} control
 * @param {string} value
 * @returns {boolean} false if it does not offer the value
 */
export function setValue(control, value) {
  if (control instanceof HTMLInputElement) {
    if (control.type === "checkbox") {
      control.checked = [tickedValue(control), "True", "yes"].includes(value);
    } else if (control.maxLength < 0) control.value = value;
    else control.value = [...value].slice(0, control.maxLength).join("");
    return true;
  }
  const isList = control instanceof HTMLSelectElement;
  const isOffered = (isList ? [...control.options] : tilesIn(control))
    .some((entry) => entry.value === value);
  const wanted = isOffered ? value : usualValue(control);
  if (isList) control.value = wanted;
  else for (const tile of tilesIn(control)) tile.checked = tile.value === wanted;
  return isOffered || !value;
}

/**
 * Hides the controls that only other algorithms take, or that this kind of maze does not.
 * @param {string} algorithm
 * @param {string[]} kind its words, of those in data-not-in
 */
export function showWhatApplies(algorithm, kind) {
  for (const part of document.querySelectorAll("[data-not-in]")) {
    const others = part.getAttribute("data-not-in")?.split(" ");
    part.toggleAttribute("hidden", kind.some((word) => others?.includes(word)));
  }
  for (const part of document.querySelectorAll("[data-applies-to]")) {
    const algorithms = part.getAttribute("data-applies-to")?.split(" ");
    part.toggleAttribute("hidden", !algorithms?.includes(algorithm));
  }
}

/** @param {HTMLElement} control */
export function applies(control) {
  return !control.closest(":is([data-applies-to], [data-not-in], #word-field)[hidden]");
}

/** @param {HTMLInputElement} box */
function tickedValue(box) {
  return box.getAttribute("value") ?? "1";
}

/** @param {HTMLElement} control */
function usualValue(control) {
  return control.querySelector("[selected], [checked]")?.getAttribute("value") ?? "";
}

/** @param {HTMLElement} group */
function tilesIn(group) {
  return [...group.querySelectorAll("input")];
}
