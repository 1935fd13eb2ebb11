// Finds the mazes that another printer, paper or count has changed, and offers to bring them back.

import { element, onClick } from "../shared/dom.js";
import { say, t } from "../shared/language.js";
import { swapsOf, withoutRefit } from "./edits.js";
import { BookEngine, Refusal } from "./book-engine.js";
import { amend, change, follow, state } from "./state.js";

const TYPING = 400; // In milliseconds.

/** @type {import("./edits.js").Refit | undefined} The one that is being looked into. */
let compared;
/** @type {BookEngine | undefined} It is not the preview's, which stays free for turning pages. */
let engine;
let waiting = 0;

export function startRefit() {
  onClick("refit-back", () => change(withoutRefit(state), "refit.back"));
  onClick("refit-keep", () => amend({ refit: undefined }));
  addEventListener("online", showRefit);
  follow(showRefit);
  showRefit();
}

export function showRefit() {
  const { spec, refit } = state;
  const isUnknown = refit && !refit.changed;
  if (refit !== compared) {
    clearTimeout(waiting);
    engine?.stop();
    compared = refit;
    if (isUnknown) waiting = setTimeout(() => compare(refit), TYPING);
  }
  element("refit").hidden = !refit?.changed;
  say(element("checking"), isUnknown ? "refit.checking" : "");
  if (!refit?.changed) return;
  const edited = editedKeys(refit);
  const swapped = refit.changed.filter((number) => swapsOf(spec).includes(number));
  say(element("refit-text"), swapped.length ? "refit.swapped" : "refit.changed", {
    what: listed(edited.map((key) => t(key)).filter(Boolean)),
    count: refit.changed.length,
    numbers: listed(runsOf(refit.changed)),
    swapped: listed(runsOf(swapped)),
  });
}

/** @param {import("./edits.js").Refit} refit */
async function compare(refit) {
  if (!editedKeys(refit).length) return amend({ refit: undefined });
  const own = engine = new BookEngine();
  const { spec } = state;
  try {
    /** @type {string[]} */
    const now = await own.ask("recipes", spec);
    const before = await own.ask("recipes", { ...spec, ...refit.before }).catch((error) => {
      if (error instanceof Refusal) return []; // There were no mazes to lose.
      throw error;
    });
    const changed = now.flatMap((recipe, at) => recipe === (before[at] ?? recipe) ? [] : [at + 1]);
    if (state.refit === refit) amend({ refit: changed.length ? { ...refit, changed } : undefined });
  } catch (error) {
    if (state.refit !== refit || engine !== own) return;
    compared = undefined; // The next edit tries again.
    say(element("checking"), error instanceof Refusal ? "" : "refit.unknown");
  } finally {
    own.stop();
  }
}

/** @param {import("./edits.js").Refit} refit */
function editedKeys({ before }) {
  return Object.keys(before).filter((key) => before[key] !== (state.spec[key] ?? null));
}

/**
 * Rising numbers, with each run of three or more as a range.
 * @param {number[]} numbers
 */
function runsOf(numbers) {
  /** @type {number[][]} */
  const runs = [];
  for (const number of numbers) {
    if (runs.at(-1)?.at(-1) === number - 1) runs.at(-1)?.push(number);
    else runs.push([number]);
  }
  return runs.flatMap((run) => run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.map(String));
}

/** @param {string[]} items */
function listed(items) {
  return items.join(t("comma"));
}
