// The book on screen, with its facts and notes. They are shown together, and of one state.

import { element, input, onClick, showFailure } from "../shared/dom.js";
import { isolated, listed, say, t } from "../shared/language.js";
import { buttonsFor } from "./arranging.js";
import { Refusal } from "./book-engine.js";
import { showTitles } from "./chapter-fields.js";
import { mazesOf } from "./chapters.js";
import { ONLY_ON_COVER } from "./edits.js";
import { offerScenes } from "./form.js";
import { frontPixels, Pictures } from "./own-pictures.js";
import { whilePlanning, withBook } from "./planning.js";
import { tell, tellFault } from "./refusals.js";
import { follow } from "./state.js";

/**
 * @typedef {import("./book-engine.js").Plan} Plan
 * @typedef {import("./planning.js").Open} Open
 */

const TYPING = 250; // In milliseconds. So long a pause starts the work.
/** After these edits, the cover is what she wants to see. */
const OF_COVER = [...ONLY_ON_COVER, "subtitle", "fresh", "file.open", "address", "kind"];
const PREVIEW_SHARE = 0.4; // Of the pixels that print needs, along each side.

let [isBusy, isStale, hasStarted] = [false, false, false];
let waiting = 0;
/** @type {{maze?: number, chapter?: number}} The number of one to turn to. */
let sought = {};
/** @type {Pictures | undefined} */
let pictures;

export function startPreview() {
  // It shows by itself if the scripts never run. A long book on a slow phone is no failure.
  element("failure").hidden = true;
  onClick("before", () => turn(-1));
  onClick("after", () => turn(1));
  input("place").addEventListener("input", () => refresh());
  whilePlanning(async (next) => {
    const svgs = input("place").value === "0" ? await next() : [];
    if (!svgs.length) return false;
    element("spread").innerHTML = svgs.map((svg) => `<div>${svg}</div>`).join("");
    element("spread").className = "early";
    element("starting").hidden = true;
    element("swaps").replaceChildren();
    say(element("where"), svgs.length > 1 ? "where.sample" : "where.early");
    nameSvgs();
    return true;
  });
  addEventListener("online", () => refresh());
  follow(({ edited = "", number }, way) => {
    if (way === "amend") return;
    if (OF_COVER.includes(edited)) input("place").value = "0";
    sought = { [edited.split(".")[0]]: number };
    refresh(way === "edit" && !sought.maze ? TYPING : 0);
  });
  refresh();
}

/** Brings the preview into line with the state and the slider. What is asked meanwhile is merged. */
export function refresh(delay = 0) {
  isStale = true;
  element("spread").setAttribute("aria-busy", "true");
  clearTimeout(waiting);
  waiting = setTimeout(async () => {
    waiting = 0;
    if (isBusy) return;
    isBusy = true;
    while (isStale && !waiting) {
      isStale = false;
      await withBook(update).catch(fail);
    }
    isBusy = false;
    if (!isStale) element("spread").removeAttribute("aria-busy");
  }, delay);
}

/** @param {number} step */
function turn(step) {
  input("place").valueAsNumber += step;
  refresh();
}

/** @param {Open} book */
async function update(book) {
  if (isStale) return;
  const { plan, spec, lacking, front } = book;
  const spreads = spreadsOf(plan);
  const before = spec.chapter?.slice(0, (sought.chapter ?? 1) - 1) ?? [];
  const maze = sought.chapter ? mazesOf({ chapter: before }).length + 1 : sought.maze ?? 0;
  const place = spreads.findIndex((one) => mazesOn(plan, one).includes(Math.min(maze, plan.mazes)));
  input("place").max = String(spreads.length - 1);
  if (place >= 0) input("place").valueAsNumber = place;
  sought = {};
  const numbers = spreads[input("place").valueAsNumber];
  if (pictures?.plan !== plan) pictures = new Pictures(plan, PREVIEW_SHARE);
  const svgs = [];
  for (const number of numbers) svgs.push(await pictures.putInto(await svgOf(number, book)));
  if (isStale) return;
  showSpread(plan, numbers, svgs);
  showFacts(plan, { has: front?.pixels ?? [], needs: plan.front }, Object.values(lacking).flat());
  showTitles(plan.titles);
  offerScenes(plan.scenes);
  hasStarted = true;
  element("starting").hidden = element("failure").hidden = true;
  tellFault(plan.faults[0]);
}

