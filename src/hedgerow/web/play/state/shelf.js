// The shelf: games that are not on the table, the latest first. It has no limit, so a begun game
// leaves it only by being won or removed.

import { dailyDate, localDate } from "./daily.js";
import { isSaved, isUnderWay, randomKey } from "./saved.js";
import { standingOf } from "./standing.js";

/**
 * @typedef {import("./saved.js").Saved} Saved
 * @typedef {{current: Saved | null, shelf: Saved[]}} Games
 */

/**
 * The sound games among stored ones, each once, and the current one first.
 * @param {Partial<Games> | null | undefined} stored
 */
export function soundGames(stored) {
  const all = [stored?.current, ...(Array.isArray(stored?.shelf) ? stored.shelf : [])];
  return merge(all.filter(isSaved));
}

/**
 * Each game once: its furthest copy, in the place and under the key of its first. Copies that were
 * played on apart have become two games, and the later gets a key of its own.
 * @param {Saved[]} copies
 * @param {string[]} [finished] keys of won games, whose unfinished copies are out of date
 */
export function merge(copies, finished = []) {
  /** @type {Saved[]} */
  const games = [];
  for (const copy of copies.filter(({ key, won }) => won || !finished.includes(key))) {
    const at = games.findIndex((other) => isSameGame(copy, other));
    if (at >= 0) {
      if (isFurther(copy, games[at])) games[at] = { ...copy, key: games[at].key };
    } else if (games.some(({ key }) => key === copy.key)) {
      games.push({ ...copy, key: `${originOf(copy)}#${randomKey()}` });
    } else games.push(copy);
  }
  return games;
}

/** The key that a game had before it parted from any copy. */
const originOf = (/** @type {Saved} */ { key }) => key.split("#")[0];

/**
 * Whether one copy was played on from the other. A ranked attempt is one game, whatever was played.
 * @param {Saved} one
 * @param {Saved} other
 */
export function isSameGame(one, other) {
  const isInLine = one.history.startsWith(other.history) || other.history.startsWith(one.history);
  return originOf(one) === originOf(other) && (isInLine || Boolean(one.ranked && other.ranked));
}

/**
 * Time decides last, since a copy gathers it by merely lying on the table.
 * @param {Saved} one
 * @param {Saved} other
 */
function isFurther(one, other) {
  const leads = [
    Number(one.won) - Number(other.won),
    one.history.length - other.history.length,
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
