// The first-time lesson: a real board of six cells, two of which lie wrong.

import { element } from "../../shared/dom.js";
import { say } from "../../shared/language.js";
import { BoardView } from "../board/board.js";
import { openDialog } from "./dialogs.js";
import { positionOf } from "../state/game.js";
import { changeSettings } from "../state/settings.js";
import { engine } from "../table/table.js";

const BOARD = "3x2:88137c";
/** The cells that are one clockwise turn from right. */
const WRONG = [2, 5];

export async function teach() {
  /** @type {import("../board/plan.js").Layout} */
  const layout = await engine.call("bridge.game", "layout", BOARD);
  const position = positionOf({ moves: [], at: 0 }, layout.shapes.length);
  const { turns } = position;
  const state = async () => {
    /** @type {import("../board/board.js").Survey} */
    const survey = await engine.call("bridge.game", "survey", BOARD, turns);
    const cell = turns.findIndex((count, cell) => count % 4 !== Number(WRONG.includes(cell)));
    say(element("lesson-step"), survey.whole ? "lesson.done" : "lesson.try");
    const hint = survey.whole ? null : { cell, tile: 0, side: null, because: [] };
    return { ...position, survey, hint };
  };
  const view = new BoardView(element("lesson-board"), layout, await state());
  view.cells.forEach((target, cell) => {
    target.tabIndex = 0;
    const turn = async () => {
      if (view.state.survey.whole) return;
      turns[cell]++;
      view.show(await state());
      if (view.state.survey.whole) view.celebrate();
    };
    target.onclick = turn;
    target.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      turn();
    };
  });
  element("lesson").onclose = () => changeSettings({ taught: true });
  openDialog("lesson");
}
