// Which game is on the table: dealing, following links, saving, and the shelf of games left.

import { byId, element, randomBetween } from "../shared/dom.js";
import { language, t } from "../shared/language.js";
import { freshGame, isSameGame, isSaved, isUnderWay } from "./game.js";
import { dailyName, localDate, records } from "./records.js";
import { settings } from "./settings.js";
import * as store from "./store.js";
import * as table from "./table.js";

/**
 * @typedef {import("./game.js").Saved} Saved
 * @typedef {import("./game.js").Puzzle} Puzzle
 * @typedef {{problem: string, details?: Record<string, string | number>}} Problem
 * @typedef {{current: Saved | null, shelf: Saved[]}} Games
 */

/** Fires "open" when another game has been put on the table. */
export const events = new EventTarget();

const SHELF_SIZE = 12;

/** @type {Saved[]} Games that were left, the latest first. */
let shelf = [];
/** Whether another tab has saved since this one did. */
let stale = false;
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

/** @returns {Games} */
export function games() {
  table.game?.time();
  return { current: table.game?.saved ?? null, shelf };
}

export function save() {
  if (table.game && !stale) store.write("games", games());
}

/**
 * The sound games among stored ones, the current one first.
 * @param {Partial<Games> | null | undefined} stored
 */
export function soundGames(stored) {
  return [stored?.current, ...(Array.isArray(stored?.shelf) ? stored.shelf : [])].filter(isSaved);
}

/** Opens what is stored. A tab keeps to its own puzzle, with any moves that another has made. */
export function resume() {
  return inTurn(async () => {
    const all = soundGames(store.read("games"));
    const mine = table.game?.saved;
    const saved = mine ? all.find((other) => isSameGame(other, mine)) ?? mine : all[0];
    stale = false;
    shelf = all.filter((other) => other !== saved);
    if (saved) await put(saved, shelf).catch(console.warn);
  });
}

/**
 * A deal with the player's usual settings, unless others are given. A blank number is a new one.
 * @param {{width: string, height: string, wrap: boolean, grade: string}} [choice]
 * @param {string} [number]
 */
export function deal({ width, height, wrap, grade } = settings(), number = "") {
  const chosen = number.trim() || String(randomBetween(100_000, 999_999));
  return start("deal", width, height, wrap, grade, chosen);
}

/** As `deal`, but damaged settings give way to the classic board. */
export async function newGame() {
  if (await deal()) await deal({ width: "7", height: "7", wrap: false, grade: "any" });
}

/** @param {string} text a deal's name, a game ID or a link to either */
export function openText(text) {
  return start("read", text);
}

export function openDaily() {
  return openText(dailyName(localDate()));
}

/** Yesterday's finished daily puzzle gives way to today's. */
export async function catchUp() {
  const { daily, won } = table.game.saved;
  if (daily && won && daily !== localDate()) await openDaily();
  showGame();
}

/** The next number with the same settings. */
export async function nextDeal() {
  const { puzzle: { name }, daily } = table.game.saved;
  const next = daily ? null : name?.replace(/\/(\d+)/, (_, number) => `/${Number(number) + 1}`);
  if (!next || await openText(next)) await newGame();
}

/** The same board from the start, for practice. */
export function replay() {
  const { puzzle, daily } = table.game.saved;
  return adopt(freshGame(puzzle, { daily, replay: true }));
}

/** Whether Undo takes back the dealing of this game, which it does until the first move. */
export function canGoBack() {
  return shelf.length > 0 && table.game.saved.moves.length === 0 && !table.game.saved.ranked;
}

export function goBack() {
  return inTurn(async () => {
    if (!canGoBack()) return;
    const [last, ...rest] = shelf;
    shelf = [table.game.saved, ...rest].filter(isWorthKeeping);
    await put(last, shelf);
    table.tell("returned");
  });
}

