// Keeps a whole release for offline play. The pre-renderer puts `release` in front of this file.
//
// Old and new files cannot mix: every file that a page asks for has its release in its address,
// and a page comes from the network whenever there is one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
// Other sites, and other copies of this one, may share the origin.
const prefix = `sleuth:${root}:`;
const current = prefix + release.id;
const PATIENCE_MS = 4000;

/** @returns {Promise<string[]>} This site's caches, oldest first. */
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

const store = async () => {
  // The hashes make this fail, to be tried again later, if the host is halfway through a release.
  const requests = release.files.map(
    ([path, integrity]) => new Request(root + path, { integrity, cache: "no-cache" }),
  );
  const cache = await caches.open(current);
  try {
    await cache.addAll(requests);
  } catch (error) {
    await caches.delete(current);
    throw error;
  }
  await worker.skipWaiting();
};

const tidy = async () => {
  // The release before stays, for tabs that are still playing it.
  const older = (await ownCaches()).filter((name) => name !== current);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
};

/** @param {Request} request */
const file = async (request) => {
  for (const cacheName of await ownCaches()) {
    const cached = await caches.match(request, { cacheName, ignoreVary: true });
    if (cached) return cached;
  }
  return fetch(request);
};

/** @param {URL} url */
const storedPage = async (url) => {
  const options = { cacheName: current, ignoreVary: true };
  const path = url.pathname.replace(/\/?(index\.html)?$/, "/");
  const page = await caches.match(path, options);
  if (page && path !== url.pathname) return Response.redirect(path + url.search);
  return page ?? caches.match(`${root}404.html`, options);
};

/** @param {Request} request */
const page = async (request) => {
  const url = new URL(request.url);
  const fresh = fetch(request, { cache: "no-cache" });
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), slow]);
  if (response instanceof Response && response.status < 500) return response;
  return (await storedPage(url)) ?? fresh;
};

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(tidy()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  event.respondWith(request.mode === "navigate" ? page(request) : file(request));
});
