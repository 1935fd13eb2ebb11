// The player's choices, kept from visit to visit.

import * as store from "./store.js";

const DEFAULTS = {
  width: "7",
  height: "7",
  wrap: false,
  grade: "any",
  grid: "square",
  /** The name of a shape, "any" for a surprise, or "" for a whole board. */
  shape: "",
  /** Whether the tools for edge marks and checkpoints are on show. */
  tools: false,
  timer: true,
  theme: "auto",
  language: "",
  taught: false,
  /** Whether the advice on keeping progress in Safari has been read. */
  warned: false,
  /** The kind of the latest ranked game. */
  ranked: "7x7",
};

/** @typedef {typeof DEFAULTS} Settings */

/** @returns {Settings} */
export function settings() {
  return { ...DEFAULTS, ...sound(store.read("settings")) };
}

/** @param {Partial<Settings> | null | undefined} changes */
export function changeSettings(changes) {
  store.write("settings", { ...settings(), ...sound(changes) });
}

/**
 * The known settings that are of the right type.
 * @param {Partial<Settings> | null | undefined} stored
 * @returns {Partial<Settings>}
 */
function sound(stored) {
  return Object.fromEntries(
    Object.entries(stored ?? {}).filter(([key, value]) =>
      Object.hasOwn(DEFAULTS, key) && typeof value === typeof Reflect.get(DEFAULTS, key)
    ),
  );
}
