// The hedges and trails of the hexagonal tiles, worked out from the sides that each one opens.

/** @typedef {import("./art.js").Point} Point */

/** Half the width of a path, the radius of a dead end's clearing, and the length of a bush. */
const [LANE, CLEARING, BUSH] = [17.5, 32, 12.5];
/** A path runs a little past its tile, so that no seam shows where it meets the next. */
const REACH = 50.4;
/** The lowest way of each tile. */
const SHAPES = [1, 3, 5, 7, 9, 11, 13, 15, 21, 23, 27, 31, 63];

/**
 * A point so far along a direction from the middle, and so far to its right.
 * @param {number} degrees clockwise from the right
 * @param {number} along
 * @param {number} [aside]
 * @returns {Point}
 */
function point(degrees, along, aside = 0) {
  const [cos, sin] = [Math.cos(degrees * Math.PI / 180), Math.sin(degrees * Math.PI / 180)];
  return [50 + along * cos - aside * sin, 50 + along * sin + aside * cos];
}

/**
 * Points that part a curve into bushes, without its last one.
 * @param {number} length
 * @param {(share: number) => Point} at
 */
function spaced(length, at) {
  const count = Math.max(Math.round(length / BUSH), 1);
  return Array.from({ length: count }, (_, index) => at(index / count));
}

/**
 * The hedge from one opening clockwise to the next. It runs in along the one and out along the
 * other. They meet in a corner, or else it curves round the middle.
 * @param {number} from in degrees
 * @param {number} to
 */
function edge(from, to) {
  const gap = to - from;
  const radius = gap === 360 ? CLEARING : LANE + (gap === 300 ? 3.5 : 0);
  const inner = gap <= 180
    ? LANE / Math.tan(gap * Math.PI / 360)
    : Math.sqrt(radius ** 2 - LANE ** 2);
  const skew = Math.atan2(LANE, inner) * 180 / Math.PI;
  const [length, sweep] = [REACH - inner, gap - 2 * skew];
  /** @param {number} share */
  const round = (share) => point(from + skew + share * sweep, radius);
  return [
    ...spaced(length, (share) => point(from, REACH - share * length, LANE)),
    ...gap > 180 ? spaced(radius * sweep * Math.PI / 180, round) : [],
    ...spaced(length, (share) => point(to, inner + share * length, -LANE)),
    point(to, REACH, -LANE),
  ];
}

/** @param {Point} point */
const at = (point) => point.map((value) => value.toFixed(1)).join(" ");

/** @param {number[]} openings in degrees */
function trail(openings) {
  const [first, second] = openings;
  /** @type {(degrees: number, along: number) => string} */
  const on = (degrees, along) => at(point(degrees, along));
  if (openings.length === 1) return `M${on(first, 46)}L${on(first, 28)}`;
  if (openings.length > 2) return openings.map((way) => `M${on(way, 46)}L${on(way, 9)}`).join("");
  return `M${on(first, 46)}L${on(first, 24)}Q50 50 ${on(second, 24)}L${on(second, 47)}`;
}

/** @returns {Record<number, import("./art.js").Tile>} */
export function hexTiles() {
  return Object.fromEntries(SHAPES.map((shape) => {
    const openings = [0, 5, 4, 3, 2, 1].filter((side) => shape >> side & 1)
      .map((side) => (6 - side) % 6 * 60);
    const edges = openings.map((way, index) => edge(way, openings[index + 1] ?? 360));
    const stones = shape === 1
      ? [point(155, 25), point(55, 25)]
      : openings.map((way, index) => point(way, 28 + index % 3 * 5, index % 2 ? 9 : -9));
    const pebbles = stones.map((stone) => `M${at(stone)}h2.5`).join("");
    return [shape, { edges, trail: trail(openings), pebbles }];
  }));
}

export const HEX_FLOOR = `M${
  [30, 90, 150, 210, 270, 330].map((way) => at(point(way, 57.7))).join("L")
}Z`;
