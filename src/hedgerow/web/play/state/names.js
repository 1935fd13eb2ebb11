// The parts of a deal's name, as the engine writes it.

/**
 * @typedef {{width: string, height: string, wrap: boolean, grid: string, grade: string,
 *   shape: string}} Choice All that decides a deal but its number.
 */

const NAME = /^(\d+)x(\d+)(w?)(hex)?(?:\/\d+(?:\/(easy|medium|hard))?(?:\/(.+))?$)?/;

/**
 * @param {string | null} name such as 7x7/12 or 13x13hex/12/hard/owl, or any text that starts with
 *   a size, such as a game ID
 * @returns {Choice}
 */
export function choiceOf(name) {
  const [, width = "", height = "", wrap, grid = "square", grade = "any", shape = ""] =
    name?.match(NAME) ?? [];
  return { width, height, wrap: Boolean(wrap), grid, grade, shape };
}

/**
 * The shape of a puzzle's board, or "".
 * @param {{name: string | null}} puzzle
 */
export const shapeOf = ({ name }) => choiceOf(name).shape;
