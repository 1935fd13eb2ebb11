// Holds the page's state, with the states before and after it, for undo and redo.
//
// The address has the present state, for a bookmark. The tab's storage has them all, so that they
// outlast a reload and a visit to another page.

import { element, fragment } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { addressOf, stateAt } from "./address.js";
import { fresh } from "./edits.js";
import { packSteps, unpackSteps } from "./steps.js";

/**
 * @typedef {import("./edits.js").State} State
 * @typedef {(step: State, way: "edit" | "undo" | "redo" | "amend") => void} Follower is given the
 *   state that the step in question led to
 */

const MOST_STEPS = 200;
const LONGEST_ADDRESS = 65_000; // Firefox bookmarks none that is much longer.
const RETRY = 2000; // In milliseconds.

/** @type {State} */
export let state;
/** @type {State[]} */
let steps = [];
/** What stands after the #. It may lag, since a browser refuses many changes in a row. */
let address = "";
/** @type {string[]} The last few addresses of this tab, the latest first. */
let written = [];
let [retrying, isOpening] = [0, false];
/** @type {Follower[]} */
const followers = [];

export async function startState() {
  /** @type {ReturnType<typeof packSteps> & {at: number} | undefined} */
  const kept = recall("undo");
  if (kept) [steps, written] = [unpackSteps(kept), recall("addresses") ?? []];
  // A reload may have set out just before the address caught up with the last edit.
  const [arrival] = performance.getEntriesByType("navigation");
  const isReload = arrival && Reflect.get(arrival, "type") === "reload";
  address = isReload && written.includes(fragment()) ? fragment() : written[0] ?? "";
  state = steps[kept?.at ?? 0];
  await openAddress();
  if (!state) change(fresh(), "");
  keep();
  addEventListener("hashchange", openAddress);
  // The browser may bring this page back as it was left, though the book was edited since.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && recall("addresses")?.[0] !== address) location.reload();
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
 * @returns {boolean} whether it does
 */
export function remember(name, value) {
  try {
    sessionStorage.setItem(storageKey(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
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

function keep() {
  keepSteps();
  keepAddress();
}

/** If the storage has no room for all steps, those nearest to the present one are kept. */
function keepSteps() {
  const now = steps.indexOf(state);
  for (let reach = MOST_STEPS; reach >= 0; reach = reach ? reach >> 1 : -1) {
    const near = steps.slice(Math.max(now - reach, 0), now + reach + 1);
    if (remember("undo", { ...packSteps(near), at: near.indexOf(state) })) {
      const key = near.length < steps.length ? "undo.few" : "";
      return say(element("unkept"), key, { count: near.indexOf(state) });
    }
  }
  remember("undo", null); // Or a reload would bring an older book.
  say(element("unkept"), canUndo() ? "undo.few" : "", { count: 0 });
}

/** A book that no bookmark could hold leaves the address empty, and never an older book in it. */
async function keepAddress() {
  const kept = state;
  const whole = await addressOf(kept);
  if (kept !== state || isOpening) return;
  const text = encodeURIComponent(whole).length > LONGEST_ADDRESS ? "" : whole;
  say(element("unmarked"), text ? "" : "address.long");
  try {
    history.replaceState(null, "", `#${encodeURIComponent(text)}`);
  } catch { /* Safari throws where others only ignore it. */ }
  address = fragment();
  remember("addresses", written = [...new Set([address, ...written])].slice(0, 3));
  clearTimeout(retrying);
  if (address !== text) retrying = setTimeout(keepAddress, RETRY);
}

/** Another book's address is a step like any other, so undo brings back the book before it. */
async function openAddress() {
  const text = fragment();
  if (!text || text === address) return;
  isOpening = true;
  const opened = await stateAt(text);
  isOpening = false;
  if (typeof opened === "string") say(element("said"), opened);
  else change(opened, "address");
}
