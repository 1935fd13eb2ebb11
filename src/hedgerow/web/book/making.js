// What the makers of the book's files share, and the cover's. Each file is made from one state.

import { BookEngine, Refusal } from "./book-engine.js";
import { kept } from "./kept.js";
import { frontPixels, Pictures } from "./own-pictures.js";

/**
 * @typedef {import("./planning.js").Open & {known: unknown}} Book with what its engine has found out
 *   about its mazes
 * @typedef {[Blob, string, Record<string, number>?]} Made a file, the ending of its name, and the
 *   dpi of those of her outlines that have too few
 * @typedef {(book: Book, signal: AbortSignal) => Promise<Made>} Maker its workers run until the
 *   signal is aborted
 */

/** A file's name, from the book's title. */
export function fileName(/** @type {unknown} */ title, ending = "") {
  const words = String(title ?? "").toLowerCase().match(/[\p{L}\p{N}\p{M}]+/gu) ?? ["mazes"];
  return words.join("-").slice(0, 60) + ending;
}

/**
 * @param {Book} book
 * @param {string} [spared] the key of a file that is not needed
 */
export function checkFiles({ lacking }, spared) {
  const key = Object.keys(lacking).find((key) => key !== spared);
  if (key) throw new Refusal({ problem: "lacking", cause: "", nearest: { key } });
}

/**
 * @param {BookEngine} engine
 * @param {Book} book
 */
export async function openIn(engine, { spec, given, known }) {
  await engine.ask("learn", known);
  await engine.open(spec, given);
  await engine.ask("begin");
}

/** @param {Book} book */
export const fontOf = async ({ given }) => (await kept(given.font))?.file.arrayBuffer();

/**
 * @param {string} kind
 * @param {Book} book
 * @param {AbortSignal} signal
 * @returns {Promise<Made>}
 */
export async function cover(kind, book, signal) {
  signal.throwIfAborted();
  checkFiles(book);
  const [{ plan, front }, engine] = [book, new BookEngine()];
  signal.addEventListener("abort", () => engine.stop());
  await openIn(engine, book);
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
