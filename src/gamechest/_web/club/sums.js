/** How an entrant's tie-breaks add up, round by round. */

import { html } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { formatPoints } from "./labels.js";
import { outingMark, tiebreaksOf } from "./standings.js";

/** @import { Entrant, Outing } from "../client/types.js" */
/** @import { ClubSession } from "./session.js" */

/** @param {ClubSession} session @param {Entrant} entrant */
export function sums(session, entrant) {
  const counted = entrant.rounds.flatMap((it) =>
    it.worth === null ? [] : { ...it, worth: it.worth },
  );
  const terms = {
    buchholz: counted.map(({ worth }) => formatPoints(worth)),
    sonnebornBerger: counted.map((it) => `${formatPoints(it.points)}×${formatPoints(it.worth)}`),
  };
  const rows = entrant.rounds.map(
    (outing, index) => html`<tr>
      <td>${index + 1}</td><th scope="row"><bdi>${opponent(session, outing)}</bdi></th>
      <td>${outing.worth === null ? outingMark(outing) : formatPoints(outing.points)}</td>
      <td>${outing.worth !== null && formatPoints(outing.worth)}</td>
    </tr>`,
  );
  const lines = tiebreaksOf(session).map(
    (name) => html`<div class="sum">
      <p><b>${t(`club.${name}`)}:</b> ${terms[name].length > Number(name === "buchholz") && `${terms[name].join(" + ")} =`} <b>${formatPoints(entrant[name] ?? 0)}</b></p>
      <p class="help">${t(`club.${name}.help`)}</p></div>`,
  );
  const isAdjusted = (/** @type {Outing} */ it) =>
    it.kind === "game" && it.opponent !== null && it.worth !== session.entrant(it.opponent).points;
  const hasUnplayed =
    session.club.system === "swiss" && counted.some(({ kind }) => kind !== "game");
  return html`<table class="sums">
      <thead><tr>${["number", "opponent", "points", "worth"].map((it) => html`<th scope="col">${t(`club.sums.${it}`)}</th>`)}</tr></thead>
      <tbody>${rows}</tbody>
    </table>
    ${lines}
    ${hasUnplayed && html`<p class="help">${t("club.sums.unplayed")}</p>`}
    ${counted.some(isAdjusted) && html`<p class="help">${t("club.sums.gone")}</p>`}`;
}

/** @param {ClubSession} session @param {Outing} outing */
function opponent(session, { kind, opponent: id }) {
  if (id === null) return t(`club.outing.${kind}`);
  return kind === "forfeit"
    ? t("club.outing.forfeit", { name: session.nameOf(id) })
    : session.nameOf(id);
}
