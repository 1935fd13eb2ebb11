// Fingers, pens and the mouse on the board. A press is a tap until it moves, lasts or gets company.
// Locks are only shown until the finger lifts, since it may be the first of a pinch, or resting.

import * as table from "./table.js";

/** @typedef {"clockwise" | "anticlockwise" | "lock"} Tool */
/** @typedef {{x: number, y: number}} Point */

const SLOP = 9;
const LONG_PRESS = 500;
/** A finger that has not moved for this many milliseconds means nothing. */
const RESTING = 2000;

/** @type {Map<number, Point>} */
const pointers = new Map();
/**
 * @type {{cell: number, from: Point, tool: Tool, kind: "tap" | "held" | "lock" | "move",
 *   locking: Set<number>} | undefined}
 */
let gesture;
/** @type {Map<number, Point & {cell: number, time: number}>} Presses that have not moved. */
const still = new Map();
let longPress = 0;
let wheelRest = 0;

/**
 * @param {HTMLElement} frame
 * @param {() => Tool} chosenTool
 */
export function listenToPointers(frame, chosenTool) {
  frame.addEventListener("pointerdown", (event) => {
    if (!table.view) return;
    frame.setPointerCapture(event.pointerId);
    press(event, toolFor(event, chosenTool()));
  });
  frame.addEventListener("pointermove", move);
  frame.addEventListener("pointerup", (event) => release(event, true));
  frame.addEventListener("pointercancel", (event) => release(event, false));
  frame.addEventListener("wheel", wheel, { passive: false });
  // A screen reader's click comes with no pointer.
  frame.addEventListener("click", ({ detail, target }) => {
    const cell = target instanceof Element ? target.closest("[data-cell]") : null;
    if (detail === 0 && cell) use(chosenTool(), Number(cell.getAttribute("data-cell")));
  });
  // iOS zooms on a double tap and magnifies on a hold, whatever touch-action says.
  for (const type of ["touchstart", "touchend", "gesturestart", "contextmenu", "mousedown"]) {
    frame.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    });
  }
}

/**
 * @param {PointerEvent} event
 * @param {Tool} chosen
 * @returns {Tool}
 */
function toolFor({ button, ctrlKey, metaKey, shiftKey }, chosen) {
  if (button === 1 || ctrlKey || metaKey) return "lock";
  if (button === 2 || shiftKey) return chosen === "anticlockwise" ? "clockwise" : "anticlockwise";
  return chosen;
}

/**
 * @param {Tool} tool
 * @param {number} cell
 */
function use(tool, cell) {
  if (tool === "lock") table.lock([cell]);
  else table.turn(cell, tool === "clockwise" ? 1 : -1);
}

/**
 * @param {PointerEvent} event
 * @param {Tool} tool
 */
function press({ pointerId, isPrimary, pointerType, clientX: x, clientY: y, timeStamp }, tool) {
  if (isPrimary) pointers.clear(); // Forgets any whose release was never reported.
  pointers.set(pointerId, { x, y });
  still.set(pointerId, { x, y, cell: table.view.cellAt(x, y), time: timeStamp });
  stopLocking();
  const cell = pointers.size === 1 ? table.view.cellAt(x, y) : -1;
  gesture = { cell, from: { x, y }, tool, kind: cell < 0 ? "move" : "tap", locking: new Set() };
  if (cell < 0) return;
  table.view.moveTo(cell, pointerType === "mouse");
  if (pointerType !== "mouse") longPress = setTimeout(hold, LONG_PRESS);
}

function hold() {
  if (gesture?.kind !== "tap") return;
  gesture.kind = "held";
  still.clear();
  lockAlong(gesture.from, gesture.from);
  longPress = setTimeout(stopLocking, RESTING - LONG_PRESS);
}

/** Takes back the locks on show. From here on, the gesture can only move the board. */
function stopLocking() {
  clearTimeout(longPress);
  if (!gesture) return;
  if (gesture.locking.size) table.previewLock([]);
  gesture.locking.clear();
  gesture.kind = "move";
}

