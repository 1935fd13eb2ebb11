// A classic script, which runs before the page is laid out, so the first maze is made meanwhile.
// If this fails, main.js tries again and tells the user.

import { startWorker } from "../shared/site.js";

{
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const sheet = String(100_000 + Math.floor(Math.random() * 900_000));
  const recipe = location.hash.slice(1).split("&")[0] || `${script.dataset.size}/${sheet}`;
  const worker = startWorker("mazes", ["bridge.sheets", "prepare", [recipe]]);
  Object.assign(globalThis, { earlyWorker: worker, earlySheet: sheet });
  worker.onerror = () => Reflect.deleteProperty(globalThis, "earlyWorker");
}
