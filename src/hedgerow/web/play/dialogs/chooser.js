// The dialog in which the player chooses a board.

import { byId, complain, element, input, onClick, onSubmit } from "../../shared/dom.js";
import { t } from "../../shared/language.js";
import { dailyDate } from "../state/daily.js";
import { closeDialogs, openDialog } from "./dialogs.js";
import { isUnderWay } from "../state/saved.js";
import * as dealing from "../table/dealing.js";
import * as games from "../table/games.js";
import { levelOf } from "../state/journey.js";
import { choiceOf } from "../state/names.js";
import { resultOf } from "../state/records.js";
import { changeSettings, settings } from "../state/settings.js";
import { standingOf } from "../state/standing.js";
import * as table from "../table/table.js";
import { scoreText, titles } from "../table/titles.js";

/** With fewer cells a side, few shapes look like anything. */
const SHAPED_SIDE = 11;
const FIELDS = ["width", "height", "grade", "shape", "number", "game-id"];
const grade = byId("grade", HTMLSelectElement);
const shape = byId("shape", HTMLSelectElement);
const grids = [...element("grids").querySelectorAll("input")];
const sizes = [...element("sizes").querySelectorAll("button")];

export function startChooser() {
  onClick("choose", openChooser);
  for (const button of sizes) {
    button.addEventListener("click", () => {
      input("width").value = input("height").value = button.value;
      suit();
    });
  }
  for (const control of [...grids, input("wrap")]) control.addEventListener("change", suit);
  shape.addEventListener("change", () => {
    for (const side of shape.value ? [input("width"), input("height")] : []) {
      if (Number(side.value) < SHAPED_SIDE) side.value = String(SHAPED_SIDE);
    }
    suit();
  });
  element("dealing").addEventListener("input", showSize);
  onSubmit("dealing", async () => {
    const choice = chosen();
    const problem = await dealing.deal(choice, input("number").value);
    if (!problem) changeSettings(choice);
    conclude(problem?.problem.split(".")[0] ?? "", problem);
  });
  onSubmit("pasting", () => openText(input("game-id").value));
}

/**
 * Opens a link's or a pasted puzzle. If it is bad, the dialog shows it with what is wrong.
 * @param {string} text
 */
export async function openText(text) {
  const problem = await dealing.openText(text);
  if (problem && !element("chooser").hasAttribute("open")) {
    openChooser();
    input("game-id").value = text;
  }
  conclude("game-id", problem);
}

/** @returns {import("../state/names.js").Choice} */
function chosen() {
  return {
    width: input("width").value,
    height: input("height").value,
    wrap: input("wrap").checked,
    grade: grade.value,
    grid: grids.find(({ checked }) => checked)?.value ?? "square",
    shape: shape.value,
  };
}

/** Makes the choices go together: a shape does not wrap, and rows wrap only in whole periods. */
function suit() {
  input("wrap").disabled = Boolean(shape.value);
  input("wrap").checked &&= !shape.value;
  const height = Number(input("height").value);
  const period = Number(grids.find(({ checked }) => checked)?.dataset.period);
  if (input("wrap").checked && height % period > 0) {
    const round = height === Number(document.body.dataset.high) ? Math.floor : Math.ceil;
    input("height").value = String(round(height / period) * period);
  }
  showSize();
}

/** The settings of the game on the table, if it is an ordinary deal. A surprise stays one. */
function usualChoice() {
  const puzzle = table.game?.saved.puzzle;
  if (!puzzle?.name || dailyDate(puzzle) || levelOf(puzzle)) return settings();
  const choice = choiceOf(puzzle.name);
  return choice.shape && settings().shape === "any" ? { ...choice, shape: "any" } : choice;
}

/** @param {string} wanted */
async function listShapes(wanted) {
  shape.value = wanted;
  const before = shape.value;
  const groups = (await dealing.shapes()).map(([title, shapes]) => {
    const group = Object.assign(document.createElement("optgroup"), { label: title });
    group.append(...shapes.map(([name, words]) => new Option(words, name)));
    return group;
  });
  const value = shape.value === before ? wanted : shape.value;
  shape.replaceChildren(shape.options[0], shape.options[1], ...groups);
  shape.value = value;
  suit();
}

function openChooser() {
  const usual = usualChoice();
  for (const grid of grids) grid.checked = grid.value === usual.grid;
  listShapes(usual.shape);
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
 * @param {dealing.Problem | undefined} problem
 */
function conclude(field, problem) {
  if (!problem) return closeDialogs();
  for (const name of FIELDS) {
    complain(name, name === field ? `bad.${problem.problem}` : "", problem.details);
  }
  element(field).focus();
  element(`${field}-error`).scrollIntoView({ block: "nearest" });
  const at = Number(problem.details?.at);
  // It counts within the ID, so it is a place in the field only if the ID stands there alone.
  if (at && /^\d[^#%]*$/.test(input(field).value)) input(field).setSelectionRange(at - 1, at);
}

function showShelf() {
  const rows = games.games().shelf.filter(isUnderWay).map(shelfRow);
  element("shelf").replaceChildren(...rows);
  element("unfinished").hidden = rows.length === 0;
}

/** @param {import("../state/saved.js").Saved} saved */
function shelfRow(saved) {
  const row = document.importNode(byId("shelf-row", HTMLTemplateElement).content, true);
  const [open, title, progress, remove] = /** @type {NodeListOf<HTMLElement>} */ (
    row.querySelectorAll("button, span, small")
  );
  const game = title.textContent = titles(saved).join(" · ");
  progress.textContent = scoreText(resultOf(saved));
  open.onclick = () => {
    // Another tab may have played it, or ended it, since the list was made.
    const latest = games.all().find(({ key }) => key === saved.key);
    if (latest) games.adopt(latest).finally(closeDialogs);
    else showShelf();
  };
  remove.setAttribute("aria-label", t("remove", { game }));
  remove.onclick = async () => {
    const question = standingOf(saved) === "open" ? "remove.ranked.sure" : "remove.sure";
    if (!confirm(t(question, { game }))) return;
    await dealing.discard(saved);
    showShelf();
    (element("shelf").querySelector("button") ?? input("game-id").form?.querySelector("button"))
      ?.focus({ preventScroll: true });
  };
  return row;
}

function showSize() {
  for (const button of sizes) {
    const isChosen = [input("width").value, input("height").value].every((n) => n === button.value);
    button.setAttribute("aria-pressed", String(isChosen));
  }
}
