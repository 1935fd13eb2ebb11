// The mazes page: connects its controls, and draws the first maze.

import { element, input } from "../shared/dom.js";
import { startLanguage, withLanguage } from "../shared/language.js";
import * as address from "./sheet/address.js";
import { startDelivery } from "./delivery/delivery.js";
import { engine } from "./engine.js";
import * as shown from "./sheet/shown.js";
import { followLink, startFinding } from "./sheet/finding.js";
import * as form from "./choices/form.js";
import { onLookChange } from "./choices/looks.js";
import { nameSpareTile, startPicker } from "./choices/picker.js";
import { startShortcuts } from "./choices/shortcuts.js";
import { startStory } from "./story/story.js";

function listen() {
  // Enter in a field clicks the button too, and the focus tells how the click came about.
  element("draw").addEventListener("click", (press) => {
    press.preventDefault();
    const isEnter = press.detail === 0 && document.activeElement instanceof HTMLInputElement;
    if (!isEnter && form.isUntouched()) form.pickAnother();
    shown.drawForm();
  });
  element("another").addEventListener("click", () => {
    form.pickAnother();
    shown.drawForm();
  });
  input("solved").addEventListener("change", shown.showPicture);
  onLookChange(shown.restyle);
  input("photo").addEventListener("change", shown.changePhoto);
  element("no-photo").addEventListener("click", () => {
    input("photo").value = "";
    input("photo").focus();
    shown.changePhoto();
  });
}

function linkPages() {
  for (const name of ["book", "play"]) element(name).setAttribute("href", withLanguage(`${name}/`));
}

function start() {
  startPicker({ kind: shown.drawForm, look: shown.restyle, picture: shown.changePicture });
  const first = form.startForm(shown.drawForm, Reflect.get(globalThis, "earlySheet"));
  const [fill, link] = [form.laterFill(), address.read()];
  listen();
  startShortcuts();
  startStory(shown.change, shown.showAgain);
  startFinding();
  startDelivery();
  startLanguage(() => {
    form.refresh();
    nameSpareTile();
    linkPages();
    shown.restyle();
  });
  linkPages();
  shown.change(async () => {
    await followLink(link, fill, () => shown.showFirst(first, fill));
    engine.fetchRest();
  });
}

start();
