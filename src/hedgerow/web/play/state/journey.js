// The journey: which deals are its levels, and the stars that the player has earned on them.
// A level is known by its deal's name, so no game has to remember that it is one.

import { turnCount } from "./saved.js";
import { LANDS } from "../levels.js";
import * as store from "./store.js";

/** What each star is for. It is earned only with those before it. */
export const STARS = ["won", "unaided", "par"];

/** In order, so the level after one is at the index that is its number. */
export const LEVELS = LANDS
  .flatMap((land) => land.levels.map(([name, lesson = ""]) => ({ name, lesson, land: land.name })))
  .map((level, index) => ({ ...level, number: index + 1 }));

/**
 * The level that a puzzle is, if any.
 * @param {{name: string | null}} puzzle
 */
export const levelOf = ({ name }) => LEVELS.find((level) => level.name === name);

/** @param {import("./saved.js").Saved} saved a game that is won */
export function starsFor(saved) {
  return saved.hints ? 1 : turnCount(saved) === saved.puzzle.par ? 3 : 2;
}

/** @param {import("./saved.js").Saved} saved a game that is won */
export function recordStars(saved) {
  const level = levelOf(saved.puzzle);
  if (level) addStars({ [level.number]: starsFor(saved) });
}

/** The most stars earned on each level that has been won, by its number. */
export function stars() {
  return sound(store.read("journey"));
}

/** @param {Record<string, number> | null | undefined} more */
export function addStars(more) {
  const all = stars();
  for (const [level, count] of Object.entries(sound(more))) {
    all[level] = Math.max(all[level] ?? 0, count);
  }
  store.write("journey", all);
}

/** The level after the furthest that is won, then any that was skipped, and at last none. */
export function nextLevel() {
  const won = stars();
  const furthest = LEVELS.findLast(({ number }) => won[number])?.number ?? 0;
  return LEVELS.at(furthest) ?? LEVELS.find(({ number }) => !won[number]);
}

/**
 * @param {Record<string, number> | null | undefined} stored
 * @returns {Record<string, number>}
 */
function sound(stored) {
  return Object.fromEntries(
    Object.entries(stored ?? {}).filter(([level, count]) =>
      /^[1-9]\d*$/.test(level) && [1, 2, 3].includes(count)
    ),
  );
}
