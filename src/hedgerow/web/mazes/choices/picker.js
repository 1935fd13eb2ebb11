// The choices that make a maze other than a plain one, and those of its look.

import { addressOf } from "../../shared/site.js";
import { byId, complain, element, input, onClick, onSubmit } from "../../shared/dom.js";
import { say, translate } from "../../shared/language.js";
import { applies, controlsOf, isUsual, setValue, showWhatApplies, valueOf } from "./controls.js";

/** @typedef {Record<string, string>} Options a recipe's options, as the engine writes them */

const TRICKY = "designed";
const OLDEST_CHILD = 12;
/** The options that keep an age from bringing a scene, since it would set them aside. */
const OF_WALLS = ["hidden", "grid", "algorithm", "levels", "braid", "weave", "start", "end"];

const controls = [...controlsOf("option"), ...controlsOf("roads")];
const genres = element("genres");
const form = byId("picker", HTMLFormElement);
const spots = element("spots");

/** @param {string} id */
const list = (id) => byId(id, HTMLSelectElement);

/** @param {string} name */
const tiles = (name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));

/** Bridges are plainest between corridors, so the style follows them until the user picks one. */
let styled = false;
/** A child's age brings a scene, until the user picks that or walls. */
let isGenrePicked = false;
/** Whether the number of lines came with a link's word, and so goes with it. */
let hasLinkedLines = false;
/** The start and the exits of the maze on screen, the usual ones too. */
let shown = ["top-left", "bottom-right"];

/** Whether something was typed here that has yet to be drawn, and the timer that will draw it. */
let [isEdited, typing] = [false, 0];

/** @type {Options | undefined} The choices of the task, if there is one. See task.js. */
export let task;

/**
 * While there is a task, the outline and the choices for walls are put away.
 * @param {Options} [choices]
 */
export function setTask(choices) {
  const isOther = choices?.kind !== task?.kind;
  task = choices;
  if (task) element("kinds").removeAttribute("open");
  const age = isOther && !isGenrePicked && list("ages").value;
  if (age) setScene(false);
  refresh();
  if (age) followAge(age);
}

/** Questions need more room than roads leave on a part of a page, so no age brings them a scene. */
function asks() {
  return ["add", "subtract", "times", "questions"].includes(task?.kind ?? "");
}

export function isPending() {
  return isEdited;
}

/** Notes that the maze on screen is not yet the one that is chosen here. */
export function startWaiting() {
  isEdited = true;
}

/** Notes that what was typed is being drawn. */
export function stopWaiting() {
  clearTimeout(typing);
  isEdited = false;
}

/** @param {string[]} openings */
export function follow(openings) {
  shown = openings;
}

/** @param {{kind: () => void, look: () => void, picture: () => void}} changed */
export function startPicker(changed) {
  setSpots("", "");
  onSubmit("picker", () => {});
  form.addEventListener("change", ({ target }) => {
    const control = /** @type {HTMLInputElement} */ (target);
    const { name, id } = control;
    styled ||= name === "style";
    hasLinkedLines &&= id !== "lines";
    if (name === "shape") setOutline(control.value);
    refresh();
    if (name === "style") changed.look();
    else if (id === "picture") changed.picture();
    else if (id !== "word" && !control.closest("[data-look], .ages")) changed.kind();
  });
  form.addEventListener("click", ({ target, detail }) => {
    const isName = target instanceof HTMLInputElement && target.type === "radio" &&
      target.value === "word";
    if (!isName || !detail) return; // Arrow keys click too, on their way to another tile.
    refresh();
    input("word").focus();
  });
  spots.addEventListener("input", () => isEdited = true);
  input("word").addEventListener("input", () => {
    stopWaiting();
    if (hasLinkedLines) list("lines").value = "";
    [isEdited, hasLinkedLines] = [true, false];
    typing = setTimeout(changed.kind, 250);
  });
  element("themes").addEventListener("change", refresh);
  for (const [, control] of controls.filter(([, control]) => !form.contains(control))) {
    control.addEventListener("change", () => {
      isGenrePicked ||= control === genres;
      refresh();
      changed.kind();
    });
  }
  input("tricky").addEventListener("change", () => {
    change({ algorithm: input("tricky").checked ? TRICKY : "" });
    changed.kind();
  });
  onClick("add-end", () => {
    // The usual exit follows the start, so it is named before it gets company.
    const [first] = controlsIn(spots.children[1]);
    first.value ||= shown[1];
    const taken = [...shown, ...[...spots.children].map(spotIn)];
    const free = ["bottom-left", "top-right", "left", "right", "bottom", "top", "centre", "1,1"];
    addSpot(free.find((spot) => !taken.includes(spot)) ?? "");
    refresh();
    changed.kind();
  });
  spots.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    target.parentElement?.remove();
    refresh();
    element("add-end").focus();
    changed.kind();
  });
  onClick("plain", () => {
    form.reset();
    styled = false;
    fill({}, "");
    changed.kind();
  });
  refresh();
}

