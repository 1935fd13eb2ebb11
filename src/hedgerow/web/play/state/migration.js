// Turns what version 1 of the saves held into version 2. Nothing else knows of older saves.
// The values are as they were stored, perhaps damaged: their readers check them afterwards.

import { rankedKey, stampOf } from "./saved.js";

/**
 * A game of version 1, which has no history and may have no key.
 * @typedef {import("./saved.js").Saved & {daily?: unknown, replaced?: number}} OldGame
 */

/**
 * @param {string} name what the value is stored under, such as "games"
 * @param {unknown} value
 */
export function migrate(name, value) {
  if (name === "outbox") return each(value, withoutWait);
  if (name !== "games") return value;
  const { current, shelf } = Object(value);
  return { current: each([current], migrateGame)[0] ?? null, shelf: each(shelf, migrateGame) };
}

/**
 * Converts the entries of a list, but for those that are too damaged.
 * @template T, U
 * @param {unknown} list
 * @param {(entry: T) => U} convert
 */
function each(list, convert) {
  return (Array.isArray(list) ? list : []).flatMap((entry) => {
    try {
      return [convert(entry)];
    } catch {
      return [];
    }
  });
}

/** @param {OldGame} old */
function migrateGame({ daily: _, replaced: __, ...old }) {
  const { moves, hint, ranked } = old;
  return {
    ...old,
    key: keyOf(old),
    history: moves.map(stampOf).join(""),
    // A hint without these two is about a square.
    hint: hint && !hint.period ? { ...hint, period: hint.tile % 5 ? 4 : 2, side: null } : hint,
    ranked: ranked && withoutWait(ranked),
  };
}

/**
 * Release 1.0.0 stored no keys, and 1.1.0 gave its games their board's name for one. Every device
 * must arrive at the same key for a game, and its first move tells it from most others on its board.
 * @param {OldGame} old
 */
function keyOf({ key, puzzle, ranked, moves }) {
  const board = puzzle.name ?? puzzle.id;
  if (typeof key === "string" && !key.startsWith(board)) return key;
  if (ranked) return rankedKey(ranked.attempt, puzzle.id);
  return `${board} ${moves.slice(0, 1).map(stampOf)}`;
}

/**
 * Release 1.0.0 noted a result that waited for its player as an outcome, though it is none.
 * @param {import("./standing.js").Ranked} ranked
 */
function withoutWait(ranked) {
  return ranked.outcome?.state === "signed-out" ? { ...ranked, outcome: null } : ranked;
}
