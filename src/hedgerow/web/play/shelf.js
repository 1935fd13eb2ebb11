// The shelf: games that are not on the table, the latest first. It has no limit, so a begun game
// leaves it only by being won or removed.

import { dailyDate, localDate } from "./daily.js";
import { isSaved, isUnderWay, movesMade, rankedKey } from "./game.js";
import { standingOf } from "./standing.js";

/**
 * @typedef {import("./game.js").Saved} Saved
 * @typedef {{current: Saved | null, shelf: Saved[]}} Games
 */

/**
 * The sound games among stored ones, each once, and the current one first.
 * @param {Partial<Games> | null | undefined} stored
 */
export function soundGames(stored) {
  const all = [stored?.current, ...(Array.isArray(stored?.shelf) ? stored.shelf : [])];
  return merge(all.filter(isSaved).map((saved) => ({ ...saved, key: keyOf(saved) })));
}

/**
 * Version 1.0.0 stored no keys. Every device must give such a game the same one.
 * @param {Saved} saved
 */
function keyOf({ key, puzzle, ranked, replay, won }) {
  if (typeof key === "string") return key;
  if (ranked) return rankedKey(ranked.attempt, puzzle.id);
  if (puzzle.name && !replay) return puzzle.name;
  // Any other may be one of many on its board, so a won one tells nothing about a begun one.
  return `${puzzle.name ?? puzzle.id} ${won ? "won" : "begun"}`;
}

/**
 * Each game once: its furthest copy, in the place of its first.
 * @param {Saved[]} copies
 * @param {string[]} [finished] keys of won games, whose unfinished copies are out of date
 */
export function merge(copies, finished = []) {
  /** @type {Map<string, Saved>} */
  const games = new Map();
  for (const copy of copies) {
    const other = games.get(copy.key);
    if (!other || isFurther(copy, other)) games.set(copy.key, copy);
  }
  return [...games.values()].filter(({ key, won }) => won || !finished.includes(key));
}

/**
 * Time decides last, since a copy gathers it by merely lying on the table.
 * @param {Saved} one
 * @param {Saved} other
 */
function isFurther(one, other) {
  const leads = [
    Number(one.won) - Number(other.won),
    movesMade(one) - movesMade(other),
    one.hints - other.hints,
    one.elapsed - other.elapsed,
  ];
  return (leads.find(Boolean) ?? 0) > 0;
}

/**
 * The shelf that these games make while one of them is on the table. Beside the begun ones it
 * keeps, unlisted, the day's puzzle and any win that has yet to be sent.
 * @param {Saved[]} games
 * @param {Saved} current
 */
export function shelve(games, current) {
  return games.filter((saved) => {
    const isOfTheDay = (dailyDate(saved.puzzle) ?? "") >= localDate();
    const matters = isUnderWay(saved) || isOfTheDay || standingOf(saved) === "unsent";
    return matters && saved.key !== current.key;
  });
}

/**
 * What the next game's `cameFrom` is to be. A blank board passes on its own.
 * @param {Saved} left
 */
export function trailFrom(left) {
  return isUnderWay(left) ? left.key : left.won ? undefined : left.cameFrom;
}

/**
 * The game to which Undo leads, as it does until the first move.
 * @param {Games} games
 */
export function wayBack({ current, shelf }) {
  if (!current || current.moves.length > 0 || current.ranked) return undefined;
  return shelf.find((saved) => saved.key === current.cameFrom && isUnderWay(saved));
}
