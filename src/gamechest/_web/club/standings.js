/** The table of standings. Before the first round it only lists who is in. */

import { html } from "../kit/dom.js";
import { range } from "../kit/geometry.js";
import { t } from "../kit/i18n.js";
import { formatPoints, nameTag } from "./labels.js";

/** @import { Entrant, Outing } from "../client/types.js" */
/** @import { ClubSession } from "./session.js" */

/** More would not fit across a sheet of paper. */
const MOST_ROUND_COLUMNS = 11;

/** @param {ClubSession} session @returns {("buchholz" | "sonnebornBerger")[]} */
export const tiebreaksOf = ({ club }) =>
  club.system === "swiss" ? ["buchholz", "sonnebornBerger"] : ["sonnebornBerger"];

/** @param {Outing} outing */
export function outingMark({ kind, points }) {
  if (kind === "unfinished" || kind === "absent") return kind === "absent" ? "·" : "⋯";
  return kind === "game" ? formatPoints(points) : points ? "+" : "−";
}

/** @param {ClubSession} session */
export function standings(session) {
  const { entrants, round, stage, system } = session.club;
  if (stage === "entry") {
    const names = entrants.map((each) => html`<li>${nameButton(session, each)}</li>`);
    return html`<h2>${t("club.entered", { count: entrants.length })}</h2><ul class="entered">${names}</ul>`;
  }
  const [rounds, tiebreaks] = [range(round > MOST_ROUND_COLUMNS ? 0 : round), tiebreaksOf(session)];
  const rows = entrants.map(
    (each) => html`<tr class="${each.isMine && "mine"}">
      <td class="place">${each.rank}</td>
      <th scope="row">${nameButton(session, each)}</th>
      ${rounds.map((index) => html`<td class="by-round">${outingMark(each.rounds[index])}</td>`)}
      <td class="points">${formatPoints(each.points)}</td>
      ${tiebreaks.map((name) => html`<td class="tiebreak">${formatPoints(each[name] ?? 0)}</td>`)}
    </tr>`,
  );
  /** @param {string} className @param {string | number} short @param {string} long */
  const heading = (className, short, long) =>
    html`<th scope="col" class="${className}" aria-label="${long}" title="${long}">${short}</th>`;
  return html`<h2 id="standings">${t("standings")}</h2>
    <table aria-labelledby="standings">
      <thead><tr>
        ${heading("place", t("club.place.short"), t("club.place"))}
        <th scope="col">${t("club.name")}</th>
        ${rounds.map((index) => heading("by-round", index + 1, t("club.round", { number: index + 1 })))}
        <th scope="col" class="points">${t("club.points")}</th>
        ${tiebreaks.map((name) => heading("tiebreak", t(`club.${name}.short`), t(`club.${name}`)))}
      </tr></thead>
      <tbody>${rows}</tbody>
    </table>
    <p class="help">${t(`club.tiebreaks.${system}`)} <span class="on-screen">${t("club.tiebreaks.tap")}</span></p>`;
}

/** @param {ClubSession} session @param {Entrant} entrant */
const nameButton = (session, { id, status }) =>
  html`<button class="entrant ${status}" data-action="entrant" data-id="${id}" data-key="${id}">
    ${nameTag(session, id)}${status !== "in" && html`<small>${t(`club.status.${status}`)}</small>`}</button>`;
