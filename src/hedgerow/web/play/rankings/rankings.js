// The rankings dialog: ranked play at the top, and the tables below.

import { byId, element, onClick } from "../../shared/dom.js";
import { say, t } from "../../shared/language.js";
import { askService, clearRefusals, settleCode, showAccount, startAccount } from "./account.js";
import * as api from "./api.js";
import { account, amend } from "./credentials.js";
import { closeDialogs, openDialog } from "../dialogs/dialogs.js";
import * as ranked from "./ranked.js";
import { Refused } from "./refused.js";
import { settings } from "../state/settings.js";
import { loadTable, seekOwnTable, startTables } from "./score-tables.js";
import * as table from "../table/table.js";
import { rankedName } from "../table/titles.js";

/** In milliseconds, after a request for the dialog's contents has failed. */
const RETRY = 3000;

const size = byId("ranked-size", HTMLSelectElement);

/** @type {import("./ranked.js").Me | null} */
let me = null;
/** Counts requests for the dialog's contents, so that a slow answer cannot replace a later one. */
let asked = 0;
let retry = 0;

export function startRankings() {
  ranked.startRanked();
  startAccount();
  startTables(load);
  size.value = "7x7";
  for (const id of ["open-rankings", "see-rankings"]) onClick(id, openRankings);
  onClick("play-ranked", () => play(size.value));
  onClick("play-race", () => play("race"));
  onClick("resume-ranked", () => {
    const open = me?.open_attempt;
    if (open) enter(() => ranked.resumeRanked(open));
  });
  onClick("give-up", () => {
    const open = me?.open_attempt;
    if (open && confirm(t("give-up.sure"))) askService(() => ranked.giveUp(open).finally(load));
  });
  onClick("send-now", () => askService(ranked.sendResults));
  api.events.addEventListener("change", () => {
    if (!account()) me = null;
    showService();
    showAccount();
    showMe();
    reload();
  });
  api.events.addEventListener("slow", showService);
  ranked.events.addEventListener("news", () => {
    // What the service last said about the player is from before their result arrived.
    const hasArrived = !element("send-now").hidden && !ranked.hasUnsent();
    if (hasArrived) {
      me = null;
      clearRefusals();
    }
    showMe();
    if (hasArrived && isOpen()) load();
  });
  api.watchService();
  ranked.sendResults();
}

function isOpen() {
  return element("rankings").hasAttribute("open");
}

/** While the service is away, the dialog says why, and offers nothing that needs it. */
function showService() {
  element("open-rankings").hidden = !api.isReachable;
  const isDown = api.trouble !== "";
  if (isDown !== element("rankings").classList.contains("down")) clearRefusals();
  element("rankings").classList.toggle("down", isDown);
  const trouble = api.trouble === "unreachable" ? "service.unreachable" : "service.unavailable";
  say(element("service"), isDown ? trouble : "");
  say(element("slow"), api.isSlow() && !isDown ? "service.slow" : "");
}

/** After any waiting result, which may well change what is to be shown. */
async function reload() {
  if (!isOpen()) return;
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
  return askService(async () => {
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
  for (const option of [...size.options, ...byId("table-size", HTMLSelectElement).options]) {
    option.text = rankedName(option.value);
  }
  const kind = table.game.saved.ranked?.kind ?? settings().ranked;
  if ([...size.options].some(({ value }) => value === kind)) size.value = kind;
  seekOwnTable(kind === "race", size.value);
  me = null;
  clearRefusals();
  showAccount();
  showMe();
  openDialog("rankings");
  await reload();
}

async function load() {
  const mine = ++asked;
  const isLatest = () => mine === asked;
  clearTimeout(retry);
  const loadMe = async () => {
    const answer = account() && await ranked.fetchMe();
    if (!isLatest()) return;
    me = answer;
    if (me && me.name !== account()?.name) amend({ name: me.name }); // Renamed on another device.
    showMe();
  };
  try {
    await Promise.all([loadTable(isLatest), loadMe()]);
    await settleCode();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (isLatest() && error.isPassing) retry = setTimeout(reload, RETRY);
  }
}

/** A win that is unsent comes first: the service still takes its game for an open one. */
function showMe() {
  const isUnsent = ranked.hasUnsent();
  const open = isUnsent ? null : me?.open_attempt;
  say(element("my-rating"), me ? "rating.mine" : "", { rating: me?.rating ?? 0 });
  element("latest-verdict").textContent = ranked.latestVerdict();
  element("latest").hidden = !ranked.latestVerdict();
  element("send-now").hidden = !isUnsent;
  element("idle").hidden = isUnsent || Boolean(open);
  element("playing").hidden = !open;
  if (open) say(element("open-attempt"), "attempt.open", { kind: rankedName(open.kind) });
  byId("play-race", HTMLButtonElement).disabled = Boolean(me?.raced_today);
  say(element("play-race"), me?.raced_today ? "race.done" : "race.play");
}
