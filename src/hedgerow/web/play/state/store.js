// What the game keeps in the browser. Blocked, full or damaged storage only ever costs the saving.

import { migrate } from "./migration.js";

/** Raise it whenever an older release would drop or misread something that is saved. */
export const VERSION = 2;

/** Fires "write" after each, whether or not storage took it. */
export const events = new EventTarget();

/** @type {Map<string, string>} Values that storage would not take, good until the page closes. */
const unsaved = new Map();

/** @type {Map<string, string | null>} What this page last read or wrote under each name. */
const seen = new Map();

const PREFIX = "hedgerow.";

/**
 * A value of any version as this one has it, or null if it is of a later one.
 * @param {string} name
 * @param {{version?: unknown, value?: unknown} | null} stored
 */
export function upgraded(name, stored) {
  if (stored?.version === 1) return migrate(name, stored.value);
  return stored?.version === VERSION ? stored.value : null;
}

/** Rewrites all that an older release saved, so that from now on such a release leaves it alone. */
export function upgradeAll() {
  const names = orNull(() => Object.keys(localStorage))?.filter((key) => key.startsWith(PREFIX));
  for (const name of names?.map((key) => key.slice(PREFIX.length)) ?? []) {
    if (parse(storedText(name))?.version === 1) write(name, read(name));
  }
  seen.clear(); // To the rest of the page it is all news.
}

/**
 * The stored value as it is, to be checked by the caller, or null.
 * @template T
 * @param {string} name
 * @returns {T | null}
 */
export function read(name) {
  seen.set(name, storedText(name));
  const stored = parse(unsaved.get(name) ?? storedText(name));
  return /** @type {T | null} */ (upgraded(name, stored) ?? null);
}

/**
 * Whether another tab has written a value since this one read or wrote it. The browser's "storage"
 * event would not do: it comes late, and never to a page that waits behind the Back button.
 * @param {string} name
 */
export function hasNews(name) {
  return storedText(name) !== seen.get(name);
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
    if (isNewer(waiting)) continue;
    try {
      localStorage.setItem(PREFIX + waiting, text);
      seen.set(waiting, text);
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

/** Whether a later release has taken the saves over. */
export function isOutdated() {
  return [...unsaved.keys()].some(isNewer);
}

/** @param {string} name */
const isNewer = (name) => parse(storedText(name))?.version > VERSION;

/** @param {string} name */
const storedText = (name) => orNull(() => localStorage.getItem(PREFIX + name));

/** @param {string | null} text */
const parse = (text) => orNull(() => JSON.parse(text ?? "null"));

/**
 * @template T
 * @param {() => T} get
 */
function orNull(get) {
  try {
    return get();
  } catch {
    return null;
  }
}
