// The mazes page: turns the user's actions into calls of the engine, and shows what comes back.

import * as dom from "../shared/dom.js";
import { Engine } from "../shared/engine.js";
import { language, say, startLanguage } from "../shared/language.js";
import { explain, showDifficulty } from "./about.js";
import * as form from "./form.js";
import * as picker from "./picker.js";
import { keepForPrinting, printMaze, printOnce } from "./printing.js";

/**
 * The maze on screen. Each pair holds the maze, then its solution.
 * @typedef {{recipe: string, width: number, height: number, rings: number, sheet: number,
 *   join: string, down: string, options: picker.Options, word: string, exits: number,
 *   spots: string[], tiny: boolean,
 *   presets: number[][], pictures: string[], pixels: [number, number], printouts: string[]}} View
 * @typedef {{recipe: string} | {problem: string}} Found
 * @typedef {import("./pdf.js").Drawing} Drawing
 */

const { element, input, onClick, onSubmit } = dom;
const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PA|DO|PR|SV|NI)\b/i;

const engine = new Engine(
  new URL("../shared/worker.js", import.meta.url),
  Reflect.get(globalThis, "earlyWorker"),
);
const paper = dom.byId("paper-size", HTMLSelectElement);

/** @type {View} */
let view;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let restyling = false;
let measuring = 0;

/**
 * Runs actions one at a time, so that a download or a print is of the maze last asked for.
 * @param {() => unknown} action
 * @param {string} [report] the id of the element that tells of a failure
 */
function inTurn(action, report = "notice") {
  queue = queue.then(() => {
    for (const id of ["progress", "set-progress"]) say(element(id), "");
    if (element("nearest").hidden) say(element("notice"), "");
    return action();
  }).catch((error) => {
    if (!view) return dom.showFailure(error);
    console.error(error);
    say(element(report), "trouble");
  }).finally(() => element("paper").removeAttribute("aria-busy"));
}

function style() {
  return {
    title: input("title").value.replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]/gu, " "),
    name_line: input("name-line").checked,
    language,
    paper: paper.value,
    ...picker.look(),
  };
}

/** @param {string} recipe */
async function show(recipe) {
  const previous = view?.recipe;
  element("paper").setAttribute("aria-busy", "true");
  view = await engine.call("page", "show", recipe, style());
  showPicture();
  keepForPrinting(view.printouts);
  if (view.recipe === previous) return;
  element("waiting").hidden = input("link").hidden = true;
  for (const button of document.querySelectorAll("[data-needs-maze]")) {
    button.removeAttribute("disabled");
  }
  explain(view);
  picker.follow(view.spots);
  say(element("tiny"), view.tiny ? "levels.tiny" : "");
  // The figures can wait until the user has stopped asking for other mazes.
  clearTimeout(measuring);
  measuring = setTimeout(() => {
    engine.call("page", "figures", view.recipe).then(showDifficulty, console.error);
  }, 250);
  const { width, height, sheet } = view;
  say(element("announcement"), "drawn", { width, height, sheet });
}

function showPicture() {
  if (view) element("paper").innerHTML = view.pictures[Number(input("solved").checked)];
}

function restyle() {
  if (restyling) return;
  restyling = true;
  inTurn(() => {
    restyling = false;
    return show(view.recipe);
  });
}

/**
 * @param {form.Fields} fields
 * @param {(view: View) => void} fill
 * @param {string} [mask] "word" or "picture", if the outline is one
 */
async function draw(fields, fill, mask = "") {
  element("paper").setAttribute("aria-busy", "true");
  clearClash();
  if (!mask && view?.options.mask) form.dropSize(fields);
  if (mask) {
    const isResized = form.isResized() || "size" in fields || fields.grid !== view.options.grid;
    const { giveOutline } = await import("./outline.js");
    const given = await giveOutline(engine, mask, isResized);
    if (!given) return element("kinds").setAttribute("open", "");
    if (given !== "held") form.dropSize(fields);
    if (given === "chart") delete fields.size; // Its characters are its cells.
  }
  /** @type {{recipe: string} | {problem: string, nearest: picker.Options} |
   *   {bad: string[], limits: {low: number, high: number}}} */
  const answer = await engine.call("page_form", "read_fields", fields, mask !== "");
  if ("bad" in answer) return form.showBad(answer.bad, answer.limits);
  if ("problem" in answer) return offerNearest(answer.problem, answer.nearest);
  await show(answer.recipe);
  fill(view);
  dom.dropFragment();
}

