// Cells and their sides in words, for a screen reader and for hints.

import { t } from "../../shared/language.js";

/** @typedef {import("./plan.js").Plan} Plan */

const SIDES = {
  square: ["right", "up", "left", "down"],
  hex: ["right", "up-right", "up-left", "left", "down-left", "down-right"],
};

/**
 * @param {Plan} plan
 * @param {number} sides as bits
 */
export function sideNames({ layout }, sides) {
  const names = SIDES[layout.grid].filter((_, side) => sides >> side & 1);
  return names.map((name) => t(`side.${name}`)).join(t("comma"));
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
export function describe({ plan, survey, locked, marks }, cell) {
  const { shapes, home, barriers, grid } = plan.layout;
  if (!survey) return where(plan, cell);
  const sides = sideNames(plan, survey.tiles[cell]);
  const marked = [true, false].map((wanted) => {
    const own = marks.filter(({ isOpen }) => isOpen === wanted)
      .flatMap(({ edge }) => [edge, plan.twin(edge)])
      .reduce((bits, side) => side?.[0] === cell ? bits | 1 << side[1] : bits, 0);
    return own && t(wanted ? "cell.open.marked" : "cell.closed.marked", {
      sides: sideNames(plan, own),
    });
  });
  const facts = [
    cell === home && t("cell.home"),
    t(`tile.${tileName(shapes[cell], plan.sides)}`),
    sides && t("cell.open", { sides }),
    sides && t(survey.steps[cell] >= 0 ? "cell.lit" : "cell.dark"),
    locked[cell] && t("cell.locked"),
    survey.loops[cell] && t("cell.loop"),
    survey.sealed.includes(cell) && t("cell.sealed"),
    ...barriers.map(([at, side]) => at === cell && t(`barrier.${SIDES[grid][side]}`)),
    ...marked,
  ];
  return `${where(plan, cell)}: ${facts.filter(Boolean).join(t("comma"))}`;
}

/**
 * @param {number} shape a tile's lowest way
 * @param {number} sides
 */
function tileName(shape, sides) {
  if (shape === 1 + (1 << sides / 2)) return "straight";
  return ["blank", "dead-end", "bend", "fork"][shape.toString(2).split("1").length - 1] ??
    "crossing";
}