/** @param {PointerEvent} event */
function move({ pointerId, clientX: x, clientY: y }) {
  let last = pointers.get(pointerId);
  if (!last || !gesture) return;
  pointers.set(pointerId, { x, y });
  const start = still.get(pointerId);
  if (start && Math.hypot(x - start.x, y - start.y) >= SLOP) still.clear();
  if (gesture.kind === "move" && still.has(pointerId)) return void pointers.set(pointerId, last);
  if (gesture.kind === "tap" || gesture.kind === "held") {
    if (Math.hypot(x - gesture.from.x, y - gesture.from.y) < SLOP) return;
    clearTimeout(longPress);
    last = gesture.from;
    const { canPan } = table.viewport;
    if (gesture.tool === "lock" || (gesture.kind === "held" && !canPan)) gesture.kind = "lock";
    // With nowhere to pan to, a hasty tap that stays in its cell is still a tap.
    else if (canPan || table.view.cellAt(x, y) !== gesture.cell) stopLocking();
  }
  if (gesture.kind === "lock") lockAlong(last, { x, y });
  else if (gesture.kind === "move") drag(pointerId, last, { x, y });
}

/**
 * A quick finger skips cells between two events, so the line between them is walked.
 * @param {Point} from
 * @param {Point} to
 */
function lockAlong(from, to) {
  if (!gesture) return;
  const steps = 1 + Math.floor(Math.hypot(to.x - from.x, to.y - from.y) / 4);
  for (let step = 0; step <= steps; step++) {
    const share = step / steps;
    const cell = table.view.cellAt(
      from.x + share * (to.x - from.x),
      from.y + share * (to.y - from.y),
    );
    if (cell >= 0) gesture.locking.add(cell);
  }
  table.previewLock([...gesture.locking]);
}

/**
 * One pointer pans. With two, the other stays pinned to its place on the board.
 * @param {number} id
 * @param {Point} from
 * @param {Point} to
 */
function drag(id, from, to) {
  const other = [...pointers].find(([key]) => key !== id)?.[1];
  if (!other) return table.viewport.pan(to.x - from.x, to.y - from.y);
  /** @param {Point} point */
  const spread = (point) => Math.max(Math.hypot(point.x - other.x, point.y - other.y), 1);
  const middle = { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 };
  table.viewport.zoom(spread(to) / spread(from), middle);
  table.viewport.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
}

/**
 * @param {PointerEvent} event
 * @param {boolean} completed
 */
function release({ pointerId, timeStamp }, completed) {
  const press = still.get(pointerId);
  still.delete(pointerId);
  // Two thumbs tapping fast overlap. On a board that needs no zoom, that is no pinch.
  const isTap = press && completed && press.cell >= 0 && timeStamp - press.time < LONG_PRESS;
  const zoomable = document.body.classList.contains("zoomable");
  if (isTap && gesture?.kind === "move" && !zoomable) use(gesture.tool, press.cell);
  if (!pointers.delete(pointerId) || pointers.size) return;
  clearTimeout(longPress);
  if (!completed) stopLocking();
  if (gesture?.kind === "move") table.viewport.settle();
  else if (gesture?.kind === "tap") use(gesture.tool, gesture.cell);
  else if (gesture?.locking.size) {
    table.lock([...gesture.locking]);
    if (gesture.kind === "held" && table.game.locked[gesture.cell]) table.advise("held");
  }
  gesture = undefined;
}

/** @param {WheelEvent} event */
function wheel(event) {
  if (!document.body.classList.contains("zoomable")) return;
  event.preventDefault();
  // A pinch on a touchpad arrives as small steps with the control key.
  const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 5 : 1);
  table.viewport.zoom(Math.exp(-pixels / 500), { x: event.clientX, y: event.clientY });
  clearTimeout(wheelRest);
  wheelRest = setTimeout(() => table.viewport.settle(), 200);
}
