// What is drawn for a board as a whole, as SVG with 100 units to a cell: the hedge under its cells,
// the signs on their edges, and the picture that it turns into.

/**
 * @typedef {import("./plan.js").Plan} Plan
 * @typedef {import("./plan.js").Side} Side
 * @typedef {{parts: [string, string, boolean][], box: number[], title: string}} ShapeArt
 *   Each part is path data, a colour, and whether what is inside twice is a hole.
 */

/** @param {number[]} point in cells */
const at = (point) => point.map((value) => Math.round(1000 * value) / 10).join(" ");

/** Each is drawn about the middle of a cell's right side. */
const SIGNS = {
  barrier: `<rect x="-8" y="-54" width="16" height="108" rx="4"/>`,
  arrival: `<path d="M0-16h13a4 4 0 0 1 4 4v24a4 4 0 0 1-4 4H0z"/>`,
  open: `<path d="M-15 0h30"/>`.repeat(2),
  closed: `<path d="M-9-9l18 18M-9 9l18-18"/>`.repeat(2),
  wrong: `<circle r="29"/>`.repeat(2),
};

/**
 * The hedge, with a frame round it and furrows between its cells.
 * @param {Plan} plan
 */
export function ground(plan) {
  /** @param {Side} corner the side that starts there */
  const point = ([cell, side]) =>
    at(plan.centre(cell).map((value, axis) => value + plan.corners[side % plan.sides][axis]));
  const rim = plan.rim().map(([cell, side]) => `M${point([cell, side])}L${point([cell, side + 1])}`)
    .join("");
  const plots = plan.cells.map((cell) =>
    `M${plan.corners.map((_, side) => point([cell, side])).join("L")}Z`
  ).join("");
  const frames = plan.layout.wrap ? ["seam"] : ["frame outer", "frame gap", "frame inner"];
  return frames.map((frame) => `<path class="${frame}" d="${rim}"/>`).join("") +
    `<path class="plots" d="${plots}"/>`;
}

/**
 * @param {Plan} plan
 * @param {Side} side
 * @param {keyof SIGNS} kind
 * @param {string} [more] further classes
 */
export function sign(plan, side, kind, more = "") {
  const place = `translate(${at(plan.door(side))}) rotate(${plan.angles[side[1]]})`;
  return `<g class="${kind} ${more}" transform="${place}">${SIGNS[kind]}</g>`;
}

/**
 * Lines from the middle of a tile's picture to some of its sides: twice, so that they have an edge.
 * @param {Plan} plan
 * @param {number} sides as bits
 */
export function spokes(plan, sides) {
  const lines = plan.doors.map((door, side) => sides >> side & 1 ? `M50 50l${at(door)}` : "");
  return `<path d="${lines.join("")}"/>`.repeat(2);
}

/**
 * As large as the board, which has its outline.
 * @param {ShapeArt} picture
 */
export function painted({ parts, box: [left, top, right, bottom] }) {
  const paths = parts.map(([data, colour, hasHoles]) =>
    `<path d="${data}" fill="${colour}" fill-rule="${hasHoles ? "evenodd" : "nonzero"}"/>`
  );
  return `<svg viewBox="${left} ${top} ${right - left} ${bottom - top}">${paths.join("")}</svg>`;
}
