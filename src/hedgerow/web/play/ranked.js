// Ranked games: getting a board from the service, and getting the result back to it.

import { t } from "../shared/language.js";
import { account, events as service, Refused, request } from "./api.js";
import { freshGame } from "./game.js";
import * as games from "./games.js";
import * as store from "./store.js";
import * as table from "./table.js";

/**
 * @typedef {{id: number, kind: string, board: string, par: number, elapsed_ms: number}} Attempt
 * @typedef {{state: string, time_ms: number, rating: number, place: number | null}} Result
 * @typedef {{name: string, rating: number, raced_today: boolean, open_attempt: Attempt | null}} Me
 * @typedef {import("./game.js").Ranked} Ranked
 * @typedef {Ranked & {board: string, turns: number[][], refused?: string}} Letter A result that has
 *   yet to be answered. `refused` is a token that was found not to be its player's.
 */

/** Fires "outcome" when there is news of a result. */
export const events = new EventTarget();

/** In milliseconds. No attempt stays open for half as long. */
const LETTER_LIFE = 2 * 86_400_000;

/** @type {Promise<void>} */
let sending = Promise.resolve();
let retry = 0;
let failures = 0;
/** The code of what keeps results from being sent, if anything does. */
let obstacle = "";
/** @type {Letter | null} The one that was answered last. */
let answered = null;

export function startRanked() {
  table.events.addEventListener("win", post);
  addEventListener("online", sendResults);
  service.addEventListener("change", () => {
    if (!account()) answered = null;
    sendResults();
  });
}

/**
 * Starts an attempt, or goes back to the open one of this kind.
 * @param {string} kind a size such as 7x7, or "race"
 */
export async function playRanked(kind) {
  await sendResults();
  await open(await request("POST", "attempts", { kind }));
}

/**
 * Goes back to an attempt, if it is still open. This never starts one.
 * @param {Attempt} attempt
 */
export async function resumeRanked({ id }) {
  await sendResults();
  /** @type {Me} */
  const { open_attempt: attempt } = await request("GET", "me");
  if (attempt?.id !== id) throw new Refused("already-finished");
  await open(attempt);
}

/** @param {Attempt} attempt */
async function open({ id, kind, board, par, elapsed_ms }) {
  const ranked = { attempt: id, kind, started: Date.now() - elapsed_ms, outcome: null };
  const begun = gameOf(id, board) ?? freshGame({ name: null, id: board, grade: null, par });
  await games.adopt(Object.assign(begun, { ranked }));
  if (begun.won) post(); // The attempt is open, so its result has not arrived.
}

/** @param {Attempt} attempt */
export async function giveUp({ id, kind, board }) {
  await request("POST", `attempts/${id}/abandon`);
  const begun = gameOf(id, board);
  if (!begun) return;
  // Others have yet to race on a race's board. Any other may be finished as an ordinary game.
  if (kind === "race") await games.discard(begun);
  else await games.adopt(Object.assign(begun, { ranked: null }));
}

/** Sends the result of the won game on the table, if it is ranked. */
function post() {
  const { ranked, puzzle } = table.game.saved;
  if (!ranked) return;
  file({ ...ranked, board: puzzle.id, turns: turnsMade() }, true);
  sendResults();
}

/**
 * Sends every result that is waiting. One that cannot go now is tried again later, and one that is
 * not this player's waits for the next to sign in.
 */
export function sendResults() {
  return sending = sending.then(async () => {
    clearTimeout(retry);
    for (const letter of outbox()) {
      const answer = await send(letter);
      obstacle = answer instanceof Refused && answer.isPassing ? answer.code : "";
      if (obstacle) {
        retry = setTimeout(sendResults, Math.min(1000 * 2 ** failures++, 20_000));
        break;
      }
      failures = 0;
      note(letter, answer);
    }
    events.dispatchEvent(new Event("outcome"));
  });
}

/**
 * @param {Letter} letter
 * @returns {Promise<Result | Refused>}
 */
async function send(letter) {
  const { attempt, turns, refused } = letter;
  const token = account()?.token;
  if (!token || token === refused) return new Refused("signed-out");
  const answer = await request("POST", `attempts/${attempt}/result`, { turns }, token)
    .catch((refusal) => refusal);
  if (!["signed-out", "not-found"].includes(answer.code)) return answer;
  file({ ...letter, refused: token }, true);
  return new Refused("signed-out");
}

/**
 * What became of a won ranked game, in words.
 * @param {Ranked} ranked
 */
export function verdict({ kind, outcome }) {
  if (!outcome && !obstacle) return t("outcome.sending");
  if (!outcome) return t(obstacle === "unreachable" ? "outcome.kept" : "outcome.busy");
  const { state, place, rating } = outcome;
  if (state !== "ranked") return t(`outcome.${state}`) || t("outcome.refused");
  return t(kind === "race" ? "outcome.race" : "outcome.today", { place, rating });
}

/** The verdict on the latest result, unless its game is on the table to show it. */
export function lateVerdict() {
  const isShown = !answered || gameOf(answered.attempt, answered.board) === table.game.saved;
  return answered && !isShown ? verdict(answered) : "";
}

/**
 * @param {Letter} letter
 * @param {Result | Refused} answer
 */
function note(letter, answer) {
  const outcome = answer instanceof Refused
    ? { state: answer.code, place: 0, rating: 0 }
    : { state: answer.state, place: answer.place ?? 0, rating: answer.rating };
  const saved = gameOf(letter.attempt, letter.board);
  if (saved?.ranked) {
    saved.ranked.outcome = outcome;
    if (!(answer instanceof Refused)) saved.elapsed = answer.time_ms;
    games.save();
  }
  if (outcome.state === "signed-out") return;
  file(letter, false);
  answered = { ...letter, outcome };
  if (lateVerdict()) table.tell("outcome.late", { verdict: lateVerdict() });
}

/**
 * The saved game of an attempt. A board alone does not tell, since all share the race's.
 * @param {number} attempt
 * @param {string} board
 */
function gameOf(attempt, board) {
  const { current, shelf } = games.games();
  return [current, ...shelf].find((saved) => {
    return saved?.ranked?.attempt === attempt && saved.puzzle.id === board;
  });
}

/** @returns {Letter[]} */
function outbox() {
  const stored = store.read("outbox");
  return (Array.isArray(stored) ? stored : []).filter((letter) => {
    return Array.isArray(letter?.turns) && !(Date.now() - letter.started > LETTER_LIFE);
  });
}

/**
 * Puts a letter in the outbox, in place of any for the same attempt, or takes it out.
 * @param {Letter} letter
 * @param {boolean} isWaiting
 */
function file(letter, isWaiting) {
  const others = outbox().filter(({ attempt }) => attempt !== letter.attempt);
  store.write("outbox", isWaiting ? [...others, letter] : others);
}

/** The turns since the last restart. More than the service takes are boiled down to their effect. */
function turnsMade() {
  const { saved: { moves, at }, turns } = table.game;
  const standing = moves.slice(0, at);
  const made = standing.slice(standing.findLastIndex(({ kind }) => kind === "restart") + 1)
    .filter(({ kind }) => kind === "turn")
    .map(({ cells, by = 0 }) => [cells[0], by]);
  if (made.length <= Number(document.body.dataset.max_turns)) return made;
  return turns.flatMap((count, cell) => Array(count & 3).fill([cell, 1]));
}
