// The download buttons. A file is always of the book as it is when the file arrives: an edit makes
// it start again. A file that an edit has outdated since is pointed out.

import { bringIntoView, complain, download, element, onClick } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { textOf, without } from "./edits.js";
import { onDownload } from "./form.js";
import { fileName, MAKERS, NeedsPicture } from "./making.js";
import { tell } from "./refusals.js";
import { follow, recall, remember, state } from "./state.js";

const ONLY_ON_COVER = ["layout", "blurb", "cover_picture"];
const TYPING = 800; // In milliseconds. After so long a pause, a file starts again.

/** @type {string[]} The kinds of file that are wanted. The first is being made. */
let queue = [];
/** @type {{version: string, stopping: AbortController} | undefined} */
let running;
let waiting = 0;
/** @type {Record<string, string>} For each kind, the version that was last saved. A pack has none. */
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
    if (queue.length && running?.version !== versionOf(queue[0])) {
      if (step.edited === "kind") cancel();
      else startAgain();
    } else if (!queue.length && way !== "amend") say(element("progress"), "");
    showOutdated();
  });
  showOutdated();
}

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
  const { stopping, version } = running = {
    version: versionOf(kind),
    stopping: new AbortController(),
  };
  element("bar").removeAttribute("value");
  say(element("progress"), "progress.start");
  try {
    const [file, ending] = await MAKERS[kind](state, stopping.signal);
    if (stopping.signal.aborted) return;
    download(file, fileName(state.spec.title, ending));
    if (!state.spec.pack) saved[kind] = version;
    remember("saved", saved);
    say(element("progress"), "progress.done");
    say(element("notice"), "");
  } catch (error) {
    if (stopping.signal.aborted) return;
    say(element("progress"), "progress.failed");
    if (error instanceof NeedsPicture) {
      complain("picture", "picture.lacking", { name: error.message });
      bringIntoView(element("picture"), element("picture-error"));
    } else tell(error, true);
  }
  stop();
  queue.shift();
  showOutdated();
  next();
}

/**
 * All of the state that a kind of file depends on.
 * @param {string} kind
 */
function versionOf(kind) {
  const { spec, picture } = state;
  if (kind === "book") return textOf(without(spec, ONLY_ON_COVER));
  return textOf({ ...spec, cover_picture: spec.cover_picture && picture });
}

function showOutdated() {
  const kinds = state.spec.pack ? [] : ["book", "cover"];
  const outdated = kinds.filter((kind) => kind in saved && saved[kind] !== versionOf(kind));
  say(element("outdated"), outdated.length ? `outdated.${outdated.join(".")}` : "");
}
