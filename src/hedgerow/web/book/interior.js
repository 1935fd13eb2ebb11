// Makes the book's own PDF. That may begin before she asks for it, unseen and on spare cores.

import { byId, element } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { mazesOf, withEach, without } from "./chapters.js";
import { CORES, share } from "./crew.js";
import { textOf, WORDS } from "./edits.js";
import { forEngine } from "./fitting.js";
import { kept } from "./kept.js";
import { checkFiles, fontOf, openIn } from "./making.js";
import { Pictures } from "./own-pictures.js";

/**
 * @typedef {import("../paper/pdf.js").Drawing} Drawing
 * @typedef {import("./making.js").Book} Book
 * @typedef {{drawings: Drawing[], pages: number[], picture?: [string, number]}} Painted a maze and
 *   its answer, as `maze` in bridge/book.py gives them
 */

const DPI = 300;
const MOST_AHEAD = 200; // Nothing of a book with more mazes is made unasked, or kept afterwards.
const bar = byId("bar", HTMLProgressElement);

/** @type {Draft | undefined} */
let draft;
/** The mazes of the latest draft, by all that is their own. `common` is the rest that they show. */
let earlier = { common: "", mazes: /** @type {Map<string, Painted>} */ (new Map()) };

/** @param {Book} book */
export function workAhead(book) {
  if (CORES > 1 && book.plan.mazes <= MOST_AHEAD && !book.plan.faults.length) draftOf(book);
}

export function stopWorkAhead() {
  if (!draft?.isAsked) draft?.stop();
}

/** @type {import("./making.js").Maker} */
export function interior(book, signal) {
  signal.throwIfAborted();
  const own = draftOf(book);
  signal.addEventListener("abort", () => {
    own.stop();
    if (book.plan.mazes <= MOST_AHEAD) return;
    earlier.mazes.clear();
    if (draft === own) draft = undefined;
  });
  own.ask();
  return own.made;
}

/** @param {Book} book */
function draftOf(book) {
  checkFiles(book, "cover_picture");
  const key = textOf(forEngine(book.spec)) + JSON.stringify(book.given);
  if (draft?.key !== key || draft.isLost) {
    draft?.stop();
    draft = new Draft(book, key);
  }
  return draft;
}

/** The file of one book, of which `key` tells all. */
class Draft {
  isAsked = false;
  isLost = false;
  #isMade = false;
  #stopping = new AbortController();
  #hurry = () => {};
  /** @type {Promise<void>} */
  #asked = new Promise((resolve) => this.#hurry = resolve);
  #done = { mazes: 0, steps: 0 };

  /**
   * @param {Book} book
   * @param {string} key
   */
  constructor(book, key) {
    this.book = book;
    this.key = key;
    this.made = this.#make();
    this.made.then(() => this.#isMade = true, () => this.stop());
  }

  ask() {
    this.isAsked = true;
    this.#hurry();
    this.#advance(0, 0);
  }

  stop() {
    if (this.#isMade) return;
    this.isLost = true;
    this.#stopping.abort();
  }

  /** @returns {Promise<import("./making.js").Made>} */
  async #make() {
    const [{ plan, given }, { signal }] = [this.book, this.#stopping];
    const [{ mazes, pages }, { toPdf }] = await Promise.all([
      this.#paint(),
      import("../paper/pdf.js"),
    ]);
    // Her own pictures are made on the page's own thread, which would hold up her typing.
    if (Object.keys({ ...given.pictures, ...given.cutouts }).length) await this.#asked;
    /** @type {Record<string, number>} */
    const coarse = {};
    for (const { drawings, pages: numbers, picture } of mazes) {
      if (picture) await noteDpi(coarse, ...picture);
      for (const [view, { operators, labels }] of drawings.entries()) {
        pages[numbers[view] - 1].operators += operators;
        pages[numbers[view] - 1].labels.push(...labels);
      }
    }
    const pictures = new Pictures(plan);
    for (const page of pages) {
      page.operators = await pictures.putInto(page.operators);
      signal.throwIfAborted();
    }
    const pdf = await toPdf(pages, plan.about, () => {
      signal.throwIfAborted();
      this.#advance(0, 1);
    }, await fontOf(this.book));
    return [pdf, ".pdf", coarse];
  }

  /** The mazes that an edit has left as they were are not painted again. */
  async #paint() {
    const { plan, spec } = this.book;
    const listed = mazesOf(forEngine(spec));
    const keys = plan.lines.map((line, at) => JSON.stringify([at, line, listed[at]]));
    const common = commonTo(this.book);
    const still = common === earlier.common ? [...earlier.mazes] : [];
    const mazes = new Map(still.filter(([key]) => keys.includes(key)));
    earlier = { common, mazes };
    const wanted = [...keys.keys()].filter((at) => !mazes.has(keys[at]));
    this.#advance(mazes.size, 4 * mazes.size);
    /** @type {Drawing[]} */
    const pages = [];
    await share({
      jobs: [...wanted.map((at) => listed[at].recipe), ...plan.pages.map((_, at) => `page ${at}`)],
      prepare: (engine) => openIn(engine, this.book),
      run: async (engine, job) => {
        const [at, page] = [wanted[job], job - wanted.length];
        if (page < 0) mazes.set(keys[at], await engine.ask("maze", at));
        else [pages[page]] = (await engine.ask("page_without_mazes", page + 1)).drawings;
        this.#advance(Number(page < 0), page < 0 ? 4 : 1);
      },
      yields: () => !this.isAsked && element("spread").hasAttribute("aria-busy"),
    }, this.#stopping.signal);
    return { mazes: keys.map((key) => /** @type {Painted} */ (mazes.get(key))), pages };
  }

  /**
   * @param {number} mazes
   * @param {number} steps
   */
  #advance(mazes, steps) {
    const [done, { mazes: total, pages }] = [this.#done, this.book.plan];
    done.mazes += mazes;
    done.steps += steps;
    if (!this.isAsked || this.isLost || !done.steps) return;
    Object.assign(bar, { max: 4 * total + 2 * pages.length, value: done.steps });
    const key = done.mazes < total ? "progress.mazes" : "progress.pdf";
    say(element("progress"), key, { done: done.mazes + 1, total });
  }
}

/**
 * All that a maze's drawing depends on but the maze, its number and its line. A worksheet also has
 * the title, and lies as most of the others do.
 * @param {Book} book
 */
function commonTo({ spec, given, plan }) {
  const whole = forEngine(spec);
  const unlisted = withEach(without(whole, WORDS), (chapter) => without(chapter, ["mazes"]));
  return textOf(plan.is_pack ? whole : unlisted) + JSON.stringify([given, plan.pages]);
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
