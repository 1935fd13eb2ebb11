// The dialog in which the player chooses a board.

import { byId, complain, element, input, onClick, onSubmit } from "../shared/dom.js";
import { closeDialogs, openDialog } from "./dialogs.js";
import { isUnderWay } from "./game.js";
import * as games from "./games.js";
import { changeSettings, settings } from "./settings.js";
import * as table from "./table.js";

const FIELDS = ["width", "height", "grade", "number", "game-id"];
const grade = byId("grade", HTMLSelectElement);
const sizes = [...element("sizes").querySelectorAll("button")];

export function startChooser() {
  onClick("choose", openChooser);
  for (const button of sizes) {
    button.addEventListener("click", () => {
      input("width").value = input("height").value = button.value;
      showSize();
    });
  }
  element("dealing").addEventListener("input", showSize);
  onSubmit("dealing", async () => {
    const [width, height] = [input("width").value, input("height").value];
    const choice = { width, height, wrap: input("wrap").checked, grade: grade.value };
    const problem = await games.deal(choice, input("number").value);
    if (!problem) changeSettings(choice);
    conclude(problem?.problem ?? "", problem);
  });
  onSubmit("pasting", () => openText(input("game-id").value));
}

/**
 * Opens a link's or a pasted puzzle. If it is bad, the dialog shows it with what is wrong.
 * @param {string} text
 */
export async function openText(text) {
  let wanted = text;
  try {
    wanted = decodeURIComponent(text);
  } catch {
    // A stray % is for the engine to point out.
  }
  const problem = await games.openText(wanted);
  if (problem && !element("chooser").hasAttribute("open")) {
    openChooser();
    input("game-id").value = wanted;
  }
  conclude("game-id", problem);
}

function openChooser() {
  const [, width, height, wrap, level] =
    table.game?.saved.puzzle.name?.match(/^(\d+)x(\d+)(w?)\/\d+\/?(\w*)/) ?? [];
  const now = width && !table.game.saved.daily;
  const usual = now ? { width, height, wrap: wrap === "w", grade: level || "any" } : settings();
  input("width").value = usual.width;
  input("height").value = usual.height;
  input("wrap").checked = usual.wrap;
  input("number").value = input("game-id").value = "";
  grade.value = usual.grade;
  showShelf();
  for (const name of FIELDS) complain(name, "");
  showSize();
  openDialog("chooser");
}

/**
 * @param {string} field
 * @param {games.Problem | undefined} problem
 */
function conclude(field, problem) {
  if (!problem) return closeDialogs();
  for (const name of FIELDS) {
    complain(name, name === field ? `bad.${problem.problem}` : "", problem.details);
  }
  element(field).focus();
  element(`${field}-error`).scrollIntoView({ block: "nearest" });
  const at = Number(problem.details?.at);
  if (at) input(field).setSelectionRange(at - 1, at);
}

function showShelf() {
  const buttons = games.games().shelf.filter(isUnderWay).map((saved) => {
    const button = document.createElement("button");
    button.textContent = games.titles(saved).join(" · ");
    button.onclick = () => games.adopt(saved).finally(closeDialogs);
    return button;
  });
  element("shelf").replaceChildren(...buttons);
  element("unfinished").hidden = buttons.length === 0;
}

function showSize() {
  for (const button of sizes) {
    const chosen = [input("width").value, input("height").value].every((n) => n === button.value);
    button.setAttribute("aria-pressed", String(chosen));
  }
}
