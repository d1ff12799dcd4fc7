/** Cards and spaces in words. */

import { rankOf, suitOf } from "../../../_web/kit/cards.js";

/** @import { Stage, Translate } from "../../../_web/kit/types.js" */

/** @param {Translate} t @param {string} card */
export function cardName(t, card) {
  const rank = rankOf(card);
  return t(`card.${suitOf(card)}`, { rank: Number(rank) || t(`rank.${rank}`) });
}

/** @param {Translate} t @param {string[]} cards */
export const cardNames = (t, cards) => cards.map((card) => cardName(t, card)).join(", ");

/** @param {Stage} stage @param {string} space @param {number} count */
export const spaceLabel = ({ t, options }, space, count) =>
  t("spot.space", { space: t(`space.${space}`, { ranks: options.run_space }), count });
