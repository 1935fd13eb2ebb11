// Progress as a file, to keep or to take to another device.

import { download, readText } from "../shared/dom.js";
import { adopt, games, soundGames } from "./games.js";
import { addRecords, localDate, records } from "./records.js";
import { changeSettings, settings } from "./settings.js";
import { VERSION } from "./store.js";

const FORMAT = "hedgerow-progress";

export function exportProgress() {
  const progress = { games: games(), records: records(), settings: settings() };
  const text = JSON.stringify({ format: FORMAT, version: VERSION, ...progress });
  download(new Blob([text], { type: "application/json" }), `hedgerow-${localDate()}.json`);
}

/**
 * Records and shelves are merged, and the file's current game goes on the table.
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
  const [current, ...shelf] = soundGames(progress.games);
  if (progress.version !== VERSION || !current) return "import.damaged";
  try {
    await adopt(current, shelf);
  } catch {
    return "import.damaged";
  }
  addRecords(progress.records);
  changeSettings(progress.settings);
  return "import.done";
}
