/**
 * The keys that this browser holds. Each tab also notes which one it is using, so that two tabs
 * can be two players.
 */

import { recall, remember } from "../kit/preferences.js";

/** @typedef {{table: string, key: string, shown: number | null, used: number}} Holding */

/** Latest first. `shown` is the `at` that this browser last showed for the key. @returns {Holding[]} */
export const holdings = () =>
  recall("keys", /** @type {Holding[]} */ ([])).sort((a, b) => b.used - a.used);

/** @param {string} table @param {string} key @param {number | null} [shown] Nothing yet, for a new key; null to catch up on nothing. */
export function keep(table, key, shown = -1) {
  const others = holdings().filter((holding) => holding.key !== key);
  remember("keys", [{ table, key, shown, used: Date.now() }, ...others]);
}

/** @param {string} table @param {string} key */
export function forget(table, key) {
  remember(
    "keys",
    holdings().filter((holding) => holding.key !== key),
  );
  if (keyOfThisTab(table) === key) remember(`key.${table}`, null, "sessionStorage");
}

/** @param {string} table */
export const keyOfThisTab = (table) =>
  recall(`key.${table}`, /** @type {string | null} */ (null), "sessionStorage");

/** @param {string} table @param {string} key */
export const useInThisTab = (table, key) => remember(`key.${table}`, key, "sessionStorage");
