// Printing, downloading and the other uses of the maze. Each gets the maze asked for, or none.

import * as dom from "../../shared/dom.js";
import { say } from "../../shared/language.js";
import { ownAddress } from "../../shared/links.js";
import {
  drawForm,
  fragment,
  inTurn,
  isRefused,
  pagesAskedFor,
  prepareTyped,
  turns,
  view,
} from "../sheet/shown.js";
import { engine } from "../engine.js";
import { showsFile } from "../story/story.js";
import * as form from "../choices/form.js";
import { chosenLooks, sheetLanguage } from "../choices/looks.js";
import * as picker from "../choices/picker.js";
import { printMaze, watchPrinting } from "./printing.js";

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
      await downloadPdf();
      say(element("progress"), "");
    },
  };
  for (const [id, action] of Object.entries(actions)) deliverOn(element(id), action, "progress");
  const replay = async () =>
    (await import("../stage/replay.js")).replay(view.recipe, chosenLooks());
  for (const button of document.querySelectorAll("button.replay")) {
    deliverOn(/** @type {HTMLElement} */ (button), replay, "progress");
  }
  startClassSet();
  startBrowserPrint();
}

function startClassSet() {
  const module = () => import("./class-set.js");
  /** @param {Blob} pdf */
  const save = (pdf) => dom.download(pdf, `${fileName("class-set")}.pdf`);
  deliverOn(element("set-print"), async () => (await module()).printSet(), "set-progress");
  deliverOn(element("set-pdf"), async () => (await module()).saveSet(save), "set-progress");
  const counts = [...element("counts").querySelectorAll("input")];
  for (const count of counts) {
    count.addEventListener("input", () => input("copies").value = count.value);
  }
  input("copies").addEventListener("input", () => {
    for (const count of counts) count.checked = count.value === input("copies").value.trim();
  });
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
  if (dom.goToComplaint("#create, #tasks, #picker, #themes, #method")) return;
  dom.bringIntoView(element("notice"));
  element("nearest").focus();
}

/** @param {string} kind */
function fileName(kind) {
  const word = view.word.replace(/[^\p{L}\p{N}]+/gu, "-");
  return [
    kind,
    ...view.recipe.split("/").filter((part) =>
      !/^(text|mask|picture|rim|questions|walls)=/.test(part)
    )
      .map((part) => part.replace(/^task=(\w+).*/, "$1")),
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

async function downloadPdf() {
  /** @type {{drawings: import("../../paper/pdf.js").Drawing[]}} */
  const { drawings } = await engine.call("bridge.delivery", "pages", view.recipe, chosenLooks());
  const { toPdf } = await import("../../paper/pdf.js");
  const about = { title: drawings[0].description, language: sheetLanguage() };
  dom.download(await toPdf(drawings, about), `${fileName("maze")}.pdf`);
}

async function downloadJson() {
  const text = String(await engine.call("bridge.delivery", "document", view.recipe));
  dom.download(new Blob([text], { type: "application/json" }), `${fileName("maze")}.json`);
}

async function copyLink() {
  const link = input("link");
  link.value = ownAddress() ? ownAddress() + fragment() : fragment().slice(1);
  link.hidden = false;
  const done = await dom.copyFrom(link) ? "copied" : "copy.yourself";
  say(element("progress"), showsFile() ? `${done}.story` : done);
}
