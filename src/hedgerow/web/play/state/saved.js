// A game as it is saved: a puzzle, a list of moves and a clock. All else follows from those.

import { choiceOf } from "./names.js";
import { standingOf } from "./standing.js";

/**
 * @typedef {{name: string | null, id: string, grade: string | null, par: number | null}} Puzzle
 *   `name` is a numbered deal's, such as 7x7/12/hard.
 * @typedef {{kind: typeof MOVES[number], cells: number[], by?: number, side?: number,
 *   isOpen?: boolean | null}} Move
 *   "mend" is a hint carried out: it turns a cell and locks it. "mark" says whether the edge at a
 *   cell's `side` is open, or with null takes that back. "keep" ends a checkpoint.
 * @typedef {{cell: number, tile: number, turns: number, period: number, reason: string,
 *   because: number[], side: number | null}} Hint
 *   `turns` are those that the cell still needs to become `tile`, and after `period` turns it looks
 *   the same. A hint with a `side` is about the wrong mark there.
 * @typedef {object} Saved
 * @property {string} key The same in every copy of this game, on any device, and in no other game.
 * @property {Puzzle} puzzle
 * @property {Move[]} moves
 * @property {number} at Counts the moves that are not undone.
 * @property {string} history A stamp for every move ever made. Unlike `moves`, it only grows, so
 *   one copy of a game was played on from another just if its history begins with the other's.
 * @property {number} elapsed
 * @property {number} hints
 * @property {boolean} won
 * @property {boolean} paused
 * @property {boolean} replay Whether this deal had been won before.
 * @property {import("./standing.js").Ranked | null} [ranked]
 * @property {Hint | null} [hint] The one on show.
 * @property {number[]} [hinted] The cells whose hints have been counted. Higher ones are marks.
 * @property {string} [cameFrom] The key of the game that was left for this one.
 * @property {{cell: number, x: number, y: number} | null} [zoom]
 * @property {number[]} [scroll] The columns and rows by which a wrapping board is scrolled.
 */

const MOVES = /** @type {const} */ ([
  "turn",
  "mend",
  "lock",
  "unlock",
  "restart",
  "mark",
  "checkpoint",
  "keep",
]);
const TURNS = [-2, -1, 0, 1, 2, 3];
/** The largest that has four digits in base 36. */
const PRIME = 1_679_609;

/**
 * @param {Puzzle} puzzle
 * @param {Partial<Saved>} [more]
 * @returns {Saved}
 */
export function freshGame(puzzle, more = {}) {
  const start = { moves: [], at: 0, history: "", elapsed: 0, hints: 0, won: false, paused: false };
  return { key: randomKey(), puzzle, ...start, replay: false, ...more };
}

export function randomKey() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/**
 * Four characters that stand for a move in a game's history.
 * @param {Move} move
 */
export function stampOf({ kind, cells, by, side, isOpen }) {
  const text = [kind, by, side, isOpen, cells].join();
  const hash = [...text].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % PRIME, 0);
  return hash.toString(36).padStart(4, "0");
}

/**
 * The key of a ranked game. Neither part would do alone: all share the race's board, and two
 * servers share their numbers.
 * @param {number} attempt
 * @param {string} board
 */
export function rankedKey(attempt, board) {
  return `${attempt} ${board.slice(0, 40)}`;
}

/**
 * Whether a stored value has the shape of a saved game.
 * @param {Saved | null | undefined} saved
 * @returns {saved is Saved}
 */
export function isSaved(saved) {
  if (typeof saved?.puzzle?.id !== "string" || !Array.isArray(saved.moves)) return false;
  const { puzzle: { name, grade, par }, moves, at, elapsed, hints, ranked } = saved;
  if (ranked && !([ranked.attempt, ranked.started].every(isCount) && /^\w+$/.test(ranked.kind))) {
    return false;
  }
  return [saved.key, saved.history].every((text) => typeof text === "string") &&
    [name, grade].every((text) => text === null || typeof text === "string") &&
    [par ?? 0, at, elapsed, hints].every(isCount) && at <= moves.length &&
    moves.every((move) =>
      MOVES.includes(move?.kind) && isCount(move.side ?? 0) &&
      Array.isArray(move.cells) && move.cells.every(isCount) && TURNS.includes(move.by ?? 0)
    );
}

/** @param {unknown} value */
export function isCount(value) {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

/**
 * Whether a stored value is a hint on a board of this size.
 * @param {Hint | null | undefined} hint
 * @param {number} cells
 * @param {number} sides
 */
export function isHint(hint, cells, sides) {
  return Array.isArray(hint?.because) && TURNS.includes(hint.turns) && hint.period > 0 &&
    [hint.tile, hint.period].every(isCount) &&
    (hint.side === null || (isCount(hint.side) && hint.side < sides)) &&
    [hint.cell, ...hint.because].every((cell) => isCount(cell) && cell < cells);
}

/**
 * A game's milliseconds. While a ranked game is open, its clock runs unseen.
 * @param {Saved} saved
 */
export function timeOf(saved) {
  const { ranked, elapsed } = saved;
  return ranked && standingOf(saved) === "open"
    ? Math.max(Date.now() - ranked.started, 0)
    : elapsed;
}

/**
 * Whether it would hurt to lose a game.
 * @param {Saved} saved
 */
export function isUnderWay(saved) {
  return (saved.moves.length + saved.hints > 0 || standingOf(saved) === "open") && !saved.won;
}

/**
 * The moves that make the position: those since the last restart that are not undone.
 * @param {Pick<Saved, "moves" | "at">} saved
 */
export function standingMoves({ moves, at }) {
  const made = moves.slice(0, at);
  return made.slice(made.findLastIndex(({ kind }) => kind === "restart") + 1);
}

/**
 * The standing turns in runs. A run is all that was done to one cell before another was turned.
 * @param {Saved} saved
 */
export function runsOf(saved) {
  /** @type {{cell: number, steps: number[]}[]} */
  const runs = [];
  for (const { cells: [cell], by } of standingMoves(saved)) {
    if (!by) continue;
    if (runs.at(-1)?.cell === cell) runs[runs.length - 1].steps.push(by);
    else runs.push({ cell, steps: [by] });
  }
  return runs;
}

/** @param {Puzzle} puzzle */
export const sidesOf = ({ id }) => choiceOf(id).grid === "hex" ? 6 : 4;

/**
 * The same turn by the shorter way round, and clockwise if both are as long.
 * @param {number} by
 * @param {number} circle the steps after which a cell lies as it did
 */
export function shorterWay(by, circle) {
  const clockwise = (by % circle + circle) % circle;
  return 2 * clockwise > circle ? clockwise - circle : clockwise;
}

/**
 * The turns made, to hold against par. A run counts as the shorter way round, as a cell does in
 * par, so three taps on a square are one turn back. No game can go below par by that, and whoever
 * settles each cell at one go is in par, whichever way they turn.
 * @param {Saved} saved
 */
export function turnCount(saved) {
  const totals = runsOf(saved).map(({ steps }) => steps.reduce((sum, by) => sum + by));
  return totals.reduce((count, by) => count + Math.abs(shorterWay(by, sidesOf(saved.puzzle))), 0);
}
