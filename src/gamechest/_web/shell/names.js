/** What the page calls the people and bots at a table. */

import { t } from "./words.js";

/** @import { Seat } from "./api.js" */

/** @param {Seat[]} seats @param {number} seat */
export function nameOf(seats, seat) {
  const { name, bot } = seats[seat];
  if (bot === undefined) return name ?? t("seat.open");
  return t(`bot.${seats.slice(0, seat).filter((other) => other.bot !== undefined).length}`);
}
