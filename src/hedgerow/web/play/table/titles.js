// Games and boards in words.

import { language, t } from "../../shared/language.js";
import { dailyDate, dayWord } from "../state/daily.js";
import { levelOf } from "../state/journey.js";
import { choiceOf, shapeOf } from "../state/names.js";
import { clockText } from "../state/records.js";
import { standingOf } from "../state/standing.js";

/**
 * A board's size and grade.
 * @param {string} size a text that starts with one, such as 7x7w
 * @param {string | null} [grade]
 */
export function kindText(size, grade) {
  const { width, height, wrap, grid } = choiceOf(size);
  const parts = [
    `\u2066${width}×${height}\u2069`,
    grid === "hex" && t("hexagons"),
    wrap && t("wrapping"),
    grade && t(`grade.${grade}`),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {string} kind a size such as 7x7, or "race" */
export function rankedName(kind) {
  return kind === "race" ? t("race") : kindText(kind);
}

/**
 * A game's name, and a line about it.
 * @param {import("../state/saved.js").Saved} saved
 */
export function titles(saved) {
  const { puzzle: { name, id, grade }, ranked } = saved;
  if (ranked) {
    const title = ranked.kind === "race" ? "race" : "ranked";
    return [t(standingOf(saved) === "void" ? "unranked" : title), kindText(id)];
  }
  const daily = dailyDate(saved.puzzle);
  if (daily) {
    const date = new Date(`${daily}T12:00`);
    const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    const day = date.toLocaleDateString(language, { day: "numeric", month: "long", year });
    return [t(dayWord(daily) === "today" ? "daily" : `daily.${dayWord(daily)}`), day];
  }
  const level = levelOf(saved.puzzle);
  if (level) return [t("level", { number: level.number }), t(`land.${level.land}`)];
  const number = name?.split("/")[1] ?? "";
  const title = shapeOf(saved.puzzle) ? "deal.shaped" : name ? "deal" : "pasted";
  return [t(title, { number }), kindText(id, grade)];
}

/** @param {import("../state/records.js").Result} result */
export function scoreText({ time, turns, par, hints }) {
  const parts = [
    t("score.time", { time: clockText(time) }),
    t("score.turns", { turns }),
    par && t("score.par", { par }),
    hints && t("score.hints", { hints }),
  ];
  return parts.filter(Boolean).join(" · ");
}