/**
 * Puts a game on the table, and the one there on the shelf.
 * @param {Saved} saved
 * @param {Saved[]} [more] games to add to the shelf
 */
export function adopt(saved, more = []) {
  return inTurn(() => replaceWith(saved, more));
}

/**
 * Forgets a game. If it is on the table, a new one takes its place.
 * @param {Saved} saved
 */
export async function discard(saved) {
  if (saved === table.game.saved) await newGame();
  shelf = shelf.filter((other) => other !== saved);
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
    const answer = await table.engine.call("net.page", request, ...values);
    if ("problem" in answer) return answer;
    const today = localDate();
    const daily = answer.name === dailyName(today) ? today : null;
    const begun = [table.game?.saved, ...shelf].find((saved) => {
      return saved?.puzzle.id === answer.id && (!saved.won || daily !== null);
    });
    if (begun && begun === table.game?.saved) return;
    const replay = records().solved.includes(answer.name ?? "");
    await replaceWith(begun ?? freshGame(answer, { daily, replay }));
  });
}

/** @param {Saved} saved */
function isWorthKeeping(saved) {
  return isUnderWay(saved) || saved.daily === localDate();
}

/**
 * @param {Saved} saved
 * @param {Saved[]} [more]
 */
async function replaceWith(saved, more = []) {
  const left = table.game && table.game.saved !== saved ? [table.game.saved] : [];
  const older = [...shelf, ...more].filter((other) => other !== saved && isWorthKeeping(other));
  await put(saved, [...left, ...older].slice(0, SHELF_SIZE));
  if (!left.some(isUnderWay) || saved.ranked) return;
  if (left[0].ranked) table.tell("replaced.ranked");
  else if (canGoBack()) table.tell("replaced");
}

/**
 * @param {Saved} saved
 * @param {Saved[]} others
 */
async function put(saved, others) {
  await table.open(saved);
  shelf = others;
  save();
  showGame();
  events.dispatchEvent(new Event("open"));
}

/** A board's size and grade in words, from 7x7w and hard, say. */
export function kindText(/** @type {string} */ size, /** @type {string | null} */ grade) {
  const sides = `\u2066${size.replace("w", "").replace("x", "×")}\u2069`;
  const parts = [sides, size.endsWith("w") && t("wrapping"), grade && t(`grade.${grade}`)];
  return parts.filter(Boolean).join(" · ");
}

/**
 * A game's name, and a line about it.
 * @param {Saved} saved
 */
export function titles({ puzzle: { name, id, grade }, daily, ranked }) {
  if (ranked) {
    return [t(ranked.kind === "race" ? "race" : "ranked"), kindText(id.split(":")[0], null)];
  }
  if (daily) {
    const day = new Date(`${daily}T12:00`);
    return [t("daily"), day.toLocaleDateString(language, { day: "numeric", month: "long" })];
  }
  const number = name?.split("/")[1] ?? "";
  return [t(name ? "deal" : "pasted", { number }), kindText(id.split(":")[0], grade)];
}

export function showGame() {
  const { saved } = table.game;
  [element("deal-name").textContent, element("deal-kind").textContent] = titles(saved);
  element("daily").classList.toggle("waiting", !(localDate() in records().dailies));
  const canUndo = !saved.won && !saved.paused && (saved.at > 0 || canGoBack());
  byId("undo", HTMLButtonElement).disabled = !canUndo;
}

export function keepSaving() {
  table.events.addEventListener("change", () => {
    save();
    showGame();
  });
  addEventListener("pagehide", save);
  addEventListener("storage", ({ key }) => stale ||= key === store.keyOf("games"));
  const wake = () => stale && !document.hidden && resume();
  addEventListener("focus", wake);
  addEventListener("pointerdown", wake, { capture: true });
  document.addEventListener("visibilitychange", () => {
    if (!table.game) return;
    table.refresh();
    if (document.hidden) save();
    else Promise.resolve(wake()).then(catchUp);
  });
}
