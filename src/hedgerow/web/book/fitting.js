// Keeps her list of mazes through the engine's planning. A maze that no longer fits its page makes
// way for another, which remembers it, so that it comes back when it fits again.

import { chaptersOf, mazesOf, merged, withEach, withEachMaze, without } from "./chapters.js";

/**
 * @typedef {import("./chapters.js").Maze} Maze
 * @typedef {import("./chapters.js").Spec} Spec
 */

/**
 * The spec as the engine takes it.
 * @param {Spec} spec
 */
export function forEngine(spec) {
  const plain = (/** @type {Spec} */ one) => one?.spent ? without(one, ["spent"]) : one;
  return withEach(plain(withEachMaze(spec, bare)), plain);
}

/**
 * For pages of another size: each place tries the mazes that it has had, in their order.
 * @param {Spec} spec
 */
export function withFirstChoices(spec) {
  return withEachMaze(spec, (maze) => {
    const [first, ...next] = [...maze.was ?? [], bare(maze), ...maze.next ?? []];
    return maze.was ? { ...first, next } : maze;
  });
}

/**
 * Her spec, with the mazes that the engine has listed for it.
 * @param {Spec} spec
 * @param {Spec} saved the engine's
 * @param {number[]} replaced the numbers of the mazes that did not fit
 * @returns {Spec}
 */
export function withPlanned(spec, saved, replaced) {
  const hers = mazesOf(spec);
  const known = new Map(hers.map((maze) => [textOf(maze), maze]));
  const isInPlace = hers.length === mazesOf(saved).length;
  let number = 0;
  const planned = withEachMaze(saved, (maze) => {
    if (!replaced.includes(++number)) return settled(known.get(textOf(maze)) ?? maze);
    if (!isInPlace) return { ...maze, was: [] };
    const { was = [], next: [following, ...next] = [], ...unfit } = hers[number - 1];
    return { ...following ? { ...following, next } : maze, was: [...was, unfit] };
  });
  const hasNew = mazesOf(saved).some((maze) => !known.has(textOf(maze)));
  const top = spent(without(hasNew ? madeFor(spec, saved) : spec, ["swaps"]));
  if (!spec.chapter && saved.chapter) {
    return { ...without(top, ["mazes"]), chapter: planned.chapter };
  }
  return withEach(top, (chapter, at) => {
    const { mazes = [] } = chaptersOf(planned)[at];
    const old = chapter.mazes ?? [];
    const isSame = mazes.length === old.length && mazes.every((one, place) => one === old[place]);
    return { ...spent(chapter), mazes: isSame ? old : mazes };
  });
}

/**
 * A file's mazes are not checked on a page as roomy as its `fitted`. One that joins them may have
 * been made for a roomier page still. A list that was made here has no such key, and is checked.
 * @param {Spec} spec
 * @param {Spec} saved the engine's, for the present page
 */
export function madeFor(spec, { fitted: now }) {
  if (!Array.isArray(spec.fitted) || !Array.isArray(now)) return spec;
  // A width and a height, and how many mazes and how many answers share them.
  const fitted = spec.fitted.map((one, at) => (at < 2 ? Math.max : Math.min)(one, now[at]));
  return { ...spec, fitted };
}

/** @param {Maze} maze */
const textOf = (maze) => JSON.stringify(Object.entries(bare(maze)).sort());

/** @param {Maze} maze */
function bare(maze) {
  return maze?.was || maze?.next ? /** @type {Maze} */ (without(maze, ["was", "next"])) : maze;
}

/** @param {Maze} maze one that fits */
function settled(maze) {
  return maze.next ? /** @type {Maze} */ (without(maze, ["next"])) : maze;
}

/**
 * Without what its list has taken in. Her lines are kept aside, for a new plan.
 * @param {Spec} chapter
 */
function spent(chapter) {
  return merged(chapter, { count: null, lines: null, spent: chapter.lines ?? chapter.spent });
}
