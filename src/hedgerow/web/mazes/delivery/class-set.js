// The class set: the engine's pack of the maze on screen, printed or saved as one PDF.

import { byId, complain, element, input } from "../../shared/dom.js";
import { say, t } from "../../shared/language.js";
import { age } from "../choices/form.js";
import { chosenLooks, sheetLanguage } from "../choices/looks.js";
import { engine } from "../engine.js";
import { view } from "../sheet/shown.js";
import { printOnce } from "./printing.js";

/**
 * @typedef {import("../../paper/pdf.js").Drawing} Drawing
 * @typedef {{problem: string, cause?: string}} Refusal
 */

const report = element("set-progress");
const bar = byId("set-bar", HTMLProgressElement);

/**
 * Safari blocks a print that comes long after the tap, and no browser tells whether it printed.
 * So a button stays, which prints the finished pages at once.
 */
export function printSet() {
  return withPages("svgs", (/** @type {string[]} */ pages) => {
    element("set-again").hidden = false;
    element("set-again").onclick = (press) => press.detail > 1 || printOnce(pages);
    printOnce(pages);
  });
}

/** @param {(pdf: Blob) => void} save */
export function saveSet(save) {
  return withPages("drawings", async (/** @type {Drawing[]} */ pages, step) => {
    const { toPdf } = await import("../../paper/pdf.js");
    const about = { title: input("title").value || t("set"), language: sheetLanguage() };
    say(report, "pdf.progress");
    save(await toPdf(pages, about, () => step(bar.max / 5 / pages.length)));
  });
}

/**
 * Makes the pupils' pages and then the key's, and hands them on, unless she cancels.
 * @template Page
 * @param {"svgs" | "drawings"} form
 * @param {(pages: Page[], step: (share: number) => void) => unknown} use
 */
async function withPages(form, use) {
  const chosen = new FormData(byId("set", HTMLFormElement));
  const choices = { ...Object.fromEntries(chosen), count: input("copies").value, ages: age() };
  /** @type {{count: number} | Refusal} */
  const plan = await engine.call("bridge.class_set", "begin", view.recipe, chosenLooks(), choices);
  complain("copies", "");
  if ("problem" in plan) return refuse(plan);
  const cancelling = new AbortController();
  /** @param {number} share */
  const step = (share) => {
    cancelling.signal.throwIfAborted();
    bar.value += share;
  };
  element("set-cancel").onclick = () => cancelling.abort();
  [bar.value, bar.max] = [0, plan.count * 1.25]; // A fifth of it is for the PDF.
  element("set-working").hidden = false;
  element("set-working").scrollIntoView({ block: "nearest" });
  try {
    /** @type {Record<string, Page[]>} */
    const pages = { sheets: [], key: [] };
    for (let at = 0; at < plan.count; at++) {
      say(report, "set.progress", { done: at + 1, total: plan.count });
      /** @type {{kinds: string[]} & Record<typeof form, Page[]> | Refusal} */
      const answer = await engine.call("bridge.class_set", "add", at, form === "svgs");
      if ("problem" in answer) return refuse(answer);
      answer.kinds.forEach((kind, index) => pages[kind].push(answer[form][index]));
      step(1);
    }
    await use([...pages.sheets, ...pages.key], step);
    say(report, "set.done", { count: plan.count, key: pages.sheets.length + 1 });
  } catch (error) {
    if (!cancelling.signal.aborted) throw error;
    say(report, "set.cancelled");
  } finally {
    element("set-working").hidden = true;
  }
}

/** @param {Refusal} refusal */
function refuse({ problem, cause = "" }) {
  if (problem !== "count") return say(report, `set.${problem}`, { cause });
  complain("copies", "copies.count");
  input("copies").focus();
}
