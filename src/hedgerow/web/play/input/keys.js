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
    if (event.altKey || document.querySelector("dialog[open]")) return;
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
  if (key in BUTTONS) return press(BUTTONS[key]);
  if (target instanceof Node && view.root.contains(target)) return onBoard(key, shiftKey, repeat);
  // Elsewhere, a control keeps the keys that work it.
  const own = target instanceof HTMLInputElement ? /^(arrow| $)/ : /^( |enter)$/;
  if (target !== document.body && own.test(key)) return false;
  const isOurs = key in STEPS || /^[ qwedals1-6]$/.test(key);
  if (isOurs) view.moveTo(view.cursor, true);
  return isOurs;
}

/**
 * @param {string} key
 * @param {boolean} shift
 * @param {boolean} repeat whether the key is being held down
 */
function onBoard(key, shift, repeat) {
  const { plan, cursor } = table.view;
  if (key in STEPS) {
    const scrolls = shift && plan.layout.wrap;
    if (scrolls) table.viewport.scroll(STEPS[key]);
    table.goTo(plan.next(cursor, STEPS[key].map((step) => scrolls ? -step : step)));
  } else if (key === "home" || key === "end") {
    const row = plan.cells.filter((cell) => plan.position(cell)[1] === plan.position(cursor)[1]);
    row.sort((a, b) => plan.position(a)[0] - plan.position(b)[0]);
    table.goTo(row[key === "home" ? 0 : row.length - 1]);
  } else if (key in TURNS || key === "w") {
    const by = key === "w" ? plan.sides / 2 : TURNS[key];
    if (!repeat) table.turn(cursor, shift && by === 1 ? -1 : by);
  } else if (Number(key) >= 1 && Number(key) <= plan.sides) {
    // The sides are counted clockwise from the top, as the hours are.
    const fromTop = plan.angles.map((angle) => (angle + 90) % 360);
    const side = fromTop.indexOf(fromTop.toSorted((a, b) => a - b)[Number(key) - 1]);
    if (!repeat) table.mark([cursor, side], 1);
  } else if (key === "l" || key === "s") {
    if (!repeat) table.lock([cursor]);
  } else return false;
  return true;
}

/** @param {string} id */
function press(id) {
  element(id).click();
  return true;
}
