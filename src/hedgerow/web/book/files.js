// Saves the spec as the command's TOML file, and opens one.

import { complain, download, element, input, readText } from "../shared/dom.js";
import { fileName } from "./delivery.js";
import { refresh, tell } from "./desk.js";
import * as picture from "./front-picture.js";
import { Press, Refusal } from "./press.js";
import * as form from "./spec.js";

/** @returns {Promise<typeof import("smol-toml")>} */
async function toml() {
  return (await import(new URL("../vendor/toml.mjs", import.meta.url).href)).default;
}

export function startFiles() {
  element("get-spec").addEventListener("click", () => save().catch(tell));
  input("saved").addEventListener("change", () => {
    const file = input("saved").files?.[0];
    if (file) open(file).catch(tell).finally(() => input("saved").value = "");
  });
  input("picture").addEventListener("change", changePicture);
  element("no-picture").addEventListener("click", () => {
    input("picture").value = "";
    changePicture();
  });
  element("no-picture").hidden = !form.spec.cover_picture;
}

async function save() {
  const { chapter, ...top } = await checked(form.spec);
  const sorted = Object.entries(top).sort(([a], [b]) => a < b ? -1 : 1);
  const hasChapters = Array.isArray(chapter) && chapter.length > 0;
  const text = (await toml()).stringify({
    ...Object.fromEntries(sorted),
    ...hasChapters && { chapter },
  });
  download(new Blob([text], { type: "application/toml" }), fileName(top.title, ".toml"));
}

/**
 * A file that cannot be used leaves the book on screen as it is.
 * @param {File} file
 */
async function open(file) {
  const { parse } = await toml();
  let spec;
  try {
    spec = parse(
      (await readText(file)).normalize().replaceAll("\u00a0", " ").replace(/\r\n?/g, "\n"),
    );
  } catch (error) {
    const line = Reflect.get(Object(error), "line");
    return complain("saved", line ? "file.line" : "file.unreadable", { line });
  }
  try {
    form.replace(await checked({ sheet: form.spec.sheet, ...lowered(spec) }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const key = ["files", "later"].includes(error.problem) ? error.problem : "other";
    return complain("saved", `refused.${key}`, { cause: error.message });
  }
  complain("saved", "");
  input("picture").value = "";
  await picture.take(undefined);
  element("no-picture").hidden = !form.spec.cover_picture;
  input("place").value = "0";
  refresh();
}

/**
 * So that a file's "Sheet" takes the place of the page's "sheet".
 * @param {import("./press.js").Spec} spec
 */
function lowered(spec) {
  const entries = Object.entries(spec);
  return Object.fromEntries(
    entries.map(([key, value]) => [/^sheet$/i.test(key) ? "sheet" : key, value]),
  );
}

/**
 * The same spec with its keys as the engine names them, unless it refuses it.
 * @param {import("./press.js").Spec} spec
 */
async function checked(spec) {
  const press = new Press();
  /** @type {import("./press.js").Opened} */
  const opened = await press.ask("open_spec", spec).finally(() => press.stop());
  return opened.spec;
}

async function changePicture() {
  const file = input("picture").files?.[0];
  complain("picture", await picture.take(file));
  form.set("cover_picture", file?.name ?? "");
  element("no-picture").hidden = !file;
  input("place").value = "0";
  refresh();
}
