// Fingers, pens and the mouse on the board. A press is a tap until it moves, lasts or gets company.
// Locks and swipes are only shown until the finger lifts, since it may yet pinch, or rest.

import { element } from "../../shared/dom.js";
import * as table from "../table/table.js";

/** @typedef {"clockwise" | "anticlockwise" | "lock" | "mark" | "mark-back"} Tool */
/** @typedef {{x: number, y: number}} Point */

const SLOP = 9;
const LONG_PRESS = 500;
/** A finger that has not moved for this many milliseconds means nothing. */
const RESTING = 2000;
/** A swipe is at least so many pixels long. */
const SWIPE = 18;
/** A swipe is at most so many pixels or cells long, whichever is more. */
const [LONG_SWIPE, LONG_SWIPE_CELLS] = [80, 2];
/** A mark on the seam stands out from the board, by about so much of a cell. */
const OVERHANG = 0.2;
/** The turns of a hexagon for a swipe up, up to the right, and so on round the compass. */
const SWIPED = [0, 1, 1, 2, 3, -2, -1, -1];

/** @type {Map<number, Point>} */
const pointers = new Map();
/**
 * @type {{cell: number, from: Point, tool: Tool,
 *   kind: "tap" | "held" | "lock" | "swipe" | "move", locking: Set<number>} | undefined}
 */
let gesture;
/** @type {Map<number, Point & {time: number}>} Presses that have not moved. */
const still = new Map();
let longPress = 0;
let wheelRest = 0;

export function chosenTool() {
  return /** @type {Tool} */ (element("tools").querySelector(":checked")?.getAttribute("value"));
}

