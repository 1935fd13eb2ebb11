// Makes the book's files, from the spec as it is when a button is pressed.

import { download, element } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { tell } from "./desk.js";
import * as picture from "./front-picture.js";
import { Press } from "./press.js";
import * as form from "./spec.js";

/**
 * @typedef {import("../paper/pdf.js").Drawing} Drawing
 * @typedef {{spec: import("./press.js").Spec, presses: Press[], signal: AbortSignal}} Job
 */

const MOST_PRESSES = 4;
const bar = /** @type {HTMLProgressElement} */ (element("bar"));

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let cancelling = new AbortController();
/** @type {Set<string>} The files that are being made, or are waiting to be. */
const wanted = new Set();

export function startDelivery() {
  /** @type {Record<string, (job: Job) => Promise<[Blob, string]>>} */
  const makers = { book: interior, cover, proof: (job) => cover(job, "proof"), front };
  for (const [kind, make] of Object.entries(makers)) {
    element(`get-${kind}`).addEventListener("click", () => {
      if (wanted.has(kind)) return;
      wanted.add(kind);
      const job = { spec: form.spec, presses: [], signal: cancelling.signal };
      queue = queue.then(() => deliver(job, make)).finally(() => wanted.delete(kind));
    });
  }
  element("cancel").addEventListener("click", () => {
    cancelling.abort();
    cancelling = new AbortController();
  });
}

/** A file's name, from the book's title. */
export function fileName(/** @type {unknown} */ title, ending = "") {
  const words = String(title ?? "").toLowerCase().match(/[\p{L}\p{N}\p{M}]+/gu) ?? ["mazes"];
  return words.join("-").slice(0, 60) + ending;
}

/**
 * @param {Job} job
 * @param {(job: Job) => Promise<[Blob, string]>} make
 */
async function deliver(job, make) {
  if (job.signal.aborted) return;
  const stop = () => job.presses.forEach((press) => press.stop());
  job.signal.addEventListener("abort", stop);
  element("working").hidden = false;
  bar.removeAttribute("value");
  say(element("progress"), "progress.start");
  try {
    const [file, ending] = await make(job);
    job.signal.throwIfAborted();
    download(file, fileName(job.spec.title, ending));
    say(element("progress"), "progress.done");
  } catch (error) {
    say(element("progress"), job.signal.aborted ? "progress.cancelled" : "progress.failed");
    if (error instanceof NeedsPicture) {
      say(element("progress"), "picture.lacking", { name: error.message });
    } else if (!job.signal.aborted) tell(error);
  } finally {
    stop();
    element("working").hidden = true;
  }
}

/**
 * @param {Job} job
 * @param {number} count
 */
async function opened(job, count) {
  job.presses.push(...Array.from({ length: count }, () => new Press()));
  return (await Promise.all(job.presses.map((press) => press.open(job.spec))))[0];
}

/**
 * Each press takes the next maze or page that is left.
 * @param {Job} job
 * @returns {Promise<[Blob, string]>}
 */
async function interior(job) {
  // Every press would search for all the mazes of a book with no theme.
  const cores = job.spec.theme && job.spec.theme !== "hedgehog" ? navigator.hardwareConcurrency : 1;
  const [plan, { toPdf }] = await Promise.all([
    opened(job, Math.min(cores || 1, MOST_PRESSES)),
    import("../paper/pdf.js"),
  ]);
  /** @type {Drawing[]} */
  const pages = [];
  /** @type {[number, Drawing][][]} */
  const mazes = [];
  const steps = plan.mazes + plan.pages.length;
  bar.max = 4 * plan.mazes + 2 * plan.pages.length;
  let [next, done] = [0, 0];
  await Promise.all(job.presses.map(async (press) => {
    for (let at = next++; at < steps; at = next++) {
      if (at < plan.mazes) {
        /** @type {{svgs: string[], pages: number[]}} */
        const { svgs, pages: numbers } = await press.ask("maze", at);
        mazes[at] = numbers.map((number, view) => [number, JSON.parse(svgs[view])]);
        say(element("progress"), "progress.mazes", { done: ++done, total: plan.mazes });
      } else {
        const { svgs } = await press.ask("page_without_mazes", at - plan.mazes + 1);
        pages[at - plan.mazes] = JSON.parse(svgs[0]);
      }
      bar.value = Math.max(bar.value, 0) + (at < plan.mazes ? 4 : 1);
    }
  }));
  for (const [number, { paths, labels }] of mazes.flat()) {
    pages[number - 1].paths.push(...paths);
    pages[number - 1].labels.push(...labels);
  }
  pages[0].description = plan.title;
  say(element("progress"), "progress.pdf");
  const binding = plan.is_pack ? undefined : plan.is_rtl ? "R2L" : "L2R";
  const pdf = await toPdf(unvowelled(pages, job), binding, async () => {
    bar.value++;
    await new Promise((resolve) => setTimeout(resolve));
    job.signal.throwIfAborted();
  });
  return [pdf, ".pdf"];
}

/**
 * @param {Job} job
 * @returns {Promise<[Blob, string]>}
 */
async function cover(job, kind = "cover") {
  const [{ svg }, { toPdf }] = await Promise.all([drawn(job, kind), import("../paper/pdf.js")]);
  return [await toPdf(unvowelled([JSON.parse(svg)], job)), `-${kind}.pdf`];
}

/**
 * @param {Job} job
 * @returns {Promise<[Blob, string]>}
 */
async function front(job) {
  const [{ svg, pixels }, { toPng }] = await Promise.all([
    drawn(job, "front"),
    import("../paper/png.js"),
  ]);
  return [await toPng(svg, pixels), "-front.png"];
}

/** The spec names a picture for the cover, and the page has not been given its file. */
class NeedsPicture extends Error {}

/**
 * @param {Job} job
 * @param {string} kind
 */
async function drawn(job, kind) {
  if (job.spec.cover_picture && !picture.pixels().length) {
    throw new NeedsPicture(String(job.spec.cover_picture));
  }
  await opened(job, 1);
  /** @type {{svgs: string[], pixels: [number, number]}} */
  const { svgs, pixels } = await job.presses[0].ask(
    "cover",
    kind,
    picture.pixels(),
    kind === "front",
  );
  return { svg: picture.putInto(svgs[0]), pixels };
}

/**
 * A label with Arabic vowel marks would go in as a picture. Our own words do without them.
 * @param {Drawing[]} pages
 * @param {Job} job
 */
function unvowelled(pages, { spec }) {
  const own = JSON.stringify(spec);
  for (const label of pages.flatMap((page) => page.labels)) {
    label.text = label.text.replace(
      /\S*[\u064b-\u0652]\S*/g,
      (word) => own.includes(word) ? word : word.replace(/\p{M}/gu, ""),
    );
  }
  return pages;
}
