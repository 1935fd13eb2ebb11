// Keeping progress from the browser's own tidying, and warning when it cannot be kept.

import { element, onClick } from "../../shared/dom.js";
import { say } from "../../shared/language.js";
import { isUnderWay } from "../state/saved.js";
import * as games from "../table/games.js";
import { records } from "../state/records.js";
import { changeSettings, settings } from "../state/settings.js";
import * as store from "../state/store.js";
import * as table from "../table/table.js";

/** Safari, and every other browser on an iPhone or iPad. */
const IS_WEBKIT = navigator.vendor?.startsWith("Apple");
const IS_APP = Reflect.get(navigator, "standalone") === true;

let hasAsked = false;

export function startKeeping() {
  store.events.addEventListener("write", showSaving);
  showSaving();
  table.events.addEventListener("change", askToPersist);
  if (!IS_WEBKIT) return;
  say(element("keeping"), IS_APP ? "keep.app" : "keep.safari");
  element("keeping").hidden = false;
  if (IS_APP) {
    if (!records().solved.length && !games.all().some(isUnderWay)) table.tell("keep.empty");
    return;
  }
  element("keep-tip").hidden = settings().warned;
  onClick("keep-tip", () => {
    changeSettings({ warned: true });
    element("keep-tip").hidden = true;
    element("open-menu").click();
    element("keeping").scrollIntoView({ block: "center" });
  });
}

function showSaving() {
  say(element("unsaved"), store.isOutdated() ? "unsaved.outdated" : "unsaved.short");
  element("unsaved").hidden = store.isSaving();
}

/** Not before there is something to lose, since Firefox puts the question to the player. */
function askToPersist() {
  if (hasAsked || !isUnderWay(table.game.saved)) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
}
