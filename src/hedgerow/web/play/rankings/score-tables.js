// The tables of the rankings dialog: which one is shown, and its pages.

import { byId, element, fillTable, onClick } from "../../shared/dom.js";
import { say, t } from "../../shared/language.js";
import { request } from "./api.js";
import { account } from "./credentials.js";
import { clockText } from "../state/records.js";

/**
 * @typedef {{place: number, name: string, score: number, you: boolean}} Placing
 * @typedef {{players: number, lines: Placing[], you: Placing | null}} Table
 */

const PAGE = 10;
const LAST_OFFSET = 1000;
const PERIODS = ["today", "week", "all"];
const [which, size] = ["which", "table-size"].map((id) => byId(id, HTMLSelectElement));

let offset = 0;
/** @type {string[]} Tables to try if the player is not in the chosen one. */
let fallbacks = [];

/** @param {() => void} onChoice called when the player wants another table or page */
export function startTables(onChoice) {
  /** @param {number} first */
  const turnTo = (first) => {
    [offset, fallbacks] = [Math.max(first, 0), []];
    onChoice();
  };
  for (const select of [which, size]) select.addEventListener("change", () => turnTo(0));
  onClick("earlier", () => turnTo(offset - PAGE));
  onClick("later", () => turnTo(offset + PAGE));
}

/**
 * Until the player chooses a table, shows the narrowest of their kind of game that they are in.
 * The service is asked which that is, since only its clock says when a day ends.
 * @param {boolean} isRace
 * @param {string} boardSize
 */
export function seekOwnTable(isRace, boardSize) {
  fallbacks = [...(isRace ? ["race/today", "race/yesterday"] : PERIODS), "rating"];
  [which.value, size.value, offset] = [fallbacks[0], boardSize, 0];
  showNothing("");
}

/** @param {() => boolean} isLatest whether no later request has taken this one's place */
export async function loadTable(isLatest) {
  const choices = fallbacks.length && account() ? fallbacks : [which.value];
  element("standings").setAttribute("aria-busy", "true");
  try {
    /** @type {[string, Table][]} */
    const seen = [];
    for (const choice of choices) {
      const path = `tables/${PERIODS.includes(choice) ? `${size.value}/` : ""}${choice}`;
      /** @type {Table} */
      const answer = await request("GET", `${path}?offset=${offset}&limit=${PAGE}`);
      if (!isLatest()) return;
      seen.push([choice, answer]);
      if (answer.you) break;
    }
    const [choice, answer] = seen.find(([, { you }]) => you) ?? seen[0];
    which.value = choice;
    showTable(answer);
  } catch (error) {
    if (isLatest()) showNothing("table.failed");
    throw error;
  } finally {
    if (isLatest()) element("standings").removeAttribute("aria-busy");
  }
}

/** @param {string} why the key of a text */
function showNothing(why) {
  showTable({ players: 0, lines: [], you: null });
  say(element("table-count"), why);
}

/** @param {Table} answer */
function showTable({ players, lines, you }) {
  const isRating = which.value === "rating";
  const isSized = PERIODS.includes(which.value);
  const apart = you && !lines.some((line) => line.you) ? you : null;
  const isAbove = apart !== null && apart.place < (lines[0]?.place ?? 0);
  const shown = !apart ? lines : isAbove ? [apart, ...lines] : [...lines, apart];
  const scores = shown.map(({ score }) =>
    isRating ? String(score) : `${clockText(score)}.${String(score % 1000).padStart(3, "0")}`
  );
  const rows = fillTable("standings", shown.map((line, index) => [line.place, "", scores[index]]));
  rows.forEach((row, index) => {
    const line = shown[index];
    // Isolated, so that a name's direction cannot disturb what is around it.
    row.cells[1].append(Object.assign(document.createElement("bdi"), { textContent: line.name }));
    if (line.you) row.cells[1].append(` ${t("you")}`);
    row.classList.toggle("you", line.you);
    row.classList.toggle("apart", line === apart);
  });
  const longest = Math.max(0, ...scores.map((score) => score.length));
  element("standings").style.setProperty("--score-length", String(longest));
  element("table-size-field").hidden = !isSized;
  say(element("score-heading"), isRating ? "rating" : "time");
  say(element("table-count"), players ? "players" : "players.none", { players });
  say(element("table-about"), `about.${isSized ? "times" : which.value.split("/")[0]}`);
  element("earlier").hidden = element("later").hidden = players <= PAGE;
  byId("earlier", HTMLButtonElement).disabled = offset === 0;
  byId("later", HTMLButtonElement).disabled = offset + PAGE >= players || offset >= LAST_OFFSET;
}
