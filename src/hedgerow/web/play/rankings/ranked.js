// Ranked games: getting a board from the service, and getting the result back to it.

import { t } from "../../shared/language.js";
import * as api from "./api.js";
import { account } from "./credentials.js";
import { freshGame, rankedKey } from "../state/saved.js";
import { discard, newGame } from "../table/dealing.js";
import * as games from "../table/games.js";
import { keyOf, Outbox, turnsOf } from "./outbox.js";
import { Refused } from "./refused.js";
import { changeSettings } from "../state/settings.js";
import { newsOf, standingOf } from "../state/standing.js";
import * as table from "../table/table.js";
import { rankedName } from "../table/titles.js";

/**
 * @typedef {{id: number, kind: string, board: string, par: number, elapsed_ms: number}} Attempt
 * @typedef {{name: string, rating: number, raced_today: boolean, open_attempt: Attempt | null}} Me
 * @typedef {import("../state/saved.js").Saved} Saved
 */

/** Fires "news" when a ranked game may stand otherwise than it did. */
export const events = new EventTarget();

const outbox = new Outbox(({ attempt, turns }, token) => {
  return api.request("POST", `attempts/${attempt}/result`, { turns }, token);
});

/** @type {Promise<void>} */
let sending = Promise.resolve();
let isQueued = false;
let retry = 0;
let failures = 0;
/** @type {import("./outbox.js").Entry | null} Answered, and no ranked game has followed it. */
let answered = null;

export function startRanked() {
  table.events.addEventListener("win", sendResults);
  table.events.addEventListener("open", () => {
    if (standingOf(table.game.saved) === "unsent") sendResults();
  });
  addEventListener("online", sendResults);
  api.events.addEventListener("change", () => {
    if (!account()) answered = null;
    sendResults();
    // It may have ended on another device. If there is no answer, the next change asks again.
    if (account() && api.isReachable && openGames().length) fetchMe().catch(() => {});
  });
}

/**
 * The player as the service has them. A game that is open only on this device becomes void.
 * @returns {Promise<Me>}
 */
export async function fetchMe() {
  const before = openGames().map(({ key }) => key);
  /** @type {Me} */
  const me = await api.request("GET", "me");
  const open = me.open_attempt && rankedKey(me.open_attempt.id, me.open_attempt.board);
  if (open && answered && keyOf(answered) !== open) answered = null;
  for (const { key, ranked } of openGames()) {
    if (!ranked || key === open || !before.includes(key)) continue;
    ranked.outcome = { state: "closed", place: 0, rating: 0 };
    games.save();
    table.tell("");
  }
  return me;
}

/**
 * Starts an attempt, or goes back to the open one of this kind.
 * @param {string} kind a size such as 7x7, or "race"
 */
export async function playRanked(kind) {
  await sendFirst();
  await open(await api.request("POST", "attempts", { kind }));
}

/**
 * Goes back to an attempt, if it is still open. This never starts one.
 * @param {Attempt} attempt
 */
export async function resumeRanked({ id }) {
  await sendFirst();
  const { open_attempt: attempt } = await fetchMe();
  if (attempt?.id !== id) throw new Refused("already-finished");
  await open(attempt);
}

/** @param {Attempt} attempt */
async function open({ id, kind, board, par, elapsed_ms }) {
  const key = rankedKey(id, board);
  const ranked = { attempt: id, kind, started: Date.now() - elapsed_ms, outcome: null };
  const begun = gameOf(key) ?? freshGame({ name: null, id: board, grade: null, par }, { key });
  answered = null;
  changeSettings({ ranked: kind });
  await games.adopt(Object.assign(begun, { ranked }));
}

/** @param {Attempt} attempt */
export async function giveUp({ id, board }) {
  await sendFirst();
  await api.request("POST", `attempts/${id}/abandon`);
  const begun = gameOf(rankedKey(id, board));
  if (!begun) return;
  // Others have yet to race on a race's board. Any other may be finished as an ordinary game.
  if (isRace(begun)) await discard(begun);
  else await games.adopt(Object.assign(begun, { ranked: null }));
}

/** Whether signing out would cost the moves of a race. */
export function isRacing() {
  return openGames().some(isRace);
}

/**
 * Clears the table for the next player, who must not see the race's board.
 * @param {boolean} isDeleted whether the player is gone for good, and their attempts with them
 */
export async function clearAway(isDeleted) {
  if (table.game.saved.ranked) await newGame();
  for (const saved of games.all().filter(isRace)) await discard(saved);
  for (const saved of isDeleted ? openGames() : []) saved.ranked = null;
  games.save();
  table.tell("");
}

/** Sends every result that is waiting. One that cannot go now is tried again later. */
export function sendResults() {
  for (const saved of games.all()) {
    if (!saved.ranked || standingOf(saved) !== "unsent") continue;
    const turns = turnsOf(saved, Number(document.body.dataset.max_turns));
    outbox.add({ ...saved.ranked, board: saved.puzzle.id, turns });
  }
  // One round that has yet to start serves all who ask, so a silent server makes no long queue.
  if (isQueued) return sending;
  isQueued = true;
  return sending = sending.catch(console.error).then(async () => {
    isQueued = false;
    clearTimeout(retry);
    await outbox.send(note);
    failures = outbox.obstacle ? failures + 1 : 0;
    if (failures) retry = setTimeout(sendResults, Math.min(500 * 2 ** failures, 20_000));
    events.dispatchEvent(new Event("news"));
  });
}

/** The service takes a won game for open until its result arrives, so nothing may overtake that. */
async function sendFirst() {
  await sendResults();
  if (hasUnsent()) throw new Refused("unsent");
}

export function hasUnsent() {
  return outbox.sendable().length > 0;
}

/**
 * Where a ranked game stands, in words.
 * @param {Pick<Saved, "key" | "ranked" | "won">} game
 */
export function verdict({ key, ranked, won }) {
  return ranked ? t(...newsOf({ ranked, won }, outbox.delayOf(key))) : "";
}

/** The verdict on the player's latest result, with the name of its game. */
export function latestVerdict() {
  const entry = outbox.sendable().at(-1) ?? answered;
  if (!entry) return "";
  const words = verdict({ key: keyOf(entry), ranked: entry, won: true });
  return t("standing.of", { game: rankedName(entry.kind), verdict: words });
}

/** @param {import("./outbox.js").Answer} answer */
function note({ entry, outcome, time }) {
  const saved = gameOf(keyOf(entry));
  if (saved?.ranked) {
    saved.ranked.outcome = outcome;
    saved.elapsed = time ?? saved.elapsed;
    games.save();
  }
  const isLatest = openGames().every(({ ranked }) => Number(ranked?.attempt) <= entry.attempt);
  answered = isLatest ? { ...entry, outcome } : null;
  if (answered && saved !== table.game.saved) table.tell("as-is", { text: latestVerdict() });
}

/** @param {string} key */
function gameOf(key) {
  return games.all().find((saved) => saved.key === key);
}

function openGames() {
  return games.all().filter((saved) => standingOf(saved) === "open");
}

/** @param {Saved} saved */
function isRace({ ranked }) {
  return ranked?.kind === "race";
}
