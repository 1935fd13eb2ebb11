// Keeps one engine's book in step with the state, and lists its mazes in the state once they are
// planned. Whatever needs that book takes its turn here.

import { RELEASE } from "../shared/site.js";
import { byId, element } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { BookEngine, Refusal } from "./book-engine.js";
import { mazesOf, without } from "./chapters.js";
import { CORES, share } from "./crew.js";
import { textOf, VERSION, WORDS } from "./edits.js";
import { forEngine, withPlanned } from "./fitting.js";
import { filesOf } from "./own-files.js";
import { amend, recall, remember, state } from "./state.js";

/**
 * @typedef {import("./chapters.js").Spec} Spec
 * @typedef {Awaited<ReturnType<typeof filesOf>>} Files
 * @typedef {Files & {engine: BookEngine, plan: import("./book-engine.js").Plan, spec: Spec}} Open
 */

const PATIENCE = 200; // In milliseconds. So long a turn of planning takes, and then progress shows.
const FEW = 20; // So few new mazes are chosen before another engine has started.

let engine = new BookEngine();
let hasLearnt = false;
/** @type {(next: () => Promise<string[]>) => Promise<boolean>} */
let showEarly = () => Promise.resolve(false);
/** @type {{mazes: string, words?: string, plan?: Open["plan"]} | undefined} What the engine has. */
let held;
/** @type {Promise<unknown>} */
let turn = Promise.resolve();

/**
 * @param {typeof showEarly} show may ask for pictures while a new book is planned, and tells
 *   whether it showed any
 */
export function whilePlanning(show) {
  showEarly = show;
}

/**
 * @template T
 * @param {(book: Open) => T | Promise<T>} use is given the book of the state as it then is
 * @returns {Promise<T>}
 */
export function withBook(use) {
  const result = turn.then(async () => use(await opened())).catch((error) => {
    if (!(error instanceof Refusal)) {
      engine.stop();
      [engine, held, hasLearnt] = [new BookEngine(), undefined, false];
    }
    throw error;
  });
  turn = result.catch(() => {});
  return result;
}

/**
 * Plans another spec, and checks all its mazes. It is for use within a turn.
 * @param {Spec} spec
 * @param {Open} book
 * @returns {Promise<{saved: Spec, replaced: number[]}>}
 */
export async function tryOut(spec, { given }) {
  held = undefined;
  await engine.open(without(spec, ["fitted"]), given);
  await planAll(() => true);
  return engine.ask("listed");
}

/** @returns {Promise<Open>} */
async function opened() {
  while (true) {
    const [wanted, files] = [state, await filesOf(state)];
    try {
      const plan = await planOf(wanted, files);
      if (plan && wanted.spec === state.spec && wanted.files === state.files) {
        return { ...files, engine, plan, spec: state.spec };
      }
    } catch (error) {
      if (!(error instanceof Refusal) || wanted === state) throw error;
    }
  }
}

/**
 * Takes the engine or the state one step towards the other.
 * @param {import("./edits.js").State} wanted
 * @param {Files} files
 */
async function planOf(wanted, files) {
  const [{ spec, isRaw }, { given, lacking, front }] = [wanted, files];
  const key = ["pictures", "questions"].find((key) => key in lacking);
  if (key) throw new Refusal({ problem: "lacking", cause: "", nearest: { key } });
  if (isRaw || spec.version !== VERSION) {
    held = undefined;
    const read = await engine.ask("read", forEngine(spec), given);
    if (state === wanted) amend({ spec: read, isRaw: false });
    return;
  }
  if (held?.mazes !== mazesKey(spec, files)) return void await list(wanted, files);
  const words = wordsOf(spec);
  const text = JSON.stringify([words, given.font, front]);
  if (held.words !== text) {
    held = { mazes: held.mazes };
    await engine.reword(words, given);
    const plan = await engine.ask("begin");
    if (!plan.is_pack) plan.notes.push(...await engine.ask("cover_notes", front?.pixels ?? []));
    held = { ...held, words: text, plan };
  }
  return held.plan;
}

/**
 * Has the engine plan the state's book, which goes on while only its words change.
 * @param {import("./edits.js").State} wanted
 * @param {Files} files
 */
