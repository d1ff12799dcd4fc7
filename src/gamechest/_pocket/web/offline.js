/**
 * Keeping the site for use with no network. Each version has a folder and a cache of its own, and
 * is opened only once its `index.html` has been stored as the front page, which is done last.
 */

import { fileUrl } from "../../_web/kit/addresses.js";

/** @typedef {(share: number, isPaused: boolean) => unknown} OnProgress */

const SITE = new URL(fileUrl("/../"), location.href).href;
const OWN_FOLDER = new URL(fileUrl("/"), location.href).href;
const AT_ONCE = 6;
const RETRY_MS = 3000;

/** @param {string} folder */
const cacheName = (folder) => `gamechest ${folder}`;

/**
 * Says whether the browser has let it be kept. A broken download goes on.
 * @param {Promise<unknown>} first What a download must not compete with. @param {OnProgress} onProgress
 */
export async function keepThisVersion(first, onProgress) {
  if (!navigator.serviceWorker || !window.caches) return false;
  let share = 0;
  for (;;) {
    try {
      if (await isWhole(OWN_FOLDER)) break;
      await first;
      await navigator.serviceWorker.register(`${SITE}service-worker.js`);
      await download(OWN_FOLDER, (now) => {
        share = now;
        onProgress(share, false);
      });
      await setFrontPage(OWN_FOLDER);
    } catch (error) {
      // A TypeError is how a fetch fails.
      if (!(error instanceof TypeError)) return false;
      onProgress(share, true);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      if ((await publishedFolder().catch(() => OWN_FOLDER)) !== OWN_FOLDER) location.reload();
    }
  }
  await untilControlled();
  return true;
}

/** Stores any newer version, for the next start. Gives a function that opens it now, or null. */
export async function prepareNewVersion() {
  try {
    const folder = await publishedFolder();
    await deleteCachesBut([OWN_FOLDER, folder]);
    if (folder === OWN_FOLDER) return null;
    await download(folder, () => {});
    await setFrontPage(folder);
    return () => location.reload();
  } catch {
    return null; // with no network or no room, this version goes on
  }
}

async function publishedFolder() {
  const response = await fetch(`${SITE}version.json`, { cache: "no-store" });
  return `${SITE}${(await response.json()).folder}/`;
}

/** @param {string} folder */
const isWhole = async (folder) =>
  Boolean(await caches.match(`${folder}whole`, { cacheName: cacheName(folder) }));

/** Fetches the files that the folder's cache lacks. @param {string} folder @param {(share: number) => void} onShare */
async function download(folder, onShare) {
  const [cache, listed] = [
    await caches.open(cacheName(folder)),
    await fetch(`${folder}files.json`),
  ];
  if (!listed.ok) throw new TypeError("The list of files is missing.");
  /** @type {[path: string, size: number, sha256: string][]} */
  const files = await listed.json();
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const missing = files.filter(([path]) => !stored.has(folder + path));
  const sizeOf = (/** @type {typeof files} */ some) => some.reduce((sum, [, n]) => sum + n, 0);
  const total = sizeOf(files);
  let done = total - sizeOf(missing);
  async function work() {
    for (let file = missing.pop(); file; file = missing.pop()) {
      const response = await fetchWhole(folder + file[0], file[2], (bytes) => {
        done += bytes;
        onShare(Math.min(1, done / total));
      });
      await cache.put(folder + file[0], response);
    }
  }
  const ended = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  for (const each of ended) if (each.status === "rejected") throw each.reason;
}

/**
 * A cafe's sign-in page, or half a file, must not be kept in its place.
 * @param {string} url @param {string} sha256 @param {(bytes: number) => void} onBytes
 */
async function fetchWhole(url, sha256, onBytes) {
  const response = await fetch(url);
  const reader = response.body?.getReader();
  const chunks = [];
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    chunks.push(part.value);
    onBytes(part.value.length);
  }
  const bytes = await new Blob(chunks).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (btoa(String.fromCharCode(...digest)) !== sha256) {
    await fetch(url, { cache: "reload" });
    throw new TypeError(`${url} is not the file that was published.`);
  }
  return new Response(bytes, {
    headers: { "Content-Type": response.headers.get("Content-Type") ?? "" },
  });
}

/** @param {string} folder */
async function setFrontPage(folder) {
  const [own, site] = await Promise.all([folder, SITE].map((it) => caches.open(cacheName(it))));
  await site.put(SITE, /** @type {Response} */ (await own.match(`${folder}index.html`)));
  await own.put(`${folder}whole`, new Response());
}

/** So that Python is read from the cache, and not fetched again. */
async function untilControlled() {
  const { serviceWorker } = navigator;
  if (serviceWorker.controller) return;
  const changed = new Promise((resolve) =>
    serviceWorker.addEventListener("controllerchange", resolve),
  );
  await serviceWorker.register(`${SITE}service-worker.js`).catch(() => {});
  (await serviceWorker.getRegistration())?.active?.postMessage("claim");
  await Promise.race([changed, new Promise((resolve) => setTimeout(resolve, RETRY_MS))]);
}

/** Only this site's, since others may share its host. @param {string[]} kept */
async function deleteCachesBut(kept) {
  const isVersion = (/** @type {string} */ name) =>
    name.startsWith(cacheName(SITE)) && /^v-\w+\/$/.test(name.slice(cacheName(SITE).length));
  const old = (await caches.keys()).filter(isVersion);
  for (const name of old) if (!kept.map(cacheName).includes(name)) await caches.delete(name);
}
