// The table: the game in play, and the player's moves on it. The board follows them from here, and
// all else by the events.

import { element } from "../../shared/dom.js";
import { Engine } from "../../shared/engine.js";
import { BoardView } from "../board/board.js";
import { announcement, describe } from "../board/spoken.js";
import { Viewport } from "../board/viewport.js";
import { Game } from "../state/game.js";
import { withWarnings } from "./message.js";

export const engine = new Engine("play");
/**
 * Fires "open" when another game has been put on the table, "change" when there is something new to
 * save, "win" once a game, and "refresh" when anything that is shown round the board may be stale.
 */
export const events = new EventTarget();

/** @type {Game} */
export let game;
/** @type {BoardView} */
export let view;
/** @type {Viewport} */
export let viewport;

/** In milliseconds. */
const REMARK_TIME = 5000;

/** A message that stands until the next move. */
export let notice = { key: "", blanks: {} };
/** The answer to a tap that changed nothing. It soon gives way to what it covered. */
export let passing = "";
let passingTimer = 0;
/** Counts changes, so that an answer about an older position is known for one. */
let version = 0;
let surveying = false;
let busy = false;
let lastMoveTime = 0;

new ResizeObserver(() => viewport?.measure()).observe(element("frame"));

/**
 * Gets a game ready, and returns what puts it on the table. If it is damaged this throws.
 * @param {import("../state/saved.js").Saved} saved
 */
export async function prepare(saved) {
  /** @type {import("../board/plan.js").Layout} */
  const layout = await engine.call("bridge.game", "layout", saved.puzzle.id);
  const next = new Game(saved, layout.shapes.length);
  const survey = await surveyOf(next);
  return () => {
    const hadFocus = element("board").contains(document.activeElement);
    game?.runClock(false);
    game = next;
    saved.won &&= survey.whole;
    view = new BoardView(element("board"), layout, { ...game.position, hint: null, survey });
    viewport = new Viewport(view, element("frame"), relabel);
    viewport.restore(saved.won ? null : saved.zoom, saved.scroll);
    view.moveTo(saved.hint?.cell ?? view.cursor, hadFocus);
    changed();
    events.dispatchEvent(new Event("open"));
  };
}

/** The game as it is to be saved, with its time and its zoom as they are now. */
export function upToDate() {
  game.time();
  game.saved.zoom = viewport.place;
  if (view.layout.wrap) game.saved.scroll = view.plan.scroll;
  return game.saved;
}

/**
 * While a board is being dealt, the old one takes no moves.
 * @param {boolean} dealing
 */
export function setBusy(dealing) {
  busy = dealing;
  element("stage").setAttribute("aria-busy", String(busy));
  refresh();
}

/**
 * @param {string} key
 * @param {import("../../shared/language.js").Blanks} [blanks]
 */
export function tell(key, blanks = {}) {
  notice = { key, blanks };
  passing = "";
  refresh();
}

/**
 * Says something for a moment, unless a hint is being explained.
 * @param {string} key
 */
export function remark(key) {
  passing = key;
  clearTimeout(passingTimer);
  if (key) passingTimer = setTimeout(remark, REMARK_TIME, "");
  refresh();
}

/**
 * @param {number} cell
 * @param {number} by steps clockwise, or the other way if negative
 */
export function turn(cell, by) {
  if (!takesMoves() || !view.layout.shapes[cell]) return;
  if (game.position.locked[cell]) {
    view.flash("refused", cell);
    return remark("locked");
  }
  play({ kind: "turn", cells: [cell], by });
}

/**
 * Shows what `turn` would do, while the finger may yet go elsewhere.
 * @param {number} cell
 * @param {number} by
 */
export function previewTurn(cell, by) {
  const { turns, locked } = game.position;
  if (takesMoves() && !locked[cell]) view.show({ turns: turns.with(cell, turns[cell] + by) });
}

/**
 * Takes an edge on through unmarked, open and closed.
 * @param {import("../board/plan.js").Side} side
 * @param {number} by 1, or -1 to go through them the other way
 */
export function mark(side, by) {
  if (!takesMoves()) return;
  const twin = view.plan.twin(side);
  if (!twin) return remark("mark.border");
  // Of an edge's two sides, the one with the lower number stands for it.
  const edge = side[1] < twin[1] ? side : twin;
  const states = [null, true, false];
  const before = game.position.marks.find((mark) => String(mark.edge) === String(edge));
  const isOpen = states[(states.indexOf(before?.isOpen ?? null) + by + 3) % 3];
  play({ kind: "mark", cells: [edge[0]], side: edge[1], isOpen });
}

/** Sets a checkpoint, or keeps what was tried since the one that is set. */
export function checkpoint() {
  if (!takesMoves()) return;
  const isSet = game.position.checkpoint !== null;
  play({ kind: isSet ? "keep" : "checkpoint", cells: [] });
  tell(isSet ? "checkpoint.kept" : "checkpoint.set");
}

