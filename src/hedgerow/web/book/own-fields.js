// The fields for her own font and pictures. Each names its files, or asks for those that are lacking.

import { Unusable } from "../paper/images.js";
import { complain, element, input, onClick, readText, setFile } from "../shared/dom.js";
import { isolated, listed, say } from "../shared/language.js";
import { newEngine } from "./book-engine.js";
import { chaptersOf, emptied, merged, withEach } from "./chapters.js";
import { withValue } from "./edits.js";
import { keep, kept } from "./kept.js";
import { baseName, filesOf, foldersOf, nameFor, SINGLE } from "./own-files.js";
import { tell } from "./refusals.js";
import { change, follow, state } from "./state.js";
import { TAKERS } from "./taking.js";

/** @typedef {import("./edits.js").State} State */

const MOST_PICTURES = Number(document.body.dataset.most_pictures);
const FOLDER = "pictures"; // Where the command looks for the pictures that were chosen here.

/** @type {Set<string>} The keys whose fields tell of a file that could not be used. */
const refused = new Set();

export function startOwnFields() {
  for (const key of Object.keys(TAKERS)) {
    input(key).addEventListener("change", () => choose(key).catch(tell).finally(showFiles));
    onClick(`no-${key}`, () => {
      change(key === "pictures" ? withOutlines(state, []) : withFile(state, key), key);
      input(key).focus();
    });
  }
  input("questions").addEventListener(
    "change",
    () => takeQuestions().catch(tell).finally(showFiles),
  );
  follow((_, way) => {
    if (way !== "amend") refused.clear();
    showFiles();
  });
  showFiles();
}

/**
 * A file that cannot be used, or a dialog that is cancelled, leaves the book as it is.
 * @param {string} key
 */
async function choose(key) {
  const chosen = [...input(key).files ?? []];
  /** @type {import("../shared/engine.js").Engine | undefined} */
  let engine;
  /** @type {Map<string, string>} */
  const ids = new Map();
  refused.delete(key);
  try {
    if (chosen.length > MOST_PICTURES) throw new Unusable("many");
    for (const file of chosen) {
      say(element("reading"), "reading", { name: isolated(file.name) });
      const found = await TAKERS[key](file, () => engine ??= newEngine());
      const needed = [...Object.values(state.files ?? {}), ...ids.values()];
      ids.set(unused(file.name.normalize(), ids), await keep(file, found, needed));
    }
    const [first] = ids;
    const { lacking } = await filesOf(state);
    if (!first) return;
    if (key !== "pictures") change(withFile(state, key, ...first), key);
    else change((lacking.pictures ? withLacking : withOutlines)(state, [...ids]), key);
  } catch (error) {
    if (!(error instanceof Unusable)) throw error;
    refused.add(key);
    complain(key, `picture.${error.message}`, { name: isolated(chosen[ids.size].name) });
  } finally {
    engine?.stop();
    say(element("reading"), "");
  }
}

/** The rows of the file take the place of its name, and the mazes stay. */
async function takeQuestions() {
  const [file] = input("questions").files ?? [];
  if (!file) return;
  const [questions, engine] = [(await readText(file).catch(() => "")).normalize(), newEngine()];
  /** @type {{rows?: string[][]}} */
  const { rows } = await engine.call("bridge.tasks", "options_of", { kind: "questions", questions })
    .finally(() => engine.stop());
  const { questions: lacking = [] } = (await filesOf(state)).lacking;
  input("questions").value = "";
  if (!rows) {
    refused.add("questions");
    return complain("questions", "questions.bad");
  }
  const name = lacking.includes(file.name) ? file.name : lacking[0];
  /** @param {State["spec"]} one */
  const filled = (one) =>
    typeof one.questions === "string" && baseName(one.questions) === name
      ? { ...one, questions: [["question", "answer"], ...rows] }
      : one;
  change({ ...state, spec: withEach(filled(state.spec), filled) }, "questions");
}

