// The maze on screen, and the queue of actions that change it or use it.

import * as dom from "../../shared/dom.js";
import { say } from "../../shared/language.js";
import { engine } from "../engine.js";
import { explain, showDifficulty } from "./about.js";
import * as address from "./address.js";
import * as form from "../choices/form.js";
import { chosenLooks, follow, hasPhoto, toParameters, usePhoto } from "../choices/looks.js";
import * as picker from "../choices/picker.js";
import { keepForPrinting } from "../delivery/printing.js";

/**
 * The maze on screen, as bridge/sheets.py describes it.
 * @typedef {{recipe: string, width: number, height: number, rings: number, sheet: number,
 *   is_round: boolean, has_roads: boolean,
 *   options: picker.Options, values: picker.Options, word: string,
 *   exits: number, spots: string[], tiny: boolean, lacks_picture: boolean, is_rectangle: boolean,
 *   wants_code: boolean, has_code: boolean, presets: number[][], pairs: string[][], svgs: string[]}} View
 */

const { element, input } = dom;

/** @type {View} */
export let view;
/** Whether the choices could not be drawn, so that the maze on screen is not the one asked for. */
export let isRefused = false;
/** How many actions have been queued. */
export let turns = 0;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** How many of those that have yet to end may change the sheet. */
let changes = 0;
/** @type {{numbers: string, pages: string[]} | undefined} See `prepareTyped`. */
let prepared;
/** The SVG on screen. */
let picture = "";
let restyling = false;
let measuring = 0;

/**
 * Runs actions one at a time, so that a download or a print is of the maze last asked for.
 * @param {() => unknown} action
 * @param {string} [report] the id of the element that tells of a failure
 */
export function inTurn(action, report = "notice") {
  turns++;
  return queue = queue.then(() => {
    for (const id of ["progress", "set-progress"]) say(element(id), "");
    element("set-again").hidden = true;
    if (!isRefused) say(element("notice"), "");
    return action();
  }).catch((error) => {
    if (!view) return dom.showFailure(error);
    console.error(error);
    say(element(report), "trouble");
  }).finally(() => {
    element("paper").removeAttribute("aria-busy");
    element("paper").classList.toggle("refused", isRefused);
  });
}

/**
 * As `inTurn`, for an action that may change the sheet.
 * @param {() => unknown} action
 */
export function change(action) {
  changes++;
  inTurn(() => {
    element("paper").setAttribute("aria-busy", "true");
    return action();
  }).finally(() => {
    changes--;
    prepared = undefined;
    prepareTyped();
  });
}

/** Whether the sheet on screen may not be the one that the choices ask for, the numbers aside. */
function isBehind() {
  return changes > 0 || picker.isPending();
}

/** The maze on screen and its looks, as the end of an address. */
export function fragment() {
  const parameters = toParameters();
  if (form.age()) parameters.set("ages", form.age());
  return `#${[view.recipe, String(parameters)].filter(Boolean).join("&")}`;
}

/**
 * @param {string} recipe
 * @returns {Promise<boolean>} false if the sheet has no room for its task, and is not shown
 */
export async function show(recipe) {
  /** @type {View | null} */
  const next = await engine.call("bridge.sheets", "show", recipe, chosenLooks());
  if (next) showView(next);
  return Boolean(next);
}

/**
 * Shows a plain maze as soon as can be. Its solution and its printouts come later in the same turn,
 * so no other action finds them missing.
 * @param {string} recipe
 * @param {(view: View) => void} fill
 */
export async function showFirst(recipe, fill) {
  showView(await engine.call("bridge.sheets", "show", recipe, chosenLooks(), true));
  fill(view);
  await show(recipe);
}

/** @param {View} next */
function showView(next) {
  const previous = view?.recipe;
  view = next;
  follow(view);
  showPicture();
  keepForPrinting(view.svgs.slice(2));
  address.write(fragment());
  input("link").hidden = true;
  element("art").hidden = !view.lacks_picture;
  say(element("rectangle"), view.is_rectangle ? "picture.rectangle" : "");
  if (view.recipe === previous) return;
  element("waiting").hidden = true;
  offerAnew();
  for (const button of document.querySelectorAll("[data-needs-maze]")) {
    button.removeAttribute("disabled");
  }
  explain(view);
  picker.follow(view.spots);
  say(element("tiny"), view.tiny ? "levels.tiny" : "");
  // The figures can wait until the user has stopped asking for other mazes.
  clearTimeout(measuring);
  measuring = setTimeout(() => {
    engine.call("bridge.sheets", "figures", view.recipe).then(showDifficulty, console.error);
  }, 250);
  const { width, height, sheet } = view;
  say(element("announcement"), "drawn", { width, height, sheet });
}

export function showPicture() {
  const svg = view?.svgs[Number(input("solved").checked)] ?? view?.svgs[0];
  if (svg && svg !== picture) element("paper").innerHTML = picture = svg;
}

export function restyle() {
  if (restyling) return;
  restyling = true;
  change(() => {
    restyling = false;
    return showAgain();
  });
}

/** A look may take the room that a task needs, or give it back. */
export async function showAgain() {
  if (isRefused && picker.task || !await show(view.recipe)) await draw(form.wish());
}

/** @param {form.Wish} wish */
export async function draw(wish) {
  input("link").hidden = true;
  settle();
  let isDrawn = false;
  try {
    const answer = await recipeFor(wish);
    if (!answer) return;
    if ("bad" in answer) return form.showBad(answer.bad, answer.limits);
    if ("problem" in answer && answer.problem !== "labels") {
      return offerNearest(answer.problem, answer.nearest, answer.cause);
    }
    if ("problem" in answer || !await show(answer.recipe)) {
      const { explainLabels } = await import("../choices/task.js");
      const clash = await explainLabels(wish, "nearest" in answer ? answer.nearest.text : "");
      return clash && offerNearest(clash.problem, clash.nearest);
    }
    wish.fill(view);
    isDrawn = true;
  } finally {
    // Not before, or a button pressed meanwhile would draw again from fields about to be replaced.
    isRefused = !isDrawn;
  }
}

