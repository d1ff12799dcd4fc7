/** Describes a table's seats: players' names, vacancies and winners. */

import { range } from "../kit/geometry.js";
import { formatList, t } from "../kit/i18n.js";

/** @import { Roster, Seat, Snapshot } from "../client/types.js" */
/** @import { Outcome } from "../kit/types.js" */

/** How a default name is stored, whoever made it. @param {number} number */
export const defaultName = (number) => `Player ${number}`;

/**
 * A default name in the reader's language, and any other as it was typed. Older tables hold default
 * names in Russian too.
 * @param {string} name
 */
export function displayName(name) {
  const [, number] = name.match(/^(?:Player|Игрок) (\d+)$/) ?? [];
  return number ? t("seat.player", { number }) : name;
}

/** @param {Roster} roster @returns {Roster} */
export const withDisplayNames = (roster) => ({
  ...roster,
  people: roster.people.map((person) => ({ ...person, name: displayName(person.name) })),
});

/** @param {Seat[]} seats @param {number} seat */
export function seatName(seats, seat) {
  const { name, bot, _engine, _for } = seats[seat];
  if (bot === undefined) return name === undefined ? t("seat.open") : displayName(name);
  if (_engine) return _engine[0].toUpperCase() + _engine.slice(1);
  if (_for) return t("seat.stand_in", { name: displayName(_for) });
  const botsBefore = seats.slice(0, seat).filter((each) => each.bot !== undefined && !each._for);
  return t(`bot.${botsBefore.length}`);
}

/** For a bot whose level nobody has chosen. @param {{levels: number}} game */
export const usualLevel = ({ levels }) => Math.ceil(levels / 3);

/** @param {Seat[]} seats */
export const hasOpenSeat = (seats) => seats.some((seat) => seat.open);

/** @param {Pick<Snapshot, "seats" | "you">} table @param {Outcome} outcome */
export function outcomeHeadline({ seats, you }, { ranks }) {
  const winners = range(seats.length).filter((seat) => ranks[seat] === 1);
  if (winners.length === seats.length) return t("ending.draw");
  if (winners.length === 1 && you.length === 1 && you[0] === winners[0]) return t("ending.you");
  const names = formatList(winners.map((seat) => seatName(seats, seat)));
  return t("ending.winners", { names, count: winners.length });
}
