// Plays a film of the engine's: one picture, and for each of its parts the frames that it is in.

import { element, input } from "../../shared/dom.js";
import { say, t } from "../../shared/language.js";
import { engine } from "../engine.js";
import { openStage } from "./stage.js";

/**
 * @typedef {{svgs: string[], cell: number, spans: [first: number, last: number][],
 *   statuses: string[], count: number, arrives: boolean, note: string}} Film
 */

const LONGEST_MS = 20_000;
const SLOWEST_FRAME_MS = 160;

/**
 * @param {string} recipe
 * @param {import("../choices/looks.js").Looks} looks
 */
export async function replay(recipe, looks) {
  const film = await engine.call("bridge.stage", "carving", recipe, looks);
  openPlayer("replay", film).play(film);
}

/**
 * Opens the stage, on which any film of the same maze can then be played.
 * @param {"replay" | "search"} kind
 * @param {Film} film
 * @param {(isAtEnd: boolean) => void} [onFrame]
 */
export function openPlayer(kind, film, onFrame) {
  const { svg, signal } = openStage(kind, film);
  const [slider, status] = [input("frame"), element("stage-status")];
  slider.setAttribute("aria-label", t(`${kind}.progress`));
  say(status, "");
  const last = () => film.statuses.length - 1;
  let timer = 0;

  /** @param {number} frame */
  function show(frame) {
    slider.value = String(frame);
    svg.querySelectorAll(":scope > g:first-of-type > :not(clipPath)").forEach((part, index) => {
      const [first, final] = film.spans[index];
      part.classList.toggle("gone", frame < first || frame > final);
    });
    if (frame === last()) run(false);
    status.textContent = film.statuses[frame];
    onFrame?.(frame === last());
  }

  /** @param {boolean} on */
  function run(on) {
    clearInterval(timer);
    timer = 0;
    say(element("run"), on ? "replay.pause" : "replay.run");
    status.setAttribute("aria-live", on ? "off" : "polite");
    if (!on) return;
    if (slider.valueAsNumber === last()) show(0);
    const pause = Math.min(LONGEST_MS / last(), SLOWEST_FRAME_MS);
    timer = setInterval(() => show(slider.valueAsNumber + 1), pause);
  }

  /** @param {Film} next */
  function play(next) {
    // The picture's own element stays, and the zoom with it.
    if (next !== film) svg.innerHTML = next.svgs[0].replace(/^<svg.*|<\/svg>\s*$/g, "");
    film = next;
    slider.max = String(last());
    show(0);
    run(!matchMedia("(prefers-reduced-motion: reduce)").matches);
  }

  element("run").addEventListener("click", () => run(!timer), { signal });
  slider.addEventListener("input", () => {
    run(false);
    show(slider.valueAsNumber);
  }, { signal });
  signal.addEventListener("abort", () => run(false));
  return { play, signal };
}