/**
 * @param {form.Wish} wish
 * @returns {Promise<{recipe: string} | {problem: string, nearest: picker.Options, cause?: string} |
 *   {bad: string[], limits: {low: number, high: number}} | undefined>} nothing if the field of a
 *   photo, a picture, a word or a task tells why there is no maze
 */
async function recipeFor({ fields, mask, task, like }) {
  if (task) {
    const own = await (await import("../choices/task.js")).fieldsOf(task);
    return own && engine.call("bridge.form", "read_fields", { ...fields, ...own }, 0, like);
  }
  if (input("photo").files?.length && !hasPhoto && !picker.hasRoads()) return;
  if (!mask && (view?.options.mask || view?.word)) form.dropSize(fields);
  const outlines = mask && await import("../outlines/outline.js");
  if (outlines && (mask === "picture" || !like)) {
    const isResized = form.isResized() || "size" in fields || "paper" in fields ||
      fields.grid !== view.options.grid;
    const outline = await outlines.updateOutline(mask, fields, isResized);
    if (!outline) return;
    if (outline !== "same") {
      form.dropSize(fields);
      like = "";
    }
    if (outline === "chart") delete fields.size; // Its characters are its cells.
  }
  const number = outlines ? outlines.latest.number : 0;
  return engine.call("bridge.form", "read_fields", fields, number, like);
}

/** Makes the pages for numbers that are typed and not yet drawn, for the browser's own Print. */
export function prepareTyped() {
  if (!form.isPending() || isBehind() || !input("sheet").value.trim()) return;
  if (isRefused && picker.task) return; // Reading the task again would take its message away.
  const [wish, numbers] = [form.wish(), form.numbers()];
  queue = queue.then(async () => {
    if (numbers !== form.numbers()) return;
    const answer = await recipeFor(wish);
    if (!answer || !("recipe" in answer)) return;
    prepared = { numbers, pages: await printoutsOf(answer.recipe) };
  }).catch(console.error);
}

/**
 * @param {string} recipe
 * @returns {Promise<string[]>} the maze and its solution, for the browser to print
 */
async function printoutsOf(recipe) {
  return (await engine.call("bridge.sheets", "printouts", recipe, chosenLooks())).svgs;
}

/** The pages of the maze that the choices ask for, or none if they are not ready. */
export function pagesAskedFor() {
  if (!view || isBehind()) return [];
  if (form.isPending()) return prepared?.numbers === form.numbers() ? prepared.pages : [];
  return isRefused ? [] : view.svgs.slice(2);
}

/** Notes that the maze on screen is the one that the choices ask for. */
export function settle() {
  isRefused = false;
  say(element("notice"), "");
  element("nearest").hidden = true;
}

/**
 * Tells why the choices cannot go together, with a button for the nearest that can.
 * @param {string} problem
 * @param {picker.Options} nearest
 * @param {string} [cause] in the engine's words, where the page has none
 */
function offerNearest(problem, nearest, cause = "") {
  const button = element("nearest");
  say(element("notice"), `clash.${problem}`, { cause });
  if (Object.keys(nearest).length === 0) return dom.bringIntoView(element("notice"));
  say(button, `nearest.${problem}`);
  button.hidden = false;
  button.onclick = () => {
    picker.change(nearest);
    form.resize(nearest);
    drawForm();
  };
  dom.bringIntoView(element("notice"), button);
}

/** Shows the photo that was chosen in the walls, or takes the last one away. */
export function changePhoto() {
  change(async () => {
    const file = input("photo").files?.[0];
    const problem = file ? await (await import("../outlines/reading.js")).givePhoto(file) : "";
    dom.complain("photo", problem);
    usePhoto(Boolean(file) && !problem);
    form.followPhoto();
    await draw(form.wish());
  });
}

/**
 * Draws the picture that was chosen. If it is that of a maze which came back without it, that maze
 * gets its art. If the page has asked for that one, any other is set aside.
 */
export function changePicture() {
  const file = input("picture").files?.[0];
  picker.setOutline("picture");
  picker.stopWaiting();
  change(async () => {
    if (changes === 1) picker.setOutline("picture"); // A link may have been opened meanwhile.
    const outline = await import("../outlines/outline.js");
    const likeness = file && view.options.mask ? await outline.tryAsFound(file) : "";
    const isSetAside = likeness === "other" && view.lacks_picture;
    if (!isSetAside && likeness !== "taken") element("kinds").setAttribute("open", "");
    // Some browsers empty the field when the choice of another file is cancelled.
    const kept = file ?? outline.latest.source;
    dom.setFile("picture", ...kept instanceof File && !isSetAside ? [kept] : []);
    await draw(form.wish());
    offerAnew(isSetAside ? file : undefined);
    if (isSetAside) dom.bringIntoView(element("art"));
  });
}

/** @param {File} [file] a picture that is not the one asked for, of which a new maze can be made */
function offerAnew(file) {
  say(element("art-text"), file ? "art.other" : "art.lacking");
  element("art-anew").hidden = !file;
  element("art-anew").onclick = file
    ? () => {
      dom.setFile("picture", file);
      drawForm();
    }
    : null;
}

/** Draws what the fields and the choices hold. */
export function drawForm() {
  picker.stopWaiting();
  const wish = form.wish();
  change(() => draw(wish));
}
