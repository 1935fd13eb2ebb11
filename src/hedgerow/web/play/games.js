// Which game is on the table: dealing, following links, saving, and going back to the one before.

import { byId, element, randomBetween } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { freshGame, isSaved, isUnderWay } from "./game.js";
import { dailyName, localDate } from "./records.js";
import { settings } from "./settings.js";
import * as store from "./store.js";
import * as table from "./table.js";

/**
 * @typedef {import("./game.js").Saved} Saved
 * @typedef {import("./game.js").Puzzle} Puzzle
 * @typedef {{problem: string, details?: Record<string, string | number>}} Problem
 * @typedef {{current: Saved | null, previous: Saved | null}} Games
 */

/** Fires "open" when another game has been put on the table. */
export const events = new EventTarget();

/** @type {Saved | null} */
let previous = null;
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
  return { current: table.game?.saved ?? null, previous };
}

export function save() {
  if (table.game && !stale) store.write("games", games());
}

/** Opens what is stored, if it is sound. */
export function resume() {
  return inTurn(async () => {
    /** @type {Games | null} */
    const stored = store.read("games");
    stale = false;
    previous = isSaved(stored?.previous) ? stored.previous : null;
    if (isSaved(stored?.current)) await put(stored.current, previous).catch(console.warn);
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

export function canGoBack() {
  return previous !== null;
}

export function goBack() {
  return inTurn(async () => {
    if (!previous) return;
    await put(previous, table.game.saved).catch(() => previous = null);
  });
}

/** @param {Saved} saved */
export function adopt(saved) {
  return inTurn(() => replaceWith(saved));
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
    /** @param {Saved | null | undefined} saved */
    const isIt = (saved) => saved?.puzzle.id === answer.id && (!saved.won || daily !== null);
    if (isIt(table.game?.saved)) return;
    if (previous && isIt(previous)) await put(previous, table.game?.saved ?? null);
    else await replaceWith(freshGame(answer, { daily }));
  });
}

/**
 * An untouched or a finished game does not push out one that is under way.
 * @param {Saved} saved
 */
async function replaceWith(saved) {
  const current = table.game?.saved;
  const keep = current && (isUnderWay(current) || !(previous && isUnderWay(previous)));
  await put(saved, keep ? current : previous);
  if (previous === current && isUnderWay(current)) table.tell("replaced");
}

/**
 * @param {Saved} saved
 * @param {Saved | null} before
 */
async function put(saved, before) {
  await table.open(saved);
  previous = before;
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

export function showGame() {
  const { puzzle: { name, id, grade }, daily, at, won, paused } = table.game.saved;
  const number = name?.split("/")[1] ?? "";
  element("deal-name").textContent = t(daily ? "daily" : name ? "deal" : "pasted", { number });
  element("deal-kind").textContent = kindText(id.split(":")[0], grade);
  byId("undo", HTMLButtonElement).disabled = won || paused || (at === 0 && !previous);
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
    if (table.game) table.refresh();
    if (document.hidden) save();
    wake();
  });
}
