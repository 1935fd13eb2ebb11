// The dialog in which the player chooses a board.

import { byId, complain, element, input, onClick, onSubmit } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { dailyDate } from "./daily.js";
import { closeDialogs, openDialog } from "./dialogs.js";
import { isUnderWay } from "./game.js";
import * as games from "./games.js";
import { resultOf } from "./records.js";
import { changeSettings, settings } from "./settings.js";
import { standingOf } from "./standing.js";
import * as table from "./table.js";
import { scoreText, titles } from "./titles.js";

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
  const problem = await games.openText(text);
  if (problem && !element("chooser").hasAttribute("open")) {
    openChooser();
    input("game-id").value = text;
  }
  conclude("game-id", problem);
}

function openChooser() {
  const [, width, height, wrap, level] =
    table.game?.saved.puzzle.name?.match(/^(\d+)x(\d+)(w?)\/\d+\/?(\w*)/) ?? [];
  const now = width && !dailyDate(table.game.saved.puzzle);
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
  // It counts within the ID, so it is a place in the field only if the ID stands there alone.
  if (at && /^\d[^#%]*$/.test(input(field).value)) input(field).setSelectionRange(at - 1, at);
}

function showShelf() {
  const rows = games.games().shelf.filter(isUnderWay).map(shelfRow);
  element("shelf").replaceChildren(...rows);
  element("unfinished").hidden = rows.length === 0;
}

/** @param {import("./game.js").Saved} saved */
function shelfRow(saved) {
  const row = document.importNode(byId("shelf-row", HTMLTemplateElement).content, true);
  const [open, title, progress, remove] = /** @type {NodeListOf<HTMLElement>} */ (
    row.querySelectorAll("button, span, small")
  );
  const game = title.textContent = titles(saved).join(" · ");
  const result = resultOf(saved);
  if (saved.ranked && standingOf(saved) === "open") {
    result.time = Math.max(Date.now() - saved.ranked.started, 0);
  }
  progress.textContent = scoreText(result);
  open.onclick = () => games.adopt(saved).finally(closeDialogs);
  remove.setAttribute("aria-label", t("remove", { game }));
  remove.onclick = async () => {
    const question = standingOf(saved) === "open" ? "remove.ranked.sure" : "remove.sure";
    if (!confirm(t(question, { game }))) return;
    await games.discard(saved);
    showShelf();
    (element("shelf").querySelector("button") ?? input("game-id").form?.querySelector("button"))
      ?.focus({ preventScroll: true });
  };
  return row;
}

function showSize() {
  for (const button of sizes) {
    const chosen = [input("width").value, input("height").value].every((n) => n === button.value);
    button.setAttribute("aria-pressed", String(chosen));
  }
}
