// The games on this device: which of them is on the table, and their saving, which tabs share.

import { levelOf } from "../state/journey.js";
import { records } from "../state/records.js";
import { freshGame, isUnderWay } from "../state/saved.js";
import { isSameGame, merge, shelve, soundGames, trailFrom, wayBack } from "../state/shelf.js";
import { standingOf } from "../state/standing.js";
import * as store from "../state/store.js";
import { otherDay } from "./message.js";
import * as table from "./table.js";

/** @typedef {import("../state/saved.js").Saved} Saved */

/** @type {Saved[]} The games as this tab last read or wrote them, the latest first. */
let known = [];
/** How the game on the table stood when this tab last saved it. */
let savedState = "";
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Changes the game, one change at a time, while the board takes no moves.
 * @template T
 * @param {() => Promise<T>} change
 * @returns {Promise<T>}
 */
export function inTurn(change) {
  const result = queue.then(async () => {
    table.setBusy(true);
    try {
      return await change();
    } finally {
      table.setBusy(false);
    }
  });
  queue = result.catch(() => {});
  return result;
}

/** Tabs share one list of games, so it is read again whenever another has written it. */
function stored() {
  const news = store.hasNews("games") ? soundGames(store.read("games")) : [];
  // Storage that was emptied or damaged tells nothing about the games.
  if (news.length) known = news;
  return known;
}

/** The stored game that has the key of the table's: that very game, unless another tab has saved. */
function storedCopy() {
  return stored().find(({ key }) => key === table.game?.saved.key);
}

/** @returns {import("../state/shelf.js").Games} */
export function games() {
  const current = table.game ? table.upToDate() : null;
  return { current, shelf: stored().filter(({ key }) => key !== current?.key) };
}

/** Every game on the device, the one on the table first. */
export function all() {
  const { current, shelf } = games();
  return current ? [current, ...shelf] : shelf;
}

/**
 * All of a game that a player can change, but for its clock and its view.
 * @param {Saved} saved
 */
function stateOf({ history, at, hints, hint, won, paused, ranked }) {
  return JSON.stringify([history, at, hints, hint ?? null, won, paused, ranked ?? null]);
}

/** Whether another tab has played, won or removed the game on this one's table. */
function isOvertaken() {
  const [copy, mine] = [storedCopy(), table.game?.saved];
  if (copy === mine) return false;
  return copy ? stateOf(copy) !== savedState : Boolean(endOf(mine));
}

/**
 * If an unfinished game has ended in another tab, the key of a text that says how.
 * @param {Saved} saved
 */
function endOf({ key, won }) {
  if (won) return "";
  if (records().finished.includes(key)) return "elsewhere.won";
  return removed().includes(key) ? "elsewhere.removed" : "";
}

/** The keys of the latest games that were removed, for any tab that still has one on its table. */
function removed() {
  const stored = store.read("removed");
  return Array.isArray(stored) ? stored : [];
}

export function save() {
  if (!table.game) return;
  if (isOvertaken()) return void followOtherTab();
  const current = table.upToDate();
  const shelf = shelve(known, current);
  store.write("games", { current, shelf });
  [known, savedState] = [[current, ...shelf], stateOf(current)];
}

/** Opens the game that was last played. */
export function resume() {
  return inTurn(async () => {
    const [last] = all();
    if (!last) return;
    await put(last).catch((damage) => {
      console.warn(damage);
      known = known.filter((other) => other !== last);
    });
  });
}

/** A tab keeps to its own game, with all that another has done to it, for as long as it lasts. */
function followOtherTab() {
  return inTurn(async () => {
    if (!isOvertaken()) return;
    const [copy, mine] = [storedCopy(), table.upToDate()];
    if (copy) {
      const isAhead = isSameGame(copy, mine) && copy.history.length >= mine.history.length;
      return put(copy.won || (isAhead && !mine.won) ? copy : mine);
    }
    await put(known[0] ?? replayed());
    table.tell(endOf(mine));
  });
}

/** The board on the table from the start, for practice. */
export function replayed() {
  return freshGame(table.game.saved.puzzle, { replay: true });
}

/** Takes back the dealing of this game. */
export function goBack() {
  return inTurn(async () => {
    const left = wayBack(games());
    if (!left) return;
    await put(left);
    table.tell("returned");
  });
}

/**
 * Puts a game on the table, and the one there on the shelf.
 * @param {Saved} saved
 */
export function adopt(saved) {
  return inTurn(() => replaceWith(saved));
}

/**
 * Adds another device's games to this one's. Its current game goes on the table.
 * @param {Saved[]} theirs the current one first
 * @param {string[]} finished keys of the games that were won there
 */
export function takeIn(theirs, finished) {
  return inTurn(async () => {
    // This device's come first, so that they keep the keys by which its other tabs know them.
    const merged = merge([...all(), ...theirs], [...finished, ...records().finished]);
    const current = merged.find((saved) => isSameGame(saved, theirs[0])) ?? merged[0];
    await put(current ?? replayed(), merged);
    store.write("removed", []);
  });
}

/** @param {string} key of a game on the shelf */
export function forget(key) {
  known = stored().filter((other) => other.key !== key);
  store.write("removed", [...removed(), key].slice(-50));
  save();
  table.tell("");
}

/**
 * As `adopt`, within a change that has its turn already.
 * @param {Saved} saved
 */
export async function replaceWith(saved) {
  const left = table.game?.saved;
  const isChange = left !== undefined && left.key !== saved.key;
  if (isChange) saved.cameFrom = trailFrom(left);
  await put(saved);
  if (!isChange || saved.ranked) return;
  if (standingOf(left) === "open") table.tell("replaced.ranked");
  else if (otherDay(saved.puzzle)) table.tell(otherDay(saved.puzzle));
  else if (isUnderWay(left) && wayBack(games()) && !levelOf(saved.puzzle)?.lesson) {
    table.tell("replaced");
  }
}

/**
 * Puts a game on the table, and all others that matter on the shelf.
 * @param {Saved} saved
 * @param {Saved[]} [imported] games that take the place of the device's
 */
async function put(saved, imported) {
  const open = await table.prepare(saved);
  // From here on nothing waits, so no other tab's news can come between reading and saving.
  const { current } = games();
  const mine = current && !endOf(current) ? [current] : [];
  const kept = imported ?? merge([saved, ...mine, ...known.filter((other) => other !== current)]);
  known = [saved, ...shelve(kept, saved)];
  const others = removed().filter((key) => key !== saved.key);
  if (others.length < removed().length) store.write("removed", others);
  open();
}

/** @param {() => void} onReturn for when the page is in sight again, with the other tabs' news */
export function keepSaving(onReturn) {
  table.events.addEventListener("change", save);
  // Only the clock and the view are left to save, so the tab that was last played in has the say.
  const leave = () => !store.hasNews("games") && storedCopy() === table.game?.saved && save();
  addEventListener("pagehide", leave);
  const wake = () => !document.hidden && isOvertaken() && followOtherTab();
  addEventListener("focus", wake);
  addEventListener("pointerdown", wake, { capture: true });
  document.addEventListener("visibilitychange", () => {
    if (!table.game) return;
    if (document.hidden) leave();
    else Promise.resolve(wake()).then(onReturn);
    table.refresh();
  });
}
