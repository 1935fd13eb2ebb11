// Makes the book's files, each from one state.

import { byId, element } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { themeOf, USUAL_THEME } from "./edits.js";
import { Front, pictureOf } from "./front-picture.js";
import { BookEngine } from "./book-engine.js";

/**
 * @typedef {import("../paper/pdf.js").Drawing} Drawing
 * @typedef {import("./edits.js").State} State
 * @typedef {(state: State, signal: AbortSignal) => Promise<[Blob, string]>} Maker gives a file and
 *   the ending of its name. Its workers run until the signal is aborted
 */

const MOST_ENGINES = 4;
const bar = byId("bar", HTMLProgressElement);

/** @type {Record<string, Maker>} */
export const MAKERS = {
  book: interior,
  cover: (state, signal) => cover("cover", state, signal),
  proof: (state, signal) => cover("proof", state, signal),
  front: (state, signal) => cover("front", state, signal),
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
  const engines = Array.from({ length: count }, () => new BookEngine());
  signal.addEventListener("abort", () => engines.forEach((engine) => engine.stop()));
  const [plan] = await Promise.all(engines.map((engine) => engine.open(spec)));
  return { engines, plan };
}

/**
 * Each engine takes the next maze or page that is left.
 * @type {Maker}
 */
async function interior(state, signal) {
  // Every engine would search for all the mazes of a book with no theme.
  const cores = themeOf(state.spec) === USUAL_THEME ? 1 : navigator.hardwareConcurrency;
  const [{ engines, plan }, { toPdf }] = await Promise.all([
    opened(state, signal, Math.min(cores || 1, MOST_ENGINES)),
    import("../paper/pdf.js"),
  ]);
  /** @type {Drawing[]} */
  const pages = [];
  /** @type {[number, Drawing][][]} */
  const mazes = [];
  const steps = plan.mazes + plan.pages.length;
  bar.max = 4 * plan.mazes + 2 * plan.pages.length;
  let [next, done] = [0, 0];
  await Promise.all(engines.map(async (engine) => {
    for (let at = next++; at < steps; at = next++) {
      if (at < plan.mazes) {
        /** @type {{drawings: Drawing[], pages: number[]}} */
        const { drawings, pages: numbers } = await engine.ask("maze", at);
        mazes[at] = numbers.map((number, view) => [number, drawings[view]]);
        say(element("progress"), "progress.mazes", { done: ++done, total: plan.mazes });
      } else {
        const { drawings } = await engine.ask("page_without_mazes", at - plan.mazes + 1);
        pages[at - plan.mazes] = drawings[0];
      }
      bar.value = Math.max(bar.value, 0) + (at < plan.mazes ? 4 : 1);
    }
  }));
  for (const [number, { operators, labels }] of mazes.flat()) {
    pages[number - 1].operators += operators;
    pages[number - 1].labels.push(...labels);
  }
  say(element("progress"), "progress.pdf");
  const pdf = await toPdf(pages, plan.about, async () => {
    bar.value++;
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
  });
  return [pdf, ".pdf"];
}

/**
 * @param {string} kind
 * @param {State} state
 * @param {AbortSignal} signal
 * @returns {ReturnType<Maker>}
 */
async function cover(kind, state, signal) {
  const picture = await pictureOf(state);
  if (state.spec.cover_picture && !picture) {
    throw new NeedsPicture(String(state.spec.cover_picture));
  }
  const { engines: [engine], plan } = await opened(state, signal, 1);
  const own = picture && new Front(picture, plan.front);
  const answer = await engine.ask("cover", kind, own?.pixels ?? [], kind === "front");
  if (kind === "front") {
    const { svgs: [svg], pixels } = answer;
    const { toPng } = await import("../paper/png.js");
    return [await toPng(own ? await own.putInto(svg) : svg, pixels), "-front.png"];
  }
  const { drawings: [page], about } = answer;
  if (own) page.operators = await own.putInto(page.operators);
  const { toPdf } = await import("../paper/pdf.js");
  return [await toPdf([page], about), `-${kind}.pdf`];
}