/** "rectangle", "word", "picture", or the name of a shape. */
export function outline() {
  return task ? "rectangle" : tiles("shape").value;
}

export function isMasked() {
  return outline() === "word" || outline() === "picture";
}

export function isScene() {
  return !isUsual(genres);
}

/** A scene with an outline has walls. */
export function hasRoads() {
  return isScene() && outline() === "rectangle";
}

/**
 * A scene is the first choice for a child, unless something was chosen that needs walls.
 * @param {string} age the user's new choice, or ""
 */
export function followAge(age) {
  const chosen = read();
  const needsWalls = isMasked() || style() || input("photo").value || theme() === "plain" ||
    OF_WALLS.some((key) => key in chosen);
  const isChild = age !== "" && Number(age) <= OLDEST_CHILD;
  if (!isGenrePicked) setScene(isChild && !asks() && (isScene() || !needsWalls));
  // An amount that the list lacked came with a sheet for another age.
  if (!list("roads-weave").selectedOptions[0].dataset.t) list("roads-weave").value = "";
  refresh();
}

/**
 * Notes that the maze of a link was made for an age.
 * @param {Options} options as they were chosen, without what the age added
 */
export function resumeAge(options) {
  isGenrePicked = isScene() === asks();
  if (!task) change(options);
}

/** @param {boolean} isOn */
function setScene(isOn) {
  genres.querySelectorAll("input")[isOn ? 0 : 1].checked = true;
}

function theme() {
  return valueOf(/** @type {HTMLElement} */ (controlsOf("look").get("theme")));
}

/** The scene's tile shows the theme or a shape. Once it has been offered, it stays. */
function offerScene() {
  const isAged = list("ages").value !== "";
  const isThemed = !["hedgehog", "plain"].includes(theme());
  genres.hidden &&= !(isScene() || isAged || isThemed || task || outline() !== "rectangle");
  const image = /** @type {HTMLImageElement} */ (genres.querySelector("img"));
  const name = outline() === "rectangle" ? theme() : "shape";
  if (!genres.hidden) image.src = addressOf(`mazes/tiles/scene/${name}.svg`);
}

/** @returns {Options} those that are not at their defaults */
export function read() {
  /** @type {Options} */
  const options = {};
  for (const [key, control] of controls) {
    if (applies(control) && !isUsual(control)) options[key] = valueOf(control);
  }
  if (outline() !== "rectangle" && !isMasked()) options.shape = outline();
  return hasRoads() || task ? options : { ...options, ...readSpots() };
}

/** @returns {Options} the start and the exits between walls */
function readSpots() {
  const [start, ...ends] = [...spots.children].map(spotIn);
  return {
    ...start && { start },
    ...ends.some(Boolean) && { end: ends.filter(Boolean).join("+") },
  };
}

/** The style of the walls, if the user has picked one. */
export function style() {
  return styled ? tiles("style").value : null;
}

/** @param {string} name any other than a style's means that none is picked */
export function setStyle(name) {
  tiles("style").value = name;
  styled = tiles("style").value === name;
  refresh();
}

/**
 * Sets every choice but the look.
 * @param {Options} options
 * @param {string} word
 */
export function fill(options, word) {
  stopWaiting();
  setOutline(word ? "word" : options.mask ? "picture" : options.shape ?? "rectangle");
  input("word").value = word;
  hasLinkedLines = "lines" in options;
  input("picture").value = "";
  for (const id of ["word", "picture"]) complain(id, "");
  for (const [, control] of controls) setValue(control, "");
  setSpots("", "");
  isGenrePicked = false;
  change(options);
}

