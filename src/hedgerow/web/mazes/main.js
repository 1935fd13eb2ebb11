// The mazes page: turns the user's actions into calls of the engine, and shows what comes back.

import * as dom from "../shared/dom.js";
import { Engine } from "../shared/engine.js";
import { language, say, startLanguage } from "../shared/language.js";
import * as form from "./form.js";
import { toPng } from "./png.js";
import { keepForPrinting, printMaze, printOnce } from "./printing.js";

/**
 * The maze on screen. Each pair holds the maze, then its solution.
 * @typedef {{recipe: string, width: number, height: number, sheet: number, algorithm: string,
 *   join: string, down: string, pictures: string[], pixels: [number, number],
 *   printouts: string[]}} View
 * @typedef {import("./pdf.js").Drawing} Drawing
 */

const { element, input, onClick, onSubmit } = dom;
const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PA|DO|PR|SV|NI)\b/i;

const engine = new Engine(new URL("../shared/worker.js", import.meta.url));
const paper = dom.byId("paper-size", HTMLSelectElement);

/** @type {View} */
let view;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let restyling = false;

/**
 * Runs actions one at a time, so that a download or a print is of the maze last asked for.
 * @param {() => unknown} action
 * @param {string} [report] the id of the element that tells of a failure
 */
function inTurn(action, report = "notice") {
  queue = queue.then(() => {
    for (const id of ["notice", "progress", "set-progress"]) say(element(id), "");
    return action();
  }).catch((error) => {
    if (!view) return dom.showFailure(error);
    console.error(error);
    say(element(report), "trouble");
  });
}

function style() {
  return {
    title: input("title").value.replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]/gu, " "),
    name_line: input("name-line").checked,
    language,
    paper: paper.value,
  };
}

/** @param {string} recipe */
async function show(recipe) {
  const previous = view?.recipe;
  view = await engine.call("page", "show", recipe, style());
  showPicture();
  keepForPrinting(view.printouts);
  if (view.recipe === previous) return;
  element("waiting").hidden = input("link").hidden = true;
  for (const button of document.querySelectorAll("[data-needs-maze]")) {
    button.removeAttribute("disabled");
  }
  say(element("carved"), `carved.${view.algorithm}`);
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
 */
async function draw(fields, fill) {
  /** @type {{recipe: string} | {bad: string[]}} */
  const answer = await engine.call("page", "read_fields", fields);
  if ("bad" in answer) return form.showBad(answer.bad);
  await show(answer.recipe);
  fill(view);
  dom.dropFragment();
}

/**
 * @param {boolean} another whether to pick a new sheet number, unless one was typed
 * @param {boolean} [spent] whether a typed one then gives way to the next press
 */
function drawForm(another, spent = false) {
  const [fields, fill] = [form.readForm(another), form.laterFill(spent)];
  inTurn(() => draw(fields, fill));
}

/**
 * Prints or downloads, after drawing whatever has been typed and not yet drawn.
 * @param {() => unknown} action
 * @param {string} report
 */
function deliver(action, report) {
  if (form.isPending()) drawForm(false);
  inTurn(action, report);
}

/**
 * Shows the maze in a caption or a link.
 * @param {string} text
 * @param {(view: View) => void} fill
 * @returns {Promise<string>} what is wrong with the text, if anything
 */
async function find(text, fill) {
  /** @type {{recipe: string} | {problem: string}} */
  const answer = await engine.call("page", "find", text);
  if ("problem" in answer) return answer.problem;
  await show(answer.recipe);
  fill(view);
  return "";
}

/**
 * @param {(view: View) => void} fill
 * @param {() => Promise<void>} [otherwise] what to do if the address names no maze
 */
async function followLink(fill, otherwise) {
  const text = dom.fragment();
  const problem = text && await find(text, fill);
  if (!text || problem) await otherwise?.();
  if (problem) say(element("notice"), `link.${problem}`);
}

/** @param {string} kind */
function fileName(kind) {
  return `${kind}-${view.recipe.replaceAll("/", "-")}`;
}

/** @param {boolean} solved */
async function downloadPng(solved) {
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
  const answer = await engine.call("page", "class_set", view.recipe, input("copies").value);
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
    const [text, fill] = [input("caption").value, form.laterFill(true)];
    inTurn(async () => {
      const problem = await find(text, fill);
      dom.complain("caption", problem && `caption.${problem}`);
      if (problem) return;
      dom.dropFragment();
      element("paper").scrollIntoView({ block: "nearest" });
    });
  });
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
  const first = form.startForm(() => drawForm(false));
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
