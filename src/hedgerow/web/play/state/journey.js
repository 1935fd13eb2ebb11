// The journey: which deals are its levels, and the stars that the player has earned on them.
// A level is known by its deal's name, so no game has to remember that it is one.

import { turnCount } from "./game.js";
import { LANDS } from "../levels.js";
import { choiceOf } from "./names.js";
import * as store from "./store.js";

/** What each star is for. It is earned only with those before it. */
export const STARS = ["won", "unaided", "par"];

const LEVELS = LANDS.flatMap((land) =>
  land.levels.map(([name, lesson = ""]) => ({ name, lesson, land: land.name }))
);

/** The shapes of the levels that have one. */
export const PICTURES = LEVELS.map(({ name }) => choiceOf(name).shape).filter(Boolean);

/**
 * The number of the level that a puzzle is, or 0.
 * @param {{name: string | null}} puzzle
 */
export const levelOf = ({ name }) => LEVELS.findIndex((level) => level.name === name) + 1;

/**
 * The name of a level's deal, or "" past the last.
 * @param {number} level
 */
export const dealOf = (level) => LEVELS[level - 1]?.name ?? "";

/** @param {number} level */
export const landOf = (level) => LEVELS[level - 1].land;

/**
 * What a puzzle teaches, or "".
 * @param {{name: string | null}} puzzle
 */
export const lessonOf = (puzzle) => LEVELS[levelOf(puzzle) - 1]?.lesson ?? "";

/**
 * @param {string} lesson
 * @param {number} level
 */
export const isTaughtBy = (lesson, level) =>
  LEVELS.slice(0, level).some((one) => one.lesson === lesson);

/** @param {import("./game.js").Saved} saved a game that is won */
export function starsFor(saved) {
  return saved.hints ? 1 : turnCount(saved) === saved.puzzle.par ? 3 : 2;
}

/** @param {import("./game.js").Saved} saved a game that is won */
export function recordStars(saved) {
  const level = levelOf(saved.puzzle);
  if (level) addStars({ [level]: starsFor(saved) });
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

/** The level after the furthest that is won, then any that was skipped, and at last 0. */
export function nextLevel() {
  const won = stars();
  const furthest = LEVELS.findLastIndex((_, index) => won[index + 1]) + 1;
  return furthest < LEVELS.length ? furthest + 1 : LEVELS.findIndex((_, at) => !won[at + 1]) + 1;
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