function clearClash() {
  say(element("notice"), "");
  element("nearest").hidden = true;
}

/**
 * Tells why the choices cannot go together, with a button for the nearest that can.
 * @param {string} problem
 * @param {picker.Options} nearest
 */
function offerNearest(problem, nearest) {
  const button = element("nearest");
  say(element("notice"), `clash.${problem}`);
  say(button, `nearest.${problem}`);
  button.hidden = false;
  button.onclick = () => {
    picker.change(nearest);
    form.resize(nearest);
    drawForm(false);
  };
  button.scrollIntoView({ block: "nearest" });
}

/**
 * @param {boolean} another whether to pick a new sheet number, unless one was typed
 * @param {boolean} [spent] whether a typed one then gives way to the next press
 */
function drawForm(another, spent = false) {
  const [fields, fill] = [form.readForm(another), form.laterFill(spent)];
  const mask = picker.isMasked() ? picker.outline() : "";
  inTurn(() => draw(fields, fill, mask));
}

/**
 * Prints or downloads, after drawing whatever has been typed and not yet drawn.
 * @param {() => unknown} action
 * @param {string} report
 */
function deliver(action, report) {
  if (form.isPending()) drawForm(false);
  const clash = element("nearest");
  inTurn(() => clash.hidden ? action() : clash.focus(), report);
}

/**
 * Shows the maze in a caption, a link or a file, and sets every choice to match.
 * @param {Found} answer
 * @param {(view: View) => void} fill
 * @returns {Promise<string>} what is wrong, if anything
 */
async function adopt(answer, fill) {
  if ("problem" in answer) return answer.problem;
  await show(answer.recipe);
  clearClash();
  form.disown();
  picker.fill(view.options, view.word);
  if (view.options.mask) (await import("./outline.js")).borrow(view.word);
  fill(view);
  return "";
}

/**
 * @param {string} text
 * @returns {Promise<Found>}
 */
function find(text) {
  return engine.call("page_form", "find", text);
}

/**
 * @param {File} file
 * @returns {Promise<Found>}
 */
async function openFile(file) {
  try {
    return await engine.call("page_form", "open_file", { ...JSON.parse(await dom.readText(file)) });
  } catch {
    return { problem: "unreadable" };
  }
}

/**
 * @param {string} id of the field that the user asked in
 * @param {() => Promise<Found>} ask
 */
function bringBack(id, ask) {
  const fill = form.laterFill(true);
  inTurn(async () => {
    const problem = await adopt(await ask(), fill);
    dom.complain(id, problem && `${id}.${problem}`);
    if (problem) return;
    dom.dropFragment();
    element("paper").scrollIntoView({ block: "nearest" });
  });
}

async function startWalk() {
  const { walk } = await import("./walk.js");
  walk(
    await engine.call("page_stage", "start_walk", view.recipe, style()),
    (move) => engine.call("page_stage", "move", ...move),
    "levels" in view.options,
  );
}

async function startReplay() {
  const { replay } = await import("./replay.js");
  replay(await engine.call("page_stage", "carving", view.recipe, style()));
}

/**
 * @param {(view: View) => void} fill
 * @param {() => Promise<void>} [otherwise] what to do if the address names no maze
 */
async function followLink(fill, otherwise) {
  const text = dom.fragment();
  const problem = text && await adopt(await find(text), fill);
  if (!text || problem) await otherwise?.();
  if (problem) say(element("notice"), `link.${problem}`);
}

/** @param {string} kind */
function fileName(kind) {
  const word = view.word.replace(/[^\p{L}\p{N}]+/gu, "-");
  return [kind, ...view.recipe.split("/").filter((part) => !/^(text|mask)=/.test(part)), word]
    .filter(Boolean).join("-").slice(0, 100);
}

/** @param {boolean} solved */
async function downloadPng(solved) {
  const { toPng } = await import("./png.js");
  const png = await toPng(view.pictures[Number(solved)], view.pixels);
  dom.download(png, `${fileName(solved ? "solution" : "maze")}.png`);
}

function downloadSvg() {
  const solved = input("solved").checked;
  const svg = new Blob([view.pictures[Number(solved)]], { type: "image/svg+xml" });
  dom.download(svg, `${fileName(solved ? "solution" : "maze")}.svg`);
}