async function list({ spec, files: ids }, files) {
  const key = mazesKey(spec, files);
  const isWanted = () => state.files === ids && mazesKey(state.spec, files) === key;
  held = undefined;
  // What another release has measured may be wrong for this one.
  if (!hasLearnt) await engine.ask("learn", recall("known")?.[RELEASE] ?? {});
  hasLearnt = true;
  await engine.open(spec, files.given);
  const total = await engine.ask("count_new");
  let [shown, front, sample] = ["", /** @type {string[]} */ ([]), /** @type {string[]} */ ([])];
  const goesOn = async () => {
    const words = wordsOf(state.spec);
    if (!mazesOf(spec).length && shown !== textOf(words) && isWanted()) {
      shown = textOf(words);
      const isShown = await showEarly(async () => {
        front = await early("early_front", words, files);
        return front.length ? [...front, ...sample] : [];
      });
      if (isShown && total >= FEW && isWanted() && shown === textOf(wordsOf(state.spec))) {
        await showEarly(
          async () => [...front, ...sample = await early("early_page", words, files)],
        );
      }
    }
    return isWanted();
  };
  if (!(await chooseAll(total, spec, files, goesOn) && await planAll(goesOn))) return;
  const { saved, replaced } = await engine.ask("listed");
  remember("known", { [RELEASE]: await engine.ask("known") });
  if (!isWanted()) return;
  const planned = withPlanned(state.spec, saved, replaced);
  // If an earlier maze is yet to be tried in a place, the engine's book is not this one.
  const isTrying = mazesOf(planned).some(({ next }) => next);
  held = isTrying ? undefined : { mazes: mazesKey(planned, files) };
  amend({ spec: planned, isUnfit: replaced.length > 0 || state.isUnfit });
}

/**
 * Has the crew search for the new mazes, if they are many. The engine then only orders them.
 * @param {number} total
 * @param {Spec} spec
 * @param {Files} files
 * @param {() => Promise<boolean>} isWanted is asked now and then
 * @returns {Promise<boolean>} whether it came to the end
 */
async function chooseAll(total, spec, { given }, isWanted) {
  if (total < FEW || CORES < 2) return true;
  const stopping = new AbortController();
  let hasFront = false;
  /** @type {unknown[]} */
  const chosen = [];
  let done = 0;
  const work = share({
    jobs: Array.from({ length: total }, (_, at) => `slot ${at}`),
    prepare: (other) => other.open(spec, given).then(() => other.ask("count_new")),
    run: async (other, at) => {
      const { recipe, facts } = await other.ask("choose", at);
      chosen[at] = facts;
      if (!stopping.signal.aborted) showProgress(++done, total);
      return recipe;
    },
    yields: () => !hasFront,
  }, stopping.signal).then(() => true);
  work.catch(() => {}); // It is waited for below, unless it is called off.
  try {
    while (await isWanted()) {
      hasFront = true;
      if (await Promise.race([work, new Promise((end) => setTimeout(end, PATIENCE / 4))])) {
        await engine.ask("take_chosen", chosen);
        return true;
      }
    }
    return false;
  } finally {
    stopping.abort();
    element("planning").hidden = true;
  }
}

/**
 * @param {number} done
 * @param {number} total
 */
function showProgress(done, total) {
  Object.assign(byId("planned", HTMLProgressElement), { max: total, value: done });
  say(element("planning-text"), "planning", { done, total });
  element("planning").hidden = false;
}

/**
 * @param {() => boolean | Promise<boolean>} isWanted is asked before each turn
 * @returns {Promise<boolean>} whether it came to the end
 */
async function planAll(isWanted) {
  try {
    for (let mazes = 1; await isWanted();) {
      const start = performance.now();
      const { done, total, is_over } = await engine.ask("plan", mazes);
      if (is_over) return true;
      mazes = Math.ceil(mazes * Math.min(PATIENCE / (performance.now() - start), 4));
      showProgress(done, total);
    }
    return false;
  } finally {
    element("planning").hidden = true;
  }
}

/**
 * @param {string} name of the method that draws it
 * @param {Spec} words
 * @param {Files} files
 * @returns {Promise<string[]>} nothing for words that are refused, which is told later
 */
async function early(name, words, { given }) {
  try {
    await engine.reword(words, given);
    return (await engine.ask(name)).svgs;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [];
  }
}

/** @param {Spec} spec */
const wordsOf = (spec) => Object.fromEntries(WORDS.map((key) => [key, spec[key] ?? null]));

/**
 * All that decides a book but its words.
 * @param {Spec} spec
 * @param {Files} files
 */
function mazesKey(spec, { given }) {
  return textOf(without(forEngine(spec), WORDS)) + JSON.stringify({ ...given, font: "" });
}
