// The menu: settings, personal bests and the backup.

import { byId, element, fillTable, input, onClick } from "../../shared/dom.js";
import { language, say } from "../../shared/language.js";
import { exportProgress, importProgress } from "./backup.js";
import { openDialog } from "./dialogs.js";
import { clockText, records, streak } from "../state/records.js";
import { changeSettings, settings } from "../state/settings.js";
import { linkTo, share } from "./sharing.js";
import { isSaving } from "../state/store.js";
import * as table from "../table/table.js";
import { kindText } from "../table/titles.js";

const theme = byId("theme", HTMLSelectElement);

export function startMenu() {
  applySettings();
  onClick("open-menu", () => {
    say(element("backup-note"), isSaving() ? "" : "unsaved");
    element("share-board").hidden = Boolean(table.game.saved.ranked);
    applySettings();
    openDialog("menu");
  });
  onChange(theme, () => ({ theme: theme.value }));
  onChange(input("show-timer"), () => ({ timer: input("show-timer").checked }));
  onChange(input("show-tools"), () => ({ tools: input("show-tools").checked }));
  onClick("share-deal", () => share(linkTo(table.game.saved.puzzle)));
  onClick("share-id", () => share(table.game.saved.puzzle.id));
  onClick("export", exportProgress);
  onClick("import", () => input("import-file").click());
  input("import-file").addEventListener("change", async () => {
    const [file] = input("import-file").files ?? [];
    const outcome = file ? await importProgress(file) : "";
    say(element("backup-note"), outcome);
    input("import-file").value = "";
    if (outcome === "import.done") showImported();
  });
}

/**
 * Each control saves only its own setting, since another tab may have changed the others.
 * @param {HTMLElement} control
 * @param {() => Partial<import("../state/settings.js").Settings>} setting
 */
function onChange(control, setting) {
  control.addEventListener("change", () => {
    changeSettings(setting());
    applySettings();
  });
}

/** Takes up the settings of an import, the language among them. */
function showImported() {
  applySettings();
  const select = byId("language", HTMLSelectElement);
  const wanted = settings().language;
  if (wanted !== language && [...select.options].some(({ value }) => value === wanted)) {
    select.value = wanted;
    select.dispatchEvent(new Event("change"));
  }
}

/** Brings all that shows a setting or a record up to date. */
function applySettings() {
  const chosen = settings();
  theme.value = ["light", "dark"].includes(chosen.theme) ? chosen.theme : "auto";
  const media = { light: "not all", dark: "all" }[theme.value] ?? "(prefers-color-scheme: dark)";
  byId("dark-theme", HTMLLinkElement).media = media;
  input("show-timer").checked = chosen.timer;
  element("timer").hidden = !chosen.timer;
  input("show-tools").checked = chosen.tools;
  showRecords();
  table.refresh();
}

export function showRecords() {
  const { bests, dailies } = records();
  const kinds = Object.keys(bests).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  fillTable(
    "bests",
    kinds.map((kind) => {
      const [size, grade] = kind.split("/");
      return [kindText(size, grade), clockText(bests[kind].time), bests[kind].turns];
    }),
  );
  element("no-bests").hidden = kinds.length > 0;
  say(element("dailies"), "dailies", { count: Object.keys(dailies).length, days: streak() });
}
