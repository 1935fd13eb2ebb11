// Makes the book's files, each from one state.

import { byId, element } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { BookEngine, Refusal } from "./book-engine.js";
import { kept } from "./kept.js";
import { frontPixels, Pictures } from "./own-pictures.js";

/**
 * @typedef {import("../paper/pdf.js").Drawing} Drawing
 * @typedef {import("./planning.js").Open & {known: unknown}} Book with what its engine has found out
 *   about its mazes
 * @typedef {[Blob, string, Record<string, number>?]} Made a file, the ending of its name, and the
 *   dpi of those of her outlines that have too few
 * @typedef {(book: Book, signal: AbortSignal) => Promise<Made>} Maker its workers run until the
 *   signal is aborted
 */

const DPI = 300;
const MOST_ENGINES = 4;
const bar = byId("bar", HTMLProgressElement);

/** @type {Record<string, Maker>} */
export const MAKERS = {
  book: interior,
  cover: (book, signal) => cover("cover", book, signal),
  proof: (book, signal) => cover("proof", book, signal),
  front: (book, signal) => cover("front", book, signal),
};

/** A file's name, from the book's title. */
export function fileName(/** @type {unknown} */ title, ending = "") {
  const words = String(title ?? "").toLowerCase().match(/[\p{L}\p{N}\p{M}]+/gu) ?? ["mazes"];
  return words.join("-").slice(0, 60) + ending;
}

/**
 * @param {Book} book
 * @param {AbortSignal} signal
 * @param {number} count
 * @param {string} [spared] the key of a file that is not needed
 */
async function opened({ spec, given, lacking, known }, signal, count, spared) {
  signal.throwIfAborted();
  const key = Object.keys(lacking).find((key) => key !== spared);
  if (key) throw new Refusal({ problem: "lacking", cause: "", nearest: { key } });
  const engines = Array.from({ length: count }, () => new BookEngine());
  signal.addEventListener("abort", () => engines.forEach((engine) => engine.stop()));
  await Promise.all(engines.map(async (engine) => {
    await engine.ask("learn", known);
    await engine.open(spec, given);
    await engine.ask("begin");
  }));
  return engines;
}

/** @param {Book} book */
const fontOf = async ({ given }) => (await kept(given.font))?.file.arrayBuffer();

/**
 * Each engine takes the next maze or page that is left.
 * @type {Maker}
 */
async function interior(book, signal) {
  const { plan } = book;
  const [engines, { toPdf }] = await Promise.all([
    opened(
      book,
      signal,
      Math.min(navigator.hardwareConcurrency || 1, MOST_ENGINES),
      "cover_picture",
    ),
    import("../paper/pdf.js"),
  ]);
  const pictures = new Pictures(plan);
  /** @type {Record<string, number>} */
  const coarse = {};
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
        /** @type {{drawings: Drawing[], pages: number[], picture?: [string, number]}} */
        const { drawings, pages: numbers, picture } = await engine.ask("maze", at);
        if (picture) await noteDpi(coarse, ...picture);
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
  for (const page of pages) {
    page.operators = await pictures.putInto(page.operators);
    signal.throwIfAborted();
  }
  const pdf = await toPdf(pages, plan.about, async () => {
    bar.value++;
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
  }, await fontOf(book));
  return [pdf, ".pdf", coarse];
}

/**
 * @param {Record<string, number>} coarse the least dpi of each picture that has too few, by its name
 * @param {string} id of a picture
 * @param {number} inches how wide its subject is printed
 */
async function noteDpi(coarse, id, inches) {
  const { file, subject } = await kept(id) ?? {};
  if (!file || !subject?.is_smooth) return; // Pixel art is meant to show its pixels.
  const dpi = (subject.box[2] - subject.box[0]) / inches;
  if (dpi < DPI - 0.5) coarse[file.name] = Math.min(Math.floor(dpi), coarse[file.name] ?? DPI);
}

/**
 * @param {string} kind
 * @param {Book} book
 * @param {AbortSignal} signal
 * @returns {Promise<Made>}
 */
async function cover(kind, book, signal) {
  const [{ plan, front }, [engine]] = [book, await opened(book, signal, 1)];
  const own = front && [front.id, ...frontPixels(front.pixels, plan.front)];
  const answer = await engine.ask("cover", kind, own ?? [], kind === "front");
  const pictures = new Pictures(plan);
  if (kind === "front") {
    const { svgs: [svg], pixels } = answer;
    const { toPng } = await import("../paper/png.js");
    return [await toPng(await pictures.putInto(svg), pixels), "-front.png"];
  }
  const { drawings: [page], about } = answer;
  page.operators = await pictures.putInto(page.operators);
  const { toPdf } = await import("../paper/pdf.js");
  return [await toPdf([page], about, undefined, await fontOf(book)), `-${kind}.pdf`];
}
