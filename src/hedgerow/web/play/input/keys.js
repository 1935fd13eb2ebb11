// The keyboard on the board. From elsewhere, the first of its keys only brings the focus there.

import { element } from "../../shared/dom.js";
import * as table from "../table/table.js";

/** @type {Record<string, [number, number]>} */
const STEPS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
/** @type {Record<string, number>} Keys that turn a cell, and how far. W turns it half way round. */
const TURNS = { q: -2, a: -1, d: 1, " ": 1, enter: 1, e: 2 };
/** @type {Record<string, string>} Keys that press a button. */
const BUTTONS = {
  z: "undo",
  u: "undo",
  y: "redo",
  h: "hint",
  p: "pause",
  f: "find",
  c: "checkpoint",
  b: "return",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
};

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    if (!table.view || event.altKey || document.querySelector("dialog[open]")) return;
    if (handle(event)) event.preventDefault();
  });
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key was ours
 */
function handle({ key: typed, code, shiftKey, ctrlKey, metaKey, target, repeat }) {
  // On an Arabic or a Russian layout, a letter's place stands in for the letter.
  const key = (/^[ -~]+$/.test(typed) ? typed : code.replace(/Key|Digit/, "")).toLowerCase();
  const { view } = table;
  if (ctrlKey || metaKey) {
    return (key === "z" || key === "y") && press(key === "y" || shiftKey ? "redo" : "undo");
  }
  if (target === element("resume") && key === "p") return press("resume");
  const onBoard = target instanceof Node && view.root.contains(target);
  // Elsewhere, a control keeps the keys that work it.
  const own = target instanceof HTMLInputElement ? /^(arrow| $)/ : /^( |enter)$/;
  if (!onBoard && target !== document.body && own.test(key)) return false;
  if (!onBoard && (key in STEPS || /^[ qwedals1-6]$/.test(key))) view.moveTo(view.cursor, true);
  else if (key in STEPS && shiftKey && view.layout.wrap) {
    table.viewport.scroll(STEPS[key]);
    table.goTo(view.plan.next(view.cursor, -STEPS[key][0], -STEPS[key][1]));
  } else if (key in STEPS) table.goTo(view.plan.next(view.cursor, ...STEPS[key]));
  else if (!onBoard) return key in BUTTONS && press(BUTTONS[key]);
  else if (key === "home" || key === "end") {
    const { plan } = view;
    const row = plan.cells.filter((cell) =>
      plan.position(cell)[1] === plan.position(view.cursor)[1]
    )
      .sort((a, b) => plan.position(a)[0] - plan.position(b)[0]);
    table.goTo(row[key === "home" ? 0 : row.length - 1]);
  } else if (key in TURNS || key === "w") {
    const by = key === "w" ? view.plan.sides / 2 : TURNS[key];
    if (!repeat) table.turn(view.cursor, shiftKey && by === 1 ? -1 : by);
  } else if (Number(key) >= 1 && Number(key) <= view.plan.sides) {
    // The sides are counted clockwise from the top, as the hours are. Side 1 is the first of them.
    const { sides } = view.plan;
    if (!repeat) table.mark([view.cursor, (sides + 2 - Number(key)) % sides], 1);
  } else if (key === "l" || key === "s") {
    if (!repeat) table.lock([view.cursor]);
  } else return key in BUTTONS && press(BUTTONS[key]);
  return true;
}

/** @param {string} id */
function press(id) {
  element(id).click();
  return true;
}
