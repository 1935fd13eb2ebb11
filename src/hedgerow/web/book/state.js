// Holds the page's state, with the states before and after it, for undo and redo.
//
// The address has the present state, for a bookmark. The tab's storage has them all, so that they
// outlast a reload and a visit to another page.

import { element, fragment } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { fresh, numbered } from "./edits.js";

/**
 * @typedef {import("./edits.js").State} State
 * @typedef {(step: State, way: "edit" | "undo" | "redo" | "amend") => void} Follower is given the
 *   state that the step in question led to
 */

const MOST_STEPS = 200;
const RETRY = 2000; // In milliseconds.

/** @type {State} */
export let state;
/** @type {State[]} */
let steps = [];
/** What stands after the #. It may lag, since a browser refuses many changes in a row. */
let address = "";
let retrying = 0;
/** @type {Follower[]} */
const followers = [];

export function startState() {
  /** @type {{steps: State[], at: number, address: string} | undefined} */
  const kept = recall("steps");
  [steps, address] = [kept?.steps ?? [], kept?.address ?? ""];
  state = steps[kept?.at ?? 0];
  openAddress();
  if (!state) change(fresh(), "");
  keep();
  addEventListener("hashchange", openAddress);
  // The browser may bring this page back as it was left, though the book was edited since.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && recall("steps")?.address !== address) location.reload();
  });
}

/** @param {Follower} follower */
export function follow(follower) {
  followers.push(follower);
}

/**
 * @param {State} next
 * @param {string} edited see `State`
 * @param {boolean} [continues] whether it belongs to the last step, as a word's next letter does
 */
export function change(next, edited, continues = false) {
  const before = steps.slice(0, steps.indexOf(state) + (continues ? 0 : 1));
  steps = [...before.slice(-MOST_STEPS), { ...next, edited }];
  moveTo(steps.length - 1, "edit");
}

/**
 * Adds what was found out about the present state. That is no step.
 * @param {Partial<State>} found
 */
export function amend(found) {
  const at = steps.indexOf(state);
  steps[at] = { ...state, ...found };
  moveTo(at, "amend");
}

export const canUndo = () => state !== steps[0];
export const canRedo = () => state !== steps.at(-1);

export function undo() {
  if (canUndo()) moveTo(steps.indexOf(state) - 1, "undo");
}

export function redo() {
  if (canRedo()) moveTo(steps.indexOf(state) + 1, "redo");
}

/**
 * Keeps a value until the tab is closed, if the browser allows that.
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    sessionStorage.setItem(storageKey(name), JSON.stringify(value));
  } catch { /* The address still has the book. */ }
}

/** @param {string} name */
export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(storageKey(name)) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} name */
function storageKey(name) {
  return `hedgerow.book.${name}`;
}

/**
 * @param {number} at
 * @param {Parameters<Follower>[1]} way
 */
function moveTo(at, way) {
  const step = way === "undo" ? state : steps[at];
  state = steps[at];
  keep();
  for (const follower of followers) follower(step, way);
}

/** The address is the spec, and under "page" the rest of the state that is her work. */
function keep() {
  const { spec, other, aside = {}, picture } = state;
  const hasMore = other || picture || Object.keys(aside).length;
  const text = JSON.stringify({ ...spec, page: hasMore ? { other, aside, picture } : undefined });
  try {
    history.replaceState(null, "", `#${encodeURIComponent(text)}`);
  } catch { /* Safari throws where others only ignore it. */ }
  address = fragment();
  clearTimeout(retrying);
  if (address !== text) retrying = setTimeout(keep, RETRY);
  remember("steps", { steps, at: steps.indexOf(state), address });
}

/** Another book's address is a step like any other, so undo brings back the book before it. */
function openAddress() {
  const text = fragment();
  if (!text || text === address) return;
  const { page, ...spec } = parsed(text) ?? {};
  if (!Object.keys(spec).length) return say(element("said"), "address.damaged");
  const { other, aside, picture } = page ?? {};
  change({ spec: numbered(spec), other, aside, picture }, "address");
}

/** @param {string} text */
function parsed(text) {
  try {
    const found = JSON.parse(text);
    return found?.constructor === Object ? found : undefined;
  } catch {
    return undefined;
  }
}
