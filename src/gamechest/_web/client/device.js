/** This browser as the server knows it: its key, and the tables on its shelf. */

import { range } from "../kit/geometry.js";
import { writeStorage } from "../kit/storage.js";
import { deviceKey, port, request } from "./api.js";
import { dismissTable, forgetKeys, markAttached, shelvedKeys, storedKeys } from "./table-keys.js";

/** @import { Card, ClubCard } from "./types.js" */

/** As many as the server takes. */
const KEYS_AT_ONCE = 100;

/** Gets a key, from the cookie if storage has been cleared, and renews the cookie. */
export async function syncDeviceKey() {
  const { key } = await request(`/_page/device-key/${port()}`, { body: {} });
  if (!deviceKey()) writeStorage("device", key);
}

/** @type {Promise<void> | null} */
let attaching = null;

/** Once for each page, tells the server of the table keys that have been used since it was told. */
export function attachKeys() {
  attaching ??= sendNewKeys().catch((error) => {
    attaching = null;
    throw error;
  });
  return attaching;
}

async function sendNewKeys() {
  if (!deviceKey()) await syncDeviceKey();
  const shelved = new Set(shelvedKeys().map(({ key }) => key));
  // The latest goes last, and so comes first on the shelf.
  const untold = storedKeys()
    .filter(({ isAttached }) => !isAttached)
    .reverse();
  for (const part of range(Math.ceil(untold.length / KEYS_AT_ONCE))) {
    const some = untold.slice(part * KEYS_AT_ONCE, (part + 1) * KEYS_AT_ONCE);
    const keys = some.map(({ table, key, shown }) => ({
      table,
      key,
      shown,
      dismissed: !shelved.has(key),
    }));
    const { answers } = await request("/_page/device/keys", { body: { keys } });
    markAttached(some.filter((_, index) => answers[index] === "done"));
    const refused = some.filter((_, index) => answers[index] === "refused");
    if (refused.length) await forgetKeys(refused);
  }
}

/** @returns {Promise<{cards: Card[], clubs: ClubCard[]}>} */
export async function fetchShelf() {
  await attachKeys();
  return request("/_page/device/shelf");
}

/** Whether a card waits for someone at this device. @param {Card} card */
export const needsAnswer = ({ turn, you, offer }) =>
  offer !== null || (turn !== null && you.includes(turn));

/**
 * Takes a table off the shelf until its next match.
 * @param {string} table @param {number} match @param {number[]} [people] If not for all on this device.
 */
export async function putAway(table, match, people) {
  await request("/_page/device/put-away", { body: { table, match, people }, keepalive: true });
  dismissTable(table);
}

/** On an installed app's icon, where the browser allows it. @param {Card[]} cards */
export function setAppBadge(cards) {
  navigator.setAppBadge?.(cards.filter(needsAnswer).length).catch(() => {});
}
