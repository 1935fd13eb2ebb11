// The journey's map: the lands' banners, a button for each level, and the hedgehog, over a picture.

import { addressOf } from "../../shared/site.js";
import { element } from "../../shared/dom.js";
import { say, t } from "../../shared/language.js";
import { closeDialogs, openDialog } from "../dialogs/dialogs.js";
import { LEVELS, nextLevel, STARS, stars } from "../state/journey.js";
import { choiceOf } from "../state/names.js";
import { openLevel } from "../table/dealing.js";
import { kindText } from "../table/titles.js";
import { HEIGHT, LANDS, picture, WIDTH } from "./scenery/picture.js";

const STOPS = LANDS.flatMap((land) => land.stops);

const OUTLINES = {
  square: "M-11-21h22q10 0 10 10v22q0 10-10 10h-22q-10 0-10-10v-22q0-10 10-10z",
  hex: "M-3-24q3-2 6 0l17 10q2 1 2 4v20q0 3-2 4L3 24q-3 2-6 0l-17-10q-2-1-2-4v-20q0-3 2-4z",
};

const STAR = "M0-7.5l2.4 4.5 5 .9-3.5 3.7.7 5L0 4.4l-4.6 2.2.7-5-3.5-3.7 5-.9z";

/** An open book for a lesson, a heart for a shaped board, and a round arrow for one that wraps. */
const SIGNS = {
  isLesson: "M0-2.5q-2-2-5-1v6.5q3-1 5 1 2-2 5-1v-6.5q-3-1-5 1V4",
  isShaped: "M0 4.5C-9-1-3-7 0-2 3-7 9-1 0 4.5z",
  wraps: "M4 1.5A4.2 4.2 0 1 1 3.5-2.5M4.2-5v3.2H1",
};
/** Where a button's first, second and third sign go. */
const SIGN_PLACES = ["18 -18", "-18 -18", "0 -23"];

export function openMap() {
  const [map, earned, next] = [element("map"), stars(), nextLevel()];
  say(element("journey-about"), "journey.about", {
    stars: LEVELS.reduce((sum, { number }) => sum + (earned[number] ?? 0), 0),
    most: STARS.length * LEVELS.length,
  });
  const stop = next && STOPS[next.number - 1];
  const spot = beside(stop);
  map.innerHTML = picture(stop, spot);
  for (const { name, banner: [x, y], top, stops } of LANDS) {
    const heading = document.createElement("h3");
    heading.className = `in-${name}`;
    heading.dir = "auto";
    heading.appendChild(document.createElement("span")).textContent = t(`land.${name}`);
    const buttons = LEVELS.filter(({ land }) => land === name)
      .map((level, order) => place(button(level, earned[level.number]), stops[order]));
    map.append(place(heading, [x, top + y]), ...buttons);
  }
  const hedgehog = new Image();
  hedgehog.src = addressOf("logo.svg");
  hedgehog.alt = "";
  if (stop && spot[0] > stop[0]) hedgehog.className = "turned";
  map.append(place(hedgehog, spot));
  openDialog("journey");
  const current = map.querySelector(`[data-level="${next?.number}"]`);
  if (!(current instanceof HTMLElement)) return;
  current.setAttribute("aria-current", "step");
  current.focus({ preventScroll: true });
  const { bottom } = element("journey").getBoundingClientRect();
  if (current.getBoundingClientRect().bottom >= bottom) current.scrollIntoView({ block: "center" });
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
 * @param {typeof LEVELS[number]} level
 * @param {number} [earned] its stars
 */
function button(level, earned = 0) {
  const { grid, wrap, shape } = choiceOf(level.name);
  const facts = [
    t("level", { number: level.number }),
    kindText(level.name),
    shape && t("level.shaped"),
    level.lesson && t("level.lesson"),
    earned && t("level.stars", { stars: earned }),
  ];
  const target = document.createElement("button");
  target.dataset.level = String(level.number);
  target.classList.toggle("won", earned > 0);
  target.setAttribute("aria-label", facts.filter(Boolean).join(t("comma")));
  const outline = grid === "hex" ? OUTLINES.hex : OUTLINES.square;
  const stars = (earned ? [-15, 0, 15] : []).map((x, index) =>
    `<path class="map-star${index < earned ? " earned" : ""}" d="${STAR}"
      transform="translate(${x} ${x ? 21 : 24}) rotate(${-x})"/>`
  );
  const traits = [level.lesson && "isLesson", shape && "isShaped", wrap && "wraps"];
  const signs = Object.entries(SIGNS).filter(([trait]) => traits.includes(trait))
    .map(([trait, path], index) =>
      `<g class="map-sign ${trait}" transform="translate(${SIGN_PLACES[index]})">
        <circle r="8"/><path d="${path}"/></g>`
    );
  target.innerHTML = `<svg viewBox="-24 -24 48 48" aria-hidden="true">
    <path class="map-side" transform="translate(0 3)" d="${outline}"/>
    <path class="map-face" d="${outline}"/>
    <path class="map-shine" transform="scale(.83)" d="${outline}"/>
    ${stars.join("")}${signs.join("")}</svg><span>${level.number}</span>`;
  target.addEventListener("click", () => {
    closeDialogs();
    openLevel(level);
  });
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
