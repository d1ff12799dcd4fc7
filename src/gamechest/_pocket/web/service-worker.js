/** Answers from what `offline.js` has stored. It knows nothing of versions, so it seldom changes. */

/** TypeScript cannot hold a window's types and a worker's at once. @type {any} */
const worker = self;

worker.addEventListener("install", () => worker.skipWaiting());
for (const name of ["activate", "message"]) {
  worker.addEventListener(name, (/** @type {any} */ event) =>
    event.waitUntil(worker.clients.claim()),
  );
}
worker.addEventListener("fetch", (/** @type {any} */ event) =>
  event.respondWith(answer(event.request)),
);

/** @param {Request} request */
async function answer(request) {
  const { scope } = worker.registration;
  const [path] = request.url.split(/[?#]/);
  const url = path === `${scope}index.html` ? scope : path;
  const folder = url.slice(scope.length).match(/^v-\w+\//)?.[0] ?? "";
  return (await caches.match(url, { cacheName: `gamechest ${scope}${folder}` })) ?? fetch(request);
}