export function backToCheckpoint() {
  if (!takesMoves() || game.position.checkpoint === null) return;
  game.goTo(game.position.checkpoint);
  changed();
  tell("checkpoint.back");
}

/**
 * Locks cells as one move, or unlocks them if the first is locked.
 * @param {number[]} cells
 */
export function lock(cells) {
  if (takesMoves()) play({ kind: game.position.locked[cells[0]] ? "unlock" : "lock", cells });
}

/**
 * Shows what `lock` would do, while the gesture may yet turn out to mean something else.
 * @param {number[]} cells
 */
export function previewLock(cells) {
  const { turns, locked } = game.position;
  const shown = [...locked];
  for (const cell of takesMoves() ? cells : []) shown[cell] = !locked[cells[0]];
  view.show({ turns, locked: shown });
}

export function restart() {
  if (!takesMoves()) return;
  play({ kind: "restart", cells: [] });
  tell("restarted");
}

/** @param {number} by -1 to undo, or 1 to redo */
export function travel(by) {
  const move = game.saved.moves[game.saved.at + Math.min(by, 0)];
  if (!takesMoves() || !move) return;
  game.goTo(game.saved.at + by);
  if (move.cells.length) goTo(move.cells[0]);
  changed();
}

/** The first press gives a hint, and the second carries it out. */
export async function askHint() {
  if (!takesMoves()) return;
  const { hint } = game.saved;
  if (hint) {
    const { cell, side, tile, turns } = hint;
    if (side === null) return play({ kind: "mend", cells: [cell], by: turns });
    return play({ kind: "mark", cells: [cell], side, isOpen: Boolean(tile >> side & 1) });
  }
  const asked = version;
  const { turns, locked, marks } = game.position;
  const position = [game.saved.puzzle.id, turns, view.plan.cells.filter((cell) => locked[cell])];
  const sides = marks.map(({ edge, isOpen }) => [...edge, isOpen]);
  /** @type {import("../state/saved.js").Hint | null} */
  const found = await engine.call("bridge.game", "hint", ...position, view.cursor, sides);
  if (asked !== version || !found) return;
  game.takeHint(found);
  view.moveTo(found.cell);
  changed();
  // Last, since a long explanation takes room from the board.
  viewport.study([found.cell, ...found.because]);
}

/** Points out the next cell that is still dark. */
export function findDark() {
  const dark = takesMoves() ? view.dark() : [];
  const cell = dark.find((cell) => cell > view.cursor) ?? dark[0];
  if (cell === undefined) return;
  goTo(cell);
  view.flash("found", cell);
  element("spoken").textContent = describe(view, cell);
}

/** @param {number} cell */
export function goTo(cell) {
  view.moveTo(cell);
  viewport.reveal([cell]);
}

/** @param {boolean} paused */
export function pause(paused) {
  if (game.saved.won) return;
  game.saved.paused = paused;
  refresh();
  events.dispatchEvent(new Event("change"));
  if (paused) element("resume").focus();
  else view.moveTo(view.cursor, true);
}

export function takesMoves() {
  return !busy && !game.saved.won && !game.saved.paused;
}

/** @param {import("../state/saved.js").Move} move */
function play(move) {
  game.play(move);
  changed();
}

function changed() {
  version++;
  lastMoveTime = game.time();
  view.show({ ...game.position, hint: game.saved.hint ?? null });
  view.flash("found");
  survey().catch((error) => {
    console.error(error);
    tell("trouble");
  });
  tell("");
  events.dispatchEvent(new Event("change"));
}

/** @param {Game} game */
async function surveyOf({ saved, position }) {
  const answer = await engine.call("bridge.game", "survey", saved.puzzle.id, position.turns);
  return withWarnings(answer, saved);
}

/**
 * Asks the engine about the position. Quick turns are caught up with in one go.
 * @returns {Promise<void>}
 */
async function survey() {
  if (surveying) return;
  surveying = true;
  const asked = version;
  const answer = await surveyOf(game).finally(() => surveying = false);
  if (asked !== version) return survey();
  view.show({ survey: answer });
  element("spoken").textContent = announcement(view);
  if (!answer.whole || game.saved.won) return refresh();
  game.runClock(false);
  Object.assign(game.saved, { won: true, paused: false, hint: null, elapsed: lastMoveTime });
  viewport.measure(true);
  view.celebrate();
  events.dispatchEvent(new Event("win"));
}

/** After a scroll or a switch of language, every cell has another name. */
export function relabel() {
  view.show();
  refresh();
}

/** Brings the clock, and all that is round the board into line with the game. */
export function refresh() {
  if (!game) return;
  game.runClock(takesMoves() && !document.hidden && !document.querySelector("dialog[open]"));
  events.dispatchEvent(new Event("refresh"));
}