/**
 * The last book stays in sight, faded. Nothing that was said of it does.
 * @param {unknown} error
 */
function fail(error) {
  if (!(error instanceof Refusal)) {
    element("failure").hidden = hasStarted;
    if (!hasStarted) return showFailure(error);
  }
  if (isStale) return;
  hasStarted = true;
  element("starting").hidden = element("failure").hidden = true;
  element("spread").className = "refused";
  say(element("where"), "where.refused");
  say(element("facts"), "");
  for (const id of ["swaps", "notes"]) element(id).replaceChildren();
  tell(error);
}

/**
 * The numbers of the pages that are seen together. The cover is 0, and a missing page is -1.
 * @param {Plan} plan
 */
function spreadsOf({ pages, is_pack: isPack }) {
  const numbers = pages.map((_, at) => at + 1);
  const padded = isPack ? numbers : [-1, ...numbers];
  const pairs = padded.flatMap((one, at) => at % 2 ? [] : [[one, padded[at + 1] ?? -1]]);
  return isPack ? pairs : [[0], ...pairs];
}

/**
 * @param {Plan} plan
 * @param {number[]} numbers of pages
 */
function mazesOn(plan, numbers) {
  return numbers.flatMap((number) => plan.pages[number - 1] ?? []);
}

/**
 * @param {number} number
 * @param {Open} book
 * @returns {Promise<string>}
 */
async function svgOf(number, { engine, plan, front }) {
  if (number < 0) return "";
  if (number) return (await engine.ask("page_picture", number)).svgs[0];
  const own = front && [front.id, ...frontPixels(front.pixels, plan.front)];
  return (await engine.ask("cover", "cover", own ?? [], true)).svgs[0];
}

/**
 * @param {Plan} plan
 * @param {number[]} numbers
 * @param {string[]} svgs
 */
function showSpread(plan, numbers, svgs) {
  const spread = element("spread");
  spread.innerHTML = svgs.map((svg) => `<div>${svg}</div>`).join("");
  spread.dir = plan.is_rtl ? "rtl" : "ltr";
  spread.className = "";
  const [seen, total] = [numbers.filter((number) => number > 0), plan.pages.length];
  const where = ["where.cover", "where.page", "where.pages"][seen.length];
  say(element("where"), where, { first: seen[0], last: seen[1], total });
  nameSvgs();
  const buttons = () => [...element("swaps").querySelectorAll("button")];
  const focused = buttons().findIndex((one) => one === document.activeElement);
  element("swaps").dir = spread.dir; // Each pair of buttons stands under its maze.
  element("swaps").replaceChildren(...mazesOn(plan, numbers).map(buttonsFor));
  if (focused >= 0) (buttons()[focused] ?? buttons().at(-1))?.focus({ preventScroll: true });
}

function nameSvgs() {
  for (const title of element("spread").querySelectorAll("svg > title")) {
    title.textContent = element("where").textContent;
  }
}

/**
 * @param {Plan} plan
 * @param {{has: number[], needs: number[]}} pixels of the front's picture
 * @param {string[]} lacking the names of files
 */
function showFacts(plan, { has, needs }, lacking) {
  const notes = [...plan.faults, ...plan.notes, ...lacking.length ? ["lacking"] : []];
  input("count").placeholder = String(plan.mazes);
  say(element("facts"), plan.is_pack ? "facts.pack" : `facts.${plan.stock}`, {
    total: plan.pages.length,
    spine: plan.spine.toFixed(3),
    trim: isolated(plan.trim),
    bleed: t(plan.bleed ? "facts.bleed" : "facts.flush"),
    binding: plan.is_rtl ? t("facts.rtl") : "",
  });
  const blanks = {
    names: listed(lacking),
    has: isolated(has.join(" × ")),
    needs: isolated(needs.join(" × ")),
  };
  element("notes").replaceChildren(...notes.map((note) => {
    const item = document.createElement("li");
    say(item, `note.${note}`, blanks);
    return item;
  }));
}
