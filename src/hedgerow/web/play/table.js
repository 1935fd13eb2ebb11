// The game in play: moves go in here, and the board, the figures and the message follow.

import { byId, element } from "../shared/dom.js";
import { Engine } from "../shared/engine.js";
import { say, t } from "../shared/language.js";
import { BoardView, sideNames } from "./board.js";
import { Game } from "./game.js";
import { clockText } from "./records.js";
import { Viewport } from "./viewport.js";

/** @typedef {{cell: number, tile: number, turns: number, reason: string, because: number[]}} Hint */

// The worker lies beside the page, inside the service worker's scope, or it would fail offline.
export const engine = new Engine(new URL(document.body.dataset.worker ?? "", location.href));
export const viewport = new Viewport(element("frame"), element("board"));
/** Fires "change" whenever there is something new to save, and "win" once a game. */
export const events = new EventTarget();

/** @type {Game} */
export let game;
/** @type {BoardView} */
export let view;

/** @type {Hint | null} */
let hint = null;
/** A message that stands until the next move. */
let notice = "";
/** @type {import("../shared/language.js").Blanks} */
let noticeBlanks = {};
/** Counts changes, so that an answer about an older position is known for one. */
let version = 0;
let surveying = false;
let busy = false;
let lastMoveTime = 0;

/**
 * Puts a game on the table. If it is damaged this throws, and the table stays as it was.
 * @param {import("./game.js").Saved} saved
 */
export async function open(saved) {
  /** @type {import("./board.js").Layout} */
  const layout = await engine.call("net.page", "layout", saved.puzzle.id);
  const next = new Game(saved, layout.shapes.length);
  /** @type {import("./board.js").Survey} */
  const survey = await engine.call("net.page", "survey", saved.puzzle.id, next.turns);
  const hadFocus = element("board").contains(document.activeElement);
  game?.runClock(false);
  game = next;
  saved.won &&= survey.whole;
  view = new BoardView(element("board"), layout);
  viewport.reset(layout.width, layout.height);
  view.place(game.turns, game.locked);
  view.light(survey);
  view.moveTo(view.cursor, hadFocus);
  hint = null;
  changed();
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
 * @param {import("../shared/language.js").Blanks} [blanks]
 */
export function tell(key, blanks = {}) {
  [notice, noticeBlanks] = [key, blanks];
  if (game) refresh();
}

/**
 * @param {number} cell
 * @param {number} by 1 clockwise, or -1
 */
export function turn(cell, by) {
  if (!takesMoves() || !view.layout.shapes[cell]) return;
  if (game.locked[cell]) {
    view.flash("refused", cell);
    return tell("locked");
  }
  const rest = hint?.cell === cell ? [0, 1, 2, -1][(hint.turns - by) & 3] : 0;
  // A hint stands while the player turns its cell. A straight is right again after half a turn.
  const isRight = rest === 0 || (rest === 2 && view.layout.shapes[cell] === 5);
  play({ kind: "turn", cells: [cell], by }, hint && !isRight ? { ...hint, turns: rest } : null);
}

/** @param {number} cell */
export function lock(cell) {
  if (takesMoves()) play({ kind: game.locked[cell] ? "unlock" : "lock", cells: [cell] });
}

/** @param {number} cell */
export function lockAlso(cell) {
  if (takesMoves() && game.extend(cell)) changed();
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
  hint = null;
  changed();
}

/** The first press gives a hint, and the second carries it out. */
export async function askHint() {
  if (!takesMoves()) return;
  if (hint) return play({ kind: "mend", cells: [hint.cell], by: hint.turns });
  const asked = version;
  const locked = [...game.locked.keys()].filter((cell) => game.locked[cell]);
  const { id } = game.saved.puzzle;
  /** @type {Hint | null} */
  const found = await engine.call("net.page", "hint", id, game.turns, locked, view.cursor);
  if (asked !== version || !found) return;
  hint = found;
  game.saved.hints++;
  viewport.enlarge();
  goTo(hint.cell);
  changed();
}

/** Points out the next cell that is still dark. */
export function findDark() {
  const dark = takesMoves() ? view.dark() : [];
  const cell = dark.find((cell) => cell > view.cursor) ?? dark[0];
  if (cell === undefined) return;
  goTo(cell);
  view.flash("found", cell);
  element("spoken").textContent = view.describe(cell);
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
  changed();
  if (paused) element("resume").focus();
  else view.moveTo(view.cursor, true);
}

function takesMoves() {
  return game !== undefined && !busy && !game.saved.won && !game.saved.paused;
}

/**
 * @param {import("./game.js").Move} move
 * @param {Hint | null} [hintAfter]
 */
function play(move, hintAfter = null) {
  game.play(move);
  hint = hintAfter;
  changed();
}

function changed() {
  version++;
  notice = "";
  lastMoveTime = game.time();
  view.place(game.turns, game.locked);
  survey().catch((error) => {
    console.error(error);
    tell("trouble");
  });
  view.showHint(hint);
  view.mark("found", []);
  refresh();
  events.dispatchEvent(new Event("change"));
}

/** Asks the engine about the position. Quick turns are caught up with in one go. */
async function survey() {
  if (surveying) return;
  surveying = true;
  /** @type {import("./board.js").Survey} */
  let answer;
  try {
    let asked;
    do {
      asked = version;
      answer = await engine.call("net.page", "survey", game.saved.puzzle.id, game.turns);
    } while (asked !== version);
  } finally {
    surveying = false;
  }
  view.light(answer);
  const here = view.root.contains(document.activeElement) ? view.describe(view.cursor) : "";
  element("spoken").textContent = hint ? t("hint.goal", { sides: sideNames(hint.tile) }) : here;
  const wins = answer.whole && !game.saved.won;
  if (wins) {
    game.runClock(false);
    Object.assign(game.saved, { won: true, paused: false, elapsed: lastMoveTime });
    viewport.showAll();
    view.celebrate();
  }
  refresh();
  if (wins) events.dispatchEvent(new Event("win"));
}

/** Brings everything around the board into line with the game. */
export function refresh() {
  const { won, paused, at, moves, puzzle, ranked } = game.saved;
  game.runClock(takesMoves() && !document.hidden && !document.querySelector("dialog[open]"));
  showTime();
  element("turns").textContent = String(game.count);
  element("par").textContent = String(puzzle.par ?? "–");
  element("dark").textContent = String(view.dark().length);
  document.body.classList.toggle("paused", paused);
  document.body.classList.toggle("finished", won);
  element("board").hidden = paused;
  element("curtain").hidden = !paused;
  say(element("hint-label"), hint ? "hint.apply" : "hint");
  element("hint").classList.toggle("primary", hint !== null);
  const able = {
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
  if (element("message").textContent !== text) element("message").textContent = text;
}

export function showTime() {
  if (game) element("time").textContent = clockText(game.time());
}

function message() {
  if (notice) return t(notice, noticeBlanks);
  if (!takesMoves()) return "";
  if (hint) return `${view.where(hint.cell)}. ${t(`why.${hint.reason}`)}`;
  if (game.saved.moves.length === 0) {
    if (game.saved.ranked) return t("tip.ranked");
    return t(view.layout.wrap ? "tip.wrap" : view.layout.width > 9 ? "tip.zoom" : "tip.start");
  }
  if (view.survey?.loops.some(Boolean)) return t("flag.loop");
  if (view.survey?.sealed.length) return t("flag.sealed");
  return view.root.querySelector(".straggler") ? t("flag.last") : "";
}