/** @param {HTMLElement} frame */
export function listenToPointers(frame) {
  frame.addEventListener("pointerdown", (event) => {
    frame.setPointerCapture(event.pointerId);
    press(event, toolFor(event));
  });
  frame.addEventListener("pointermove", move);
  frame.addEventListener("pointerup", release);
  frame.addEventListener("pointercancel", release);
  frame.addEventListener("wheel", wheel, { passive: false });
  // A screen reader's click comes with no pointer.
  frame.addEventListener("click", ({ detail, target }) => {
    const cell = target instanceof Element ? target.closest("[data-cell]") : null;
    if (detail !== 0 || !cell) return;
    if (chosenTool() === "mark") table.remark("mark.keys");
    else use(chosenTool(), [Number(cell.getAttribute("data-cell")), 0]);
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
 * @returns {Tool}
 */
function toolFor({ button, altKey, ctrlKey, metaKey, shiftKey }) {
  const chosen = chosenTool();
  if (button === 1 || ctrlKey || metaKey) return "lock";
  const isBack = button === 2 || shiftKey;
  if (altKey || chosen === "mark") return isBack ? "mark-back" : "mark";
  if (isBack) return chosen === "anticlockwise" ? "clockwise" : "anticlockwise";
  return chosen;
}

/**
 * @param {Tool} tool
 * @param {number[]} spot a cell or -1, and its nearest side
 */
function use(tool, [cell, side]) {
  if (cell < 0) return;
  if (tool === "lock") table.lock([cell]);
  else if (tool.startsWith("mark")) table.mark([cell, side], tool === "mark" ? 1 : -1);
  else table.turn(cell, tool === "clockwise" ? 1 : -1);
}

/**
 * @param {Tool} tool
 * @param {Point} point
 */
const spotFor = (tool, point) => table.view.sideAt(point, tool.startsWith("mark") ? OVERHANG : 0);

/** @param {Point} point */
const cellAt = (point) => table.view.sideAt(point)[0];

/**
 * @param {PointerEvent} event
 * @param {Tool} tool
 */
function press({ pointerId, isPrimary, pointerType, clientX: x, clientY: y, timeStamp }, tool) {
  if (isPrimary) pointers.clear(); // Forgets any whose release was never reported.
  pointers.set(pointerId, { x, y });
  still.set(pointerId, { x, y, time: timeStamp });
  onlyMove();
  const cell = pointers.size === 1 ? spotFor(tool, { x, y })[0] : -1;
  const kind = cell < 0 ? "move" : "tap";
  gesture = { cell, from: { x, y }, tool, kind, locking: new Set() };
  if (cell < 0) return;
  table.view.moveTo(cell, pointerType === "mouse");
  if (pointerType !== "mouse") longPress = setTimeout(hold, LONG_PRESS);
}

function hold() {
  if (gesture?.kind !== "tap") return;
  gesture.kind = "held";
  still.clear();
  lockAlong(gesture.from, gesture.from);
  longPress = setTimeout(onlyMove, RESTING - LONG_PRESS);
}

/** Takes back what is on show. From here on, the gesture can only move the board. */
function onlyMove() {
  clearTimeout(longPress);
  if (!gesture) return;
  if (gesture.locking.size || gesture.kind === "swipe") table.previewLock([]);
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
  const length = Math.hypot(x - gesture.from.x, y - gesture.from.y);
  if (gesture.kind === "tap" || gesture.kind === "held") {
    if (length < SLOP) return;
    clearTimeout(longPress);
    last = gesture.from;
    const { canPan } = table.viewport;
    if (gesture.tool === "lock" || (gesture.kind === "held" && !canPan)) gesture.kind = "lock";
    // No length or speed tells a swipe from a short pan, so a board that can move takes no swipes.
    else if (canPan || table.view.layout.wrap) onlyMove();
    else if (gesture.tool.endsWith("clockwise") && table.view.plan.sides > 4) {
      gesture.kind = "swipe";
    } // With nowhere to pan to, a hasty tap that stays in its cell is still a tap.
    else if (length > 2 * SWIPE || cellAt({ x, y }) !== gesture.cell) onlyMove();
  }
  if (gesture.kind === "swipe") {
    if (length > Math.max(LONG_SWIPE, LONG_SWIPE_CELLS * table.view.cellSize())) onlyMove();
    else table.previewTurn(gesture.cell, swipedTo({ x, y }) ?? 0);
  }
  if (gesture.kind === "lock") lockAlong(last, { x, y });
  else if (gesture.kind === "move") drag(pointerId, last, { x, y });
}

/**
 * The turns of a swipe, or null if it is as short as a hasty tap.
 * @param {Point} to
 */
function swipedTo({ x, y }) {
  const [right, up] = gesture ? [x - gesture.from.x, gesture.from.y - y] : [0, 0];
  if (Math.hypot(right, up) < SWIPE) return null;
  return SWIPED[Math.round(Math.atan2(right, up) * 4 / Math.PI) & 7];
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
    const cell = cellAt({
      x: from.x + share * (to.x - from.x),
      y: from.y + share * (to.y - from.y),
    });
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
  if (!other) return table.viewport.pan([to.x - from.x, to.y - from.y]);
  /** @param {Point} point */
  const spread = (point) => Math.max(Math.hypot(point.x - other.x, point.y - other.y), 1);
  const middle = { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 };
  table.viewport.zoom(spread(to) / spread(from), middle);
  table.viewport.pan([(to.x - from.x) / 2, (to.y - from.y) / 2]);
}

/** @param {PointerEvent} event */
function release({ type, pointerId, timeStamp }) {
  const completed = type === "pointerup";
  const press = still.get(pointerId);
  still.delete(pointerId);
  // Two thumbs tapping fast overlap. On a board that needs no zoom, that is no pinch.
  const isTap = press && completed && timeStamp - press.time < LONG_PRESS;
  const zoomable = document.body.classList.contains("zoomable");
  if (isTap && gesture?.kind === "move" && !zoomable) {
    use(gesture.tool, spotFor(gesture.tool, press));
  }
  const last = pointers.get(pointerId);
  pointers.delete(pointerId);
  if (!last || pointers.size) return;
  clearTimeout(longPress);
  if (!completed) onlyMove();
  const swiped = gesture?.kind === "swipe" ? swipedTo(last) : null;
  if (gesture?.kind === "move") table.viewport.settle();
  else if (gesture && swiped !== null) {
    if (swiped) table.turn(gesture.cell, swiped);
  } else if (gesture?.kind === "tap" || gesture?.kind === "swipe") {
    use(gesture.tool, spotFor(gesture.tool, gesture.from));
  } else if (gesture?.locking.size) {
    table.lock([...gesture.locking]);
    if (gesture.kind === "held" && table.game.position.locked[gesture.cell]) table.remark("held");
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
