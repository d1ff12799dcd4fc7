/** Club nights among the games to continue. */

import { gameInfo } from "../client/catalogue.js";
import { html } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { icon } from "../ui/icons.js";
import { progress, titleOf } from "./labels.js";
import { loadClubParts } from "./session.js";

/** @import { ClubCard } from "../client/types.js" */

/** @param {ClubCard[]} clubs */
export async function clubCards(clubs) {
  await loadClubParts();
  return clubs.map((club) => {
    const away = t("club.put_away", { title: titleOf(club) });
    return html`<li class="table-card ${club.isAwaited ? "yours" : club.stage === "over" ? "ended" : "waiting"}" data-table="${club.id}" data-game="${club.game}">
      <a href="/club/${club.id}">
        <span class="cover" aria-hidden="true"></span>
        <span class="about"><b>${titleOf(club)}</b><span>${gameInfo(club.game).title}</span><em>${club.isAwaited ? t("club.awaited") : progress(club)}</em></span>
      </a>
      <button class="round" data-action="forget" data-club="${club.id}" aria-label="${away}" title="${away}">${icon("close")}</button>
    </li>`;
  });
}
