// A spec's chapters and their lists of mazes. No function changes its argument.

/**
 * @typedef {object} Maze as a spec lists it, with what only the page knows
 * @property {string} recipe
 * @property {string} [pair]
 * @property {string} [picture]
 * @property {string} [line]
 * @property {Maze[]} [was] those that stood here until they no longer fitted, the first one first
 * @property {Maze[]} [next] those to try in turn, if it does not fit
 * @typedef {Record<string, unknown> & {mazes?: Maze[]}} Chapter
 * @typedef {Chapter & {chapter?: Chapter[]}} Spec as a TOML file has it
 */

/**
 * A spec with no chapters is its own.
 * @param {Spec} spec
 * @returns {Chapter[]}
 */
export const chaptersOf = (spec) => Array.isArray(spec.chapter) ? spec.chapter : [spec];

/** @param {Spec} spec */
export const mazesOf = (spec) => chaptersOf(spec).flatMap(({ mazes }) => mazes ?? []);

/**
 * How many mazes a chapter is to have, if that is known.
 * @param {Chapter} chapter
 */
export const countOf = (chapter) => chapter.count ?? chapter.mazes?.length;

/**
 * The same for a book.
 * @param {Spec} spec
 */
export function totalOf(spec) {
  const total = chaptersOf(spec).reduce((sum, one) => sum + Number(countOf(one)), 0);
  return spec.count ?? (total || undefined);
}

/**
 * Without the keys whose values are empty.
 * @template {Chapter} T
 * @param {T} [spec]
 * @param {Record<string, unknown>} [values]
 * @returns {T}
 */
export function merged(spec, values) {
  const entries = Object.entries({ ...spec, ...values });
  return /** @type {T} */ (Object.fromEntries(entries.filter(([, one]) => one || one === 0)));
}

/**
 * @param {Spec} spec
 * @param {string[]} keys
 * @returns {Spec}
 */
export function without(spec, keys) {
  return Object.fromEntries(Object.entries(spec).filter(([key]) => !keys.includes(key)));
}

/**
 * @param {Spec} spec
 * @param {(chapter: Chapter, at: number) => Chapter} edit
 * @returns {Spec}
 */
export function withEach(spec, edit) {
  return Array.isArray(spec.chapter) ? { ...spec, chapter: spec.chapter.map(edit) } : edit(spec, 0);
}

/**
 * A list in which nothing changes stays the same object, which the steps of undo then share.
 * @param {Spec} spec
 * @param {(maze: Maze) => Maze} edit
 */
export function withEachMaze(spec, edit) {
  return withEach(spec, (chapter) => {
    const mazes = Array.isArray(chapter.mazes) ? chapter.mazes.map(edit) : [];
    return mazes.every((one, at) => one === chapter.mazes?.[at]) ? chapter : { ...chapter, mazes };
  });
}

/**
 * The same chapter, to be planned anew.
 * @param {Chapter} chapter
 */
export function emptied(chapter) {
  return merged(withLines(chapter), { count: countOf(chapter), mazes: null });
}

/**
 * The same book, to be planned anew. Chapters that are only our own stages are left to the engine.
 * @param {Spec} spec
 * @param {string} [key] a chapter that has its own value for this keeps its mazes
 * @returns {Spec}
 */
export function unlisted(spec, key = "") {
  const bare = withLines(without(spec, ["swaps"]));
  /** @param {Chapter} one @param {number} at */
  const isOurs = (one, at) => one.stage === at + 1 && Object.keys(one).length === 2;
  if (spec.chapter && !(spec.chapter.length === 3 && spec.chapter.every(isOurs))) {
    const empty = (/** @type {Chapter} */ one) =>
      spec.count || spec.pages ? without(withLines(one), ["mazes"]) : emptied(one);
    return withEach(bare, (chapter) => chapter[key] ? chapter : empty(chapter));
  }
  return merged(bare, {
    count: !spec.pages && totalOf(spec),
    mazes: null,
    chapter: null,
    fitted: null,
  });
}

/**
 * With the lines that its list had taken in: see fitting.js.
 * @param {Spec} chapter
 */
const withLines = (chapter) =>
  merged(chapter, { lines: chapter.spent ?? chapter.lines, spent: null });

/**
 * The book of these chapters. If each has a length, they alone decide the book's.
 * @param {Spec} spec
 * @param {Chapter[]} chapters
 * @returns {Spec}
 */
export function withChapters(spec, chapters) {
  const lengths = chapters.every((one) => countOf(one) !== undefined) ? ["count", "pages"] : [];
  return { ...without(spec, [...lengths, "mazes"]), chapter: chapters };
}

/**
 * Takes one maze out of a planned book, or puts one in, or both. A chapter left empty goes.
 * @param {Spec} spec
 * @param {{out?: number, maze?: Maze, before?: number, after?: number}} edit by the present numbers
 */
export function rearranged(spec, { out, maze, before, after }) {
  let number = 0;
  const next = withEach(without(spec, ["count", "pages"]), (chapter) => ({
    ...chapter,
    mazes: (chapter.mazes ?? []).flatMap((one) => {
      if (++number === out) return [];
      return maze && number === before ? [maze, one] : maze && number === after ? [one, maze] : one;
    }),
  }));
  return merged(next, { chapter: next.chapter?.filter(({ mazes }) => mazes?.length) });
}
