// The journey's map: the lands' banners, a button for each level, and the hedgehog, over a picture.

import { t } from "../../shared/language.js";
import { HEIGHT, LANDS, picture, WIDTH } from "./scenery/picture.js";

/**
 * @typedef {object} Level
 * @property {number} number from 1 to 60
 * @property {number} stars from 1 to 3, or 0 if it is not yet won
 * @property {"square" | "hex"} kind
 * @property {boolean} wraps
 * @property {boolean} isShaped
 * @property {boolean} isLesson
 * @property {string} label
 */

/** @typedef {{name: string, levels: Level[]}} Land */

const STOPS = LANDS.flatMap((land) => land.stops);

const OUTLINES = {
  square: "M-11-21h22q10 0 10 10v22q0 10-10 10h-22q-10 0-10-10v-22q0-10 10-10z",
  hex: "M-3-24q3-2 6 0l17 10q2 1 2 4v20q0 3-2 4L3 24q-3 2-6 0l-17-10q-2-1-2-4v-20q0-3 2-4z",
};

const STAR = "M0-7.5l2.4 4.5 5 .9-3.5 3.7.7 5L0 4.4l-4.6 2.2.7-5-3.5-3.7 5-.9z";

/** An open book for a lesson, a heart for a shaped board, and a round arrow for one that wraps. */
const SIGNS = /** @type {const} */ ([
  ["isLesson", "M0-2.5q-2-2-5-1v6.5q3-1 5 1 2-2 5-1v-6.5q-3-1-5 1V4"],
  ["isShaped", "M0 4.5C-9-1-3-7 0-2 3-7 9-1 0 4.5z"],
  ["wraps", "M4 1.5A4.2 4.2 0 1 1 3.5-2.5M4.2-5v3.2H1"],
]);

/**
 * Draws the map afresh.
 * @param {HTMLElement} root
 * @param {Land[]} lands the six lands in order, with ten levels each
 * @param {number} next the level to play next, or 0 if all are won
 * @param {(number: number) => void} choose
 */
export function drawMap(root, lands, next, choose) {
  const stop = STOPS[next - 1];
  const spot = beside(stop);
  root.innerHTML = picture(stop, spot);
  lands.forEach(({ name, levels }, index) => {
    const { banner: [x, y], top, stops } = LANDS[index];
    const heading = document.createElement("h3");
    heading.className = `in-${name}`;
    heading.dir = "auto";
    heading.appendChild(document.createElement("span")).textContent = t(`land.${name}`);
    root.append(
      place(heading, [x, top + y]),
      ...levels.map((level, order) => place(button(level, next, choose), stops[order])),
    );
  });
  const hedgehog = new Image();
  hedgehog.src = new URL("../../logo.svg", import.meta.url).href;
  hedgehog.alt = "";
  if (stop && spot[0] > stop[0]) hedgehog.className = "turned";
  root.append(place(hedgehog, spot));
}

/**
 * @param {HTMLElement} target
 * @param {number[]} point where its middle goes, in the picture's units
 */
function place(target, [x, y]) {
  target.style.setProperty("left", `${100 * x / WIDTH}%`);
  target.style.setProperty("top", `${100 * y / HEIGHT}%`);
  return target;
}

/**
 * @param {Level} level
 * @param {number} next
 * @param {(number: number) => void} choose
 */
function button(level, next, choose) {
  const target = document.createElement("button");
  target.type = "button";
  target.dataset.level = String(level.number);
  target.classList.toggle("won", level.stars > 0);
  target.setAttribute("aria-label", level.label);
  if (level.number === next) target.setAttribute("aria-current", "step");
  const outline = OUTLINES[level.kind];
  const stars = (level.stars ? [-15, 0, 15] : []).map((x, index) =>
    `<path class="map-star${index < level.stars ? " earned" : ""}" d="${STAR}"
      transform="translate(${x} ${x ? 21 : 24}) rotate(${-x})"/>`
  );
  const signs = SIGNS.filter(([trait]) => level[trait]).map(([trait, path], index) =>
    `<g class="map-sign ${trait}" transform="translate(${[18, -18, 0][index]} ${
      index < 2 ? -18 : -23
    })"><circle r="8"/><path d="${path}"/></g>`
  );
  target.innerHTML = `<svg viewBox="-24 -24 48 48" aria-hidden="true">
    <path class="map-side" transform="translate(0 3)" d="${outline}"/>
    <path class="map-face" d="${outline}"/>
    <path class="map-shine" transform="scale(.83)" d="${outline}"/>
    ${stars.join("")}${signs.join("")}</svg><span>${level.number}</span>`;
  target.addEventListener("click", () => choose(level.number));
  return target;
}

/**
 * Where the hedgehog stands: beside its level and clear of the others, or at the castle's gate.
 * @param {number[] | undefined} stop
 */
function beside(stop) {
  if (!stop) return [180, HEIGHT - 108];
  const [x, y] = stop;
  const others = STOPS.filter((other) => other !== stop);
  const behind = (STOPS[STOPS.indexOf(stop) - 1]?.[0] ?? 0) < x ? -1 : 1;
  const spots = [0, 18, -18, -34].flatMap((down) =>
    [behind, -behind].map((side) => [x + side * 51, y + down])
  );
  return spots.find(([left, top]) =>
    left > 22 && left < WIDTH - 22 &&
    others.every((other) => Math.abs(other[0] - left) > 48 || Math.abs(other[1] - top) > 46)
  ) ?? [x, y - 46];
}
