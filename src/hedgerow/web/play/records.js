// Personal bests, and the days on which the daily puzzle was solved.

import { isCount } from "./game.js";
import * as store from "./store.js";

/**
 * @typedef {{time: number, turns: number, par: number, hints: number}} Result
 * @typedef {{bests: Record<string, Result>, dailies: Record<string, Result>, solved: string[]}}
 *   Records
 *   Bests go by size and grade, such as 7x7w/hard. Dailies go by date, such as 2027-03-01.
 *   `solved` names the latest deals won, which can set no best again.
 */

/**
 * A day of the player's own calendar.
 * @param {number} [daysAgo]
 */
export function localDate(daysAgo = 0) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return new Date(day).toISOString().slice(0, 10);
}

/**
 * The name of the deal that is a day's puzzle.
 * @param {string} date
 */
export function dailyName(date) {
  return `7x7/${date.replaceAll("-", "")}/medium`;
}

/** @returns {Records} */
export function records() {
  return sound(store.read("records"));
}

/**
 * Adds to the records. The faster of two bests stays, and the first result of a day.
 * @param {Partial<Records> | null | undefined} more
 */
export function addRecords(more) {
  const [all, added] = [records(), sound(more)];
  for (const [kind, result] of Object.entries(added.bests)) {
    if (!(all.bests[kind]?.time <= result.time)) all.bests[kind] = result;
  }
  store.write("records", {
    bests: all.bests,
    dailies: { ...added.dailies, ...all.dailies },
    solved: [...new Set([...all.solved, ...added.solved])].slice(-500),
  });
}

/** Days in a row, up to today. Today's puzzle may still be waiting. */
export function streak() {
  const { dailies } = records();
  const first = localDate() in dailies ? 0 : 1;
  let days = 0;
  while (localDate(first + days) in dailies) days++;
  return days;
}

/** @param {number} milliseconds */
export function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}

/**
 * The entries that are not damaged.
 * @param {Partial<Records> | null | undefined} stored
 * @returns {Records}
 */
function sound(stored) {
  /**
   * @param {Record<string, Result> | undefined} entries
   * @param {RegExp} keys
   */
  const keep = (entries, keys) =>
    Object.fromEntries(
      Object.entries(entries ?? {}).filter(([key, result]) =>
        keys.test(key) && [result?.time, result?.turns, result?.par, result?.hints].every(isCount)
      ),
    );
  return {
    bests: keep(stored?.bests, /^\d+x\d+w?\/(easy|medium|hard)$/),
    dailies: keep(stored?.dailies, /^\d{4}-\d\d-\d\d$/),
    solved: Array.isArray(stored?.solved) ? stored.solved.map(String) : [],
  };
}
