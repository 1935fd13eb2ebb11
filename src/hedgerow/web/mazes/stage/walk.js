// Walking a maze by finger, mouse or keys. The engine decides where each move leads.

import { element, input } from "../../shared/dom.js";
import { say, t } from "../../shared/language.js";
import { engine } from "../engine.js";
import { watchGestures } from "./gestures.js";
import { openStage } from "./stage.js";

/**
 * @typedef {{kept: number, pieces: string[], at: number[], ways: string[], stairs: boolean,
 *   steps: number, undo: boolean, won: boolean,
 *   task: {status: string, labels: string[]} | null}} Progress
 * @typedef {[kind: string, x?: number, y?: number]} Move
 */

/** By the key's place, so that they lie the same on every keyboard layout. */
const DIRECTIONS = /** @type {const} */ ([
  [0, -1, "ArrowUp KeyW Numpad8"],
  [0, 1, "ArrowDown KeyS KeyX Numpad2"],
  [-1, 0, "ArrowLeft KeyA Numpad4"],
  [1, 0, "ArrowRight KeyD Numpad6"],
  [-1, -1, "KeyQ Numpad7"],
  [1, -1, "KeyE Numpad9"],
  [-1, 1, "KeyZ Numpad1"],
  [1, 1, "KeyC Numpad3"],
]);
// In pixels: a cell too small for a finger, and how far from the walker a finger still takes it.
const SMALL_CELL = 13;
const GRIP = 36;

/** The milliseconds that the walk has taken, and that it had taken when it was started again. */
let [spent, spentBefore] = [0, 0];

/**
 * @param {import("../sheet/shown.js").View} view
 * @param {import("../choices/looks.js").Looks} looks
 */
