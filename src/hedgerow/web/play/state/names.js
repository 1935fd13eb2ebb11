// The parts of a size such as 8x8whex, and of a deal's name, as the engine writes them.

/**
 * @typedef {{width: string, height: string, wrap: boolean, grid: string}} Size
 * @typedef {Size & {grade: string, shape: string}} Choice All that decides a deal but its number.
 */

/**
 * @param {string} text a size, a game ID or a deal's name
 * @returns {Size}
 */
export function sizeOf(text) {
  const [, width = "", height = "", wrap, hex] = text.match(/^(\d+)x(\d+)(w?)(hex)?/) ?? [];
  return { width, height, wrap: Boolean(wrap), grid: hex ?? "square" };
}

/**
 * @param {string} name such as 7x7/12 or 13x13hex/12/hard/owl
 * @returns {Choice}
 */
export function choiceOf(name) {
  const [, grade = "any", shape = ""] = name.match(/\/\d+(?:\/(easy|medium|hard))?(?:\/(.+))?$/) ??
    [];
  return { ...sizeOf(name), grade, shape };
}

/**
 * The shape of a puzzle's board, or "".
 * @param {{name: string | null}} puzzle
 */
export const shapeOf = ({ name }) => choiceOf(name ?? "").shape;
