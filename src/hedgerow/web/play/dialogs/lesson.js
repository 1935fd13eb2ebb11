// The first-time lesson: a real board of six cells, two of which lie wrong.

import { element, onClick } from "../../shared/dom.js";
import { say } from "../../shared/language.js";
import { BoardView } from "../board/board.js";
import { openDialog } from "./dialogs.js";
import { changeSettings } from "../state/settings.js";
import { engine } from "../table/table.js";

const BOARD = "3x2:88137c";
/** The cells that are one clockwise turn from right. */
const WRONG = [2, 5];

export function startLesson() {
  onClick("teach", teach);
  element("lesson").addEventListener("close", () => changeSettings({ taught: true }));
}

export async function teach() {
  const root = element("lesson-board");
  const view = new BoardView(root, await engine.call("bridge.game", "layout", BOARD));
  const turns = view.cells.map(() => 0);
  const show = async () => {
    view.place(turns, turns.map(() => false));
    view.light(await engine.call("bridge.game", "survey", BOARD, turns));
    const next = [...turns.keys()].find((cell) => turns[cell] % 4 !== Number(WRONG.includes(cell)));
    const whole = view.survey?.whole;
    view.tag("hinted", whole || next === undefined ? [] : [next]);
    say(element("lesson-step"), whole ? "lesson.done" : "lesson.try");
    if (whole) view.celebrate();
  };
  view.cells.forEach((target, cell) => {
    target.tabIndex = 0;
    const turn = () => {
      if (view.survey?.whole) return;
      turns[cell]++;
      show();
    };
    target.onclick = turn;
    target.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      turn();
    };
  });
  await show();
  openDialog("lesson");
}
