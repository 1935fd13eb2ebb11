// A game in play: the position that its moves make, the hint that follows them, and its clock.

import { isHint, shorterWay, sidesOf, stampOf, standingMoves, timeOf } from "./saved.js";

/** @typedef {import("./saved.js").Saved} Saved */

/**
 * @typedef {object} Position
 * @property {number[]} turns For each cell, its clockwise turns since the deal.
 * @property {boolean[]} locked
 * @property {{edge: import("../board/plan.js").Side, isOpen: boolean}[]} marks
 * @property {number | null} checkpoint How many moves stood when it was set, if there is one.
 * @property {number[]} tried The cells that have been turned or locked since then.
 */

/**
 * @param {Pick<Saved, "moves" | "at">} saved
 * @param {number} count of the cells
 * @returns {Position}
 */
export function positionOf(saved, count) {
  const [turns, locked] = [Array(count).fill(0), Array(count).fill(false)];
  const marks = new Map();
  const moves = standingMoves(saved);
  for (const { kind, cells, by = 0, side = 0, isOpen } of moves) {
    for (const cell of cells) {
      if (kind !== "mark") {
        turns[cell] += by;
        locked[cell] = kind === "lock" || kind === "mend";
      } else if (typeof isOpen !== "boolean") marks.delete(`${cell} ${side}`);
      else marks.set(`${cell} ${side}`, { edge: [cell, side], isOpen });
    }
  }
  const last = moves.findLastIndex(({ kind }) => kind === "checkpoint" || kind === "keep");
  const trial = moves[last]?.kind === "checkpoint" ? moves.slice(last + 1) : null;
  const tried = trial?.flatMap(({ kind, cells }) => kind === "mark" ? [] : cells) ?? [];
  const checkpoint = trial && saved.at - trial.length;
  return { turns, locked, marks: [...marks.values()], checkpoint, tried };
}

export class Game {
  /** @type {number | undefined} When the clock was last read, if it runs. */
  #since;

  /**
   * @param {Saved} saved kept up to date as the game goes on
   * @param {number} cells
   */
  constructor(saved, cells) {
    const sides = sidesOf(saved.puzzle);
    if (
      saved.moves.some((move) => Math.max(...move.cells) >= cells || Number(move.side) >= sides)
    ) {
      throw new RangeError("A move lies outside the board.");
    }
    if (!isHint(saved.hint, cells, sides)) saved.hint = null;
    if (!Array.isArray(saved.hinted)) saved.hinted = [];
    this.saved = saved;
    this.cells = cells;
    this.position = positionOf(saved, cells);
  }

  /** @param {import("./saved.js").Move} move */
  play(move) {
    this.saved.moves.splice(this.saved.at, Infinity, move);
    this.saved.history += stampOf(move);
    this.goTo(this.saved.at + 1);
  }

  /**
   * Undoes or redoes until so many moves stand.
   * @param {number} at
   */
  goTo(at) {
    const before = this.position;
    this.saved.at = at;
    this.position = positionOf(this.saved, this.cells);
    this.saved.hint &&= followed(this.saved.hint, before, this.position);
  }

  /**
   * Shows a hint. A second one for the same cell or mark tells nothing new, and is not counted.
   * @param {import("./saved.js").Hint} hint
   */
  takeHint(hint) {
    const { hinted = [] } = this.saved;
    this.saved.hint = hint;
    const subject = hint.cell + this.cells * ((hint.side ?? -1) + 1);
    if (hinted.includes(subject)) return;
    this.saved.hinted = [...hinted, subject];
    this.saved.hints++;
  }

  /** Brings the clock up to date, and returns its milliseconds. */
  time() {
    if (this.#since !== undefined) {
      const passed = Math.round(performance.now() - this.#since);
      this.saved.elapsed += passed;
      this.#since += passed;
    }
    return this.saved.elapsed = timeOf(this.saved);
  }

  /** @param {boolean} running */
  runClock(running) {
    this.time();
    this.#since = running ? performance.now() : undefined;
  }
}

/**
 * What is left of a hint after a move. It stands until its cell lies right, or another is turned,
 * which may spoil its reason. One about marks stands until a mark is changed.
 * @param {import("./saved.js").Hint} hint
 * @param {Position} before
 * @param {Position} after
 */
function followed(hint, before, after) {
  const haveMarksChanged = JSON.stringify(before.marks) !== JSON.stringify(after.marks);
  if (haveMarksChanged && (hint.side !== null || hint.reason === "marks")) return null;
  if (hint.side !== null) return hint;
  const turned = after.turns.map((turns, cell) => turns - before.turns[cell]);
  const turns = shorterWay(hint.turns - turned[hint.cell], hint.period);
  const hasMovedOn = turned.some((by, cell) => by !== 0 && cell !== hint.cell);
  return turns === 0 || hasMovedOn ? null : { ...hint, turns };
}
