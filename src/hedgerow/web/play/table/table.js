// The game in play: moves go in here, and the board, the figures and the message follow.

import { byId, element, input } from "../../shared/dom.js";
import { Engine } from "../../shared/engine.js";
import { say, t } from "../../shared/language.js";
import { BoardView } from "../board/board.js";
import { Game, turnCount } from "../state/game.js";
import { lessonOf } from "../state/journey.js";
import { messageOn, withWarnings } from "./message.js";
import { clockText } from "../state/records.js";
import { settings } from "../state/settings.js";
import { describe, sideNames } from "../board/spoken.js";
import { Viewport } from "../board/viewport.js";

// The worker lies beside the page, inside the service worker's scope, or it would fail offline.
export const engine = new Engine(new URL(document.body.dataset.worker ?? "", location.href));
export const viewport = new Viewport(element("frame"), element("board"));
/** Fires "change" whenever there is something new to save, and "win" once a game. */
export const events = new EventTarget();

/** @type {Game} */
export let game;
/** @type {BoardView} */
export let view;

/** In milliseconds. */
const REMARK_TIME = 5000;

/** A message that stands until the next move. */
let notice = "";
/** @type {import("../../shared/language.js").Blanks} */
let noticeBlanks = {};
/** The answer to a tap that changed nothing. It soon gives way to what it covered. */
let passing = "";
let passingTimer = 0;
/** Counts changes, so that an answer about an older position is known for one. */
let version = 0;
let surveying = false;
let busy = false;
let lastMoveTime = 0;

viewport.addEventListener("scroll", () => {
  view.relabel();
  refresh();
});

/**
 * Gets a game ready, and returns what puts it on the table. If it is damaged this throws.
 * @param {import("../state/game.js").Saved} saved
 */
export async function prepare(saved) {
  /** @type {import("../board/plan.js").Layout} */
  const layout = await engine.call("bridge.game", "layout", saved.puzzle.id);
  const next = new Game(saved, layout.shapes.length, layout.corners.length);
  /** @type {import("../board/board.js").Survey} */
  const survey = await engine.call("bridge.game", "survey", saved.puzzle.id, next.turns);
  return () => open(next, layout, survey);
}

/**
 * @param {Game} next
 * @param {import("../board/plan.js").Layout} layout
 * @param {import("../board/board.js").Survey} survey
 */
function open(next, layout, survey) {
  const { saved } = next;
  const hadFocus = element("board").contains(document.activeElement);
  game?.runClock(false);
  game = next;
  saved.won &&= survey.whole;
  view = new BoardView(element("board"), layout);
  view.place(game.turns, game.locked);
  view.light(withWarnings(survey, saved));
  viewport.reset(view, saved.won ? null : saved.zoom, saved.scroll);
  view.moveTo(saved.hint?.cell ?? view.cursor, hadFocus);
  changed();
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
  if (game) refresh();
}

/**
 * @param {string} key
 * @param {import("../../shared/language.js").Blanks} [blanks]
 */
