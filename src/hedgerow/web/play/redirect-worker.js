// Leads from /play to /play/ with no network. The game's own worker cannot: a worker sees nothing
// outside its folder. So the site's builder puts this one a level up.

const scope = /** @type {import("./service-worker.js").WorkerScope} */ (
  /** @type {unknown} */ (self)
);

scope.addEventListener("fetch", (event) => {
  const address = new URL(event.request.url);
  if (address.origin + address.pathname !== scope.registration.scope) return;
  address.pathname += "/";
  event.respondWith(Promise.resolve(Response.redirect(address)));
});