/**
 * @param {Drawing[]} pages
 * @param {string} kind
 */
async function downloadPdf(pages, kind) {
  const { toPdf } = await import("./pdf.js");
  dom.download(await toPdf(pages), `${fileName(kind)}.pdf`);
}

async function copyLink() {
  const link = input("link");
  link.value = `${location.origin}${location.pathname}#${view.recipe}`;
  link.hidden = false;
  say(element("progress"), await dom.copyFrom(link) ? "copied" : "copy.yourself");
}

/**
 * Makes the pages of a class set, all the mazes and then all the answers, and hands them on.
 * @template Page
 * @param {"printouts" | "pages"} kind
 * @param {(pages: Page[]) => unknown} use
 */
async function withClassSet(kind, use) {
  /** @type {{recipes: string[]} | {problem: string}} */
  const answer = await engine.call("page_form", "class_set", view.recipe, input("copies").value);
  dom.complain("copies", "problem" in answer ? `copies.${answer.problem}` : "");
  if ("problem" in answer) return input("copies").focus();
  const [look, total] = [style(), answer.recipes.length];
  /** @type {Page[][]} */
  const pairs = [];
  for (const recipe of answer.recipes) {
    say(element("set-progress"), "set.progress", { done: pairs.length + 1, total });
    pairs.push(await engine.call("page", kind, recipe, look));
  }
  await use([0, 1].flatMap((solved) => pairs.map((pair) => pair[solved])));
  say(element("set-progress"), "set.done", { first: view.sheet, last: view.sheet + total - 1 });
}

function listen() {
  // Enter in a field clicks the button too, and only a click tells how it came about.
  element("draw").addEventListener("click", (press) => {
    press.preventDefault();
    drawForm(form.wantsAnother(press), true);
  });
  onSubmit("find", () => {
    const text = input("caption").value;
    bringBack("caption", () => find(text));
  });
  input("saved").addEventListener("change", () => {
    const file = input("saved").files?.[0];
    if (file) bringBack("saved", () => openFile(file).finally(() => input("saved").value = ""));
  });
  for (const button of document.querySelectorAll(".replay")) {
    button.addEventListener("click", () => deliver(startReplay, "notice"));
  }
  addEventListener("hashchange", () => {
    const fill = form.laterFill(true);
    inTurn(() => followLink(fill));
  });
  input("solved").addEventListener("change", showPicture);
  input("title").addEventListener("input", restyle);
  input("name-line").addEventListener("change", restyle);

  const actions = {
    "print": printMaze,
    "png": () => downloadPng(false),
    "png-solution": () => downloadPng(true),
    "svg": downloadSvg,
    "copy": copyLink,
    "walk": startWalk,
    "json": async () => {
      const text = String(await engine.call("page", "document", view.recipe));
      dom.download(new Blob([text], { type: "application/json" }), `${fileName("maze")}.json`);
    },
    "pdf": async () => {
      say(element("progress"), "pdf.progress");
      await downloadPdf(await engine.call("page", "pages", view.recipe, style()), "maze");
      say(element("progress"), "");
    },
  };
  for (const [id, action] of Object.entries(actions)) {
    onClick(id, () => deliver(action, "progress"));
  }
  onSubmit("set", () => deliver(() => withClassSet("printouts", printOnce), "set-progress"));
  onClick("set-pdf", () => {
    /** @param {Drawing[]} pages */
    const save = (pages) => downloadPdf(pages, "class-set");
    deliver(() => withClassSet("pages", save), "set-progress");
  });
}

/** A language that was chosen here goes along to the game. */
function linkGame() {
  element("play").setAttribute(
    "href",
    `play/${location.search.includes("lang=") ? `?lang=${language}` : ""}`,
  );
}

function start() {
  if (LETTER_COUNTRIES.test(navigator.language)) paper.value = "letter";
  const redraw = () => drawForm(false);
  picker.startPicker({ kind: redraw, look: restyle });
  const first = form.startForm(redraw);
  const fill = form.laterFill(true);
  listen();
  inTurn(async () => {
    await startLanguage(new URL("text/", import.meta.url), () => {
      form.refresh();
      linkGame();
      restyle();
    });
    linkGame();
    await followLink(fill, () => draw(first, fill));
  });
}

start();
