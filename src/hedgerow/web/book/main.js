// The book page. Controls edit one state, and all that is shown or downloaded follows from it.

import { element, onSubmit } from "../shared/dom.js";
import { startLanguage, withLanguage } from "../shared/language.js";
import { startDownloads } from "./downloads.js";
import { startFiles } from "./files.js";
import { showForm, startForm } from "./form.js";
import { refresh, startPreview } from "./preview.js";
import { showRefit, startRefit } from "./refit.js";
import { startState } from "./state.js";
import { startUndoing } from "./undoing.js";

function linkMazes() {
  element("mazes").setAttribute("href", withLanguage("../"));
}

startLanguage(() => {
  linkMazes();
  showForm();
  showRefit();
  refresh();
});
linkMazes();
startState();
startForm();
startPreview();
startUndoing();
startRefit();
startDownloads();
startFiles();
onSubmit("choices", () => refresh());
