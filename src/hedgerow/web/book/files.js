// Saves and opens the command's TOML spec.

import { importFile } from "../shared/fetching.js";
import { complain, download, input, readText } from "../shared/dom.js";
import { BookEngine, Refusal } from "./book-engine.js";
import { newSheet, withOpened } from "./edits.js";
import { onDownload } from "./form.js";
import { fileName } from "./making.js";
import { withBook } from "./planning.js";
import { keyOf, tell } from "./refusals.js";
import { change, follow, state } from "./state.js";

/** @returns {Promise<typeof import("smol-toml")>} */
async function toml() {
  return (await importFile("vendor/toml.mjs")).default;
}

export function startFiles() {
  onDownload("get-spec", () => withBook(save).catch((error) => tell(error, true)));
  input("saved").addEventListener("change", async () => {
    const [file, engine] = [input("saved").files?.[0], new BookEngine()];
    if (file) await open(engine, file).catch((error) => tell(error, true));
    engine.stop();
    input("saved").value = "";
  });
  follow((_, way) => way === "amend" || complain("saved", ""));
}

/** @param {import("./planning.js").Open} book */
async function save({ engine, spec }) {
  const { saved } = await engine.ask("listed");
  const text = (await toml()).stringify(JSON.parse(JSON.stringify(saved), inOrder));
  download(new Blob([text], { type: "application/toml" }), fileName(spec.title, ".toml"));
}

/**
 * The engine's keys come in any order, and the same book should give the same file.
 * @param {string} _
 * @param {unknown} value
 */
function inOrder(_, value) {
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1));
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
    const spec = await engine.ask("read_file", parse(text), newSheet());
    change(withOpened(state, spec), "file.open");
  } catch (error) {
    if (error instanceof TomlError) return complain("saved", "file.line", { line: error.line });
    if (!(error instanceof Refusal)) throw error;
    const key = keyOf(error.problem, error.nearest);
    complain("saved", key === "refused.version" ? key : "refused.other", { cause: error.message });
  }
}
