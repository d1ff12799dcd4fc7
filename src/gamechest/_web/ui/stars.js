/** A star for each level of bot, up to the highest that a player has beaten. */

import { COLOURS } from "../kit/colours.js";
import { html, svg } from "../kit/dom.js";
import { range } from "../kit/geometry.js";
import { t } from "../kit/i18n.js";

/** With `levels`, the stars still to be won are drawn too. @param {number} count */
export function stars(count, levels = count) {
  const star = (/** @type {number} */ below) =>
    svg`<svg class="${below < count && "won"}" viewBox="-1.1 -1.15 2.2 2.2"><path d="${COLOURS.yellow.shape}"/></svg>`;
  return html`<span class="stars" role="img" aria-label="${t("stars", { count })}">${range(levels).map(star)}</span>`;
}
