// The files that a spec names, and which of them this browser has.

import { fetchFile } from "../shared/fetching.js";
import { chaptersOf } from "./chapters.js";
import { kept } from "./kept.js";

/**
 * @typedef {import("./edits.js").State} State
 * @typedef {Record<string, string>} Files the id of each, by `nameFor`
 * @typedef {object} Given the files that are at hand, as the engine takes them
 * @property {string} font its id, or ""
 * @property {Record<string, string[][]>} pictures by folder, the name and the id of each, in turn
 * @property {Record<string, string>} cutouts the ids of the hero and the goal
 * @property {Record<string, string>} art the names of those that are pictures of our own art
 * @typedef {Record<string, string[]>} Lacking by key, the names of the files that are not at hand
 */

/** Each of these keys names one file. */
export const SINGLE = ["font", "cover_picture", "hero", "goal"];

/**
 * @param {string} key of the spec
 * @param {unknown} path its value. That of an outline goes on with a slash and the file's name
 */
export const nameFor = (key, path) => `${key}:${key === "pictures" ? path : baseName(path)}`;

/** @param {State} state */
export async function filesOf(state) {
  const { spec, files = {} } = state;
  /** @type {Given} */
  const given = { font: "", pictures: {}, cutouts: {}, art: {} };
  /** @type {Lacking} */
  const lacking = {};
  /** @type {{id: string, pixels: number[]} | undefined} */
  let front;
  for (const key of SINGLE.filter((key) => spec[key])) {
    const isRole = key === "hero" || key === "goal";
    const id = files[nameFor(key, spec[key])];
    const isKept = await kept(id);
    const art = isRole && !isKept && await artCalled(String(spec[key]));
    if (art) given.art[key] = art;
    else if (!isKept) lacking[key] = [baseName(spec[key])];
    else if (isRole) given.cutouts[key] = id;
    else if (key === "font") given.font = id;
    else front = { id, pixels: isKept.pixels ?? [] };
  }
  for (const [folder, names] of foldersOf(state)) {
    given.pictures[folder] = [];
    for (const name of names) {
      const id = files[nameFor("pictures", `${folder}/${name}`)];
      if (await kept(id)) given.pictures[folder].push([name, id]);
      else (lacking.pictures ??= []).push(name);
    }
    if (!names.length) (lacking.pictures ??= []).push(`${baseName(folder)}/`);
  }
  const tables = [spec, ...chaptersOf(spec)].map((one) => one.questions).filter((one) =>
    typeof one === "string"
  );
  if (tables.length) lacking.questions = [...new Set(tables.map(baseName))];
  return { given, lacking, front };
}

/**
 * Each folder of outlines, with the names of those that she gave or that a maze has, 2 before 10.
 * @param {State} state
 */
export function foldersOf({ spec, files = {} }) {
  /** @type {Map<string, string[]>} */
  const folders = new Map();
  for (const chapter of chaptersOf(spec)) {
    const folder = String(chapter.pictures ?? spec.pictures ?? "");
    if (!folder) continue;
    const given = Object.keys(files).filter((key) =>
      key === nameFor("pictures", `${folder}/${baseName(key)}`)
    );
    const listed = (chapter.mazes ?? []).flatMap(({ picture }) => picture ?? []);
    const names = new Set([...folders.get(folder) ?? [], ...given.map(baseName), ...listed]);
    folders.set(folder, [...names].sort(new Intl.Collator("en", { numeric: true }).compare));
  }
  return folders;
}

/**
 * Those of the files that one of these specs has by name.
 * @param {import("./chapters.js").Spec[]} specs
 * @param {Files} [files]
 */
export function namedBy(specs, files = {}) {
  const names = specs.flatMap((spec) => [
    ...SINGLE.map((key) => nameFor(key, spec[key])),
    ...[...foldersOf({ spec })].flatMap(([folder, own]) =>
      own.map((name) => nameFor("pictures", `${folder}/${name}`))
    ),
  ]);
  return Object.fromEntries(Object.entries(files).filter(([name]) => names.includes(name)));
}

/** @param {unknown} path as any system writes it */
export function baseName(path) {
  return String(path).split(/[/\\]/).filter(Boolean).at(-1) ?? "";
}

/** @type {Promise<{name: string, words: string[]}[]> | undefined} */
let art;

/**
 * A hero or a goal may be a word for one of the pictures that the mazes page offers.
 * @param {string} text
 */
async function artCalled(text) {
  if (/[./\\]/.test(text)) return undefined;
  art ??= fetchFile("mazes/pictures/en.json")
    .then(async (response) =>
      (await response.json()).flatMap((/** @type {{shapes: []}} */ group) => group.shapes)
    )
    .catch((error) => {
      art = undefined;
      throw error;
    });
  const [all, word] = [await art, text.toLowerCase().replaceAll(" ", "-")];
  const meant = all.find(({ name }) => name === word) ??
    all.find(({ words }) => words.some((one) => one.replaceAll(" ", "-") === word));
  return meant?.name;
}
