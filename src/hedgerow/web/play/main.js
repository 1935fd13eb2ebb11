// The game page: starts its parts, and wires the buttons round the board.
//
//   state/     games, records and settings, and their saving. It uses no DOM
//   board/     the drawing of a board, and its zoom
//   table/     the game in play, what is shown round it, and the change to another
//   input/     fingers, the mouse and the keyboard
//   dialogs/   the choice of board, the menu and the first lesson
//   map/       the journey's map
//   rankings/  nicknames, ranked games and their tables

import { dropFragment, element, fragment, onClick, showFailure } from "../shared/dom.js";
import { language, startLanguage } from "../shared/language.js";
import { openText, startChooser } from "./dialogs/chooser.js";
import { startDialogs } from "./dialogs/dialogs.js";
import { startKeeping } from "./dialogs/keeping.js";
import { teach } from "./dialogs/lesson.js";
import { showRecords, startMenu } from "./dialogs/menu.js";
import { listenToKeys } from "./input/keys.js";
import { chosenTool, listenToPointers } from "./input/pointer.js";
import { dropSecondTaps } from "./input/second-tap.js";
import { openMap } from "./map/map.js";
import { workOffline } from "./offline.js";
import { startRankings } from "./rankings/rankings.js";
import { LEVELS } from "./state/journey.js";
import { changeSettings, settings } from "./state/settings.js";
import { upgradeAll } from "./state/store.js";
import * as dealing from "./table/dealing.js";
import * as games from "./table/games.js";
import { startPanel } from "./table/panel.js";
import * as table from "./table/table.js";
import { showPicture, startWins } from "./table/win.js";

/** @param {number} factor */
function zoom(factor) {
  table.viewport.zoom(factor);
  table.viewport.settle();
}

function listen() {
  listenToPointers(element("frame"));
  listenToKeys();
  onClick("undo", () => table.game.saved.at ? table.travel(-1) : games.goBack());
  onClick("redo", () => table.travel(1));
  onClick("restart", table.restart);
  onClick("checkpoint", table.checkpoint);
  onClick("return", table.backToCheckpoint);
  onClick("hint", table.askHint);
  onClick("find", table.findDark);
  onClick("pause", () => table.pause(true));
  onClick("resume", () => table.pause(false));
  onClick("zoom-in", () => zoom(1.5));
  onClick("zoom-out", () => zoom(1 / 1.5));
  onClick("teach", teach);
  onClick("open-journey", openMap);
  onClick("new", dealing.newGame);
  onClick("daily", dealing.openDaily);
  element("tools").addEventListener("change", () => table.remark(`tip.${chosenTool()}`));
  // A click on a button leaves the keyboard where it was, so that Space does not press it again.
  for (const id of ["hint", "actions", "trial", "zoom", "find", "daily"]) {
    element(id).addEventListener("mousedown", (event) => event.preventDefault());
  }
  addEventListener("hashchange", followLink);
  addEventListener("unhandledrejection", () => table.tell("trouble"));
}

/** A link is used up, so that a reload goes on with whatever is being played by then. */
async function followLink() {
  const text = fragment();
  if (text) await openText(text);
  dropFragment();
}

function onLanguage() {
  changeSettings({ language });
  table.relabel();
  showPicture();
  showRecords();
}

async function start() {
  upgradeAll();
  dropSecondTaps();
  startMenu();
  startDialogs();
  startChooser();
  startWins();
  startPanel();
  games.keepSaving(dealing.catchUp);
  startLanguage(onLanguage, settings().language);
  await games.resume();
  await followLink();
  if (!table.game) await (settings().taught ? dealing.newGame() : dealing.openLevel(LEVELS[0]));
  await dealing.catchUp();
  listen();
  startRankings();
  element("waiting").hidden = true;
  for (const part of document.querySelectorAll("[inert]")) part.removeAttribute("inert");
  startKeeping();
  if (!settings().taught && !document.querySelector("dialog[open]")) await teach();
  await workOffline(() => table.tell("updated"));
}

start().catch(showFailure);
