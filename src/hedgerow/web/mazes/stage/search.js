// The choice of a solver to watch. One that has been played to its end keeps its count in sight.

import { element } from "../../shared/dom.js";
import { t } from "../../shared/language.js";
import { engine } from "../engine.js";
import { openPlayer } from "./replay.js";

/**
 * @typedef {import("./replay.js").Film & {solvers: [id: string, name: string, how: string][]}} Film
 */

/**
 * @param {string} recipe
 * @param {import("../choices/looks.js").Looks} looks
 */
export async function search(recipe, looks) {
  /** @type {(solver: string) => Promise<Film>} With no solver, it gives the first one's. */
  const filmOf = (solver) => engine.call("bridge.stage", "solving", recipe, looks, solver);
  let film = await filmOf("");
  const { solvers } = film;
  const text = element("solver-text");
  let [playing, wanted] = [0, 0];

  const buttons = solvers.map(([, name], index) => {
    const [button, count] = [document.createElement("button"), document.createElement("b")];
    count.textContent = "–";
    button.append(name, " ", count);
    button.addEventListener("click", () => choose(index));
    return button;
  });
  element("solvers").replaceChildren(...buttons);

  const { play, signal } = openPlayer("search", film, (isAtEnd) => {
    const words = isAtEnd && film.note || solvers[playing][2];
    if (text.textContent !== words) text.textContent = words;
    const count = buttons[playing].lastElementChild;
    if (isAtEnd && count) count.textContent = `${film.count}${film.arrives ? "" : " ✗"}`;
  });

  /** @param {number} index */
  function press(index) {
    wanted = index;
    buttons.forEach((button, at) => button.setAttribute("aria-pressed", String(at === index)));
  }

  /** @param {number} index */
  async function choose(index) {
    press(index);
    const next = await filmOf(solvers[index][0]).catch(() => undefined);
    if (signal.aborted || wanted !== index) return;
    if (next) {
      [film, playing] = [next, index];
      play(film);
    } else {
      press(playing);
      text.textContent = t("trouble");
    }
  }

  press(0);
  play(film);
}
