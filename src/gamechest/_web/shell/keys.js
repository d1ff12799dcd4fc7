/**
 * The keys that this browser holds. Each tab also notes which one it is using, so that two tabs
 * can be two players.
 */

import { recall, remember } from "../kit/preferences.js";

/** @typedef {{table: string, key: string, shown: number, used: number}} Holding */

/** Latest first. `shown` is the `at` that this browser last showed for the key. @returns {Holding[]} */
export const holdings = () =>
  recall("keys", /** @type {Holding[]} */ ([])).sort((a, b) => b.used - a.used);

/** @param {string} table @param {string} key @param {number} [shown] Nothing yet, for a new key. */
export function keep(table, key, shown = -1) {
  const others = holdings().filter((holding) => holding.key !== key);
  remember("keys", [{ table, key, shown, used: Date.now() }, ...others]);
}

/** @param {string} table */
export const keyOfThisTab = (table) =>
  recall(`key.${table}`, /** @type {string | null} */ (null), "sessionStorage");

/** @param {string} table @param {string} key */
export const useInThisTab = (table, key) => remember(`key.${table}`, key, "sessionStorage");
