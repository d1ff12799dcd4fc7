/** Counts the games that wait for this device, in the tab's title and on its icon. */

import { needsAnswer, setAppBadge } from "../client/device.js";
import { fileUrl } from "../kit/addresses.js";
import { dataUrl, find, svg } from "../kit/dom.js";
import { t } from "../kit/i18n.js";

/** @import { Card } from "../client/types.js" */

const PLAIN_ICON = fileUrl("/_static/_web/art/icon.svg");

/** @param {Card[]} cards */
export async function showTurnCount(cards) {
  const count = cards.filter(needsAnswer).length;
  document.title = count ? t("title.turns", { count }) : t("gamechest");
  setAppBadge(cards);
  const disc = svg`<circle cx="43" cy="21" r="21" fill="#24753f"/>
    <text x="43" y="32" font-size="${count > 9 ? 28 : 34}" font-family="sans-serif" font-weight="700"
      text-anchor="middle" fill="#fff">${count}</text></svg>`;
  const chest = count ? await (await fetch(PLAIN_ICON)).text() : "";
  const href = count ? dataUrl(chest.replace("</svg>", disc.source)) : PLAIN_ICON;
  find(document, "link[rel=icon]").setAttribute("href", href);
}
