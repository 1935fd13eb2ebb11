// The pen-and-ink pictures of the board, each in a square of 100 units. board.css colours them.

import { HEX_FLOOR, hexTiles } from "./hex-art.js";

/**
 * @typedef {[number, number]} Point
 * @typedef {{edges: Point[][], trail: string, pebbles: string}} Tile
 */

/**
 * Points on a circle about the middle of the tile.
 * @param {number} radius
 * @param {number[]} degrees
 * @returns {Point[]}
 */
const round = (radius, degrees) =>
  degrees.map((degree) => [
    50 + radius * Math.cos(degree * Math.PI / 180),
    50 + radius * Math.sin(degree * Math.PI / 180),
  ]);

/**
 * @param {Point[]} points
 * @returns {Point[]}
 */
const quarter = (points) => points.map(([x, y]) => [100 - y, x]);

// The edges of the hedge, each running clockwise round the path. A bush bulges between two points.
// deno-fmt-ignore
/** @type {Record<string, Point[]>} */
const { nook, side, bend, clearing } = {
  nook: [[72, 0], [72, 12], [76, 24], [88, 28], [100, 28]],
  side: [[100, 72], [86, 72], [73, 73], [57, 72], [44, 73], [28, 72], [15, 72], [0, 72]],
  bend: [
    [100, 72], [86, 72], [72, 73], [57, 72], [43, 69], [31, 57], [28, 43], [27, 28], [28, 14], [28, 0],
  ],
  clearing: [
    [100, 72], [88, 72], ...round(34, [42, 66, 92, 116, 142, 167, 193, 218, 244, 268, 294, 318]),
    [88, 28], [100, 28],
  ],
};

/** @type {Record<number, Tile>} Each square tile that the engine gives as a shape. */
const SQUARES = {
  1: { edges: [clearing], trail: "M96 50H78", pebbles: "M27 62h3M66 71h3" },
  3: { edges: [nook, bend], trail: "M50 4V34Q50 50 66 50H97", pebbles: "M40 22h2M74 61h4M45 57h2" },
  5: {
    edges: [side, quarter(quarter(side))],
    trail: "M4 50H97",
    pebbles: "M22 39h4M68 61h3M74 60h1",
  },
  7: {
    edges: [nook, side, quarter(quarter(quarter(nook)))],
    trail: "M4 50H97M50 4V36",
    pebbles: "M24 61h4M60 20h2M77 39h2",
  },
  15: {
    edges: [nook, quarter(nook), quarter(quarter(nook)), quarter(quarter(quarter(nook)))],
    trail: "M4 50H97M50 4V97",
    pebbles: "M36 37h3M61 64h3",
  },
};

const LANTERN = `
  <circle class="halo" cx="50" cy="51" r="25"/>
  <path class="rays" d="M27 51h6M67 51h6M32 36l4 3M68 36l-4 3M32 67l4-3M68 67l-4-3"/>
  <path class="pen" fill="none" d="M45 33a5 6 0 1 1 10 0"/>
  <path class="pen glass" d="M39 42h22l-3 24H42z"/>
  <path class="flame" d="M50 46c3 5 5 8 5 11a5 5 0 0 1-10 0c0-3 2-6 5-11z"/>
  <path class="pen iron" d="M36 42l9-9h10l9 9zM40 66h20l2 5H38z"/>`;

const COTTAGE = `
  <path class="pen" fill="#b8674a" d="M60 33V17h8v22z"/>
  <path class="smoke" d="M64 12c-5-4 5-5 2-9"/>
  <path class="pen" fill="#fff8e6" d="M27 48h46l1 30H26z"/>
  <path class="pen" fill="#c2472f" d="M19 52C27 44 40 24 50 20c10 4 23 24 31 32-16-3-46-3-62 0z"/>
  <path class="pen fine" fill="none" d="M44 33l-3 5M52 30v6M59 36l3 5M36 43l-2 3M47 41v5M55 42l1 4"/>
  <path class="pen" fill="#3e6b8f" d="M33 78V64a6 6 0 0 1 12 0v14z"/>
  <path class="pen" fill="#ffd34e" d="M53 57h14v12H53z"/>
  <path class="pen fine" d="M60 57v12M53 63h14M42 69v1"/>`;

/**
 * @param {Point[]} points
 * @param {string} start "M" or "L"
 */
function bushes(points, start) {
  const places = points.map((point) => point.map((value) => value.toFixed(1)).join(" "));
  return start + places.join("A8.6 8.6 0 0 0 ");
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
    return `M${from.join(" ")}a4 4 0 0 0 ${0.42 * dx} ${0.42 * dy}`;
  }).join("");
}

/**
 * @param {string} grid
 * @param {Record<number, Tile>} shapes
 * @param {string} floor the cell's outline, which shows when it is locked or being tried
 */
function tiles(grid, shapes, floor) {
  return Object.entries(shapes).map(([shape, { edges, trail, pebbles }]) => {
    const rim = edges.map((edge) => bushes(edge, "M")).join("");
    const ground = edges.map((edge, index) => bushes(edge, index ? "L" : "M")).join("");
    return `<g id="${grid}-${shape}" class="${grid}">
      <path class="floor" d="${floor}"/>
      <path class="rim" d="${edges.map((edge) => `M${edge.join("L")}`).join("")}"/>
      <path class="ground" d="${ground}Z"/>
      <path class="pen" fill="none" d="${rim}"/>
      <path class="pen fine" fill="none" d="${edges.map(leaves).join("")}${pebbles}"/>
      <path class="trail" d="${trail}"/>
      ${grid === "hex" ? `<path class="furrow" d="${floor}"/>` : ""}
    </g>`;
  }).join("");
}

/** Defines the pictures that boards then use: tiles such as square-5, the props, and the hedge. */
export function artwork() {
  return `${tiles("square", SQUARES, "M0 0H100V100H0Z")}${tiles("hex", hexTiles(), HEX_FLOOR)}
    <g id="lantern">${LANTERN}</g>
    <g id="cottage"><g transform="translate(8 9) scale(0.84)">${COTTAGE}</g></g>
    <pattern id="hedge" width="300" height="300" patternUnits="userSpaceOnUse">
      <rect x="-1" y="-1" width="302" height="302"/>
      <image width="300" height="300" href="${new URL("hedge.svg", import.meta.url)}"/>
    </pattern>`;
}
