// Where the site's files, workers and pages are. No other module knows: the one file is bundled
// with file/site.js in this one's place.

/** The folder of this release's files. Every bundle lies one folder below it, as this file does. */
export const RELEASE = new URL("..", import.meta.url).href;
/** Whether this is the one file, whose address is of no use to anyone else. */
export const IS_FILE = false;

/** @param {string} path of a file in that folder, such as vendor/art/owl.json */
export const addressOf = (path) => RELEASE + path;

/**
 * The game names a worker inside its service worker's scope, since any other would fail offline.
 * @param {string} folder which has its engine.json
 * @param {unknown[]} [call] its first, which gets no answer
 */
export function startWorker(folder, call) {
  const script = document.body?.dataset.worker ?? addressOf("shared/worker.js");
  return new Worker(script, { type: "module", name: JSON.stringify({ folder, call }) });
}

/** @param {string} path from this page to another: "book/", "play/" or "../" */
export const pageAt = (path) => path;
