// The end of a game: records, and the card with the result.

import { element, onClick } from "../../shared/dom.js";
import { language, say, t } from "../../shared/language.js";
import { events as service, isReachable, isSlow } from "../rankings/api.js";
import { account } from "../rankings/credentials.js";
import { dailyDate } from "../state/daily.js";
import { nextDeal, openLevel } from "./dealing.js";
import * as games from "./games.js";
import { levelOf, LEVELS, recordStars, STARS, starsFor } from "../state/journey.js";
import { openMap } from "../map/map.js";
import { shapeOf } from "../state/names.js";
import { events as results, verdict } from "../rankings/ranked.js";
import { play } from "../rankings/rankings.js";
import { bestKey, clockText, records, recordWin, resultOf, streak } from "../state/records.js";
import { settings } from "../state/settings.js";
import { linkTo, share } from "../dialogs/sharing.js";
import { setText } from "./panel.js";
import * as table from "./table.js";
import { scoreText, titles } from "./titles.js";

/** Whether the service has been asked for the next ranked board, and has yet to answer. */
let isFetching = false;

export function startWins() {
  table.events.addEventListener("win", () => {
    recordWin(table.game.saved);
    recordStars(table.game.saved);
    games.save();
    table.refresh();
    showPicture();
    // Not on a button, which one Space too many would press.
    element("result").focus({ preventScroll: true });
  });
  table.events.addEventListener("open", showPicture);
  table.events.addEventListener("refresh", showResult);
  results.addEventListener("news", showResult);
  for (const type of ["change", "slow"]) service.addEventListener(type, showResult);
  onClick("next", async () => {
    if (isFetching) return;
    const next = sequel();
    isFetching = next.label === "next.ranked";
    await Promise.resolve(next.open()).finally(() => isFetching = false);
    showResult();
    if (next.label !== "next.map") table.view.moveTo(table.view.cursor, true);
  });
  onClick("replay", () => games.adopt(games.replayed()));
  onClick("share-result", () => share(summary()));
}

/** What follows the game on the table, with the key of its button's text. */
function sequel() {
  const { ranked, puzzle } = table.game.saved;
  // A ranked board is followed by another of its size, if the service is there to deal it.
  if (ranked && ranked.kind !== "race" && isReachable && account()) {
    return { label: "next.ranked", open: () => play(ranked.kind) };
  }
  const level = levelOf(puzzle);
  if (!level) return { label: "next", open: nextDeal };
  if (level === LEVELS.at(-1)) return { label: "next.map", open: openMap };
  return { label: "next.level", open: () => openLevel(LEVELS[level.number]) };
}

function showResult() {
  const { saved } = table.game;
  const { won, puzzle, ranked } = saved;
  element("result").hidden = !won;
  if (!won) return;
  const { time, turns, par, hints } = resultOf(saved);
  const best = records().bests[bestKey(saved) ?? ""];
  const level = levelOf(puzzle);
  const isLast = level === LEVELS.at(-1);
  say(element("cheer"), isLast ? "won.last" : turns === par && !hints ? "won.par" : "won");
  element("stars").hidden = !level;
  STARS.forEach((name, index) => {
    const isEarned = index < starsFor(saved);
    element(`star-${name}`).classList.toggle("earned", isEarned);
    say(element(`star-${name}-state`), isEarned ? "star.earned" : "star.missed");
  });
  element("score").textContent = scoreText(resultOf(saved));
  const notes = [
    best && (best.time === time ? t("best.new") : t("best.old", { time: clockText(best.time) })),
    streakText(puzzle),
    level && !hints && turns > par && t("par.missed"),
    ["marks", "checkpoint"].includes(level?.lesson ?? "") && !settings().tools && t("tools.keep"),
    isFetching && isSlow() ? t("service.slow") : verdict(saved),
  ];
  element("replay").hidden = Boolean(ranked);
  element("see-rankings").hidden = !(ranked && isReachable);
  say(element("next"), sequel().label);
  setText("remark", notes.filter(Boolean).join(" · "));
}

/**
 * An earlier day's puzzle may be won with no streak to speak of.
 * @param {import("../state/saved.js").Puzzle} puzzle
 */
function streakText(puzzle) {
  return dailyDate(puzzle) && streak() > 0 && t("streak", { days: streak() });
}

/** A shaped board turns into its picture. If that cannot be fetched, the maze stays as it is. */
export async function showPicture() {
  const { view, game: { saved: { puzzle, won } } } = table;
  const shape = shapeOf(puzzle);
  element("subject").hidden = !view.root.classList.contains("revealed");
  if (!won || !shape) return;
  /** @type {import("../board/trim.js").ShapeArt | undefined} */
  const picture = await table.engine
    .call("bridge.game_pictures", "picture", shape, language).catch(console.warn);
  if (!picture || view !== table.view) return;
  view.reveal(picture);
  say(element("subject"), "won.picture", { subject: picture.title });
  element("subject").hidden = false;
}

/** A day's result is the one that was recorded: its first. */
function summary() {
  const { puzzle, ranked } = table.game.saved;
  const daily = dailyDate(puzzle);
  const title = daily ? [t("daily"), daily] : titles(table.game.saved);
  const lines = [
    ["🦔 Hedgerow", ...title].join(" · "),
    scoreText(records().dailies[daily ?? ""] ?? resultOf(table.game.saved)),
    streakText(puzzle),
    // A race's board must stay unseen by those who have yet to start.
    ranked ? linkTo(puzzle).split("#")[0] : linkTo(puzzle),
  ];
  return lines.filter(Boolean).join("\n");
}
