// What the game keeps in the browser. Blocked, full or damaged storage only ever costs the saving.

export const VERSION = 1;

/** @type {Map<string, string>} Values that storage would not take, good until the page closes. */
const unsaved = new Map();

/** @param {string} name */
export const keyOf = (name) => `hedgerow.${name}`;

/**
 * The stored value as it is, to be checked by the caller, or null.
 * @template T
 * @param {string} name
 * @returns {T | null}
 */
export function read(name) {
  const stored = parse(unsaved.get(name) ?? storedText(name));
  return stored?.version === VERSION ? stored.value ?? null : null;
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function write(name, value) {
  const text = JSON.stringify({ version: VERSION, value });
  unsaved.set(name, text);
  // An older page, still open or cached, must not overwrite what a newer one has saved.
  if (parse(storedText(name))?.version > VERSION) return;
  try {
    localStorage.setItem(keyOf(name), text);
    unsaved.delete(name);
  } catch {
    // It stays among the unsaved.
  }
}

export function isSaving() {
  return unsaved.size === 0;
}

/** @param {string} name */
function storedText(name) {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

/** @param {string | null} text */
function parse(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}
