// Makes the book's files, each from one state.

import { byId, element } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { Front, pictureOf } from "./front-picture.js";
import { Press } from "./press.js";

/**
 * @typedef {import("../paper/pdf.js").Drawing} Drawing
 * @typedef {import("./edits.js").State} State
 * @typedef {(state: State, signal: AbortSignal) => Promise<[Blob, string]>} Maker gives a file and
 *   the ending of its name. Its workers run until the signal is aborted
 */

const MOST_PRESSES = 4;
const bar = byId("bar", HTMLProgressElement);

/** @type {Record<string, Maker>} */
export const MAKERS = {
  book: interior,
  cover: (state, signal) => cover("cover", state, signal),
  proof: (state, signal) => cover("proof", state, signal),
  front,
};

/** The spec names a picture for the cover, and the page has not been given its file. */
export class NeedsPicture extends Error {}

/** A file's name, from the book's title. */
export function fileName(/** @type {unknown} */ title, ending = "") {
  const words = String(title ?? "").toLowerCase().match(/[\p{L}\p{N}\p{M}]+/gu) ?? ["mazes"];
  return words.join("-").slice(0, 60) + ending;
}

/**
 * @param {State} state
 * @param {AbortSignal} signal
 * @param {number} count
 */
async function opened({ spec }, signal, count) {
  signal.throwIfAborted();
  const presses = Array.from({ length: count }, () => new Press());
  signal.addEventListener("abort", () => presses.forEach((press) => press.stop()));
  const [plan] = await Promise.all(presses.map((press) => press.open(spec)));
  return { presses, plan };
}

/**
 * Each press takes the next maze or page that is left.
 * @type {Maker}
 */
async function interior(state, signal) {
  // Every press would search for all the mazes of a book with no theme.
  const { theme } = state.spec;
  const cores = theme && theme !== "hedgehog" ? navigator.hardwareConcurrency : 1;
  const [{ presses, plan }, { toPdf }] = await Promise.all([
    opened(state, signal, Math.min(cores || 1, MOST_PRESSES)),
    import("../paper/pdf.js"),
  ]);
  /** @type {Drawing[]} */
  const pages = [];
  /** @type {[number, Drawing][][]} */
  const mazes = [];
  const steps = plan.mazes + plan.pages.length;
  bar.max = 4 * plan.mazes + 2 * plan.pages.length;
  let [next, done] = [0, 0];
  await Promise.all(presses.map(async (press) => {
    for (let at = next++; at < steps; at = next++) {
      if (at < plan.mazes) {
        /** @type {{drawings: Drawing[], pages: number[]}} */
        const { drawings, pages: numbers } = await press.ask("maze", at);
        mazes[at] = numbers.map((number, view) => [number, drawings[view]]);
        say(element("progress"), "progress.mazes", { done: ++done, total: plan.mazes });
      } else {
        const { drawings } = await press.ask("page_without_mazes", at - plan.mazes + 1);
        pages[at - plan.mazes] = drawings[0];
      }
      bar.value = Math.max(bar.value, 0) + (at < plan.mazes ? 4 : 1);
    }
  }));
  for (const [number, { operators, labels }] of mazes.flat()) {
    pages[number - 1].operators += operators;
    pages[number - 1].labels.push(...labels);
  }
  pages[0].description = plan.title;
  say(element("progress"), "progress.pdf");
  const binding = plan.is_pack ? undefined : plan.is_rtl ? "R2L" : "L2R";
  const pdf = await toPdf(pages, binding, async () => {
    bar.value++;
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
  }, about(state));
  return [pdf, ".pdf"];
}

/**
 * @param {string} kind
 * @param {State} state
 * @param {AbortSignal} signal
 * @returns {ReturnType<Maker>}
 */
async function cover(kind, state, signal) {
  const [{ drawings: [page], own }, { toPdf }] = await Promise.all([
    drawn(kind, state, signal),
    import("../paper/pdf.js"),
  ]);
  if (own) page.operators = await own.putInto(page.operators);
  return [await toPdf([page], undefined, undefined, about(state)), `-${kind}.pdf`];
}

/** @type {Maker} */
async function front(state, signal) {
  const [{ svgs: [svg], pixels, own }, { toPng }] = await Promise.all([
    drawn("front", state, signal),
    import("../paper/png.js"),
  ]);
  return [await toPng(own ? await own.putInto(svg) : svg, pixels), "-front.png"];
}

/**
 * @param {string} kind
 * @param {State} state
 * @param {AbortSignal} signal
 */
async function drawn(kind, state, signal) {
  const picture = await pictureOf(state);
  if (state.spec.cover_picture && !picture) {
    throw new NeedsPicture(String(state.spec.cover_picture));
  }
  const { presses: [press], plan } = await opened(state, signal, 1);
  const own = picture && new Front(picture, plan.front);
  /** @type {{svgs: string[], drawings: Drawing[], pixels: [number, number]}} one of the lists */
  const answer = await press.ask("cover", kind, own?.pixels ?? [], kind === "front");
  return { ...answer, own };
}

/**
 * For a PDF's properties.
 * @param {State} state
 */
function about({ spec }) {
  return { author: String(spec.author ?? ""), language: String(spec.language ?? "en") };
}
