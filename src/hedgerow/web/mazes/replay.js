// Replays the carving. The engine's picture has a patch of earth and some walls for each frame.

import { element, input } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { openStage } from "./stage.js";

const LONGEST_MS = 20_000;
const SLOWEST_FRAME_MS = 160;

/** @param {import("./stage.js").Picture & {passages: number}} picture */
export function replay(picture) {
  const { svg, signal } = openStage("replay", picture);
  const [earth, walls] = [".earth", ".standing"].map((kind) => [...svg.querySelectorAll(kind)]);
  const slider = input("frame");
  const frames = earth.length;
  slider.max = String(frames);
  let timer = 0;

  /** @param {number} done */
  function show(done) {
    slider.value = String(done);
    for (let frame = 0; frame < frames; frame++) {
      walls[frame].classList.toggle("gone", frame < done);
      earth[frame].classList.toggle("gone", frame < done - 1 || done === frames);
      earth[frame].classList.toggle("fresh", frame === done - 1);
    }
    const total = picture.passages;
    say(element("stage-status"), "replay.count", {
      done: Math.floor(done * total / frames),
      total,
    });
    if (done === frames) run(false);
  }

  /** @param {boolean} on */
  function run(on) {
    clearInterval(timer);
    timer = 0;
    say(element("run"), on ? "replay.pause" : "replay.run");
    element("stage-status").setAttribute("aria-live", on ? "off" : "polite");
    if (!on) return;
    if (slider.valueAsNumber === frames) show(0);
    const pause = Math.min(LONGEST_MS / frames, SLOWEST_FRAME_MS);
    timer = setInterval(() => show(slider.valueAsNumber + 1), pause);
  }

  element("run").addEventListener("click", () => run(!timer), { signal });
  slider.addEventListener("input", () => {
    run(false);
    show(slider.valueAsNumber);
  }, { signal });
  signal.addEventListener("abort", () => run(false));
  show(0);
  run(!matchMedia("(prefers-reduced-motion: reduce)").matches);
}
