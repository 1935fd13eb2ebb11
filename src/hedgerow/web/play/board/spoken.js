// Cells and their sides in words, for a screen reader and for hints.

import { t } from "../../shared/language.js";

/** @typedef {import("./plan.js").Plan} Plan */

/** @type {Record<number, string>} By their degrees clockwise from the right. */
const DIRECTIONS = {
  0: "right",
  60: "down-right",
  90: "down",
  120: "down-left",
  180: "left",
  240: "up-left",
  270: "up",
  300: "up-right",
};

/**
 * @param {Plan} plan
 * @param {number} sides as bits
 */
function sideNames(plan, sides) {
  return plan.anglesOf(sides).map((angle) => t(`side.${DIRECTIONS[angle]}`)).join(t("comma"));
}

/**
 * @param {Plan} plan
 * @param {number} cell
 */
export function where(plan, cell) {
  const [column, row] = plan.position(cell);
  return t("cell.place", { row: row + 1, column: column + 1 });
}

/**
 * @param {import("./board.js").BoardView} view
 * @param {number} cell
 */
export function describe({ plan, state: { survey, locked }, marked }, cell) {
  const { shapes, home, barriers } = plan.layout;
  const sides = sideNames(plan, survey.tiles[cell]);
  const marks = Object.entries(marked[cell]).map(([how, bits]) =>
    bits && t(`cell.${how}.marked`, { sides: sideNames(plan, bits) })
  );
  const facts = [
    cell === home && t("cell.home"),
    t(`tile.${tileName(plan.anglesOf(shapes[cell]))}`),
    sides && t("cell.open", { sides }),
    sides && t(survey.steps[cell] >= 0 ? "cell.lit" : "cell.dark"),
    locked[cell] && t("cell.locked"),
    survey.loops[cell] && t("cell.loop"),
    survey.sealed.includes(cell) && t("cell.sealed"),
    ...barriers.map(([at, side]) => at === cell && t(`barrier.${DIRECTIONS[plan.angles[side]]}`)),
    ...marks,
  ];
  return `${where(plan, cell)}: ${facts.filter(Boolean).join(t("comma"))}`;
}

/**
 * What a screen reader is told after a move: what a hint asks for, or else the cell in focus.
 * @param {import("./board.js").BoardView} view
 */
export function announcement(view) {
  const { plan, state: { hint } } = view;
  if (!hint) return view.root.contains(document.activeElement) ? describe(view, view.cursor) : "";
  if (hint.side === null) return t("hint.goal", { sides: sideNames(plan, hint.tile) });
  return t("hint.edge", { sides: sideNames(plan, 1 << hint.side) });
}

/** @param {number[]} openings their directions */
function tileName(openings) {
  if (openings.length === 2 && Math.abs(openings[0] - openings[1]) === 180) return "straight";
  return ["blank", "dead-end", "bend", "fork"][openings.length] ?? "crossing";
}
