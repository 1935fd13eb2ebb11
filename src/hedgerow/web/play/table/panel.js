// All that is round the board while it is played: its title, the figures, the message and the tools.

import { byId, element, input } from "../../shared/dom.js";
import { say, t } from "../../shared/language.js";
import { localDate } from "../state/daily.js";
import { levelOf } from "../state/journey.js";
import { clockText, records } from "../state/records.js";
import { turnCount } from "../state/saved.js";
import { settings } from "../state/settings.js";
import { wayBack } from "../state/shelf.js";
import { games } from "./games.js";
import { messageOn } from "./message.js";
import { events, game, notice, passing, takesMoves, view } from "./table.js";
import { titles } from "./titles.js";

export function startPanel() {
  for (const show of [showGame, showTime, showTools, showMessage]) {
    events.addEventListener("refresh", show);
  }
  events.addEventListener("open", () => {
    // A lesson's sentence takes it that a tap turns a cell.
    if (levelOf(game.saved.puzzle)?.lesson) input("tool-turn").checked = true;
  });
  setInterval(showTime, 250);
}

/**
 * The same text is left alone, or it would be drawn again, and read out again by a screen reader.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

function showGame() {
  const { won, paused, puzzle } = game.saved;
  [element("deal-name").textContent, element("deal-kind").textContent] = titles(game.saved);
  element("daily").classList.toggle("waiting", !(localDate() in records().dailies));
  element("turns").textContent = String(turnCount(game.saved));
  element("par").textContent = String(puzzle.par ?? "–");
  element("dark").textContent = String(view.dark().length);
  document.body.classList.toggle("finished", won);
  element("board").hidden = paused;
  element("curtain").hidden = !paused;
}

function showTime() {
  if (game) setText("time", clockText(game.time()));
}

function showTools() {
  const { saved: { won, paused, at, moves, puzzle, ranked, hint }, position } = game;
  const isTrying = position.checkpoint !== null;
  say(element("hint-label"), hint ? "hint.apply" : "hint");
  element("hint").classList.toggle("primary", Boolean(hint));
  say(element("checkpoint-label"), isTrying ? "checkpoint.keep" : "checkpoint");
  document.body.classList.toggle("trying", isTrying);
  // A tool that is being taught, or is in use, is within reach whatever the setting says.
  const [{ tools }, lesson] = [settings(), levelOf(puzzle)?.lesson];
  const hasMarks = tools || lesson === "marks" || position.marks.length > 0;
  element("marking").hidden = !hasMarks;
  element("trial").hidden = !(tools || lesson === "checkpoint" || isTrying);
  if (!hasMarks && input("tool-mark").checked) input("tool-turn").checked = true;
  const able = {
    checkpoint: true,
    return: at > (position.checkpoint ?? at),
    redo: at < moves.length,
    restart: at > 0,
    hint: !ranked,
    pause: !ranked,
    find: true,
  };
  for (const [id, can] of Object.entries(able)) {
    byId(id, HTMLButtonElement).disabled = !(can && takesMoves());
  }
  byId("undo", HTMLButtonElement).disabled = won || paused || !(at > 0 || wayBack(games()));
}

function showMessage() {
  const news = t(notice.key, notice.blanks);
  const usual = takesMoves() ? messageOn(game, view) : "";
  // Nothing takes the place of a hint's explanation.
  const text = game.saved.hint ? `${usual} ${news}`.trim() : t(passing) || news || usual;
  // The board must not change its size under the finger as a remark comes and goes.
  element("notes").style.minHeight = passing ? `${element("notes").offsetHeight}px` : "";
  const lesson = levelOf(game.saved.puzzle)?.lesson;
  element("message").classList.toggle("lesson", Boolean(lesson) && text === t(`teach.${lesson}`));
  setText("message", text);
}