/**
 * A phone may call all its photos by one name.
 * @param {string} name
 * @param {Map<string, string>} taken
 */
function unused(name, taken) {
  return taken.has(name) ? name.replace(/(\.\w+)?$/, `-${taken.size + 1}$1`) : name;
}

/**
 * The file that a spec asks for keeps the path that it has there.
 * @param {State} state
 * @param {string} key
 * @param {string} [name] none removes the file
 * @param {string} [id]
 * @returns {State}
 */
function withFile(state, key, name = "", id = "") {
  const path = name && baseName(state.spec[key]) === name ? state.spec[key] : name;
  const others = state.other?.[key] === state.spec[key]
    ? {}
    : { [nameFor(key, state.spec[key])]: "" };
  const files = merged(state.files, { ...others, [nameFor(key, name)]: id });
  return {
    ...withValue(state, key, path, name || key !== "cover_picture" ? {} : { no_plaque: null }),
    files,
  };
}

/**
 * These take the place of all the book's outlines, so its mazes are planned anew.
 * @param {State} state
 * @param {[string, string][]} chosen the name and the id of each
 * @returns {State}
 */
function withOutlines(state, chosen) {
  const { spec, other } = state;
  // The pack and the book each have a folder, if they both have pictures.
  const folder = other?.pictures === FOLDER ? `${FOLDER}-2` : FOLDER;
  const isOthers = (/** @type {string} */ name) =>
    name.startsWith(nameFor("pictures", `${other?.pictures}/`));
  const files = Object.entries(state.files ?? {})
    .filter(([name]) => !name.startsWith("pictures:") || isOthers(name))
    .concat(chosen.map(([name, id]) => [nameFor("pictures", `${folder}/${name}`), id]));
  const plain = withEach(
    spec,
    (one) => one.pictures ? merged(emptied(one), { pictures: null }) : one,
  );
  const isOfChapters = !chosen.length && !spec.pictures &&
    chaptersOf(spec).some((one) => one.pictures);
  const next = isOfChapters
    ? { ...state, spec: plain }
    : withValue({ ...state, spec: plain }, "pictures", chosen.length ? folder : "");
  return { ...next, files: Object.fromEntries(files) };
}

/**
 * Each goes to the folders whose mazes name it, or else to the first folder that has nothing.
 * @param {State} state
 * @param {[string, string][]} chosen
 * @returns {State}
 */
function withLacking(state, chosen) {
  const folders = [...foldersOf(state)];
  const files = chosen.flatMap(([name, id]) => {
    const asking = folders.filter(([, names]) => names.includes(name));
    const homes = asking.length
      ? asking
      : [folders.find(([, names]) => !names.length) ?? folders[0]];
    return homes.map(([folder]) => [nameFor("pictures", `${folder}/${name}`), id]);
  });
  return { ...state, files: { ...state.files, ...Object.fromEntries(files) } };
}

async function showFiles() {
  const shown = state;
  const { given, lacking, front } = await filesOf(shown);
  /** @type {Record<string, (string | undefined)[]>} */
  const ids = {
    ...Object.fromEntries(SINGLE.map((key) => [key, [given.cutouts[key]]])),
    font: [given.font],
    cover_picture: [front?.id],
    pictures: Object.values(given.pictures).flat().map(([, id]) => id),
  };
  for (const key of Object.keys(TAKERS)) {
    const files = await Promise.all(ids[key].map(kept));
    if (shown !== state) return;
    setFile(key, ...files.flatMap((one) => one?.file ?? []));
    element(`no-${key}`).hidden = !(shown.spec[key] || lacking[key] || files.some(Boolean));
    if (refused.has(key)) continue;
    complain(key, lacking[key] ? "lacking" : "", { names: listed(lacking[key] ?? []) });
  }
  element("asked").hidden = !lacking.questions;
  if (!refused.has("questions")) {
    complain("questions", lacking.questions ? "lacking" : "", {
      names: listed(lacking.questions ?? []),
    });
  }
  element("plaque").hidden = !shown.spec.cover_picture;
}
