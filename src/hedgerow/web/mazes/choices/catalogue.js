// The groups and the words of the shapes, or of the pictures for a hero and a goal, in the page's language.

import { fetchFile } from "../../shared/fetching.js";
import { language } from "../../shared/language.js";

/**
 * @typedef {{name: string, words: string[]}} Shape the first word is what it is called
 * @typedef {{name: string, title: string, shapes: Shape[]}} Group
 */

/**
 * @param {"shapes" | "pictures"} kind
 * @returns {Promise<Group[]>}
 */
export async function groups(kind = "shapes") {
  return (await fetchFile(`mazes/${kind}/${language}.json`)).json();
}

/** @param {string} name */
export async function titleOf(name) {
  const shape = (await groups()).flatMap(({ shapes }) => shapes).find((one) => one.name === name);
  return shape ? capitalised(shape.words[0]) : name;
}

/** @param {string} words */
export function capitalised([first, ...rest]) {
  return first.toUpperCase() + rest.join("");
}

/**
 * Whether each word of a search begins a word of the shape or of its group. Case, accents, the
 * forms of Arabic letters, its article and an English plural make no difference.
 * @param {string} search
 * @param {Shape} shape
 * @param {Group} group
 */
export function matches(search, shape, group) {
  const known = wordsIn([shape.name, ...shape.words, group.title].join(" "));
  return wordsIn(search).every((word) =>
    known.some((one) => one.startsWith(word) || [`${one}s`, `${one}es`].includes(word))
  );
}

/** @param {string} text */
function wordsIn(text) {
  const bare = text.toLowerCase().normalize("NFKD").replace(/[\p{M}\u0640]/gu, "");
  const words = bare.replaceAll("ة", "ه").replaceAll("ى", "ي").match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word) => word.replace(/^ال(?=..)/, ""));
}
