// What the tests of the game's state share: a clock, a storage and some games.

import { freshGame, stampOf } from "../../../src/hedgerow/web/play/state/saved.js";

/** @typedef {import("../../../src/hedgerow/web/play/state/saved.js").Saved} Saved */

export const HOUR = 3_600_000;
/** Noon on 1 March 2027, wherever the tests run. */
export const NOON = new Date(2027, 2, 1, 12).getTime();

/** Starts a test at NOON, on a device that has stored nothing. */
export function freshDevice() {
  const device = { now: NOON, isFull: false, stored: new Map() };
  Date.now = () => device.now;
  const storage = {
    getItem: (/** @type {string} */ key) => device.stored.get(key) ?? null,
    setItem(/** @type {string} */ key, /** @type {string} */ text) {
      if (device.isFull) throw new Error("The storage is full.");
      device.stored.set(key, text);
    },
  };
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
  return device;
}

/**
 * @param {number} cell
 * @param {number} [by]
 * @returns {Saved["moves"][0]}
 */
export const turn = (cell, by = 1) => ({ kind: "turn", cells: [cell], by });

/**
 * @param {string} name
 * @param {number} [turns]
 * @param {Partial<Saved>} [more]
 */
export function played(name, turns = 0, more = {}) {
  const moves = Array.from({ length: turns }, (_, cell) => turn(cell));
  const puzzle = { name, id: `${name}: its board`, grade: "easy", par: 9 };
  return freshGame(puzzle, { moves, at: turns, history: moves.map(stampOf).join(""), ...more });
}

/**
 * @param {string} [state] of its outcome
 * @param {string} [kind]
 */
export function attempt(state, kind = "5x5") {
  const outcome = state ? { state, place: 3, rating: 40 } : null;
  return { attempt: 1, kind, started: NOON, outcome };
}