export async function walk({ recipe, options }, looks) {
  /** @type {import("./stage.js").Layers & {shortest: number, has_own_marks: boolean}} */
  const picture = await engine.call("bridge.stage", "start_walk", recipe, looks);
  const status = element("stage-status");
  const isTouch = matchMedia("(pointer: coarse)").matches;
  /** @param {string} key of a text that may speak of the hedgehog and its apple */
  const suited = (key) => picture.has_own_marks && t(`${key}.any`) ? `${key}.any` : key;
  say(status, suited(isTouch ? "walk.touch" : "walk.keys"));
  element("climb").hidden = !options.levels;
  const { dialog, svg, signal, reveal, cellPixels, isZoomed } = openStage("walk", picture);
  const trail = svg.querySelector(".route");
  trail?.setAttribute("d", "");
  const walker = document.createElementNS(svg.namespaceURI, "g");
  svg.querySelector("g")?.append(walker);
  walker.append(...svg.querySelectorAll(".walker"));
  const clock = stopwatch(signal);
  /** @type {string[]} */
  const pieces = [];
  /** @type {Move[]} */
  const waiting = [];
  let here = [0, 0];
  let stepsShown = 0;
  /** @type {Progress | undefined} */
  let latest;

  function hint() {
    if (!isTouch) return "walk.keys";
    return isZoomed() ? "walk.zoomed" : cellPixels() < SMALL_CELL ? "walk.small" : "walk.touch";
  }

  /** @param {Move} wanted */
  async function move(...wanted) {
    if (waiting.push(wanted) > 1) return;
    for (; waiting.length && !signal.aborted; waiting.shift()) {
      latest = /** @type {Progress} */ (await engine.call("bridge.stage", "move", ...waiting[0]));
      show(latest, waiting[0][0]);
    }
  }

  /**
   * @param {Progress} progress
   * @param {string} kind
   */
  function show({ kept, pieces: fresh, at, ways, stairs, steps, undo, won, task }, kind) {
    if (signal.aborted) return;
    pieces.splice(kept, Infinity, ...fresh);
    trail?.setAttribute("d", pieces.join(""));
    here = at;
    walker.setAttribute("transform", `translate(${at.join(" ")})`);
    // Scrolling far under a finger would carry the walker on by itself.
    reveal(at, kind === "drag" ? 0.6 : 3);
    clock.follow(steps > 0, won, kind === "undo" && steps > stepsShown);
    stepsShown = steps;
    element("undo").setAttribute("aria-disabled", String(!undo));
    dialog.classList.toggle("won", won);
    element("climb").setAttribute("aria-disabled", String(!stairs || won));
    say(element("ways"), won ? "" : "walk.ways", {
      ways: ways.map((way, at) => [t(`spot.${way}`), task?.labels[at]].filter(Boolean).join(": "))
        .join("; "),
    });
    if (task) {
      delete status.dataset.t;
      // A screen reader would say the same words again at every step.
      if (status.textContent !== task.status) status.textContent = task.status;
      return;
    }
    const key = won
      ? (input("timed").checked ? "walk.won.timed" : "walk.won")
      : stairs
      ? "walk.stairs"
      : hint();
    if (suited(key) === status.dataset.t) return;
    say(status, suited(key), { steps, shortest: picture.shortest, time: clock.text() });
  }

  /**
   * @param {string} kind
   * @param {PointerEvent} event
   */
  function point(kind, { clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    move(kind, x, y);
  }

  watchGestures(svg, {
    tap: (event) => point("tap", event),
    drag(event) {
      // A busy browser reports a fast pointer's whole way in one event.
      const way = event.getCoalescedEvents?.() ?? [];
      for (const one of way.length ? way : [event]) point("drag", one);
    },
    dropped: () => move("stay"),
    pan: (dx, dy) => element("scene").scrollBy(dx, dy),
    isGrip({ clientX, clientY }) {
      const { x, y } = new DOMPoint(...here).matrixTransform(svg.getScreenCTM() ?? undefined);
      return !isZoomed() || Math.hypot(x - clientX, y - clientY) < GRIP + cellPixels() / 2;
    },
  });
  dialog.addEventListener("keydown", (event) => {
    const wanted = moveFor(event);
    if (!wanted) return;
    event.preventDefault();
    element("scene").focus(); // From now on, Enter takes the stairs.
    move(...wanted);
  }, { signal });
  for (const kind of ["back", "undo", "restart", "climb"]) {
    element(kind).addEventListener("click", () => {
      move(kind);
      element("scene").focus();
    }, { signal });
  }
  // A zoom does not ask the engine, whose late answer would scroll back under a finger that pans.
  for (const id of ["zoom-in", "zoom-out"]) {
    element(id).addEventListener("click", () => latest && show(latest, "stay"), { signal });
  }
  move("stay");
}

/**
 * @param {KeyboardEvent} event
 * @returns {Move | undefined}
 */
function moveFor({ code, key, target, altKey, ctrlKey, metaKey }) {
  if ((ctrlKey || metaKey) && code === "KeyZ") return ["undo"];
  if (altKey || ctrlKey || metaKey) return;
  const direction = DIRECTIONS.find(([, , codes]) => codes.split(" ").includes(code));
  if (direction) return ["step", direction[0], direction[1]];
  if (key === "Backspace") return ["back"];
  if ((key === "Enter" || key === " ") && target === element("scene")) return ["climb"];
}

/**
 * It runs from the first step to the last while the view is open, and shows only on request.
 * @param {AbortSignal} signal
 */
function stopwatch(signal) {
  let since = 0;
  /** @param {boolean} runs */
  function count(runs) {
    const now = performance.now();
    spent += since && now - since;
    since = runs ? now : 0;
  }
  function text() {
    const seconds = Math.floor(spent / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
  function show() {
    count(since > 0);
    Object.assign(element("clock"), { hidden: !input("timed").checked, textContent: text() });
  }
  const timer = setInterval(show, 250);
  signal.addEventListener("abort", () => clearInterval(timer));
  input("timed").addEventListener("change", show, { signal });
  return {
    text,
    /**
     * @param {boolean} hasStarted
     * @param {boolean} hasEnded
     * @param {boolean} isResumed whether starting again was undone
     */
    follow(hasStarted, hasEnded, isResumed) {
      count(hasStarted && !hasEnded);
      if (!hasStarted) [spent, spentBefore] = [0, spent || spentBefore];
      else if (isResumed) [spent, spentBefore] = [spent + spentBefore, 0];
      show();
    },
  };
}
