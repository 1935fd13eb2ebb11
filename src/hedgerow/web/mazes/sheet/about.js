// The explanation under the page, which follows the maze on screen.

import { element } from "../../shared/dom.js";
import { say, t } from "../../shared/language.js";
import { controlsOf } from "../choices/controls.js";

const FIGURES = [
  "hardness",
  "length",
  "turns",
  "decisions",
  "branch_depth",
  "dead_ends",
  "real_forks",
  "wrong_turns",
];

/** @param {import("./shown.js").View} view */
export function explain({ options, values, word, exits, has_roads }) {
  const { grid, shape, mask, braid, hidden, rooms, prune, walls } = options;
  const hasTask = Boolean(options.task || options.questions);
  const method = hasTask ? "task" : hidden ? "hidden" : has_roads ? "roads" : values.algorithm;
  say(element("carved"), `carved.${walls ? "own" : method}`);
  // Nothing is known of how a programmer's own maze was carved, so no more can be made like it.
  for (const one of document.querySelectorAll("button.replay, details:has(> #set)")) {
    one.toggleAttribute("hidden", Boolean(walls));
  }
  const features = [
    grid,
    !hidden && (word ? mask && "word" : (shape || mask) && "outline"),
    ...[...controlsOf("option").keys()].filter((key) =>
      !hasTask && key in options && t(`feature.${key}`)
    )
      .map((key) => t(`feature.${key}.${method}`) ? `${key}.${method}` : key),
    rooms && "rooms",
    prune && "prune",
  ];
  element("features").replaceChildren(
    ...features.filter(Boolean).map((name) => worded("p", `feature.${name}`)),
  );
  const usual = rooms ? "dungeon" : braid ? "loops" : exits > 1 ? "exits" : "one";
  const routes = hasTask ? "task.routes" : walls ? "own.routes" : usual;
  say(element("routes"), routes);
  say(element("routes-text"), has_roads && !hasTask ? "roads.text" : `${routes}.text`);
  element("watch").hidden = hasTask; // Solvers see only walls.
  element("example").hidden = Boolean(rooms || braid || has_roads || hasTask || walls);
}

/** @param {Record<string, number>} figures */
export function showDifficulty(figures) {
  say(element("hardness"), "hardness", figures);
  element("figures").replaceChildren(...FIGURES.flatMap((name) => [
    worded("dt", `hard.${name}`),
    Object.assign(document.createElement("dd"), { textContent: figures[name] }),
  ]));
}

/**
 * @param {string} tag
 * @param {string} key
 */
function worded(tag, key) {
  const made = document.createElement(tag);
  say(made, key);
  return made;
}
