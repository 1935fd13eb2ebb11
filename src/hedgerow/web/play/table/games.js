// Which game is on the table: dealing, following links, saving, and going back to one.

import { byId, element, randomBetween } from "../../shared/dom.js";
import { PythonError } from "../../shared/engine.js";
import { language } from "../../shared/language.js";
import { dailyDate, dailyName, localDate } from "../state/daily.js";
import { freshGame, isUnderWay } from "../state/game.js";
import { dealOf, lessonOf, PICTURES } from "../state/journey.js";
import { otherDay } from "./message.js";
import { choiceOf, shapeOf } from "../state/names.js";
import { records } from "../state/records.js";
import { settings } from "../state/settings.js";
import { isSameGame, merge, shelve, soundGames, trailFrom, wayBack } from "../state/shelf.js";
import { standingOf } from "../state/standing.js";
import * as store from "../state/store.js";
import * as table from "./table.js";
import { titles } from "./titles.js";

/**
 * @typedef {import("../state/game.js").Saved} Saved
 * @typedef {import("../state/game.js").Puzzle} Puzzle
 * @typedef {{problem: string, details?: Record<string, string | number>}} Problem
 */

/** Fires "open" when another game has been put on the table. */
export const events = new EventTarget();

/** What another shape may well not have. */
const OF_THE_SHAPE = ["shape.small", "grade.shape", "shape.offline"];

/** @type {Saved[]} Games that were left, the latest first. */
let shelf = [];
/** Whether another tab has saved since this one did. */
let isBehind = false;
/** @type {Saved | undefined} What that tab has saved of the game on this one's table. */
let twin;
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
function inTurn(change) {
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

/** @returns {import("../state/shelf.js").Games} */
export function games() {
  takeNews();
  return { current: table.game ? table.upToDate() : null, shelf };
}

/** Every game on the device, the one on the table first. */
export function all() {
  const { current, shelf } = games();
  return current ? [current, ...shelf] : shelf;
}

/** Tabs share one shelf, so it is read again whenever another has written it. */
function takeNews() {
  if (!store.hasNews("games")) return;
  const stored = soundGames(store.read("games"));
  // Storage that was emptied or damaged tells nothing about the games.
  if (!stored.length) return;
  twin = stored.find(({ key }) => key === table.game?.saved.key);
  shelf = stored.filter((other) => other !== twin);
  isBehind = true;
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
  takeNews();
  if (!isBehind || !table.game) return false;
  return twin ? stateOf(twin) !== savedState : Boolean(endOf(table.game.saved));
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
  const { saved } = table.game;
  store.write("games", { current: table.upToDate(), shelf: shelve(shelf, saved) });
  [isBehind, twin, savedState] = [false, undefined, stateOf(saved)];
}

/** Opens the game that was last played. */
export function resume() {
  return inTurn(async () => {
    const [last] = all();
    if (!last) return;
    await put(last).catch((damage) => {
      console.warn(damage);
      shelf = shelf.filter((other) => other !== last);
    });
  });
}

/** A tab keeps to its own game, with all that another has done to it, for as long as it lasts. */
function followOtherTab() {
  return inTurn(async () => {
    if (!isOvertaken()) return;
    const mine = table.upToDate();
    if (twin) {
      const isAhead = isSameGame(twin, mine) && twin.history.length >= mine.history.length;
      return put(twin.won || (isAhead && !mine.won) ? twin : mine);
    }
    await put(shelf[0] ?? freshGame(mine.puzzle, { replay: true }));
    table.tell(endOf(mine));
  });
}

/**
 * A deal with the player's usual settings, unless others are given. A blank number is a new one.
 * @param {import("../state/names.js").Choice} [choice]
 * @param {string} [number]
 * @returns {Promise<Problem | undefined>}
 */
export async function deal(choice = settings(), number = "") {
  const { width, height, wrap, grade, grid } = choice;
  const chosen = number.trim() || String(randomBetween(100_000, 999_999));
  let problem;
  for (const shape of choice.shape === "any" ? await surprises() : [choice.shape]) {
    problem = await start("deal", width, height, wrap, grade, chosen, grid, shape);
    if (!problem || !OF_THE_SHAPE.includes(problem.problem)) break;
  }
  return problem;
}

/**
 * A few shapes at random, in case the first is too thin. The first group has no art. The last is
 * one of the journey's, which are there without a connection.
 */
async function surprises() {
  const names = (await shapes()).slice(1).flatMap(([, group]) => group.map(([name]) => name));
  return [names, names, names, PICTURES].map((some) => some[randomBetween(0, some.length - 1)]);
}

/**
 * Each group's title and its shapes: their names, and what the page's language calls them.
 * @returns {Promise<[string, [string, string][]][]>}
 */
export function shapes() {
  return table.engine.call("bridge.game_pictures", "shapes", language);
}

/** As `deal`, but a shape that cannot be had is left out, and damaged settings give way. */
export async function newGame() {
  if (!await deal()) return;
  if (settings().shape && !await deal({ ...settings(), shape: "" })) table.tell("shape.missing");
  else await deal(choiceOf("7x7/1"));
}

/** @param {string} text a deal's name, a game ID or a link to either */
export function openText(text) {
  return start("read", text);
}

export function openDaily() {
  return openText(dailyName(localDate()));
}

/** @param {number} level */
export async function openLevel(level) {
  const problem = await openText(dealOf(level));
  if (problem) table.tell(`bad.${problem.problem}`);
}

/** An earlier day's finished puzzle gives way to today's. */
export async function catchUp() {
  const { puzzle, won } = table.game.saved;
  const daily = dailyDate(puzzle);
  if (daily && won && daily < localDate()) await openDaily();
  else if (otherDay(puzzle)) table.remark(otherDay(puzzle));
  showGame();
}

/** The next number with the same settings. */
export async function nextDeal() {
  const { puzzle } = table.game.saved;
  const isSurprise = shapeOf(puzzle) && settings().shape === "any";
  const name = dailyDate(puzzle) || isSurprise ? null : puzzle.name;
  const next = name?.replace(/\/(\d+)/, (_, number) => `/${Number(number) + 1}`);
  if (!next || await openText(next)) await newGame();
}

/** The same board from the start, for practice. */
export function replay() {
  return adopt(freshGame(table.game.saved.puzzle, { replay: true }));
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
    await put(current ?? freshGame(table.game.saved.puzzle, { replay: true }), merged);
    store.write("removed", []);
  });
}

