// What the game keeps in the browser. Blocked, full or damaged storage only ever costs the saving.

export const VERSION = 1;

/** Fires "write" after each, whether or not storage took it. */
export const events = new EventTarget();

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
  unsaved.set(name, JSON.stringify({ version: VERSION, value }));
  // There may be room by now for what failed before.
  for (const [waiting, text] of unsaved) {
    // An older page, still open or cached, must not overwrite what a newer one has saved.
    if (parse(storedText(waiting))?.version > VERSION) continue;
    try {
      localStorage.setItem(keyOf(waiting), text);
      unsaved.delete(waiting);
    } catch {
      // It stays among the unsaved.
    }
  }
  events.dispatchEvent(new Event("write"));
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
