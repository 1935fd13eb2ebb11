// One game: a puzzle, a list of moves and a clock. The position follows from the moves.

import { dailyDate } from "./daily.js";
import { standingOf } from "./standing.js";

/**
 * @typedef {{name: string | null, id: string, grade: string | null, par: number | null}} Puzzle
 *   `name` is a numbered deal's, such as 7x7/12/hard.
 * @typedef {{kind: "turn" | "mend" | "lock" | "unlock" | "restart", cells: number[], by?: number}}
 *   Move "mend" is a hint carried out: it turns a cell and locks it.
 * @typedef {{cell: number, tile: number, turns: number, reason: string, because: number[]}} Hint
 *   `turns` are those that the cell still needs to become `tile`.
 * @typedef {object} Saved
 * @property {string} key The same in every copy of this game, on any device, and in no other game.
 * @property {Puzzle} puzzle
 * @property {Move[]} moves
 * @property {number} at Counts the moves that are not undone.
 * @property {number} [replaced] Counts the undone moves that later ones have taken the place of.
 * @property {number} elapsed
 * @property {number} hints
 * @property {boolean} won
 * @property {boolean} paused
 * @property {boolean} replay Whether this deal had been won before.
 * @property {string | null} daily Only written, for a page of version 1.0.0 that is still open.
 * @property {import("./standing.js").Ranked | null} [ranked]
 * @property {Hint | null} [hint] The one on show.
 * @property {number[]} [hinted] The cells whose hints have been counted.
 * @property {string} [cameFrom] The key of the game that was left for this one.
 * @property {{cell: number, x: number, y: number} | null} [zoom]
 */

const STRAIGHTS = [5, 10];

/**
 * @param {Puzzle} puzzle
 * @param {Partial<Saved>} [more]
 * @returns {Saved}
 */
export function freshGame(puzzle, more = {}) {
  const key = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  const start = { moves: [], at: 0, elapsed: 0, hints: 0, won: false, paused: false };
  return { key, puzzle, ...start, daily: dailyDate(puzzle), replay: false, ...more };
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
 * Whether a stored value has the shape of a saved game. It may lack its key.
 * @param {Saved | null | undefined} saved
 * @returns {saved is Saved}
 */
export function isSaved(saved) {
  if (typeof saved?.puzzle?.id !== "string" || !Array.isArray(saved.moves)) return false;
  const { puzzle: { name, grade, par }, moves, at, elapsed, hints, ranked } = saved;
  if (ranked && !([ranked.attempt, ranked.started].every(isCount) && /^\w+$/.test(ranked.kind))) {
    return false;
  }
  return [name, grade].every((text) => text === null || typeof text === "string") &&
    [par ?? 0, at, elapsed, hints].every(isCount) && at <= moves.length &&
    moves.every((move) =>
      ["turn", "mend", "lock", "unlock", "restart"].includes(move?.kind) &&
      Array.isArray(move.cells) && move.cells.every(isCount) && [-1, 0, 1, 2].includes(move.by ?? 0)
    );
}

/** @param {unknown} value */
export function isCount(value) {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

/**
 * Whether it would hurt to lose a game.
 * @param {Saved} saved
 */
export function isUnderWay(saved) {
  return (saved.moves.length + saved.hints > 0 || standingOf(saved) === "open") && !saved.won;
}

/**
 * How many moves were ever made. Unlike the list of moves, it does not shrink after an undo.
 * @param {Saved} saved
 */
export function movesMade({ moves, replaced }) {
  return moves.length + (isCount(replaced) ? Number(replaced) : 0);
}

/**
 * The moves that make the position: those since the last restart that are not undone.
 * @param {Saved} saved
 */
export function standingMoves({ moves, at }) {
  const made = moves.slice(0, at);
  return made.slice(made.findLastIndex(({ kind }) => kind === "restart") + 1);
}

/**
 * The quarter turns made, to hold against par.
 * @param {Saved} saved
 */
export function turnCount(saved) {
  return standingMoves(saved).reduce((count, { by = 0 }) => count + Math.abs(by), 0);
}

export class Game {
  /** @type {number[]} For each cell, its clockwise turns since the deal. */
  turns = [];
  /** @type {boolean[]} */
  locked = [];
  /** @type {number | undefined} When the clock was last read, if it runs. */
  #since;

  /**
   * @param {Saved} saved kept up to date as the game goes on
   * @param {number} cells
   */
  constructor(saved, cells) {
    if (saved.moves.some((move) => move.cells.some((cell) => cell >= cells))) {
      throw new RangeError("A move lies outside the board.");
    }
    this.saved = saved;
    this.cells = cells;
    if (!isHint(saved.hint, cells)) saved.hint = null;
    if (!Array.isArray(saved.hinted)) saved.hinted = [];
    this.#replay();
  }

  /** @param {Move} move */
  play(move) {
    const made = movesMade(this.saved) + 1;
    this.saved.moves.splice(this.saved.at, Infinity, move);
    this.saved.replaced = made - this.saved.moves.length;
    this.goTo(this.saved.at + 1);
  }

  /**
   * Undoes or redoes until so many moves stand.
   * @param {number} at
   */
  goTo(at) {
    const before = this.turns;
    this.saved.at = at;
    this.#replay();
    this.#followHint(this.turns.map((turns, cell) => turns - before[cell]));
  }

  /**
   * Shows a hint. A second one for the same cell tells nothing new, and is not counted.
   * @param {Hint} hint
   */
  takeHint(hint) {
    const { hinted = [] } = this.saved;
    this.saved.hint = hint;
    if (hinted.includes(hint.cell)) return;
    this.saved.hinted = [...hinted, hint.cell];
    this.saved.hints++;
  }

  /** Brings the clock up to date, and returns its milliseconds. */
  time() {
    const { ranked } = this.saved;
    if (ranked && standingOf(this.saved) === "open") {
      this.saved.elapsed = Math.max(Date.now() - ranked.started, 0);
      this.#since &&= performance.now();
    } else if (this.#since !== undefined) {
      const passed = Math.round(performance.now() - this.#since);
      this.saved.elapsed += passed;
      this.#since += passed;
    }
    return this.saved.elapsed;
  }

  /** @param {boolean} running */
  runClock(running) {
    this.time();
    this.#since = running ? performance.now() : undefined;
  }

  #replay() {
    this.turns = Array(this.cells).fill(0);
    this.locked = Array(this.cells).fill(false);
    for (const { kind, cells, by = 0 } of standingMoves(this.saved)) {
      for (const cell of cells) {
        this.turns[cell] += by;
        this.locked[cell] = kind === "lock" || kind === "mend";
      }
    }
  }

  /**
   * A hint stands until its cell lies right, or another is turned, which may spoil its reason.
   * @param {number[]} turned how far each cell has just turned
   */
  #followHint(turned) {
    const { hint } = this.saved;
    if (!hint) return;
    const turns = [0, 1, 2, -1][(hint.turns - turned[hint.cell]) & 3];
    const isRight = turns === 0 || (turns === 2 && STRAIGHTS.includes(hint.tile));
    const movedOn = turned.some((by, cell) => by !== 0 && cell !== hint.cell);
    this.saved.hint = isRight || movedOn ? null : { ...hint, turns };
  }
}

/**
 * @param {Hint | null | undefined} hint a stored value
 * @param {number} cells
 */
function isHint(hint, cells) {
  return Array.isArray(hint?.because) && [-1, 1, 2].includes(hint.turns) && isCount(hint.tile) &&
    [hint.cell, ...hint.because].every((cell) => isCount(cell) && cell < cells);
}