/**
 * Forgets a game. If it is on the table, a new one takes its place.
 * @param {Saved} saved
 */
export async function discard(saved) {
  if (saved.key === table.game.saved.key) await newGame();
  shelf = games().shelf.filter((other) => other.key !== saved.key);
  store.write("removed", [...removed(), saved.key].slice(-50));
  table.tell("");
  save();
  showGame();
}

/**
 * @param {"deal" | "read"} request
 * @param {...unknown} values
 * @returns {Promise<Problem | undefined>}
 */
function start(request, ...values) {
  return inTurn(async () => {
    /** @type {Puzzle | Problem} */
    const answer = await table.engine.call("bridge.game", request, ...values).catch((error) => {
      // All that the engine fetches as it deals is a shape's picture.
      if (error instanceof PythonError || !/fetch|load/i.test(error.message)) throw error;
      return { problem: "shape.offline" };
    });
    if ("problem" in answer) return answer;
    const { dailies, solved } = records();
    const isDayDone = (dailyDate(answer) ?? "") in dailies;
    const replay = solved.includes(answer.name ?? "");
    const found = all().filter(({ puzzle, won }) => puzzle.id === answer.id && (!won || isDayDone));
    const begun = found.find((saved) => saved.won || isUnderWay(saved)) ?? found[0];
    if (begun && answer.name && !begun.puzzle.name) {
      // It was begun from its game ID, which does not tell what deal it is.
      Object.assign(begun, { puzzle: answer, replay });
    } else if (begun && begun === table.game?.saved) return;
    await replaceWith(begun ?? freshGame(answer, { replay }));
  });
}

/** @param {Saved} saved */
async function replaceWith(saved) {
  const left = table.game?.saved;
  const isChange = left !== undefined && left.key !== saved.key;
  if (isChange) saved.cameFrom = trailFrom(left);
  await put(saved);
  if (!isChange || saved.ranked) return;
  if (standingOf(left) === "open") table.tell("replaced.ranked");
  else if (otherDay(saved.puzzle)) table.tell(otherDay(saved.puzzle));
  else if (isUnderWay(left) && wayBack(games()) && !lessonOf(saved.puzzle)) {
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
  const { current, shelf: others } = games();
  const copies = [current && !endOf(current) && current, twin, ...others];
  const kept = imported ?? merge([saved, ...copies.filter((copy) => !!copy)]);
  [shelf, twin, isBehind] = [shelve(kept, saved), undefined, false];
  if (removed().includes(saved.key)) {
    store.write(
      "removed",
      removed().filter((key) => key !== saved.key),
    );
  }
  open();
  showGame();
  events.dispatchEvent(new Event("open"));
}

export function showGame() {
  const { saved } = table.game;
  [element("deal-name").textContent, element("deal-kind").textContent] = titles(saved);
  element("daily").classList.toggle("waiting", !(localDate() in records().dailies));
  const canUndo = !saved.won && !saved.paused && (saved.at > 0 || Boolean(wayBack(games())));
  byId("undo", HTMLButtonElement).disabled = !canUndo;
}

export function keepSaving() {
  table.events.addEventListener("change", () => {
    save();
    showGame();
  });
  // Only the clock and the view are left to save, so the tab that was last played in has the say.
  const leave = () => isBehind || store.hasNews("games") || save();
  addEventListener("pagehide", leave);
  const wake = () => !document.hidden && isOvertaken() && followOtherTab();
  addEventListener("focus", wake);
  addEventListener("pointerdown", wake, { capture: true });
  document.addEventListener("visibilitychange", () => {
    if (!table.game) return;
    table.refresh();
    if (document.hidden) leave();
    else Promise.resolve(wake()).then(catchUp);
  });
}
