// Progress as a file, to keep or to take to another device.

import { download, readText } from "../shared/dom.js";
import { localDate } from "./daily.js";
import { games, takeIn } from "./games.js";
import { addStars, stars } from "./journey.js";
import { addRecords, records, soundRecords } from "./records.js";
import { changeSettings, settings } from "./settings.js";
import { soundGames } from "./shelf.js";
import { upgraded, VERSION } from "./store.js";

const FORMAT = "hedgerow-progress";

export function exportProgress() {
  const progress = { games: games(), records: records(), journey: stars(), settings: settings() };
  const text = JSON.stringify({ format: FORMAT, version: VERSION, ...progress });
  download(new Blob([text], { type: "application/json" }), `hedgerow-${localDate()}.json`);
}

/**
 * Records, stars and shelves are merged, and the file's current game goes on the table.
 * @param {File} file
 * @returns {Promise<string>} the key of what to tell the player
 */
export async function importProgress(file) {
  let progress;
  try {
    progress = JSON.parse(await readText(file));
  } catch {
    return "import.foreign";
  }
  if (progress?.format !== FORMAT) return "import.foreign";
  if (progress.version > VERSION) return "import.newer";
  const theirs = soundGames(Object(upgraded("games", { ...progress, value: progress.games })));
  if (!theirs.length) return "import.damaged";
  try {
    await takeIn(theirs, soundRecords(progress.records).finished);
  } catch {
    return "import.damaged";
  }
  addRecords(progress.records);
  addStars(progress.journey);
  // A file from a device where no language was chosen leaves this one's choice alone.
  const language = progress.settings?.language || settings().language;
  changeSettings({ ...progress.settings, language });
  return "import.done";
}
