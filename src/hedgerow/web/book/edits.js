// The page's one state, and the edits that lead from a state to the next. None changes its argument.

import { element, randomBetween } from "../shared/dom.js";
import { language, usesLetter } from "../shared/language.js";

/**
 * @typedef {import("./book-engine.js").Spec} Spec
 * @typedef {object} State
 * @property {Spec} spec the book or the pack on screen, as it was typed, so perhaps with a mistake
 * @property {Spec} [other] the pack while the book is on screen, and the reverse
 * @property {Spec} [aside] the stock of the other ink, and the ages from before the adults' theme
 * @property {string} [picture] the id of the front's picture
 * @property {Refit} [refit]
 * @property {string} [edited] the key of the text that names the last edit. A field has it as its id
 * @typedef {object} Refit edits after which the mazes had to be fitted anew
 * @property {Spec} before the values that those edits replaced. Null is none
 * @property {number[]} [changed] the numbers of the mazes that differ, once that is known
 */

/** A book of this theme has no pictures of its own, and its mazes are searched for. */
export const USUAL_THEME = String(element("theme").dataset.usual);
const ONLY_IN_BOOKS = String(document.body.dataset.only_in_books).split(" ");
const ONLY_IN_PACKS = String(document.body.dataset.only_in_packs).split(" ");
const COLOUR_STOCKS = ["colour", "premium"];
/** These decide how much room a maze has, so they may change it, though nobody asked for that. */
const OF_ROOM = ["printer", "trim", "pack", "bleed", "blank_backs"];
/** These ask for other mazes. */
const OF_MAZES = ["theme", "ages", "sheet", "groups", "name_line", "scene", "per_page", "task"];
const USUAL_AGES = "4-8";
const USUAL_BOOK = { count: 50, trim: "8.5x11", printer: "kdp" };
/** @type {Record<string, Record<string, string>>} */
const TEXTS = JSON.parse(element("words").textContent ?? "{}");

export function newSheet() {
  return randomBetween(100_000, 999_999);
}

/**
 * A spec with no number is new work, so a pack of it gets the sizes that suit its age.
 * @param {Spec} spec
 * @returns {Spec}
 */
export function numbered(spec) {
  return spec.sheet ? spec : { ...spec.pack ? { for_age: true } : {}, sheet: newSheet(), ...spec };
}

/** @returns {State} a new book, in the page's language */
export function fresh() {
  const spec = { theme: "animals", ages: USUAL_AGES, ...USUAL_BOOK, language, sheet: newSheet() };
  return { spec: { ...spec, title: ourTitle(spec) } };
}

/**
 * @param {State} state
 * @param {string} key
 * @param {unknown} value an empty one removes the key
 * @returns {State}
 */
export function withValue(state, key, value) {
  const { spec } = state;
  const [values, aside] = following(state, key, value);
  const next = merged(spec, { ...values, [key]: value });
  if (spec.title === ourTitle(spec) && key !== "title") next.title = ourTitle(next);
  return { ...state, spec: next, aside: merged(state.aside, aside), refit: refit(state, key) };
}

/**
 * @param {State} state
 * @param {string} [task]
 * @param {string[][]} [questions] which are a task of their own
 */
export function withTask(state, task, questions) {
  return withValue({ ...state, spec: merged(state.spec, { questions }) }, "task", task);
}

/**
 * @param {State} state
 * @param {number} number of a maze
 */
export function withSwap(state, number) {
  return withValue(state, "swaps", [...swapsOf(state.spec), number]);
}

/**
 * From the book to the pack, or back. The first time, it starts as a copy of the other.
 * @param {State} state
 * @returns {State}
 */
export function withOtherKind(state) {
  const { spec } = state;
  const unshared = [...ONLY_IN_BOOKS, ...ONLY_IN_PACKS, "pack", "pages", "swaps", "chapter"];
  const shared = without(spec, [...unshared, "per_page"]);
  const pack = { pack: usesLetter() ? "letter" : "a4", count: 10, for_age: true };
  const own = spec.pack ? USUAL_BOOK : pack;
  return { ...state, spec: state.other ?? { ...shared, ...own }, other: spec, refit: undefined };
}

