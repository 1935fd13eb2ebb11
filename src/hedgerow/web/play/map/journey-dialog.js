// The dialog with the journey's map.

import { element, input, onClick } from "../../shared/dom.js";
import { say, t } from "../../shared/language.js";
import { closeDialogs, openDialog } from "../dialogs/dialogs.js";
import * as games from "../table/games.js";
import { lessonOf, levelOf, nextLevel, STARS, stars } from "../state/journey.js";
import { drawMap } from "./journey-map.js";
import { LANDS } from "../levels.js";
import { choiceOf } from "../state/names.js";
import * as table from "../table/table.js";
import { kindText } from "../table/titles.js";

export function startJourney() {
  onClick("open-journey", openMap);
  games.events.addEventListener("open", () => {
    // A lesson's sentence takes it that a tap turns a cell.
    if (lessonOf(table.game.saved.puzzle)) input("tool-turn").checked = true;
  });
}

export function openMap() {
  const earned = stars();
  const lands = LANDS.map(({ name, levels }) => ({
    name,
    levels: levels.map(([deal]) => stopFor(deal, earned)),
  }));
  const counts = lands.flatMap(({ levels }) => levels.map((level) => level.stars));
  say(element("journey-about"), "journey.about", {
    stars: counts.reduce((sum, count) => sum + count),
    most: STARS.length * counts.length,
  });
  drawMap(element("map"), lands, nextLevel(), (level) => {
    closeDialogs();
    games.openLevel(level);
  });
  openDialog("journey");
  const next = element("map").querySelector("[aria-current]");
  if (!(next instanceof HTMLElement)) return;
  next.focus({ preventScroll: true });
  const isInSight =
    next.getBoundingClientRect().bottom < element("journey").getBoundingClientRect().bottom;
  if (!isInSight) next.scrollIntoView({ block: "center" });
}

/**
 * @param {string} name of a level's deal
 * @param {Record<string, number>} earned
 * @returns {import("./journey-map.js").Level}
 */
function stopFor(name, earned) {
  const [number, isLesson] = [levelOf({ name }), Boolean(lessonOf({ name }))];
  const { grid, wrap, shape } = choiceOf(name);
  const facts = [
    t("level", { number }),
    kindText(name, null),
    shape && t("level.shaped"),
    isLesson && t("level.lesson"),
    earned[number] && t("level.stars", { stars: earned[number] }),
  ];
  return {
    number,
    stars: earned[number] ?? 0,
    kind: grid === "hex" ? "hex" : "square",
    wraps: wrap,
    isShaped: Boolean(shape),
    isLesson,
    label: facts.filter(Boolean).join(t("comma")),
  };
}
