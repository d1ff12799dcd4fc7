/** A mistake in words, for this reader, and the order in which she is shown them. */

import { hasTranslation } from "../kit/i18n.js";

/** @import { Game, Snapshot } from "../client/types.js" */
/** @import { Mistake } from "./types.js" */

/** @typedef {Pick<Snapshot, "seats" | "you">} Seating */

/** Where several people share a screen, or none has a seat, nothing is the reader's. @param {Seating} table @param {number} seat */
export const isReaders = ({ you }, seat) => you.length === 1 && you[0] === seat;

/**
 * Why a move was bad. A fact that is a word, such as a piece, has words of its own, and any words
 * may have a `.yours` form.
 * @param {Pick<Game, "t" | "words">} game @param {Seating} table @param {Pick<Mistake, "by" | "reason">} mistake
 * @param {(seat: number) => string} nameOf
 */
export function mistakeReason({ t, words }, table, { by, reason: { code, facts } }, nameOf) {
  const voiced = (/** @type {string} */ key) =>
    isReaders(table, by) && hasTranslation(`${key}.yours`, words) ? `${key}.yours` : key;
  const worded = Object.entries(facts).map(([fact, value]) => [
    fact,
    typeof value === "string" ? t(voiced(`fact.${fact}.${value}`)) : value,
  ]);
  const name = typeof facts.seat === "number" ? nameOf(facts.seat) : "";
  return t(voiced(`mistake.${code}`), { name, ...Object.fromEntries(worded) });
}

/**
 * This device's mistakes, then other people's, then bots', each in the order played.
 * @template {Pick<Mistake, "by" | "ply">} Marked
 * @param {Marked[]} mistakes @param {Seating} table
 */
export function inTourOrder(mistakes, { seats, you }) {
  const isBot = (/** @type {number} */ seat) => seats[seat].bot !== undefined && !seats[seat]._for;
  const rank = (/** @type {Marked} */ { by }) => (you.includes(by) ? 0 : isBot(by) ? 2 : 1);
  return [...mistakes].sort((a, b) => rank(a) - rank(b) || a.ply - b.ply);
}
