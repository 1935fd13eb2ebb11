// Joins the lands into one tall picture, with one path through them.

import { BUILDINGS } from "./buildings.js";
import { CREATURES } from "./creatures.js";
import { PLANS } from "./lands.js";
import { curve, line, oval, put, stretches, wash } from "./pen.js";
import { PLANTS } from "./plants.js";

export const WIDTH = 320;

let depth = 0;

/** The lands from top to bottom. A point of a route has a third number, 1, if it has a level. */
export const LANDS = Object.entries(PLANS).map(([name, plan]) => {
  const top = depth;
  depth += plan.height;
  const points = plan.route.split(",").map((entry) => {
    const [x, y, mark] = entry.trim().split(" ");
    return [+x, +y + top, mark ? 1 : 0];
  });
  return { ...plan, name, top, points, stops: points.filter((point) => point[2]) };
});

export const HEIGHT = depth;

const ROUTE = LANDS.flatMap((land) => land.points);
const ROAD = stretches(ROUTE);

/** @typedef {typeof LANDS[number]} Land */

/**
 * A number from 0 to 1 that looks random, but is the same every time.
 * @param {number} seed
 */
const chance = (seed) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

/** @type {(land: Land, x: number) => number} How far a land's top edge strays from level. */
const sway = ({ top }, x) => 9 * Math.sin(x / 42 + top) + 3 * Math.sin(x / 17);

/** @param {Land} land */
function ground(land) {
  const { name, top, height, strewn, border } = land;
  const across = Array.from({ length: 17 }, (_, index) => index * 21 - 8);
  const start = name === "garden" ? 140 : 0;
  const edge = curve(stretches(across.map((x) => [x, start + sway(land, x)])));
  const area = `${edge}V${height + 20}H-8z`;
  const parts = [
    name === "lake" ? line("#f3dfa8", 22, edge) : "",
    name === "hills" ? line("#ffffff66", 28, edge) + line("#f3dfa8", 16, edge) : "",
    `<path fill="${land.ground}" d="${area}"/>`,
    `<path class="by-night" fill="${land.night}" d="${area}"/>`,
  ];
  for (let y = start + 60; y < height - 30; y += 56) {
    const x = WIDTH * chance(top + y);
    parts.push(wash(y % 112 < 56 ? "#ffffff14" : "#1c50300d", oval(x, y, 40 + y % 50, 20)));
  }
  const step = name === "lake" ? 56 : 36;
  for (let y = start + 24; y < height - 20; y += step) {
    for (let x = 0; x < WIDTH; x += step) {
      const [right, down, kind] = [1, 2, 3].map((n) => chance(top + x * n + y * 7.1));
      const thing = strewn[Math.floor(kind * strewn.length)];
      parts.push(put(`${thing} ${x + right * step * 0.8} ${y + down * step * 0.7}`));
    }
  }
  for (const x of border ? across : []) {
    if (Math.abs(x - land.points[0][0]) < 26) continue;
    const size = (border === "fir" ? 0.5 : 0.8) + 0.3 * chance(x);
    parts.push(put(`${border} ${x} ${sway(land, x) + 7} ${size}`));
  }
  if (name === "lake") parts.push(...land.stops.map(([x, y]) => put(`island ${x} ${y - top + 8}`)));
  return parts.join("");
}

/**
 * The path, with planks where it crosses the lake.
 * @param {number} reached how many of its stretches are golden
 */
function road(reached) {
  const [whole, walked] = [curve(ROAD), curve(ROAD.slice(0, reached))];
  const lake = LANDS[3].points;
  const shore = ROUTE.indexOf(lake[0]);
  const bridges = curve(ROAD.slice(shore, shore + lake.length));
  return `<path stroke-width="23" d="${whole}"/>${line("#e9e2d0", 20, whole)}
    ${line("#b5a988", 2, whole, "0 13 2 21")}
    <path class="walked" d="${walked}"/><path class="footsteps" d="${walked}"/>
    <g stroke-linecap="butt">${line("#7a5334", 21, bridges, "1 6")}</g>`;
}

/**
 * The whole picture, as SVG.
 * @param {number[] | undefined} stop where the golden path ends, or nothing if it is all walked
 * @param {number[]} hedgehog where it stands, since on the lake it needs a raft
 */
export function picture(stop, [x, y]) {
  const drawings = Object.entries({ ...PLANTS, ...CREATURES, ...BUILDINGS })
    .map(([name, drawing]) => `<g id="map-${name}">${drawing}</g>`);
  /** @param {(land: Land) => string} draw */
  const layer = (draw) =>
    LANDS.map((land) => `<g transform="translate(0 ${land.top})">${draw(land)}</g>`).join("");
  const raft = stop && LANDS[3].stops.includes(stop) ? put(`raft ${x} ${y + 17}`) : "";
  const fireworks = `firework 110 ${HEIGHT - 340}, firework 256 ${HEIGHT - 368} 1.2`;
  return `<svg class="scenery" viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true">
    <defs>${drawings.join("")}<radialGradient id="map-glow">
      <stop stop-color="#ffe18a" stop-opacity=".75"/>
      <stop offset="1" stop-color="#ffd56b" stop-opacity="0"/></radialGradient></defs>
    ${wash("#cde9f2", "M0 0h320v170H0z")}
    ${put("sun 284 84, cloud 36 84, cloud 218 100 .8, birds 176 82, hill 200 152, hill 50 152")}
    <g class="moonlit">${layer(ground)}${road(stop ? ROUTE.indexOf(stop) : ROAD.length)}
    ${layer((land) => put(land.things))}${raft}</g>
    ${stop ? "" : put(fireworks)}</svg>`;
}