export function tell(key, blanks = {}) {
  [notice, noticeBlanks] = [key, blanks];
  passing = "";
  if (game) refresh();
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
  if (game.locked[cell]) {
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
  const isFree = takesMoves() && !game.locked[cell];
  view.place(game.turns.with(cell, game.turns[cell] + (isFree ? by : 0)), game.locked);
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
  const isOpen = states[(states.indexOf(game.markOn(edge)) + by + 3) % 3];
  play({ kind: "mark", cells: [edge[0]], side: edge[1], isOpen });
}

/** Sets a checkpoint, or keeps what was tried since the one that is set. */
export function checkpoint() {
  if (!takesMoves()) return;
  const isSet = game.checkpoint !== null;
  play({ kind: isSet ? "keep" : "checkpoint", cells: [] });
  tell(isSet ? "checkpoint.kept" : "checkpoint.set");
}

export function backToCheckpoint() {
  if (!takesMoves() || game.checkpoint === null) return;
  game.goTo(game.checkpoint);
  changed();
  tell("checkpoint.back");
}

/**
 * Locks cells as one move, or unlocks them if the first is locked.
 * @param {number[]} cells
 */
export function lock(cells) {
  if (takesMoves()) play({ kind: game.locked[cells[0]] ? "unlock" : "lock", cells });
}

/**
 * Shows what `lock` would do, while the gesture may yet turn out to mean something else.
 * @param {number[]} cells
 */
export function previewLock(cells) {
  const locked = [...game.locked];
  for (const cell of takesMoves() ? cells : []) locked[cell] = !game.locked[cells[0]];
  view.place(game.turns, locked);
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
  const locked = [...game.locked.keys()].filter((cell) => game.locked[cell]);
  const marks = game.marks.map(({ edge, isOpen }) => [...edge, isOpen]);
  const position = [game.saved.puzzle.id, game.turns];
  /** @type {import("../state/game.js").Hint | null} */
  const found = await engine.call("bridge.game", "hint", ...position, locked, view.cursor, marks);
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
  viewport.reveal(cell);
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

function takesMoves() {
  return game !== undefined && !busy && !game.saved.won && !game.saved.paused;
}

/** @param {import("../state/game.js").Move} move */
function play(move) {
  game.play(move);
  changed();
}

function changed() {
  version++;
  notice = passing = "";
  lastMoveTime = game.time();
  view.place(game.turns, game.locked);
  view.showMarks(game.marks);
  view.tag("tried", game.tried);
  survey().catch((error) => {
    console.error(error);
    tell("trouble");
  });
  view.showHint(game.saved.hint ?? null);
  view.tag("found", []);
  refresh();
  events.dispatchEvent(new Event("change"));
}

/** Asks the engine about the position. Quick turns are caught up with in one go. */
async function survey() {
  if (surveying) return;
  surveying = true;
  /** @type {import("../board/board.js").Survey} */
  let answer;
  try {
    let asked;
    do {
      asked = version;
      answer = await engine.call("bridge.game", "survey", game.saved.puzzle.id, game.turns);
    } while (asked !== version);
  } finally {
    surveying = false;
  }
  view.light(withWarnings(answer, game.saved));
  const { hint } = game.saved;
  const here = view.root.contains(document.activeElement) ? describe(view, view.cursor) : "";
  const sides = hint && sideNames(view.plan, hint.side === null ? hint.tile : 1 << hint.side);
  const goal = hint?.side === null ? "hint.goal" : "hint.edge";
  element("spoken").textContent = sides ? t(goal, { sides }) : here;
  const wins = answer.whole && !game.saved.won;
  if (wins) {
    game.runClock(false);
    Object.assign(game.saved, { won: true, paused: false, hint: null, elapsed: lastMoveTime });
    viewport.showAll();
    view.celebrate();
  }
  refresh();
  if (wins) events.dispatchEvent(new Event("win"));
}

/** Brings everything around the board into line with the game. */
export function refresh() {
  const { won, paused, at, moves, puzzle, ranked, hint } = game.saved;
  game.runClock(takesMoves() && !document.hidden && !document.querySelector("dialog[open]"));
  showTime();
  element("turns").textContent = String(turnCount(game.saved));
  element("par").textContent = String(puzzle.par ?? "–");
  element("dark").textContent = String(view.dark().length);
  document.body.classList.toggle("paused", paused);
  document.body.classList.toggle("finished", won);
  element("board").hidden = paused;
  element("curtain").hidden = !paused;
  say(element("hint-label"), hint ? "hint.apply" : "hint");
  element("hint").classList.toggle("primary", Boolean(hint));
  const isTrying = game.checkpoint !== null;
  say(element("checkpoint-label"), isTrying ? "checkpoint.keep" : "checkpoint");
  document.body.classList.toggle("trying", isTrying);
  showTools();
  const able = {
    checkpoint: true,
    return: at > (game.checkpoint ?? at),
    redo: at < moves.length,
    restart: at > 0,
    hint: !ranked,
    pause: !ranked,
    find: true,
  };
  for (const [id, can] of Object.entries(able)) {
    byId(id, HTMLButtonElement).disabled = !(can && takesMoves());
  }
  const text = message();
  // The board must not change its size under the finger as a remark comes and goes.
  element("notes").style.minHeight = passing ? `${element("notes").offsetHeight}px` : "";
  const lesson = lessonOf(puzzle);
  element("message").classList.toggle("lesson", Boolean(lesson) && text === t(`teach.${lesson}`));
  if (element("message").textContent !== text) element("message").textContent = text;
}

/** Nothing takes the place of a hint's explanation. */
function message() {
  const [news, usual] = [
    notice && t(notice, noticeBlanks),
    takesMoves() ? messageOn(game, view) : "",
  ];
  if (game.saved.hint) return `${usual} ${news}`.trim();
  return passing ? t(passing) : news || usual;
}

export function showTime() {
  if (game) element("time").textContent = clockText(game.time());
}

/** A tool that is being taught, or is in use, is within reach whatever the setting says. */
function showTools() {
  const [{ tools }, lesson] = [settings(), lessonOf(game.saved.puzzle)];
  const hasMarks = tools || lesson === "marks" || game.marks.length > 0;
  element("marking").hidden = !hasMarks;
  element("trial").hidden = !(tools || lesson === "checkpoint" || game.checkpoint !== null);
  if (!hasMarks && input("tool-mark").checked) input("tool-turn").checked = true;
}