/**
 * A file's book takes the place of the book, and its pack that of the pack.
 * @param {State} state
 * @param {Spec} spec
 * @returns {State}
 */
export function withOpened(state, spec) {
  const [book, pack] = state.spec.pack ? [state.other, state.spec] : [state.spec, state.other];
  const keepsPicture = spec.pack || spec.cover_picture === book?.cover_picture;
  return {
    spec: numbered(spec),
    other: spec.pack ? book : pack,
    picture: keepsPicture ? state.picture : undefined,
  };
}

/**
 * Takes back the edits that changed some mazes, and keeps all that was done since.
 * @param {State} state
 * @returns {State}
 */
export function withoutRefit(state) {
  return { ...state, spec: merged(state.spec, state.refit?.before), refit: undefined };
}

/** @param {Spec} spec */
export const themeOf = (spec) => spec.theme ?? USUAL_THEME;

/** @param {Spec} spec */
export function isInColour(spec) {
  return Boolean(spec.colour) || COLOUR_STOCKS.includes(String(spec.stock));
}

/**
 * @param {Spec} spec
 * @returns {number[]}
 */
export function swapsOf(spec) {
  return String(spec.swaps ?? "").split(",").filter(Boolean).map(Number);
}

/**
 * @param {Spec} spec
 * @param {string[]} keys
 */
export function without(spec, keys) {
  return Object.fromEntries(Object.entries(spec).filter(([key]) => !keys.includes(key)));
}

/**
 * Equal specs give equal texts, in whatever order their keys were set.
 * @param {Spec} spec
 */
export function textOf(spec) {
  return JSON.stringify(Object.entries(merged(spec)).sort(([a], [b]) => a < b ? -1 : 1));
}

/**
 * The other values that an edit brings with it, and those that it sets aside.
 * @param {State} state
 * @param {string} key
 * @param {unknown} value
 * @returns {[Spec, Spec?]}
 */
function following({ spec, aside }, key, value) {
  if (key === "count") return [{ pages: null }];
  if (key === "colour" && !spec.pack) return [{ stock: aside?.stock }, { stock: spec.stock }];
  if (key === "stock") {
    const colour = value ? COLOUR_STOCKS.includes(String(value)) : isInColour(spec);
    return [{ colour }, colour === isInColour(spec) ? {} : { stock: spec.stock }];
  }
  if (key === "theme" && value === "plain") return [{ ages: "adult" }, { ages: spec.ages }];
  if (key === "theme" && spec.theme === "plain" && spec.ages === "adult") {
    return [{ ages: aside?.ages ?? USUAL_AGES }];
  }
  return [{}];
}

/**
 * Edits are gathered until she has been told what they changed. A field that she sets again is still
 * held against its first value, so going back to that one changes no maze.
 * Another count changes nearly all mazes, which is worth telling only if she has chosen some.
 * @param {State} state before the edit
 * @param {string} key
 * @returns {Refit | undefined}
 */
function refit({ spec, refit: last }, key) {
  const earlier = last?.changed && !(key in last.before) ? undefined : last?.before;
  if (OF_ROOM.includes(key)) return { before: { [key]: spec[key] ?? null, ...earlier } };
  if (key !== "count") return OF_MAZES.includes(key) ? undefined : last;
  const before = { count: spec.count ?? null, pages: spec.pages ?? null, ...earlier };
  return earlier || swapsOf(spec).length ? { before } : undefined;
}

/**
 * Without the keys whose values are empty.
 * @param {Spec} [spec]
 * @param {Spec} [values]
 */
function merged(spec, values) {
  const entries = Object.entries({ ...spec, ...values });
  return Object.fromEntries(entries.filter(([, value]) => value || value === 0));
}

/**
 * The title that a book has until she types one. It is in the book's language, not the page's.
 * @param {Spec} spec
 */
function ourTitle(spec) {
  return TEXTS[String(spec.language ?? "en")]?.[`title.${themeOf(spec)}`] ?? "";
}
