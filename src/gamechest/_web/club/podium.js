/** The first three places, on steps. Those who are level in everything share one. */

import { html } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { formatPoints, nameTag } from "./labels.js";
import { tiebreaksOf } from "./standings.js";

/** @import { Entrant } from "../client/types.js" */
/** @import { ClubSession } from "./session.js" */

const MOST_ON_A_STEP = 3;

/** @param {ClubSession} session */
export function podium(session) {
  const steps = [1, 2, 3].map((rank) => {
    const here = session.club.entrants.filter((each) => each.rank === rank);
    const count = here.length - MOST_ON_A_STEP;
    const names = here
      .slice(0, MOST_ON_A_STEP)
      .map(({ id }) => html`<p>${nameTag(session, id)}</p>`);
    return (
      here.length > 0 &&
      html`<li class="place-${rank} ${here.length > 1 && "shared"}" value="${rank}">
        <div class="on-step">${names}${count > 0 && html`<p>+${count}</p>`}</div>
        <div class="block"><b>${rank}</b><span>${t("club.podium.points", { points: formatPoints(here[0].points) })}</span>
          <small>${tiebreaks(session, here[0])}</small></div>
      </li>`
    );
  });
  return html`<h2>${t("club.podium")}</h2><ol class="podium">${steps}</ol>`;
}

/** Only where they decided her place. @param {ClubSession} session @param {Entrant} entrant */
function tiebreaks(session, entrant) {
  const rivals = session.club.entrants.filter(({ rank }) => rank !== entrant.rank);
  if (!rivals.some(({ points }) => points === entrant.points)) return "";
  return tiebreaksOf(session)
    .map((name) => `${t(`club.${name}.short`)}\u00a0${formatPoints(entrant[name] ?? 0)}`)
    .join(", ");
}
