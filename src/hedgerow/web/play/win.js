// The end of a game: records, and the card with the result.

import { element, onClick } from "../shared/dom.js";
import { say, t } from "../shared/language.js";
import { account, events as service, isReachable } from "./api.js";
import * as games from "./games.js";
import { events as results, verdict } from "./ranked.js";
import { play } from "./rankings.js";
import { addRecords, clockText, records, streak } from "./records.js";
import { linkTo, share } from "./sharing.js";
import * as table from "./table.js";

export function startWins() {
  table.events.addEventListener("win", () => {
    record();
    games.save();
    games.showGame();
    showResult();
    element("next").focus({ preventScroll: true });
  });
  games.events.addEventListener("open", showResult);
  results.addEventListener("outcome", showResult);
  service.addEventListener("change", showResult);
  onClick("next", async () => {
    const kind = nextRanked();
    await (kind ? play(kind) : games.nextDeal());
    table.view.moveTo(table.view.cursor, true);
  });
  onClick("replay", games.replay);
  onClick("share-result", () => share(summary()));
}

/** A ranked board is followed by another of its size, if the service is there to deal it. */
function nextRanked() {
  const kind = table.game.saved.ranked?.kind;
  return isReachable && account() && kind !== "race" ? kind : undefined;
}

function result() {
  const { saved: { elapsed, hints, puzzle }, count } = table.game;
  return { time: elapsed, turns: count, par: puzzle.par ?? 0, hints };
}

/** Only a numbered deal, played for the first time and without hints, can set a best. */
function bestKey() {
  const { puzzle: { name, grade }, hints, replay } = table.game.saved;
  return name && !hints && !replay ? `${name.split("/")[0]}/${grade}` : null;
}

function record() {
  const [best, { daily, puzzle }] = [bestKey(), table.game.saved];
  addRecords({
    bests: best ? { [best]: result() } : {},
    dailies: daily ? { [daily]: result() } : {},
    solved: puzzle.name ? [puzzle.name] : [],
  });
}

export function showResult() {
  const { won, daily, ranked } = table.game.saved;
  element("result").hidden = !won;
  if (!won) return;
  const { time, turns, par, hints } = result();
  const best = records().bests[bestKey() ?? ""];
  say(element("cheer"), turns === par && !hints ? "won.par" : "won");
  element("score").textContent = score(result());
  const notes = [
    best && (best.time === time ? t("best.new") : t("best.old", { time: clockText(best.time) })),
    daily && t("streak", { days: streak() }),
    ranked && verdict(ranked),
  ];
  element("replay").hidden = Boolean(ranked);
  element("see-rankings").hidden = !(ranked && isReachable);
  say(element("next"), nextRanked() ? "next.ranked" : "next");
  element("remark").textContent = notes.filter(Boolean).join(" · ");
}

/** @param {import("./records.js").Result} outcome */
function score({ time, turns, par, hints }) {
  const parts = [
    t("score.time", { time: clockText(time) }),
    t("score.turns", { turns }),
    par && t("score.par", { par }),
    hints && t("score.hints", { hints }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** A day's result is the one that was recorded: its first. */
function summary() {
  const { puzzle, daily, ranked } = table.game.saved;
  const lines = [
    `🦔 Hedgerow · ${element("deal-name").textContent} · ${
      daily ?? element("deal-kind").textContent
    }`,
    score(records().dailies[daily ?? ""] ?? result()),
    daily && t("streak", { days: streak() }),
    // A race's board must stay unseen by those who have yet to start.
    ranked ? linkTo(puzzle).split("#")[0] : linkTo(puzzle),
  ];
  return lines.filter(Boolean).join("\n");
}
