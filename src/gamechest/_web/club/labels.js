/** How a club night's names, points and progress are shown. */

import { html } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { icon } from "../ui/icons.js";
import { playerBadge } from "../ui/player-badges.js";

/** @import { ClubCard, Entrant, Verdict } from "../client/types.js" */
/** @import { ClubSession } from "./session.js" */

const FRACTIONS = ["", "¼", "½", "¾"];

/** As 2½. @param {number} points */
export function formatPoints(points) {
  const [whole, fraction] = [Math.floor(points), FRACTIONS[(points % 1) * 4]];
  return `${whole || !fraction ? whole : ""}${fraction}`;
}

/** As 1–0, or for a forfeit +/−. @param {Verdict} verdict */
export const formatResult = ({ points, isForfeit }) =>
  isForfeit
    ? points.map((each) => (each ? "+" : "−")).join("/")
    : points.map(formatPoints).join("–");

/** @param {ClubCard} club */
export const titleOf = ({ title }) => title || t("club.untitled");

/** @param {ClubCard} club */
export const progress = ({ stage, round, roundCount }) =>
  t(`club.stage.${stage}`, { round, rounds: roundCount });

/** @param {Entrant} entrant */
export const avatar = ({ badge, bot }) =>
  badge
    ? playerBadge(badge)
    : html`<span class="player-badge plain">${icon(bot === null ? "person" : "bot")}</span>`;

/** @param {ClubSession} session @param {number} id */
export const nameTag = (session, id) =>
  html`${avatar(session.entrant(id))}<bdi>${session.nameOf(id)}</bdi>`;
