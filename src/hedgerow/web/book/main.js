// The book page. Controls edit one state, and all that is shown or downloaded follows from it.

import { element, onSubmit } from "../shared/dom.js";
import { startLanguage, withLanguage } from "../shared/language.js";
import { startArranging } from "./arranging.js";
import { startChapters } from "./chapter-fields.js";
import { startDownloads } from "./downloads.js";
import { startFiles } from "./files.js";
import { showForm, startForm } from "./form.js";
import { startOwnFields } from "./own-fields.js";
import { refresh, startPreview } from "./preview.js";
import { startState } from "./state.js";
import { startUndoing } from "./undoing.js";

function linkMazes() {
  element("mazes").setAttribute("href", withLanguage("../"));
}

async function start() {
  startLanguage(() => {
    linkMazes();
    showForm();
    refresh();
  });
  linkMazes();
  await startState();
  startForm();
  startPreview();
  startUndoing();
  startChapters();
  startArranging();
  startOwnFields();
  startDownloads();
  startFiles();
  onSubmit("choices", () => refresh());
}

start(); // To await it here would split the bundle.
