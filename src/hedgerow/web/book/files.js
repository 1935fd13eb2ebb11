// The files that she gives and gets: the command's TOML spec, and a picture for the front.

import { Unusable } from "../paper/images.js";
import { complain, download, element, input, onClick, readText, setFile } from "../shared/dom.js";
import { withOpened, withValue } from "./edits.js";
import { onDownload } from "./form.js";
import { pictureOf, take } from "./front-picture.js";
import { fileName } from "./making.js";
import { BookEngine, Refusal } from "./book-engine.js";
import { keyOf, tell } from "./refusals.js";
import { change, follow, state } from "./state.js";

/** @returns {Promise<typeof import("smol-toml")>} */
async function toml() {
  return (await import(new URL("../vendor/toml.mjs", import.meta.url).href)).default;
}

export function startFiles() {
  onDownload("get-spec", () => withEngine(save));
  input("saved").addEventListener("change", async () => {
    const file = input("saved").files?.[0];
    if (file) await withEngine((engine) => open(engine, file));
    input("saved").value = "";
  });
  input("picture").addEventListener("change", () => choosePicture().catch(tell));
  onClick("no-picture", () => setPicture(""));
  follow((_, way) => {
    if (way !== "amend") { for (const id of ["picture", "saved"]) complain(id, ""); }
    showPicture();
  });
  showPicture();
}

/** @param {(engine: BookEngine) => Promise<void>} use */
function withEngine(use) {
  const engine = new BookEngine();
  return use(engine).catch((error) => tell(error, true)).finally(() => engine.stop());
}

/** @param {BookEngine} engine */
async function save(engine) {
  const { spec, swaps, version } = await engine.ask("open_spec", state.spec);
  const keys = Object.entries({ ...spec, version, swaps: swaps.length ? swaps : undefined });
  const text = (await toml()).stringify(Object.fromEntries(keys.sort()));
  download(new Blob([text], { type: "application/toml" }), fileName(spec.title, ".toml"));
}

/**
 * A file that cannot be used leaves the book on screen as it is.
 * @param {BookEngine} engine
 * @param {File} file
 */
async function open(engine, file) {
  complain("saved", "");
  const { parse, TomlError } = await toml();
  const written = await readText(file).catch(() => undefined);
  if (written === undefined) return complain("saved", "file.unreadable");
  try {
    const text = await engine.ask("toml", written.normalize());
    const { spec } = await engine.ask("open_spec", parse(text), true);
    change(withOpened(state, spec), "file.open");
  } catch (error) {
    if (error instanceof TomlError) return complain("saved", "file.line", { line: error.line });
    if (!(error instanceof Refusal)) throw error;
    const key = keyOf(error.problem, error.nearest);
    const isWhole = ["refused.files", "refused.version"].includes(key);
    complain("saved", isWhole ? key : "refused.other", { cause: error.message });
  }
}

/** A file that cannot be used, or a dialog that is cancelled, leaves the picture as it is. */
async function choosePicture() {
  const file = input("picture").files?.[0];
  complain("picture", "");
  try {
    if (file) setPicture(file.name, await take(file));
  } catch (error) {
    if (!(error instanceof Unusable)) throw error;
    complain("picture", `picture.${error.message}`);
  }
  await showPicture();
}

/**
 * @param {string} name
 * @param {string} [id]
 */
function setPicture(name, id) {
  change({ ...withValue(state, "cover_picture", name), picture: id }, "picture");
}

/** The field names the picture that the cover has. */
async function showPicture() {
  const shown = state;
  element("no-picture").hidden = !shown.spec.cover_picture;
  const picture = await pictureOf(shown);
  if (shown === state) setFile("picture", picture?.file);
}
