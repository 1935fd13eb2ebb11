// The page's one state, and the edits that lead from a state to the next. None changes its argument.

import { element, randomBetween } from "../shared/dom.js";
import { language, usesLetter } from "../shared/language.js";
import {
  chaptersOf,
  emptied,
  mazesOf,
  merged,
  unlisted,
  withChapters,
  withEach,
  without,
} from "./chapters.js";
import { withFirstChoices } from "./fitting.js";
import { namedBy } from "./own-files.js";

/**
 * @typedef {import("./chapters.js").Spec} Spec
 * @typedef {object} State
 * @property {Spec} spec the book or the pack on screen, as it was typed, so perhaps with a mistake.
 *   Its mazes are listed as soon as they are planned
 * @property {Spec} [other] the pack while the book is on screen, and the reverse
 * @property {Spec} [aside] the stock of the other ink, and the ages from before a choice that set them
 * @property {import("./own-files.js").Files} [files]
 * @property {{field: string, specs: Spec[]}} [counted] the lists that a field for a count has had
 *   since they were last edited in any other way
 * @property {boolean} [isRaw] whether the spec may be typed into an address, and so spell its values
 *   in any way that the engine reads. The form knows only one
 * @property {boolean} [isUnfit] whether she is being told of mazes that no longer fit
 * @property {string} [edited] the key of the text that names the last edit. A field has it as its id
 * @property {number} [number] of the maze or the chapter that it was about
 */

/** A book of this theme has no pictures of its own. */
const USUAL_THEME = String(element("theme").dataset.usual);
export const VERSION = Number(document.body.dataset.version);
export const ONLY_ON_COVER = "layout palette cover_scene blurb cover_picture no_plaque".split(" ");
/** No maze depends on these. */
export const WORDS = [...ONLY_ON_COVER, "title", "subtitle", "author", "isbn", "font"];
const ONLY_IN_BOOKS = String(document.body.dataset.only_in_books).split(" ");
const ONLY_IN_PACKS = String(document.body.dataset.only_in_packs).split(" ");
const COLOUR_STOCKS = ["colour", "premium"];
/** These decide how much room a maze has. */
const OF_ROOM = ["printer", "trim", "pack", "bleed", "blank_backs", "name_line"];
/** These ask for other mazes. */
const OF_MAZES = ["theme", "ages", "sheet", "groups", "scene", "per_page", "task", "pictures"];
const USUAL_AGES = "4-8";
const USUAL_BOOK = { count: 50, trim: "8.5x11", printer: "kdp" };
/** @type {Record<string, Record<string, string>>} */
const TEXTS = JSON.parse(element("words").textContent ?? "{}");

export function newSheet() {
  return randomBetween(100_000, 999_999);
}

/**
 * A spec with no number is new work, whichever version it is of.
 * @param {Spec} spec
 * @returns {Spec}
 */
export function numbered(spec) {
  const version = Math.max(Number(spec.version ?? 0), VERSION);
  return spec.sheet ? spec : { ...spec, sheet: newSheet(), version };
}

/** The page's language as a book's. English is left to the engine, which spells it by the size. */
export const bookLanguage = () => language === "en" ? "" : language;

/** @param {unknown} locale a book's language, such as en-US */
export const tagOf = (locale) => String(locale || "en").split("-")[0];

/** @returns {State} a new book, in the page's language */
export function fresh() {
  const usual = { theme: "animals", ages: USUAL_AGES, ...USUAL_BOOK };
  const spec = numbered(merged(usual, { language: bookLanguage() }));
  return { spec: { ...spec, title: ourTitle(spec) } };
}

/**
 * @param {State} state
 * @param {string} key
 * @param {unknown} value an empty one removes the key
 * @param {Spec} [more] values that come with it
 * @returns {State}
 */
export function withValue(state, key, value, more) {
  const [values, aside] = following(state, key, value);
  let { spec, counted } = state;
  if (key === "count") [spec, counted] = recounted(state, key, Number(value));
  else if (!WORDS.includes(key)) counted = undefined;
  if (OF_ROOM.includes(key)) spec = withFirstChoices(spec);
  if (OF_MAZES.includes(key)) {
    spec = { ...without(unlisted(spec, more?.ages ? "" : key), ["for_age"]), version: VERSION };
  }
  if (key === "language" && tagOf(value) !== tagOf(spec.language)) {
    // The letters in its cells are those of the book's language.
    const { task } = spec;
    spec = withEach(spec, (one) => (one.task ?? task) === "alphabet" ? emptied(one) : one);
  }
  const next = merged(spec, { ...values, ...more, [key]: value });
  if (spec.title === ourTitle(spec) && key !== "title") next.title = ourTitle(next);
  return { ...state, spec: next, aside: merged(state.aside, aside), counted };
}

/**
 * @param {State} state
 * @param {string} task of a workbook, or "" for a book with none
 * @param {string} [ages] that it suits
 */
