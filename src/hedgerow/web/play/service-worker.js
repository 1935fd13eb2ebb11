// Keeps one whole release of the game for playing offline. It lies beside the page, so its scope is
// /play/ and it never sees the mazes page. The site's builder fills in the release and its files.

const RELEASE = "{{ static }}";
/** @type {string[]} */
const FILES = JSON.parse(`{{ files | tojson }}`);

/**
 * The few parts of a service worker's globals that are used here, which the DOM's types lack.
 * @typedef {Event & {request: Request, waitUntil(work: Promise<unknown>): void,
 *   respondWith(response: Promise<Response>): void}} WorkerEvent
 * @typedef {object} WorkerScope
 * @property {ServiceWorkerRegistration} registration
 * @property {Record<"claim", () => Promise<void>>} clients
 * @property {() => void} skipWaiting
 * @property {(type: string, listener: (event: WorkerEvent) => void) => void} addEventListener
 */
const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));

// Two sites on one host share their caches, and are told apart by their scope.
const PREFIX = `hedgerow ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;
const ART = new URL(`${RELEASE}/vendor/art/`, worker.registration.scope).href;

async function install() {
  const cache = await caches.open(CACHE);
  // The static folder never changes, so the browser's own copies of it will do.
  await cache.addAll(FILES.map((file) => {
    return new Request(file, { cache: file.startsWith("../") ? "default" : "reload" });
  }));
  const page = await (await cache.match("./"))?.text();
  if (!page?.includes(RELEASE)) throw new Error("The host is between two releases.");
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request | string} wanted */
async function answer(wanted) {
  return await caches.match(wanted, { cacheName: CACHE, ignoreVary: true }) ?? fetch(wanted);
}

/**
 * The journey's pictures are among the files. Any other is kept once a shaped board has needed it.
 * @param {Request} request
 */
async function answerAndKeep(request) {
  const response = await answer(request);
  if (response.ok) await (await caches.open(CACHE)).put(request, response.clone()).catch(() => {});
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const isPage = url.replace(/(index\.html)?([?#].*)?$/, "") === worker.registration.scope;
  const isOurs = FILES.some((file) => new URL(file, worker.registration.scope).href === url);
  if (method === "GET" && (isPage || isOurs)) {
    event.respondWith(answer(isPage ? "./" : event.request));
  } else if (method === "GET" && url.startsWith(ART)) {
    event.respondWith(answerAndKeep(event.request));
  }
});
