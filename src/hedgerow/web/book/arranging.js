// What she can do with one maze of the list: swap it, move it, remove it, or add another after it.

import { byId, complain, element, input, onClick, onSubmit } from "../shared/dom.js";
import { listed, say, t } from "../shared/language.js";
import { readPasted } from "../shared/links.js";
import { Refusal } from "./book-engine.js";
import { mazesOf, rearranged } from "./chapters.js";
import { withSpec } from "./edits.js";
import { madeFor } from "./fitting.js";
import { tryOut, withBook } from "./planning.js";
import { tell } from "./refusals.js";
import { amend, change, follow, state } from "./state.js";
import { runsOf } from "./steps.js";

/** @typedef {import("./planning.js").Open} Open */

const dialog = byId("arranging", HTMLDialogElement);
/** The number of the maze that the dialog is about. */
let chosen = 0;

export function startArranging() {
  onSubmit("moving", () => inDialog(move));
  onSubmit("adding", () => inDialog(add));
  onClick("remove", () => inDialog(remove));
  onClick("close", () => dialog.close());
  onClick("unfit-close", () => amend({ isUnfit: false }));
  follow((_, way) => {
    if (way !== "amend") dialog.close();
    showUnfit();
  });
  showUnfit();
}

/** @param {number} number of a maze */
export function buttonsFor(number) {
  const [swap, more] = [0, 1].map(() =>
    Object.assign(document.createElement("button"), { type: "button", dir: "auto" })
  );
  say(swap, "maze.swap", { number });
  swap.onclick = () =>
    withBook(({ spec }) => edit({ ...spec, swaps: [number] }, "maze.swap", number)).catch(tell);
  more.textContent = "⋯";
  more.ariaLabel = more.title = t("maze.more", { number });
  more.onclick = () => open(number);
  const both = document.createElement("div");
  both.append(swap, more);
  return both;
}

/** @param {number} number */
function open(number) {
  chosen = number;
  say(element("arranging-title"), "maze", { number });
  input("destination").value = String(number);
  input("link").value = "";
  for (const id of ["destination", "link"]) complain(id, "");
  byId("remove", HTMLButtonElement).disabled = mazesOf(state.spec).length < 2;
  dialog.showModal();
}

/** @param {(book: Open) => unknown} action */
function inDialog(action) {
  withBook((book) => dialog.open && action(book)).catch((error) => {
    if (!(error instanceof Refusal)) console.error(error);
    complain("link", error instanceof Refusal ? "refused.other" : "trouble", {
      cause: error.message,
    });
  });
}

/**
 * @param {import("./chapters.js").Spec} spec
 * @param {string} edited
 * @param {number} number
 */
function edit(spec, edited, number) {
  change(withSpec(state, spec, number), edited);
}

/** @param {Open} book */
function move({ spec }) {
  const mazes = mazesOf(spec);
  // An Arabic keyboard has digits of its own.
  const typed = input("destination").value.replace(
    /[٠-٩۰-۹]/g,
    (one) => `${one.charCodeAt(0) % 16}`,
  );
  const number = Number(typed);
  if (!mazes[number - 1]) return complain("destination", "destination.bad", { most: mazes.length });
  if (number === chosen) return dialog.close();
  const place = number < chosen ? { before: number } : { after: number };
  edit(rearranged(spec, { out: chosen, maze: mazes[chosen - 1], ...place }), "maze.moved", number);
}

/** @param {Open} book */
function remove({ spec }) {
  edit(rearranged(spec, { out: chosen }), "maze.removed", chosen);
}

/**
 * The book changes only if the maze can be printed in it.
 * @param {Open} book
 */
async function add(book) {
  const { text, parameters } = readPasted(input("link").value);
  const looks = Object.fromEntries(parameters);
  const { maze, fault } = await book.engine.ask("maze_of_link", text, looks, chosen);
  if (fault) return complain("link", `link.${fault}`);
  const twin = mazesOf(book.spec).findIndex(({ recipe }) => recipe === maze.recipe) + 1;
  if (twin) return complain("link", "link.twin", { number: twin });
  const spec = rearranged(book.spec, { maze, after: chosen });
  const { saved, replaced } = await tryOut(spec, book);
  if (replaced.includes(chosen + 1)) return complain("link", "link.fine");
  if (state.spec !== book.spec) return;
  edit(madeFor(spec, saved), "maze.added", chosen + 1);
  const isPartial = looks.hero || looks.goal || (/\/(picture|mask|word)=/.test(maze.recipe));
  if (isPartial) say(element("said"), "link.partial");
}

function showUnfit() {
  const numbers = mazesOf(state.spec).flatMap((maze, at) => maze?.was ? [at + 1] : []);
  element("unfit").hidden = !(state.isUnfit && numbers.length);
  const runs = runsOf(numbers).map(([first, last]) =>
    first < last ? `${first}–${last}` : `${first}`
  );
  if (element("unfit").hidden) return;
  say(element("unfit-text"), "unfit", { numbers: listed(runs), count: numbers.length });
}
