// The download buttons. A file is always of the book as it is when the file arrives: an edit makes
// it start again. A file that an edit has outdated since is pointed out.

import { bringIntoView, download, element, onClick } from "../shared/dom.js";
import { listed, say } from "../shared/language.js";
import { without } from "./chapters.js";
import { ONLY_ON_COVER, textOf } from "./edits.js";
import { forEngine } from "./fitting.js";
import { onDownload } from "./form.js";
import { interior, stopWorkAhead, workAhead } from "./interior.js";
import { cover, fileName } from "./making.js";
import { namedBy } from "./own-files.js";
import { withBook } from "./planning.js";
import { tell } from "./refusals.js";
import { follow, recall, remember, state } from "./state.js";

const TYPING = 800; // In milliseconds. After so long a pause, a file starts again.

/** @type {Record<string, import("./making.js").Maker>} */
const MAKERS = {
  book: interior,
  cover: (book, signal) => cover("cover", book, signal),
  proof: (book, signal) => cover("proof", book, signal),
  front: (book, signal) => cover("front", book, signal),
};

/** @type {string[]} The kinds of file that are wanted. The first is being made. */
let queue = [];
/** @type {{version?: number, stopping: AbortController} | undefined} It has a version once it is planned. */
let running;
let [waiting, resting] = [0, 0];
/** @type {Record<string, number>} For each kind, the version that was last saved. A pack has none. */
let saved = recall("saved") ?? {};

export function startDownloads() {
  for (const kind of Object.keys(MAKERS)) {
    onDownload(`get-${kind}`, () => {
      if (!queue.includes(kind) && queue.push(kind) === 1) next();
      bringIntoView(element("working"), element("progress"));
    });
  }
  onClick("cancel", cancel);
  follow((step, way) => {
    if (step.edited === "fresh" && way === "edit") remember("saved", saved = {});
    if (!queue.length) {
      if (way !== "amend") { for (const id of ["progress", "coarse"]) say(element(id), ""); }
    } else if (way !== "amend" && step.edited === "kind") cancel();
    else if (
      running ? running.version && running.version !== versionOf(queue[0]) : way !== "amend"
    ) {
      startAgain();
    }
    showOutdated();
    if (way !== "amend") stopWorkAhead();
    afterPause();
  });
  showOutdated();
  afterPause();
}

/** Once she stops editing, the book's file is begun. What goes wrong is told if she asks for it. */
function afterPause() {
  clearTimeout(resting);
  const timer = resting = setTimeout(() =>
    withBook(async (open) => {
      const book = await withKnown(open);
      if (timer === resting && !queue.length && !Object.keys(book.lacking).length) workAhead(book);
    }).catch(() => {}), TYPING);
}

/** @param {import("./planning.js").Open} open */
const withKnown = async (open) => ({ ...open, known: await open.engine.ask("known") });

function cancel() {
  stop();
  queue = [];
  element("working").hidden = true;
  say(element("progress"), "progress.cancelled");
}

function startAgain() {
  stop();
  element("bar").removeAttribute("value");
  say(element("progress"), "progress.again");
  waiting = setTimeout(next, TYPING);
}

function stop() {
  clearTimeout(waiting);
  running?.stopping.abort();
  running = undefined;
}

async function next() {
  const [kind] = queue;
  element("working").hidden = !kind;
  if (!kind) return;
  const stopping = new AbortController();
  /** @type {NonNullable<typeof running>} */
  const run = running = { stopping };
  element("bar").removeAttribute("value");
  say(element("progress"), "progress.start");
  try {
    const book = await withBook((open) => {
      run.version = versionOf(kind);
      return withKnown(open);
    });
    const [file, ending, coarse] = await MAKERS[kind](book, stopping.signal);
    if (stopping.signal.aborted) return;
    download(file, fileName(state.spec.title, ending));
    if (!state.spec.pack) saved[kind] = Number(run.version);
    remember("saved", saved);
    say(element("progress"), "progress.done");
    say(element("notice"), "");
    if (coarse) {
      const names = Object.entries(coarse).map(([name, dpi]) => `${name} (${dpi} dpi)`);
      say(element("coarse"), names.length ? "note.coarse" : "", { names: listed(names) });
    }
  } catch (error) {
    if (stopping.signal.aborted) return;
    say(element("progress"), "progress.failed");
    tell(error, true);
  }
  stop();
  queue.shift();
  showOutdated();
  next();
}

/**
 * A digest of all of the state that a kind of file depends on.
 * @param {string} kind
 */
function versionOf(kind) {
  const spared = kind === "book" ? ONLY_ON_COVER : [];
  const files = Object.entries(namedBy([without(state.spec, spared)], state.files)).sort();
  const text = textOf(without(forEngine(state.spec), spared)) + files;
  return [...text].reduce((sum, one) => (sum * 65599 + one.charCodeAt(0)) % (2 ** 36 - 5), 1);
}

function showOutdated() {
  const kinds = state.spec.pack ? [] : ["book", "cover"];
  const outdated = kinds.filter((kind) => kind in saved && saved[kind] !== versionOf(kind));
  say(element("outdated"), outdated.length ? `outdated.${outdated.join(".")}` : "");
}
