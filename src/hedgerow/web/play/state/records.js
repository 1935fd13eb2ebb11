// Personal bests, and the days on which the daily puzzle was solved.

import { dailyDate, localDate } from "./daily.js";
import { isCount, timeOf, turnCount } from "./saved.js";
import { levelOf } from "./journey.js";
import { shapeOf } from "./names.js";
import * as store from "./store.js";

/**
 * @typedef {{time: number, turns: number, par: number, hints: number}} Result
 * @typedef {{bests: Record<string, Result>, dailies: Record<string, Result>, solved: string[],
 *   finished: string[]}} Records
 *   Bests go by size and grade, such as 7x7w/hard. Dailies go by date, such as 2027-03-01.
 *   `solved` names the latest deals won, which can set no best again. `finished` has the keys of
 *   the latest games won, so that an import does not bring one back unfinished.
 */

/**
 * A game's figures so far.
 * @param {import("./saved.js").Saved} saved
 * @returns {Result}
 */
export function resultOf(saved) {
  const { hints, puzzle } = saved;
  return { time: timeOf(saved), turns: turnCount(saved), par: puzzle.par ?? 0, hints };
}

/**
 * Only a numbered deal, played for the first time and without hints, can set a best. A shaped
 * board has fewer cells than its size, and a level has stars instead.
 * @param {import("./saved.js").Saved} saved
 */
export function bestKey({ puzzle, hints, replay }) {
  if (!puzzle.name || hints || replay || shapeOf(puzzle) || levelOf(puzzle)) return null;
  return `${puzzle.name.split("/")[0]}/${puzzle.grade}`;
}

/** @param {import("./saved.js").Saved} saved */
export function recordWin(saved) {
  // Another game on this deal may have been won since this one was begun.
  saved.replay ||= records().solved.includes(saved.puzzle.name ?? "");
  const [best, daily, { name }] = [bestKey(saved), dailyDate(saved.puzzle), saved.puzzle];
  addRecords({
    bests: best ? { [best]: resultOf(saved) } : {},
    dailies: daily ? { [daily]: resultOf(saved) } : {},
    solved: name ? [name] : [],
    finished: [saved.key],
  });
}

/** @returns {Records} */
export function records() {
  return soundRecords(store.read("records"));
}

/**
 * Adds to the records. The faster of two bests stays, and the first result of a day.
 * @param {Partial<Records> | null | undefined} more
 */
export function addRecords(more) {
  const [all, added] = [records(), soundRecords(more)];
  for (const [kind, result] of Object.entries(added.bests)) {
    if (!(all.bests[kind]?.time <= result.time)) all.bests[kind] = result;
  }
  store.write("records", {
    bests: all.bests,
    dailies: { ...added.dailies, ...all.dailies },
    solved: [...new Set([...all.solved, ...added.solved])].slice(-500),
    finished: [...new Set([...all.finished, ...added.finished])].slice(-500),
  });
}

/** The most days in a row that end yesterday, today or tomorrow. Today's may still be waiting. */
export function streak() {
  const { dailies } = records();
  return Math.max(...[1, 0, -1].map((daysAgo) => {
    let days = 0;
    while (localDate(daysAgo + days) in dailies) days++;
    return days;
  }));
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
export function soundRecords(stored) {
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
    bests: keep(stored?.bests, /^\d+x\d+w?(hex)?\/(easy|medium|hard)$/),
    dailies: keep(stored?.dailies, /^\d{4}-\d\d-\d\d$/),
    solved: Array.isArray(stored?.solved) ? stored.solved.map(String) : [],
    finished: Array.isArray(stored?.finished) ? stored.finished.map(String) : [],
  };
}
