// The book on screen: opens the spec, tells what is wrong with it, and leafs through it.

import { element, input, showFailure } from "../shared/dom.js";
import { say, t } from "../shared/language.js";
import * as picture from "./front-picture.js";
import { Press, Refusal } from "./press.js";
import * as form from "./spec.js";

let press = new Press();
/** @type {import("./press.js").Plan | undefined} Of the book that the press has open. */
let plan;
/** The spec that was opened last, as text. */
let opened = "";
let [isBusy, isStale] = [false, false];
/** @type {string[]} */
let coverNotes = [];

/** Brings the preview into line with the spec and the slider. What is asked meanwhile is merged. */
export async function refresh() {
  isStale = true;
  element("spread").setAttribute("aria-busy", "true");
  if (isBusy) return;
  isBusy = true;
  while (isStale) {
    isStale = false;
    await update().catch(tell);
  }
  isBusy = false;
  element("spread").removeAttribute("aria-busy");
}

/** @param {number} step */
export function turn(step) {
  input("place").valueAsNumber += step;
  refresh();
}

/**
 * Says why a book cannot be made, with a button for the nearest that can.
 * @param {unknown} error
 */
export function tell(error) {
  if (!(error instanceof Refusal)) {
    if (!plan && !element("starting").hidden && !opened) return showFailure(error);
    console.error(error);
    press.stop();
    [press, opened] = [new Press(), ""];
    return say(element("notice"), "trouble");
  }
  const { problem, nearest: { count, field }, message: cause } = error;
  const key = problem === "value" && ["count", "sheet", "isbn"].includes(field) ? field : problem;
  const known = ["short", "long", "text", "count", "sheet", "isbn", "files", "later", "length"];
  say(element("notice"), `refused.${known.includes(key) ? key : "other"}`, { cause, count });
  element("spread").classList.add("refused");
  element("starting").hidden = element("failure").hidden = true;
  element("nearest").hidden = !count;
  if (count) say(element("nearest"), "nearest", { count });
  element("nearest").onclick = () => {
    form.set("count", Number(count));
    refresh();
  };
}

async function update() {
  const wanted = JSON.stringify(form.spec);
  if (wanted !== opened) {
    form.keepInAddress();
    if (opened && isDelivered()) say(element("progress"), "");
    const book = await press.open(form.spec).finally(() => opened = "?");
    [plan, opened, coverNotes] = [book, wanted, []];
    if (isStale) return;
    form.fill(book.is_counted ? { ...book.shown, count: book.mazes } : book.shown);
    input("count").disabled = book.is_counted; // Its chapters have their own counts.
    element("starting").hidden = element("failure").hidden = true;
  }
  if (!plan) return;
  const spreads = spreadsOf(plan);
  input("place").max = String(spreads.length - 1);
  const numbers = spreads[input("place").valueAsNumber];
  const svgs = [];
  for (const number of numbers) svgs.push(await pictureOf(number));
  if (!isStale) show(plan, numbers, svgs);
}

/**
 * The numbers of the pages that are seen together. The cover is 0, and a missing page is -1.
 * @param {import("./press.js").Plan} plan
 */
function spreadsOf({ pages, is_pack: isPack }) {
  const numbers = pages.map((_, at) => at + 1);
  const padded = isPack ? numbers : [-1, ...numbers];
  const pairs = padded.flatMap((one, at) => at % 2 ? [] : [[one, padded[at + 1] ?? -1]]);
  return isPack ? pairs : [[0], ...pairs];
}

/** @param {number} number */
async function pictureOf(number) {
  if (number < 0) return "";
  /** @type {{svgs: string[], notes?: string[]}} */
  const { svgs: [svg], notes } =
    await (number
      ? press.ask("page_picture", number)
      : press.ask("cover", "cover", picture.pixels(), true));
  coverNotes = notes ?? coverNotes;
  return picture.putInto(svg);
}

/**
 * @param {import("./press.js").Plan} plan
 * @param {number[]} numbers
 * @param {string[]} svgs
 */
function show(plan, numbers, svgs) {
  const spread = element("spread");
  spread.innerHTML = svgs.map((svg) => `<div>${svg}</div>`).join("");
  spread.dir = plan.is_rtl ? "rtl" : "ltr";
  spread.classList.remove("refused");
  say(element("notice"), "");
  element("nearest").hidden = true;
  const [seen, total] = [numbers.filter((number) => number > 0), plan.pages.length];
  const where = ["where.cover", "where.page", "where.pages"][seen.length];
  say(element("where"), where, { first: seen[0], last: seen[1], total });
  for (const picture of spread.querySelectorAll("svg > title")) {
    picture.textContent = element("where").textContent;
  }
  const mazes = seen.flatMap((number) => plan.pages[number - 1]);
  const focused = [...element("swaps").children].indexOf(document.activeElement ?? spread);
  const buttons = mazes.map(swapButton);
  element("swaps").replaceChildren(...buttons);
  buttons[focused]?.focus();
  const isLacking = form.spec.cover_picture && !picture.pixels().length;
  const spine = plan.spine.toFixed(3);
  say(element("facts"), plan.is_pack ? "facts.pack" : `facts.${plan.stock}`, {
    total,
    spine,
    trim: `\u2066${plan.trim}\u2069`,
    bleed: t(plan.bleed ? "facts.bleed" : "facts.flush"),
  });
  element("notes").replaceChildren(
    ...[...plan.notes, ...coverNotes, ...isLacking ? ["lacking"] : []].map((note) => {
      const item = document.createElement("li");
      say(item, `note.${note}`);
      return item;
    }),
  );
}

/** Whether the last download's message is of a file that an edit makes out of date. */
function isDelivered() {
  return ["progress.done", "picture.lacking"].includes(element("progress").dataset.t ?? "");
}

/** @param {number} number */
function swapButton(number) {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  say(button, "swap", { number });
  button.onclick = () => {
    form.set("swaps", [form.spec.swaps ?? [], number].flat());
    refresh();
  };
  return button;
}
