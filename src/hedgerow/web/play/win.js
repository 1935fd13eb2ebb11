// The end of a game: records, and the card with the result.

import { element, onClick } from "../shared/dom.js";
import { say, t } from "../shared/language.js";
import { events as service, isReachable, isSlow } from "./api.js";
import { account } from "./credentials.js";
import { dailyDate } from "./daily.js";
import * as games from "./games.js";
import { events as results, verdict } from "./ranked.js";
import { play } from "./rankings.js";
import { bestKey, clockText, records, recordWin, resultOf, streak } from "./records.js";
import { linkTo, share } from "./sharing.js";
import * as table from "./table.js";
import { scoreText, titles } from "./titles.js";

/** Whether the service has been asked for the next ranked board, and has yet to answer. */
let isFetching = false;

export function startWins() {
  table.events.addEventListener("win", () => {
    recordWin(table.game.saved);
    games.save();
    games.showGame();
    showResult();
    // Not on a button, which one Space too many would press.
    element("result").focus({ preventScroll: true });
  });
  games.events.addEventListener("open", showResult);
  results.addEventListener("news", showResult);
  for (const type of ["change", "slow"]) service.addEventListener(type, showResult);
  onClick("next", async () => {
    const kind = nextRanked();
    if (isFetching) return;
    isFetching = Boolean(kind);
    await (kind ? play(kind) : games.nextDeal()).finally(() => isFetching = false);
    showResult();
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

export function showResult() {
  const { saved } = table.game;
  const { won, puzzle, ranked } = saved;
  element("result").hidden = !won;
  if (!won) return;
  const { time, turns, par, hints } = resultOf(saved);
  const best = records().bests[bestKey(saved) ?? ""];
  say(element("cheer"), turns === par && !hints ? "won.par" : "won");
  element("score").textContent = scoreText(resultOf(saved));
  const notes = [
    best && (best.time === time ? t("best.new") : t("best.old", { time: clockText(best.time) })),
    dailyDate(puzzle) && t("streak", { days: streak() }),
    isFetching && isSlow() ? t("service.slow") : verdict(saved),
  ];
  element("replay").hidden = Boolean(ranked);
  element("see-rankings").hidden = !(ranked && isReachable);
  say(element("next"), nextRanked() ? "next.ranked" : "next");
  element("remark").textContent = notes.filter(Boolean).join(" · ");
}

/** A day's result is the one that was recorded: its first. */
function summary() {
  const { puzzle, ranked } = table.game.saved;
  const daily = dailyDate(puzzle);
  const title = daily ? [t("daily"), daily] : titles(table.game.saved);
  const lines = [
    ["🦔 Hedgerow", ...title].join(" · "),
    scoreText(records().dailies[daily ?? ""] ?? resultOf(table.game.saved)),
    daily && t("streak", { days: streak() }),
    // A race's board must stay unseen by those who have yet to start.
    ranked ? linkTo(puzzle).split("#")[0] : linkTo(puzzle),
  ];
  return lines.filter(Boolean).join("\n");
}
