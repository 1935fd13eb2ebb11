// The keyboard on the board. From elsewhere, the first of its keys only brings the focus there.

import { element } from "../shared/dom.js";
import * as table from "./table.js";

/** @type {Record<string, [number, number]>} */
const STEPS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
/** @type {Record<string, string>} Keys that press a button. */
const BUTTONS = {
  z: "undo",
  u: "undo",
  y: "redo",
  h: "hint",
  p: "pause",
  f: "find",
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
  const key = (/^[ -~]+$/.test(typed) ? typed : code.replace("Key", "")).toLowerCase();
  const { view } = table;
  if (ctrlKey || metaKey) {
    return (key === "z" || key === "y") && press(key === "y" || shiftKey ? "redo" : "undo");
  }
  if (target === element("resume") && key === "p") return press("resume");
  const onBoard = target instanceof Node && view.root.contains(target);
  // Elsewhere, a control keeps the keys that work it.
  const own = target instanceof HTMLInputElement ? /^(arrow| $)/ : /^( |enter)$/;
  if (!onBoard && target !== document.body && own.test(key)) return false;
  if (!onBoard && (key in STEPS || /^[ dals]$/.test(key))) view.moveTo(view.cursor, true);
  else if (key in STEPS) step(...STEPS[key]);
  else if (!onBoard) return key in BUTTONS && press(BUTTONS[key]);
  else if (key === "home" || key === "end") {
    const x = view.cursor % view.layout.width;
    step(key === "home" ? -x : view.layout.width - 1 - x, 0);
  } else if (["enter", " ", "d", "a"].includes(key)) {
    if (!repeat) table.turn(view.cursor, key === "a" || shiftKey ? -1 : 1);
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

/**
 * @param {number} dx
 * @param {number} dy
 */
function step(dx, dy) {
  const { cursor, layout: { width, height, wrap } } = table.view;
  /**
   * @param {number} at
   * @param {number} size
   */
  const inside = (at, size) => wrap ? (at + size) % size : Math.min(Math.max(at, 0), size - 1);
  const x = inside(cursor % width + dx, width);
  table.goTo(inside(Math.floor(cursor / width) + dy, height) * width + x);
}
