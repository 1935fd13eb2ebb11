// One game: a puzzle, a list of moves and a clock. The position follows from the moves.

/**
 * @typedef {{name: string | null, id: string, grade: string | null, par: number | null}} Puzzle
 *   `name` is a numbered deal's, such as 7x7/12/hard.
 * @typedef {{kind: "turn" | "mend" | "lock" | "unlock" | "restart", cells: number[], by?: number}}
 *   Move "mend" is a hint carried out: it turns a cell and locks it.
 * @typedef {{attempt: number, kind: string, started: number,
 *   outcome: {state: string, place: number, rating: number} | null}} Ranked
 *   `started` is when the service started its clock, by this device's own.
 * @typedef {{puzzle: Puzzle, moves: Move[], at: number, elapsed: number, hints: number,
 *   won: boolean, paused: boolean, daily: string | null, replay: boolean,
 *   ranked?: Ranked | null}} Saved
 *   `at` counts the moves that are not undone. `daily` is the date whose puzzle this is.
 */

/**
 * @param {Puzzle} puzzle
 * @param {Partial<Saved>} [more]
 * @returns {Saved}
 */
export function freshGame(puzzle, more = {}) {
  const start = { moves: [], at: 0, elapsed: 0, hints: 0, won: false, paused: false };
  return { puzzle, ...start, daily: null, replay: false, ...more };
}

/**
 * Whether a stored value has the shape of a saved game.
 * @param {Saved | null | undefined} saved
 * @returns {saved is Saved}
 */
export function isSaved(saved) {
  if (typeof saved?.puzzle?.id !== "string" || !Array.isArray(saved.moves)) return false;
  const { puzzle: { name, grade, par }, moves, at, elapsed, hints, daily, ranked } = saved;
  if (ranked && !([ranked.attempt, ranked.started].every(isCount) && /^\w+$/.test(ranked.kind))) {
    return false;
  }
  return [name, grade, daily].every((text) => text === null || typeof text === "string") &&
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
  return (saved.moves.length + saved.hints > 0 || Boolean(saved.ranked)) && !saved.won;
}

/**
 * Whether two saves are of one game. Two players' attempts at the race share only their board.
 * @param {Saved} one
 * @param {Saved} other
 */
export function isSameGame(one, other) {
  return one.puzzle.id === other.puzzle.id && one.ranked?.attempt === other.ranked?.attempt;
}

export class Game {
  /** @type {number[]} For each cell, its clockwise turns since the deal. */
  turns = [];
  /** @type {boolean[]} */
  locked = [];
  /** The quarter turns made, to hold against par. */
  count = 0;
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
    this.goTo(saved.at);
  }

  /** @param {Move} move */
  play(move) {
    this.saved.moves.splice(this.saved.at++, Infinity, move);
    this.#apply(move);
  }

  /**
   * Adds a cell to the latest move, if that locked or unlocked, so that a drag is undone as one.
   * @param {number} cell
   */
  extend(cell) {
    const move = this.saved.moves[this.saved.at - 1];
    if (move?.kind !== (this.locked[cell] ? "unlock" : "lock")) return false;
    move.cells.push(cell);
    this.#apply(move);
    return true;
  }

  /**
   * Undoes or redoes until so many moves stand.
   * @param {number} at
   */
  goTo(at) {
    this.saved.at = at;
    this.#apply({ kind: "restart", cells: [] });
    for (const move of this.saved.moves.slice(0, at)) this.#apply(move);
  }

  /** Brings the clock up to date, and returns its milliseconds. */
  time() {
    const { ranked, won } = this.saved;
    if (ranked && !won) this.saved.elapsed = Math.max(Date.now() - ranked.started, 0);
    else if (this.#since !== undefined) {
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

  /** @param {Move} move */
  #apply({ kind, cells, by = 0 }) {
    if (kind === "restart") {
      this.turns = Array(this.cells).fill(0);
      this.locked = Array(this.cells).fill(false);
      this.count = 0;
    }
    for (const cell of cells) {
      this.turns[cell] += by;
      this.count += Math.abs(by);
      this.locked[cell] = kind === "lock" || kind === "mend";
    }
  }
}
