// The book on screen, with its facts and notes. They are shown together, and of one state.

import { element, input, onClick, showFailure } from "../shared/dom.js";
import { say, t } from "../shared/language.js";
import { swapsOf, textOf, withSwap } from "./edits.js";
import { Front, pictureOf } from "./front-picture.js";
import { BookEngine, Refusal } from "./book-engine.js";
import { tell, tellFault } from "./refusals.js";
import { amend, change, follow, state } from "./state.js";

/** @typedef {import("./book-engine.js").Plan} Plan */

const TYPING = 250; // In milliseconds. So long a pause starts the work.
/** After these edits, the cover is what she wants to see. */
const OF_COVER = "layout subtitle blurb picture fresh file.open address kind".split(" ");
const PREVIEW_SHARE = 0.4; // Of the pixels that print needs, along each side.

let engine = new BookEngine();
/** @type {{of: string, plan: Plan} | undefined} The book that the engine has open. */
let open;
let [isBusy, isStale, hasStarted] = [false, false, false];
let waiting = 0;
/** The number of a maze to turn to, or 0. */
let sought = 0;

export function startPreview() {
  // It shows by itself if the scripts never run. A long book on a slow phone is no failure.
  element("failure").hidden = true;
  onClick("before", () => turn(-1));
  onClick("after", () => turn(1));
  input("place").addEventListener("input", () => refresh());
  addEventListener("online", () => refresh());
  follow((step, way) => {
    if (way === "amend") return;
    if (OF_COVER.includes(step.edited ?? "")) input("place").value = "0";
    sought = step.edited === "swap" ? swapsOf(step.spec).at(-1) ?? 0 : 0;
    refresh(way === "edit" && !sought ? TYPING : 0);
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
      await update().catch(fail);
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

async function update() {
  const wanted = state;
  const picture = await pictureOf(wanted);
  const pixels = picture?.pixels ?? [];
  const plan = await planOf(wanted.spec, pixels);
  if (isStale) return;
  // An address may spell its values in any way that the engine reads, and the form knows only one.
  if (state.edited === "address" && open) {
    open.of = `${pixels} ${textOf(plan.spec)}`;
    amend({ spec: plan.spec });
  }
  const front = picture && new Front(picture, plan.front);
  const notes = [...plan.faults, ...plan.notes];
  if (wanted.spec.cover_picture && !picture) notes.push("lacking");
  const spreads = spreadsOf(plan);
  const place = spreads.findIndex((spread) => mazesOn(plan, spread).includes(sought));
  input("place").max = String(spreads.length - 1);
  if (place >= 0) input("place").valueAsNumber = place;
  sought = 0;
  const numbers = spreads[input("place").valueAsNumber];
  const svgs = [];
  for (const number of numbers) svgs.push(await svgOf(number, front));
  if (isStale) return;
  showSpread(plan, numbers, svgs);
  showFacts(plan, notes, { has: pixels, needs: plan.front });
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
    engine.stop();
    [engine, open] = [new BookEngine(), undefined];
    element("failure").hidden = hasStarted;
    if (!hasStarted) return showFailure(error);
  }
  if (isStale) return;
  hasStarted = true;
  element("starting").hidden = element("failure").hidden = true;
  element("spread").classList.add("refused");
  say(element("where"), "where.refused");
  say(element("facts"), "");
  for (const id of ["swaps", "notes"]) element(id).replaceChildren();
  input("count").disabled = false;
  tell(error);
}

/**
 * Its notes include those on the cover.
 * @param {import("./book-engine.js").Spec} spec
 * @param {number[]} pixels of the front's picture
 */
async function planOf(spec, pixels) {
  const of = `${pixels} ${textOf(spec)}`;
  if (open?.of !== of) {
    open = undefined;
    const plan = await engine.open(spec);
    if (!plan.is_pack) plan.notes.push(...await engine.ask("cover_notes", pixels));
    open = { of, plan };
  }
  return open.plan;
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
 * @param {Front} [front]
 * @returns {Promise<string>}
 */
async function svgOf(number, front) {
  if (number < 0) return "";
  if (number) return (await engine.ask("page_picture", number)).svgs[0];
  const { svgs: [svg] } = await engine.ask("cover", "cover", front?.pixels ?? [], true);
  return front ? front.putInto(svg, PREVIEW_SHARE) : svg;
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
  spread.classList.remove("refused");
  const [seen, total] = [numbers.filter((number) => number > 0), plan.pages.length];
  const where = ["where.cover", "where.page", "where.pages"][seen.length];
  say(element("where"), where, { first: seen[0], last: seen[1], total });
  for (const picture of spread.querySelectorAll("svg > title")) {
    picture.textContent = element("where").textContent;
  }
  const focused = [...element("swaps").children].indexOf(document.activeElement ?? spread);
  const buttons = mazesOn(plan, numbers).map(swapButton);
  element("swaps").dir = spread.dir; // Each button stands under its maze.
  element("swaps").replaceChildren(...buttons);
  buttons[focused]?.focus({ preventScroll: true });
}

/** @param {number} number */
function swapButton(number) {
  const button = Object.assign(document.createElement("button"), { type: "button", dir: "auto" });
  say(button, "swap", { number });
  button.onclick = () => change(withSwap(state, number), "swap");
  return button;
}

/**
 * @param {Plan} plan
 * @param {string[]} notes
 * @param {{has: number[], needs: number[]}} pixels of the front's picture
 */
function showFacts(plan, notes, { has, needs }) {
  input("count").disabled = plan.is_counted; // Its chapters have their own counts.
  input("count").placeholder = state.spec.count ? "" : String(plan.mazes);
  say(element("facts"), plan.is_pack ? "facts.pack" : `facts.${plan.stock}`, {
    total: plan.pages.length,
    spine: plan.spine.toFixed(3),
    trim: isolated(plan.trim),
    bleed: t(plan.bleed ? "facts.bleed" : "facts.flush"),
    binding: plan.is_rtl ? t("facts.rtl") : "",
  });
  const blanks = { has: isolated(has.join(" × ")), needs: isolated(needs.join(" × ")) };
  element("notes").replaceChildren(...notes.map((note) => {
    const item = document.createElement("li");
    say(item, `note.${note}`, blanks);
    return item;
  }));
}

/** Keeps a size from being turned round in an Arabic sentence. */
function isolated(/** @type {string} */ text) {
  return `\u2066${text}\u2069`;
}
