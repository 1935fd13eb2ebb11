// Progress as a file, to keep or to take to another device.

import { download, readText } from "../../shared/dom.js";
import { localDate } from "../state/daily.js";
import { games, takeIn } from "../table/games.js";
import { addStars, stars } from "../state/journey.js";
import { addRecords, records, soundRecords } from "../state/records.js";
import { changeSettings, settings } from "../state/settings.js";
import { soundGames } from "../state/shelf.js";
import { upgraded, VERSION } from "../state/store.js";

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
