// The choice of a solver to watch. One that has been played to its end keeps its count in sight.

import { element } from "../../shared/dom.js";
import { t } from "../../shared/language.js";
import { openPlayer } from "./replay.js";

/**
 * @typedef {import("./replay.js").Film & {solvers: [id: string, name: string, how: string][]}} Film
 */

/** @param {(solver: string) => Promise<Film>} filmOf with no solver, it gives the first one's */
export async function search(filmOf) {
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
