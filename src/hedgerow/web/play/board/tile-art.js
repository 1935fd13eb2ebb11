// The hedges and the trail of any tile, worked out from the sides that it opens. A tile is drawn
// in a square of 100 units, and its directions are degrees clockwise from the right.

import { byId } from "../../shared/dom.js";

/** @typedef {import("./plan.js").Point} Point */

/**
 * Half the width of a path, the radius of a dead end's clearing, the length of a bush, and how far
 * an inner corner is cut back. A path that `reach`es past its tile shows no seam at the next.
 */
const MEASURES = {
  square: { lane: 22, clearing: 34, bush: 14.4, cut: 4, reach: 50 },
  hex: { lane: 17.5, clearing: 32, bush: 12.5, cut: 0, reach: 50.4 },
};

/**
 * A point so far along a direction from the middle, and so far to its right.
 * @param {number} degrees
 * @param {number} along
 * @param {number} [aside]
 * @returns {Point}
 */
function point(degrees, along, aside = 0) {
  const [cos, sin] = [Math.cos(degrees * Math.PI / 180), Math.sin(degrees * Math.PI / 180)];
  return [50 + along * cos - aside * sin, 50 + along * sin + aside * cos];
}

/** @param {number[]} point */
const at = (point) => point.map((value) => value.toFixed(1)).join(" ");

/**
 * The hedge from one opening clockwise to the next, as the points between its bushes. It runs in
 * along the one and out along the other. They meet in a corner, or else it curves round the middle.
 * @param {typeof MEASURES.square} measures
 * @param {number} from
 * @param {number} to
 */
function hedge({ lane, clearing, bush, cut, reach }, from, to) {
  /** @type {(length: number, at: (share: number) => Point) => Point[]} Without the last point. */
  const spaced = (length, at) => {
    const count = Math.max(Math.round(length / bush), 1);
    return Array.from({ length: count }, (_, index) => at(index / count));
  };
  const gap = to - from;
  const radius = gap === 360 ? clearing : lane + (gap === 300 ? 3.5 : 0);
  const inner = gap <= 180
    ? lane / Math.tan(gap * Math.PI / 360)
    : Math.sqrt(radius ** 2 - lane ** 2);
  const skew = Math.atan2(lane, inner) * 180 / Math.PI;
  const [length, sweep] = [reach - inner, gap - 2 * skew];
  /** @param {number} share */
  const round = (share) => point(from + skew + share * sweep, radius);
  const out = spaced(length, (share) => point(to, inner + share * length, -lane));
  return [
    ...spaced(length, (share) => point(from, reach - share * length, lane)),
    ...gap > 180 ? spaced(radius * sweep * Math.PI / 180, round) : [],
    ...gap < 180 ? out.with(0, point(to, inner + cut, -lane - cut)) : out,
    point(to, reach, -lane),
  ];
}

/**
 * A leaf-shaped stroke of the pen inside each bush.
 * @param {Point[]} points
 */
function leaves(points) {
  return points.slice(1).map(([x, y], index) => {
    const [dx, dy] = [x - points[index][0], y - points[index][1]];
    const depth = index % 2 ? 0.2 : 0.42;
    const from = [x - 0.72 * dx + depth * dy, y - 0.72 * dy - depth * dx];
    return `M${at(from)}a4 4 0 0 0 ${at([0.42 * dx, 0.42 * dy])}`;
  }).join("");
}

/** @param {number[]} openings */
function trail(openings) {
  const [first, second] = openings;
  /** @type {(degrees: number, along: number) => string} */
  const on = (degrees, along) => at(point(degrees, along));
  if (openings.length === 1) return `M${on(first, 46)}L${on(first, 28)}`;
  if (openings.length > 2) return openings.map((way) => `M${on(way, 46)}L${on(way, 9)}`).join("");
  return `M${on(first, 46)}L${on(first, 24)}Q50 50 ${on(second, 24)}L${on(second, 47)}`;
}

/**
 * The id of a tile's picture, which joins the page's artwork when it is first needed.
 * @param {import("./plan.js").Plan} plan
 * @param {number} tile
 */
export function tileId(plan, tile) {
  const { layout: { grid }, corners } = plan;
  const id = `${grid}-${tile}`;
  if (document.getElementById(id)) return id;
  const openings = plan.anglesOf(tile).sort((a, b) => a - b);
  const hedges = openings.map((way, index) =>
    hedge(MEASURES[grid], way, openings[index + 1] ?? openings[0] + 360)
  );
  const bushes = hedges.map((points) => points.map(at).join("A8.6 8.6 0 0 0 "));
  const stones = openings.length === 1
    ? [point(155, 25), point(55, 25)]
    : openings.map((way, index) => point(way, 28 + index % 3 * 5, index % 2 ? 9 : -9));
  const pebbles = stones.map((stone) => `M${at(stone)}h2.5`).join("");
  const floor = `M${corners.map(([x, y]) => at([50 + 100 * x, 50 + 100 * y])).join("L")}Z`;
  const picture = `<g id="${id}" class="${grid}">
    <path class="floor" d="${floor}"/>
    <path class="rim" d="M${hedges.map((points) => points.map(at).join("L")).join("M")}"/>
    <path class="ground" d="M${bushes.join("L")}Z"/>
    <path class="pen" fill="none" d="M${bushes.join("M")}"/>
    <path class="pen fine" fill="none" d="${hedges.map(leaves).join("")}${pebbles}"/>
    <path class="trail" d="${trail(openings)}"/>
    ${grid === "hex" ? `<path class="furrow" d="${floor}"/>` : ""}
  </g>`;
  byId("artwork", SVGDefsElement).insertAdjacentHTML("beforeend", picture);
  return id;
}
