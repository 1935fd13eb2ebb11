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
 * @typedef {{attempt: number, board: string, token: string, turns: number[][]}} Letter
 */

/** Fires "outcome" when there is news of a result. */
export const events = new EventTarget();

/** @type {Promise<void>} */
let sending = Promise.resolve();
let retry = 0;
let failures = 0;

export function startRanked() {
  table.events.addEventListener("win", () => {
    const { ranked, puzzle } = table.game.saved;
    if (!ranked) return;
    const letter = { attempt: ranked.attempt, board: puzzle.id, token: account()?.token ?? "" };
    store.write("outbox", [...outbox(), { ...letter, turns: turnsMade() }]);
    sendResults();
  });
  addEventListener("online", sendResults);
  service.addEventListener("change", sendResults);
}

/**
 * Starts an attempt, or goes back to the open one of this kind.
 * @param {string} kind a size such as 7x7, or "race"
 */
export async function playRanked(kind) {
  await sendResults();
  /** @type {Attempt} */
  const { id, board, par, elapsed_ms } = await request("POST", "attempts", { kind });
  const ranked = { attempt: id, kind, started: Date.now() - elapsed_ms, outcome: null };
  const begun = gameOf(board) ?? freshGame({ name: null, id: board, grade: null, par });
  await games.adopt(Object.assign(begun, { ranked }));
}

/** @param {Attempt} attempt */
export async function giveUp({ id, board }) {
  await request("POST", `attempts/${id}/abandon`);
  // What is left is an ordinary board, which the player may still finish, with hints.
  const begun = gameOf(board);
  if (begun) await games.adopt(Object.assign(begun, { ranked: null }));
}

/** Sends every result that is waiting. If one cannot go now, it is tried again later. */
export function sendResults() {
  return sending = sending.then(async () => {
    clearTimeout(retry);
    for (const { attempt, board, token, turns } of outbox()) {
      /** @type {Result | Refused} */
      const answer = await request("POST", `attempts/${attempt}/result`, { turns }, token)
        .catch((refusal) => refusal);
      if (answer instanceof Refused && answer.isPassing) {
        retry = setTimeout(sendResults, Math.min(1000 * 2 ** failures++, 20_000));
        break;
      }
      failures = 0;
      note(board, answer);
      store.write("outbox", outbox().filter((letter) => letter.board !== board));
    }
    events.dispatchEvent(new Event("outcome"));
  });
}

/**
 * What became of a won ranked game, in words.
 * @param {import("./game.js").Ranked} ranked
 */
export function verdict({ kind, outcome }) {
  if (!outcome) return t(failures ? "outcome.kept" : "outcome.sending");
  const { state, place, rating } = outcome;
  if (state !== "ranked") return t(`outcome.${state}`) || t("outcome.refused");
  return t(kind === "race" ? "outcome.race" : "outcome.today", { place, rating });
}

/**
 * @param {string} board
 * @param {Result | Refused} answer
 */
function note(board, answer) {
  const saved = gameOf(board);
  if (!saved?.ranked) return;
  if (answer instanceof Refused) {
    saved.ranked.outcome = { state: answer.code, place: 0, rating: 0 };
  } else {
    saved.ranked.outcome = { state: answer.state, place: answer.place ?? 0, rating: answer.rating };
    saved.elapsed = answer.time_ms;
  }
  games.save();
}

/** @param {string} board */
function gameOf(board) {
  const { current, shelf } = games.games();
  return [current, ...shelf].find((saved) => saved?.puzzle.id === board);
}

/** @returns {Letter[]} */
function outbox() {
  const stored = store.read("outbox");
  return Array.isArray(stored) ? stored.filter((letter) => Array.isArray(letter?.turns)) : [];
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
