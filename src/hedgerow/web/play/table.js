// The game in play: moves go in here, and the board, the figures and the message follow.

import { byId, element } from "../shared/dom.js";
import { Engine } from "../shared/engine.js";
import { say, t } from "../shared/language.js";
import { BoardView, sideNames } from "./board.js";
import { dailyDate, dayWord } from "./daily.js";
import { Game, turnCount } from "./game.js";
import { clockText } from "./records.js";
import { newsOf, standingOf } from "./standing.js";
import { Viewport } from "./viewport.js";

// The worker lies beside the page, inside the service worker's scope, or it would fail offline.
export const engine = new Engine(new URL(document.body.dataset.worker ?? "", location.href));
export const viewport = new Viewport(element("frame"), element("board"));
/** Fires "change" whenever there is something new to save, and "win" once a game. */
export const events = new EventTarget();

/** @type {Game} */
export let game;
/** @type {BoardView} */
export let view;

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
  const layout = await engine.call("bridge.game", "layout", saved.puzzle.id);
  const next = new Game(saved, layout.shapes.length);
  /** @type {import("./board.js").Survey} */
  const survey = await engine.call("bridge.game", "survey", saved.puzzle.id, next.turns);
  const hadFocus = element("board").contains(document.activeElement);
  game?.runClock(false);
  game = next;
  saved.won &&= survey.whole;
  view = new BoardView(element("board"), layout);
  viewport.reset(layout.width, layout.height, saved.won ? null : saved.zoom);
  view.place(game.turns, game.locked);
  view.light(survey);
  view.moveTo(saved.hint?.cell ?? view.cursor, hadFocus);
  changed();
}

/** The game as it is to be saved, with its time and its zoom as they are now. */
export function upToDate() {
  game.time();
  game.saved.zoom = viewport.place;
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
 * @param {import("../shared/language.js").Blanks} [blanks]
 */
export function tell(key, blanks = {}) {
  [notice, noticeBlanks] = [key, blanks];
  if (game) refresh();
}

/**
 * Tells what matters less than a hint's explanation.
 * @param {string} key
 */
export function advise(key) {
  tell(game.saved.hint ? "" : key);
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
  play({ kind: "turn", cells: [cell], by });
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
  if (hint) return play({ kind: "mend", cells: [hint.cell], by: hint.turns });
  const asked = version;
  const locked = [...game.locked.keys()].filter((cell) => game.locked[cell]);
  const { id } = game.saved.puzzle;
  /** @type {import("./game.js").Hint | null} */
  const found = await engine.call("bridge.game", "hint", id, game.turns, locked, view.cursor);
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

/** @param {import("./game.js").Move} move */
function play(move) {
  game.play(move);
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
  view.showHint(game.saved.hint ?? null);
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
      answer = await engine.call("bridge.game", "survey", game.saved.puzzle.id, game.turns);
    } while (asked !== version);
  } finally {
    surveying = false;
  }
  view.light(answer);
  const { hint } = game.saved;
  const here = view.root.contains(document.activeElement) ? view.describe(view.cursor) : "";
  element("spoken").textContent = hint ? t("hint.goal", { sides: sideNames(hint.tile) }) : here;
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
  const { hint, moves, ranked, won } = game.saved;
  if (hint) {
    const isUnlocked = hint.reason === "wrong-lock" && !game.locked[hint.cell];
    return `${view.where(hint.cell)}. ${t(isUnlocked ? "why.unlocked" : `why.${hint.reason}`)}`;
  }
  const flag = moves.length ? flagged() : "";
  if (flag) return t(flag);
  if (ranked) {
    const isNews = moves.length === 0 || standingOf(game.saved) !== "open";
    return isNews ? t(...newsOf({ ranked, won })) : "";
  }
  if (otherDay()) return t(otherDay());
  if (moves.length) return "";
  return t(view.layout.wrap ? "tip.wrap" : view.layout.width > 9 ? "tip.zoom" : "tip.start");
}

/** If the game is another day's daily puzzle, the key of a text that says so. */
export function otherDay() {
  const daily = dailyDate(game.saved.puzzle);
  return daily && dayWord(daily) !== "today" ? `daily.${dayWord(daily)}.about` : "";
}

/** The key of what the board's marks mean, if it has any. */
function flagged() {
  if (view.survey?.loops.some(Boolean)) return "flag.loop";
  if (view.survey?.sealed.length) return "flag.sealed";
  return view.root.querySelector(".straggler") ? "flag.last" : "";
}
