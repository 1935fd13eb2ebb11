// Installs the service worker, and lets a new release take over at a safe moment.

import { IS_FILE } from "../shared/site.js";

/**
 * Call this once the page has loaded all that it needs: the old release's files then go.
 * @param {() => void} onUpdate
 */
export async function workOffline(onUpdate) {
  if (IS_FILE) return;
  // Plain HTTP and some private windows have no service workers. The game is fine without.
  const workers = navigator.serviceWorker;
  const registration = await workers?.register("service-worker.js").catch(() => undefined);
  if (!registration) return;
  if (workers.controller) workers.addEventListener("controllerchange", onUpdate);
  const takeOver = () => registration.waiting?.postMessage("take over");
  const watch = () => registration.installing?.addEventListener("statechange", takeOver);
  registration.addEventListener("updatefound", watch);
  watch();
  takeOver();
  // An installed game may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  // Only now, so that it never has a page of the game to itself.
  await workers.ready;
  await workers.register("../play-redirect.js", { scope: "../play" }).catch(() => {});
}
