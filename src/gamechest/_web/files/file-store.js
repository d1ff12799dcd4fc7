/** Keeps the last file of many games in IndexedDB, since it can be too large for other storage. */

import { resultOf } from "../kit/indexed-db.js";

/** @typedef {{id: number, name: string, bytes: ArrayBuffer}} StoredFile */

const [DATABASE, STORE, KEY] = ["gamechest.files", "files", "last"];

/** @param {IDBTransactionMode} mode */
async function openStore(mode) {
  const opening = indexedDB.open(DATABASE);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  return (await resultOf(opening)).transaction(STORE, mode).objectStore(STORE);
}

/** Replaces the stored file. @param {number} id @param {File} file */
export async function storeFile(id, file) {
  try {
    const stored = { id, name: file.name, bytes: await file.arrayBuffer() };
    await resultOf((await openStore("readwrite")).put(stored, KEY));
  } catch {
    // Storage is blocked or full, so only the game on show will outlast a reload.
  }
}

/** Null if it was never stored, or has been replaced. @param {number} id */
export async function loadFile(id) {
  try {
    /** @type {StoredFile | undefined} */
    const stored = await resultOf((await openStore("readonly")).get(KEY));
    return stored?.id === id ? new File([stored.bytes], stored.name) : null;
  } catch {
    return null;
  }
}