export function withLesson(state, task, ages) {
  const { spec, aside } = state;
  const earlier = spec.task || spec.questions ? aside?.untaught ?? spec.ages : spec.ages;
  const theme = task && spec.theme === "plain" ? "animals" : spec.theme;
  const next = withValue(state, "task", task, { questions: null, theme, ages: ages ?? earlier });
  return { ...next, aside: merged(next.aside, { untaught: task && earlier }) };
}

/**
 * For a book whose list has been edited.
 * @param {State} state
 * @param {Spec} spec
 * @param {number} [number] of the maze or the chapter
 * @returns {State}
 */
export function withSpec(state, spec, number) {
  return { ...state, spec, number, counted: undefined };
}

/**
 * @param {State} state
 * @param {number} at
 * @param {string} key
 * @param {unknown} value
 * @returns {State}
 */
export function withChapterValue(state, at, key, value) {
  const others = mazesOf(state.spec).length - (state.spec.chapter?.[at].mazes?.length ?? 0);
  const [spec, counted] = key === "count"
    ? recounted(state, `${key} ${at}`, others + Number(value))
    : [state.spec];
  const chapters = chaptersOf(spec).map((chapter, place) => {
    if (place !== at) return chapter;
    const kept = OF_MAZES.includes(key) ? emptied(chapter) : chapter;
    const rivals = { title: { stage: null }, task: { questions: null } }[key];
    return merged(kept, { ...rivals, [key]: value });
  });
  const next = key === "title" ? { ...spec, chapter: chapters } : withChapters(spec, chapters);
  return { ...withSpec(state, next, at + 1), counted };
}

/**
 * From the book to the pack, or back. The first time, it starts as a copy of the other.
 * @param {State} state
 * @returns {State}
 */
export function withOtherKind(state) {
  const { spec } = state;
  const unshared = [...ONLY_IN_BOOKS, ...ONLY_IN_PACKS, "pack", "per_page", "pages", "for_age"];
  const shared = without(spec, [...unshared, "swaps", "chapter", "mazes", "fitted"]);
  const own = spec.pack ? USUAL_BOOK : { pack: usesLetter() ? "letter" : "a4", count: 10 };
  const next = state.other ?? { ...shared, ...own, version: VERSION };
  return { ...withSpec(state, next), other: spec };
}

/**
 * A file's book takes the place of the book, and its pack that of the pack. The files that she has
 * chosen serve where it names them.
 * @param {State} state
 * @param {Spec} spec
 * @returns {State}
 */
export function withOpened(state, spec) {
  const [book, pack] = state.spec.pack ? [state.other, state.spec] : [state.spec, state.other];
  const other = spec.pack ? book : pack;
  return { spec, other, files: namedBy([spec, other ?? {}], state.files) };
}

/** @param {Spec} spec */
export function isInColour(spec) {
  return Boolean(spec.colour) || COLOUR_STOCKS.includes(String(spec.stock));
}

/**
 * What a workbook teaches, or "".
 * @param {Spec} spec
 */
export function subjectOf(spec) {
  return spec.questions ? "questions" : String(spec.task ?? "").split(":")[0];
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
  if (key === "layout") return [{ cover_scene: null }];
  if (key === "cover_scene") return [{ layout: null }];
  if (key === "colour" && !spec.pack) return [{ stock: aside?.stock }, { stock: spec.stock }];
  if (key === "stock") {
    const colour = value ? COLOUR_STOCKS.includes(String(value)) : isInColour(spec);
    return [{ colour }, colour === isInColour(spec) ? {} : { stock: spec.stock }];
  }
  if (key !== "theme") return [{}];
  if (value === "plain") return [{ ages: "adult", cover_scene: null }, { ages: spec.ages }];
  const wasAdult = spec.theme === "plain" && spec.ages === "adult";
  return [{ ages: wasAdult ? aside?.ages ?? USUAL_AGES : spec.ages, cover_scene: null }];
}

/**
 * On its way from 50 to 55 a field holds 5, which thins the list. So each count starts from the
 * shortest of the field's lists that is long enough, or else from the longest.
 * @param {State} state
 * @param {string} field
 * @param {number} total of mazes
 * @returns {[Spec, State["counted"]]}
 */
function recounted({ spec, counted }, field, total) {
  const size = (/** @type {Spec} */ one) => mazesOf(one).length;
  const earlier = counted?.field === field ? counted.specs : [];
  const { mazes, chapter } = spec;
  const isNew = size(spec) && !earlier.some((one) => size(one) === size(spec));
  const specs = [...earlier, ...isNew ? [{ mazes, chapter }] : []].sort((a, b) =>
    size(a) - size(b)
  );
  const lists = specs.find((one) => size(one) >= (total || Infinity)) ?? specs.at(-1);
  const next = lists ? merged(without(spec, ["mazes", "chapter"]), lists) : spec;
  return [next, { field, specs }];
}

/**
 * The title that a book has until she types one. It is in the book's language, not the page's.
 * @param {Spec} spec
 */
function ourTitle(spec) {
  const texts = TEXTS[tagOf(spec.language)] ?? {};
  return texts[`title.${subjectOf(spec)}`] ?? texts[`title.${spec.theme ?? USUAL_THEME}`] ?? "";
}
