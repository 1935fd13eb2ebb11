// The results of ranked games, kept until the service has answered them.

import { account } from "./credentials.js";
import { rankedKey, sidesOf, standingMoves } from "../state/saved.js";
import { Refused } from "./refused.js";
import { standingOf } from "../state/standing.js";
import * as store from "../state/store.js";

/**
 * @typedef {import("../state/standing.js").Outcome} Outcome
 * @typedef {{state: string, time_ms: number, rating: number, place: number | null}} Result
 * @typedef {import("../state/standing.js").Ranked & {board: string, turns: number[][], refused?: string}}
 *   Entry A result. `refused` is a token that was found not to be its player's.
 * @typedef {{entry: Entry, outcome: Outcome, time?: number}} Answer
 */

/** @param {Entry} entry */
export const keyOf = ({ attempt, board }) => rankedKey(attempt, board);

/**
 * A won game's turns, a step at a time. More than the service takes are boiled down to their effect.
 * @param {import("../state/saved.js").Saved} saved
 * @param {number} most
 */
export function turnsOf(saved, most) {
  const made = standingMoves(saved).filter(({ kind }) => kind === "turn")
    .flatMap(({ cells, by = 0 }) => Array(Math.abs(by)).fill([cells[0], Math.sign(by)]));
  if (made.length <= most) return made;
  /** @type {number[]} */
  const totals = [];
  for (const [cell, by] of made) totals[cell] = (totals[cell] ?? 0) + by;
  const circle = sidesOf(saved.puzzle);
  return totals.flatMap((total, cell) => Array((total % circle + circle) % circle).fill([cell, 1]));
}

export class Outbox {
  /** @type {import("../state/standing.js").Delay} What stopped the latest round of sending. */
  obstacle = "";

  /** @param {(entry: Entry, token: string) => Promise<Result>} post */
  constructor(post) {
    this.post = post;
  }

  /** @returns {Entry[]} */
  entries() {
    const stored = store.read("outbox");
    return (Array.isArray(stored) ? stored : []).filter((entry) =>
      Array.isArray(entry?.turns) && typeof entry.board === "string" &&
      standingOf({ ranked: entry, won: true }) === "unsent"
    );
  }

  /** The entries that may be the signed-in player's. The others wait for the next to sign in. */
  sendable() {
    const token = account()?.token;
    return this.entries().filter(({ refused }) => token && refused !== token);
  }

  /** @param {Entry} entry */
  add(entry) {
    if (!this.entries().map(keyOf).includes(keyOf(entry))) this.#replace(entry, [entry]);
  }

  /**
   * Why a game's result has not gone.
   * @param {string} key
   * @returns {import("../state/standing.js").Delay}
   */
  delayOf(key) {
    const token = account()?.token;
    const entry = this.entries().find((entry) => keyOf(entry) === key);
    return !token || entry?.refused === token ? "signed-out" : this.obstacle;
  }

  /**
   * Sends what can be sent, up to the first obstacle.
   * @param {(answer: Answer) => void} onAnswer called once the entry is out of the box
   */
  async send(onAnswer) {
    for (const entry of this.sendable()) {
      const token = account()?.token;
      if (!token) break;
      const reply = await this.post(entry, token).catch((error) => {
        if (error instanceof Refused) return error;
        throw error;
      });
      if (reply instanceof Refused && reply.isPassing) {
        this.obstacle = reply.code === "unreachable" ? "unreachable" : "unavailable";
        return;
      }
      if (reply instanceof Refused && reply.code === "signed-out") break;
      if (reply instanceof Refused && reply.code === "not-found") {
        this.#replace(entry, [{ ...entry, refused: token }]);
        continue;
      }
      this.#replace(entry, []);
      onAnswer(answerOf(entry, reply));
    }
    this.obstacle = "";
  }

  /**
   * @param {Entry} entry
   * @param {Entry[]} successors
   */
  #replace(entry, successors) {
    const others = this.entries().filter((other) => keyOf(other) !== keyOf(entry));
    store.write("outbox", [...others, ...successors]);
  }
}

/**
 * @param {Entry} entry
 * @param {Result | Refused} reply
 * @returns {Answer}
 */
function answerOf(entry, reply) {
  if (reply instanceof Refused) {
    return { entry, outcome: { state: reply.code, place: 0, rating: 0 } };
  }
  const { state, place, rating, time_ms: time } = reply;
  const at = Math.min(entry.started + time, Date.now());
  return { entry, outcome: { state, place: place ?? 0, rating, at }, time };
}
