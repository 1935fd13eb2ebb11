// The rankings dialog: ranked play at the top, and the tables below.

import { byId, element, fillTable, onClick } from "../shared/dom.js";
import { say, t } from "../shared/language.js";
import { amend, attempt, settleCode, showAccount, startAccount, tellRefusal } from "./account.js";
import * as api from "./api.js";
import { closeDialogs, openDialog } from "./dialogs.js";
import { kindText } from "./games.js";
import * as ranked from "./ranked.js";
import { clockText } from "./records.js";
import * as table from "./table.js";

/**
 * @typedef {import("./ranked.js").Me} Me
 * @typedef {{place: number, name: string, score: number, you: boolean}} Line
 * @typedef {{players: number, lines: Line[], you: Line | null}} Table
 */

const PAGE = 10;
const LAST_OFFSET = 1000;
const [size, which, tableSize] = ["ranked-size", "which", "table-size"]
  .map((id) => byId(id, HTMLSelectElement));

/** @type {Me | null} */
let me = null;
let offset = 0;
/** Counts requests for the dialog's contents, so that a slow answer cannot replace a later one. */
let asked = 0;

export function startRankings() {
  ranked.startRanked();
  startAccount();
  size.value = tableSize.value = "7x7";
  for (const id of ["open-rankings", "see-rankings"]) onClick(id, openRankings);
  onClick("play-ranked", () => play(size.value));
  onClick("play-race", () => play("race"));
  onClick("resume-ranked", () => {
    const open = me?.open_attempt;
    if (open) enter(() => ranked.resumeRanked(open));
  });
  onClick("give-up", () => {
    const open = me?.open_attempt;
    if (open && confirm(t("give-up.sure"))) attempt(() => ranked.giveUp(open).finally(load));
  });
  for (const select of [which, tableSize]) select.addEventListener("change", () => turnTo(0));
  onClick("earlier", () => turnTo(offset - PAGE));
  onClick("later", () => turnTo(offset + PAGE));
  api.events.addEventListener("change", () => {
    showService();
    showAccount();
    reload();
  });
  ranked.events.addEventListener("outcome", showLateResult);
  api.watchService();
  ranked.sendResults();
}

/** While the service is away, the dialog says why, and offers nothing that needs it. */
function showService() {
  element("open-rankings").hidden = !api.isReachable;
  const wasDown = element("rankings").classList.contains("down");
  element("rankings").classList.toggle("down", api.trouble !== "");
  if (api.trouble) tellRefusal(`refused.${api.trouble}`);
  else if (wasDown) tellRefusal("");
}

function showLateResult() {
  const verdict = ranked.lateVerdict();
  say(element("late-result"), verdict && "outcome.late", { verdict });
  element("late-result").hidden = !verdict;
}

/** After any waiting result, which may well change what is to be shown. */
async function reload() {
  if (!element("rankings").hasAttribute("open")) return;
  await ranked.sendResults();
  await load();
}

/** @param {string} kind */
export function play(kind) {
  return enter(() => ranked.playRanked(kind));
}

/**
 * Puts a ranked board on the table. If the service refuses, the dialog says why.
 * @param {() => Promise<void>} fetchBoard
 */
function enter(fetchBoard) {
  return attempt(async () => {
    try {
      await fetchBoard();
    } catch (error) {
      await openRankings();
      throw error;
    }
    closeDialogs();
  });
}

async function openRankings() {
  const kind = table.game.saved.ranked?.kind;
  if (kind) which.value = kind === "race" ? "race/today" : "today";
  if (kind && kind !== "race") size.value = tableSize.value = kind;
  say(element("rankings-error"), "");
  showAccount();
  openDialog("rankings");
  offset = 0;
  await reload();
}

/** @param {number} first */
function turnTo(first) {
  offset = Math.max(first, 0);
  return load();
}

async function load() {
  const mine = ++asked;
  const isSized = ["today", "week", "all"].includes(which.value);
  element("table-size-field").hidden = !isSized;
  const path = `tables/${isSized ? `${tableSize.value}/` : ""}${which.value}`;
  try {
    const answers = /** @type {[Table, Me | null]} */ (await Promise.all([
      api.request("GET", `${path}?offset=${offset}&limit=${PAGE}`),
      api.account() && api.request("GET", "me"),
    ]));
    if (mine !== asked) return;
    me = answers[1];
    showTable(answers[0]);
    showMe();
    await settleCode();
  } catch (error) {
    if (!(error instanceof api.Refused)) throw error;
    if (mine === asked) fillTable("standings", []);
    if (mine === asked || error.code === "signed-out") tellRefusal(`refused.${error.code}`);
  }
}

function showMe() {
  if (!me) return;
  if (me.name !== api.account()?.name) amend({ name: me.name }); // Renamed on another device.
  const open = me.open_attempt;
  say(element("my-rating"), "rating.mine", { rating: me.rating });
  element("idle").hidden = open !== null;
  element("playing").hidden = open === null;
  if (open) {
    const kind = open.kind === "race" ? t("race") : kindText(open.kind, null);
    say(element("open-attempt"), "attempt.open", { kind });
  }
  byId("play-race", HTMLButtonElement).disabled = me.raced_today;
  say(element("play-race"), me.raced_today ? "race.done" : "race.play");
}

/** @param {Table} answer */
function showTable({ players, lines, you }) {
  const isRating = which.value === "rating";
  const apart = you && !lines.some((line) => line.you) ? you : null;
  const isAbove = apart !== null && apart.place < (lines[0]?.place ?? 0);
  const shown = !apart ? lines : isAbove ? [apart, ...lines] : [...lines, apart];
  /** @param {number} score */
  const text = (score) =>
    isRating ? score : `${clockText(score)}.${String(score % 1000).padStart(3, "0")}`;
  const rows = fillTable("standings", shown.map((line) => [line.place, "", text(line.score)]));
  rows.forEach((row, index) => {
    const line = shown[index];
    // Isolated, so that a name's direction cannot disturb what is around it.
    row.cells[1].append(Object.assign(document.createElement("bdi"), { textContent: line.name }));
    if (line.you) row.cells[1].append(` ${t("you")}`);
    row.classList.toggle("you", line.you);
    row.classList.toggle("apart", line === apart);
  });
  say(element("score-heading"), isRating ? "rating" : "time");
  say(element("table-count"), players ? "players" : "players.none", { players });
  say(
    element("table-about"),
    `about.${which.value.split("/")[0].replace(/today|week|all/, "times")}`,
  );
  element("earlier").hidden = element("later").hidden = players <= PAGE;
  byId("earlier", HTMLButtonElement).disabled = offset === 0;
  byId("later", HTMLButtonElement).disabled = offset + PAGE >= players || offset >= LAST_OFFSET;
}
