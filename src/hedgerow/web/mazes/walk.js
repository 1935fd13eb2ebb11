// Walking a maze by finger, mouse or keys. The engine decides where each move leads.

import { element, input } from "../shared/dom.js";
import { say, t } from "../shared/language.js";
import { openStage } from "./stage.js";

/**
 * @typedef {{kept: number, pieces: string[], at: number[], ways: string[], stairs: boolean,
 *   steps: number, won: boolean}} Progress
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
const LEAST_CELL = 13;

/**
 * @param {import("./stage.js").Picture & {shortest: number}} picture
 * @param {(move: Move) => Promise<Progress>} ask
 * @param {boolean} hasLevels
 */
export function walk(picture, ask, hasLevels) {
  const status = element("stage-status");
  const hint = matchMedia("(pointer: coarse)").matches ? "walk.touch" : "walk.keys";
  say(status, hint);
  element("climb").hidden = !hasLevels;
  const { dialog, svg, signal, reveal } = openStage("walk", picture, LEAST_CELL);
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

  /** @param {Move} wanted */
  async function move(...wanted) {
    if (waiting.push(wanted) > 1) return;
    for (; waiting.length && !signal.aborted; waiting.shift()) {
      show(await ask(waiting[0]), waiting[0][0]);
    }
  }

  /**
   * @param {Progress} progress
   * @param {string} kind
   */
  function show({ kept, pieces: fresh, at, ways, stairs, steps, won }, kind) {
    if (signal.aborted) return;
    pieces.splice(kept, Infinity, ...fresh);
    trail?.setAttribute("d", pieces.join(""));
    walker.setAttribute("transform", `translate(${at.join(" ")})`);
    // Scrolling far under a finger would carry the walker on by itself.
    reveal(at, kind === "drag" || kind === "press" ? 0.6 : 3);
    clock.follow(steps > 0, won);
    dialog.classList.toggle("won", won);
    element("climb").setAttribute("aria-disabled", String(!stairs || won));
    say(element("ways"), won ? "" : "walk.ways", {
      ways: ways.map((way) => t(`spot.${way}`)).join("; "),
    });
    const key = won
      ? (input("timed").checked ? "walk.won.timed" : "walk.won")
      : stairs
      ? "walk.stairs"
      : hint;
    if (key === status.dataset.t) return;
    say(status, key, { steps, shortest: picture.shortest, time: clock.text() });
  }

  /**
   * @param {string} kind
   * @param {PointerEvent} event
   */
  function point(kind, { clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    move(kind, x, y);
  }

  svg.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    svg.setPointerCapture(event.pointerId);
    point("press", event);
  });
  svg.addEventListener("pointermove", (event) => {
    if (svg.hasPointerCapture(event.pointerId) && event.isPrimary) point("drag", event);
  });
  svg.addEventListener("pointerup", () => move("look"));
  dialog.addEventListener("keydown", (event) => {
    const wanted = moveFor(event);
    if (!wanted) return;
    event.preventDefault();
    move(...wanted);
  }, { signal });
  for (const kind of ["back", "restart", "climb"]) {
    element(kind).addEventListener("click", () => {
      move(kind);
      element("scene").focus();
    }, { signal });
  }
  move("look");
}

/**
 * @param {KeyboardEvent} event
 * @returns {Move | undefined}
 */
function moveFor({ code, key, target, altKey, ctrlKey, metaKey }) {
  if (altKey || ctrlKey || metaKey) return;
  const direction = DIRECTIONS.find(([, , codes]) => codes.split(" ").includes(code));
  if (direction) return ["step", direction[0], direction[1]];
  if (key === "Backspace") return ["back"];
  if ((key === "Enter" || key === " ") && target === element("scene")) return ["climb"];
}

/**
 * It runs from the first step to the last, and shows only if the user asks for it.
 * @param {AbortSignal} signal
 */
function stopwatch(signal) {
  let [started, stopped] = [0, 0];
  function text() {
    const seconds = started && Math.floor(((stopped || performance.now()) - started) / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
  function show() {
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
     */
    follow(hasStarted, hasEnded) {
      started = hasStarted ? started || performance.now() : 0;
      stopped = hasEnded ? stopped || performance.now() : 0;
      show();
    },
  };
}
