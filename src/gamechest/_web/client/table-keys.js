/**
 * The table keys in this browser's storage. Each tab also records which key it uses, so that two
 * tabs can be two players. A cookie holds a copy of the keys, for when storage has been cleared.
 */

import { readStorage, writeStorage } from "../kit/storage.js";
import { port, request } from "./api.js";

/** @typedef {{table: string, key: string, shown: number | null, used: number, isAttached?: true}} StoredKey */

/** As many as the server takes. */
const MOST_IN_COOKIE = 50;
const MOST_FORGOTTEN = 1000;

/** The body of this page's last sync, so that a key saved at every move is sent only once. */
let lastSynced = "";

/** Most recently used first. `shown` is the last `at` displayed with the key. @returns {StoredKey[]} */
export const storedKeys = () =>
  readStorage("keys", /** @type {StoredKey[]} */ ([])).sort((a, b) => b.used - a.used);

/** @param {string} key */
const keysExcept = (key) => storedKeys().filter((stored) => stored.key !== key);

/** @param {string} table @param {string} key @param {number | null} [shown] -1 replays the opening on connecting, and null replays nothing. */
export function saveKey(table, key, shown = -1) {
  writeStorage("keys", [{ table, key, shown, used: Date.now() }, ...keysExcept(key)]);
  syncKeys();
}

/** @param {string} table @param {string} key */
export const forgetKey = (table, key) => forgetKeys([{ table, key }]);

/** @param {{table: string, key: string}[]} forgotten */
export function forgetKeys(forgotten) {
  const keys = new Set(forgotten.map(({ key }) => key));
  writeStorage(
    "keys",
    storedKeys().filter(({ key }) => !keys.has(key)),
  );
  for (const { table, key } of forgotten) {
    if (tabKey(table) === key) writeStorage(`key.${table}`, null, "sessionStorage");
  }
  return syncKeys([...keys].slice(0, MOST_FORGOTTEN));
}

/** With their dates, so that one used meanwhile is told of again. @param {StoredKey[]} told */
export function markAttached(told) {
  const dates = new Map(told.map(({ key, used }) => [key, used]));
  const marked = (/** @type {StoredKey} */ stored) =>
    dates.get(stored.key) === stored.used ? { ...stored, isAttached: true } : stored;
  writeStorage("keys", storedKeys().map(marked));
}

/** When each finished or removed table left the shelf. @returns {Record<string, number>} */
const dismissedTables = () => readStorage("set-aside", {});

/** @param {string} table */
const markDismissed = (table) =>
  writeStorage("set-aside", { ...dismissedTables(), [table]: Date.now() });

/** Takes a table off the shelf, until its key is used again. @param {string} table */
export function dismissTable(table) {
  markDismissed(table);
  syncKeys();
}

/** The keys of the tables that belong on the shelf. */
export function shelvedKeys() {
  const dismissed = dismissedTables();
  return storedKeys().filter(({ table, used }) => used > (dismissed[table] ?? 0));
}

/**
 * Has the server copy the keys into its cookie, and stores any that only the cookie still holds.
 * After a failure, the next call tries again. @param {string[]} [forget] Keys to take out.
 */
export async function syncKeys(forget) {
  const shelved = new Set(shelvedKeys().map(({ table }) => table));
  const keep = storedKeys()
    .map(({ table, key }) => ({ table, key, dismissed: !shelved.has(table) }))
    .sort((a, b) => Number(a.dismissed) - Number(b.dismissed))
    .slice(0, MOST_IN_COOKIE);
  const body = { keep, forget };
  if (JSON.stringify(body) === lastSynced) return;
  lastSynced = JSON.stringify(body);
  try {
    // A new key is saved just before the page goes to its table.
    const { keys } = await request(`/_page/keys/${port()}`, { body, keepalive: true });
    restoreKeys(keys, keep);
  } catch {
    lastSynced = "";
  }
}

/** @param {{table: string, key: string, dismissed: boolean}[]} inCookie @param {{key: string}[]} sent */
function restoreKeys(inCookie, sent) {
  const stored = storedKeys();
  const known = new Set([...stored, ...sent].map(({ key }) => key));
  const lost = inCookie.filter(({ key }) => !known.has(key));
  if (lost.length === 0) return;
  // The cookie keeps their order but not their dates, so they count as used long ago.
  const restored = lost.map(({ table, key }, index) => ({
    table,
    key,
    shown: null,
    used: lost.length - index,
  }));
  writeStorage("keys", [...stored, ...restored]);
  for (const { table, dismissed } of lost) {
    if (dismissed && !stored.some((other) => other.table === table)) markDismissed(table);
  }
}

/** @param {string} table */
export const tabKey = (table) =>
  readStorage(`key.${table}`, /** @type {string | null} */ (null), "sessionStorage");

/** @param {string} table @param {string} key */
export const setTabKey = (table, key) => writeStorage(`key.${table}`, key, "sessionStorage");