/** @param {string} name as `outline` gives it. A shape of the gallery takes the one spare tile */
export function setOutline(name) {
  if (!form.querySelector(`[name=shape][value="${name}"]`)) {
    const model = /** @type {Element} */ (tiles("shape")[1].parentElement);
    const tile = /** @type {Element} */ (model.cloneNode(true));
    const [radio, image, label] = /** @type {HTMLInputElement[]} */ ([...tile.children]);
    image.src = addressOf(`mazes/tiles/shape/${name}.svg`);
    radio.value = label.textContent = name;
    delete label.dataset.t;
    document.getElementById("spare")?.remove();
    tile.id = "spare";
    model.parentElement?.append(tile);
    nameSpareTile();
  }
  tiles("shape").value = name;
  if (isMasked() && !isGenrePicked) setScene(false);
  refresh();
}

/** Gives the gallery's shape its name in the page's language. Failing that, it keeps its own. */
export function nameSpareTile() {
  const tile = document.getElementById("spare");
  if (!tile) return;
  const [radio, , label] = /** @type {HTMLInputElement[]} */ ([...tile.children]);
  import("./catalogue.js").then(({ titleOf }) => titleOf(radio.value))
    .then((title) => label.textContent = title, () => {});
}

/** @param {Options} options only these change, and "" is an option's default */
export function change(options) {
  if ("scene" in options) setValue(genres, options.scene);
  for (const [key, control] of controls) {
    const value = options[key];
    const isForOther = control.closest(`[data-not-in=${hasRoads() ? "roads" : "walls"}]`);
    if (value === undefined || isForOther) continue;
    // A link may have any value that the engine takes, and the list gains it.
    const isListed = setValue(control, value);
    if (!isListed && control instanceof HTMLSelectElement) {
      control.add(new Option(value, value, false, true));
    }
  }
  const { start = "", end = "" } = { ...readSpots(), ...options };
  if (!hasRoads()) setSpots(start, end);
  refresh();
}

function refresh() {
  element("word-field").hidden = outline() !== "word";
  element("picture-field").hidden = outline() !== "picture";
  input("tricky").checked = list("algorithm").value === TRICKY;
  const kind = [outline(), hasRoads() ? "roads" : "walls", isScene() ? "scene" : ""];
  showWhatApplies(list("algorithm").value, [...kind, task ? "task" : "no-task"]);
  offerScene();
  if (!styled) tiles("style").value = list("weave").value ? "corridor" : "thin";
  complain("ends", "");
  [...spots.children].forEach((row, index) => {
    const [choice, cell, remove] = /** @type {HTMLElement[]} */ ([...row.children]);
    const key = index === 0 ? "ends.start" : index === 1 ? "ends.end" : "ends.another";
    say(/** @type {HTMLElement} */ (choice.firstElementChild), key, { number: index });
    cell.hidden = row.querySelector("select")?.value !== "cell";
    remove.hidden = index < 2;
    controlsIn(row)[0].options[0].disabled = index > 0 && spots.children.length > 2;
  });
  element("add-end").hidden = spots.children.length > Number(document.body.dataset.most_ends);
}

/**
 * @param {string} start
 * @param {string} ends joined by +
 */
function setSpots(start, ends) {
  spots.replaceChildren();
  for (const spot of [start, ...ends.split("+")]) addSpot(spot);
}

/** @param {string} spot */
function addSpot(spot) {
  spots.append(byId("spot", HTMLTemplateElement).content.cloneNode(true));
  const row = spots.children[spots.children.length - 1];
  const [select, field] = controlsIn(row);
  select.value = spot.includes(",") ? "cell" : spot;
  if (spot.includes(",")) field.value = spot;
  translate(row);
}

/** @param {Element} row */
function spotIn(row) {
  const [select, field] = controlsIn(row);
  return select.value === "cell" ? field.value || "," : select.value;
}

/** @param {Element} row */
function controlsIn(row) {
  return /** @type {[HTMLSelectElement, HTMLInputElement]} */ ([
    ...row.querySelectorAll("select, input"),
  ]);
}
