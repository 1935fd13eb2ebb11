// Printing, downloading and the other uses of the maze. Each gets the maze asked for, or none.

import * as dom from "../../shared/dom.js";
import { say } from "../../shared/language.js";
import {
  drawForm,
  fragment,
  inTurn,
  isRefused,
  pagesAskedFor,
  prepareTyped,
  printoutsOf,
  turns,
  view,
} from "../sheet/shown.js";
import { engine } from "../engine.js";
import { showsFile } from "../story/story.js";
import * as form from "../choices/form.js";
import { chosenLooks } from "../choices/looks.js";
import * as picker from "../choices/picker.js";
import { printMaze, printOnce, watchPrinting } from "./printing.js";

/** @typedef {import("../../paper/pdf.js").Drawing} Drawing */
/** @typedef {import("../choices/looks.js").Looks} Looks */

const { element, input } = dom;

export function startDelivery() {
  const actions = {
    "print": printMaze,
    "png": () => downloadPng(false),
    "png-solution": () => downloadPng(true),
    "svg": downloadSvg,
    "copy": copyLink,
    "walk": async () => (await import("../stage/walk.js")).walk(view, chosenLooks()),
    "watch": async () => (await import("../stage/search.js")).search(view.recipe, chosenLooks()),
    "json": downloadJson,
    "pdf": async () => {
      say(element("progress"), "pdf.progress");
      await downloadPdf(await drawingsOf(view.recipe), "maze");
      say(element("progress"), "");
    },
  };
  for (const [id, action] of Object.entries(actions)) deliverOn(element(id), action, "progress");
  const replay = async () =>
    (await import("../stage/replay.js")).replay(view.recipe, chosenLooks());
  for (const button of document.querySelectorAll("button.replay")) {
    deliverOn(/** @type {HTMLElement} */ (button), replay, "progress");
  }
  /** @param {Drawing[]} pages */
  const saveSet = (pages) => downloadPdf(pages, "class-set");
  deliverOn(element("set-print"), () => withClassSet(printoutsOf, printSet), "set-progress");
  deliverOn(element("set-pdf"), () => withClassSet(drawingsOf, saveSet), "set-progress");
  startBrowserPrint();
}

/** The browser's own Print waits for nothing, so its keys press the page's button, which does. */
function startBrowserPrint() {
  addEventListener("keydown", (event) => {
    const { code, ctrlKey, metaKey, shiftKey, altKey } = event;
    if (!view || code !== "KeyP" || ctrlKey === metaKey || shiftKey || altKey) return;
    event.preventDefault();
    element("print").click();
  });
  let typing = 0;
  form.onTyping(() => {
    clearTimeout(typing);
    typing = setTimeout(prepareTyped, 150);
  });
  watchPrinting(() => {
    const pages = pagesAskedFor();
    if (form.isPending() || picker.isPending()) drawForm(); // Then the screen has what was printed.
    return pages;
  });
}

/**
 * Makes a button act once for each wish, after drawing whatever has been typed and not yet drawn.
 * @param {HTMLElement} button
 * @param {() => unknown} action
 * @param {string} report the id of the element that tells how it went
 */
function deliverOn(button, action, report) {
  let waitingTurn = 0;
  button.addEventListener("click", async (press) => {
    press.preventDefault();
    if (press.detail > 1) return; // The second half of a double click.
    if (isRefused || form.isPending() || picker.isPending()) drawForm();
    if (waitingTurn === turns) return; // The same is under way.
    const done = inTurn(() => isRefused ? refuse(report) : action(), report);
    const turn = waitingTurn = turns;
    await done;
    if (waitingTurn === turn) waitingTurn = 0;
  });
}

/**
 * Says that nothing was made, and moves to the choice that is in the way.
 * @param {string} report
 */
function refuse(report) {
  say(element(report), "refused");
  if (dom.goToComplaint("#create, #picker, #themes, #method")) return;
  dom.bringIntoView(element("notice"));
  element("nearest").focus();
}

/** @param {string} kind */
function fileName(kind) {
  const word = view.word.replace(/[^\p{L}\p{N}]+/gu, "-");
  return [
    kind,
    ...view.recipe.split("/").filter((part) => !/^(text|mask|picture|rim)=/.test(part)),
    word,
  ]
    .filter(Boolean).join("-").slice(0, 100);
}

/**
 * @param {boolean} solved
 * @param {boolean} isForPng
 * @returns {Promise<{svgs: string[], pixels: [number, number]}>}
 */
function picture(solved, isForPng) {
  return engine.call("bridge.delivery", "picture", view.recipe, chosenLooks(), solved, isForPng);
}

/** @param {boolean} solved */
async function downloadPng(solved) {
  const { toPng } = await import("../../paper/png.js");
  const { svgs, pixels } = await picture(solved, true);
  const png = await toPng(svgs[0], pixels);
  dom.download(png, `${fileName(solved ? "solution" : "maze")}.png`);
}

async function downloadSvg() {
  const solved = input("solved").checked;
  const svg = new Blob((await picture(solved, false)).svgs, { type: "image/svg+xml" });
  dom.download(svg, `${fileName(solved ? "solution" : "maze")}.svg`);
}

/**
 * @param {string} recipe
 * @param {Looks} looks
 * @returns {Promise<Drawing[]>}
 */
async function drawingsOf(recipe, looks = chosenLooks()) {
  return (await engine.call("bridge.delivery", "pages", recipe, looks)).drawings;
}

/**
 * @param {Drawing[]} pages
 * @param {string} kind
 */
async function downloadPdf(pages, kind) {
  const { toPdf } = await import("../../paper/pdf.js");
  dom.download(await toPdf(pages), `${fileName(kind)}.pdf`);
}

async function downloadJson() {
  const text = String(await engine.call("bridge.delivery", "document", view.recipe));
  dom.download(new Blob([text], { type: "application/json" }), `${fileName("maze")}.json`);
}

async function copyLink() {
  const link = input("link");
  link.value = `${location.origin}${location.pathname}${fragment()}`;
  link.hidden = false;
  const done = await dom.copyFrom(link) ? "copied" : "copy.yourself";
  say(element("progress"), showsFile() ? `${done}.story` : done);
}

/**
 * Makes the pages of a class set, all the mazes and then all the answers, and hands them on.
 * @template Page
 * @param {(recipe: string, looks: Looks) => Promise<Page[]>} pagesOf
 * @param {(pages: Page[]) => unknown} use
 */
async function withClassSet(pagesOf, use) {
  /** @type {{recipes: string[]} | {problem: string}} */
  const answer = await engine.call("bridge.form", "class_set", view.recipe, input("copies").value);
  dom.complain("copies", "problem" in answer ? `copies.${answer.problem}` : "");
  if ("problem" in answer) return input("copies").focus();
  const [looks, total] = [chosenLooks(), answer.recipes.length];
  /** @type {Page[][]} */
  const pairs = [];
  for (const recipe of answer.recipes) {
    say(element("set-progress"), "set.progress", { done: pairs.length + 1, total });
    pairs.push(await pagesOf(recipe, looks));
  }
  await use([0, 1].flatMap((solved) => pairs.map((pair) => pair[solved])));
  say(element("set-progress"), "set.done", { first: view.sheet, last: view.sheet + total - 1 });
}

/**
 * Safari blocks a print that comes long after the tap, and no browser tells whether it printed.
 * So a button stays, which prints the finished pages at once.
 * @param {string[]} pages
 */
function printSet(pages) {
  element("set-again").hidden = false;
  element("set-again").onclick = (press) => press.detail > 1 || printOnce(pages);
  printOnce(pages);
}
