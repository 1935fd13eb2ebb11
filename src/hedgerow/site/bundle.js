// Bundles the scripts of web/, and prints them as JSON. scripts.py runs this, in deno or Node.js.

import { join } from "node:path";
import process from "node:process";
import { rolldown } from "rolldown";

const WEB = join(import.meta.dirname, "..", "web");
/** What a page or a worker loads by its address. All else is imported by one of these. */
const MODULES = ["mazes/main.js", "book/main.js", "play/main.js", "paper/shaper.js"];
const FILE_SITE = join(WEB, "file", "site.js");
const WORKER = "shared/worker.js";
const CLASSIC = "mazes/start.js";

/**
 * The entry under its own path, and beside it what it imports on demand.
 * @param {string} entry
 * @param {import("rolldown").InputOptions} [input]
 * @param {import("rolldown").OutputOptions} [output]
 */
async function bundle(entry, input = {}, output = {}) {
  const build = await rolldown({
    input: join(WEB, entry),
    cwd: WEB,
    preserveEntrySignatures: "allow-extension",
    onwarn(warning) {
      throw new Error(warning.message);
    },
    ...input,
  });
  const chunks = await build.generate({
    entryFileNames: entry,
    chunkFileNames: entry.replace(/\w+\.js$/, "[name].js"),
    minify: true,
    ...output,
  });
  await build.close();
  return chunks.output.map(({ fileName, code }) => [fileName, code]);
}

/** @param {string} url the code that stands for import.meta.url, which a classic script lacks */
const at = (url) => ({ transform: { define: { "import.meta.url": url } } });

const site = await Promise.all([
  ...[...MODULES, WORKER].map((entry) => bundle(entry)),
  bundle(CLASSIC, at("new URL(document.currentScript.dataset.at, location.href)"), {
    format: "iife",
  }),
]);

// In the one file a script has no neighbours to import, so each is whole. Its worker is a classic
// one, since Chromium starts no other from a file: address.
const inFile = {
  plugins: [{
    name: "one file",
    resolveId: (/** @type {string} */ id) => id.endsWith("/site.js") ? FILE_SITE : null,
  }],
};
const file = await Promise.all([
  ...MODULES.map((entry) => bundle(entry, inFile, { codeSplitting: false })),
  ...[WORKER, CLASSIC, "file/open.js"].map((entry) => bundle(entry, inFile, { format: "iife" })),
]);

const scripts = { site: Object.fromEntries(site.flat()), file: Object.fromEntries(file.flat()) };
process.stdout.write(JSON.stringify(scripts));
