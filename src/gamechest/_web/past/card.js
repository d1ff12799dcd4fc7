/** A past game's card: its last position, who played and who won. */

import { drawPicture } from "../board/picture.js";
import { ApiError, isOffline, request } from "../client/api.js";
import { gameInfo, loadGameWithBoard } from "../client/catalogue.js";
import { pageUrl } from "../kit/addresses.js";
import { find, html } from "../kit/dom.js";
import { range } from "../kit/geometry.js";
import { t } from "../kit/i18n.js";
import { icon, iconButton } from "../ui/icons.js";
import { playerBadge } from "../ui/player-badges.js";
import { seatName } from "../ui/seats.js";
import { formatDay } from "../ui/sheet.js";

/** @import { PastGame } from "../client/types.js" */

/** @param {PastGame} past */
export function pastGameCard({ link, game, ended, seats, outcome: { ranks, reason }, counts }) {
  const [{ title, levels }, isDraw] = [gameInfo(game), Math.max(...ranks) === 1];
  const people = range(seats.length)
    .sort((a, b) => ranks[a] - ranks[b])
    .map((seat) => {
      const [{ bot, badge, _engine }, hasWon] = [seats[seat], !isDraw && ranks[seat] === 1];
      return html`<span class="${hasWon && "winner"}">
        ${badge ? playerBadge(badge) : icon(bot === undefined ? "person" : "bot")}
        <bdi>${seatName(seats, seat)}</bdi>
        ${Boolean(bot) && levels > 1 && !_engine && html`<small>${t("past.level", { level: bot ?? 0 })}</small>`}
        ${hasWon && html`<span role="img" aria-label="${t("past.won")}">${icon("cup")}</span>`}
      </span>`;
    });
  const how = [isDraw && t("past.drawn"), !counts && t("past.played_on")];
  const facts = [formatDay(ended), ...(reason === "forfeit" ? [t("past.forfeit")] : how)];
  return html`<li class="card" data-link="${link}">
    <a href="${pageUrl(`/g/${link}`)}">
      <span class="picture" aria-hidden="true"></span>
      <span class="about">
        <b>${title}</b>
        <span class="who-played">${people}</span>
        <span class="help">${facts.filter(Boolean).join(" · ")}</span>
      </span>
    </a>
    ${iconButton("actions", "more", t("past.actions", { title, day: formatDay(ended) }))}
  </li>`;
}

/** A picture costs the server a replay, so it is asked for only when about to be seen. @param {Element} card @param {PastGame} past */
export function paintWhenNear(card, { link, game }) {
  const paint = async () => {
    const [board, position] = await Promise.all([
      loadGameWithBoard(game),
      request(`/_page/past/${link}`),
    ]);
    drawPicture(find(card, ".picture"), board, position);
  };
  const observer = new IntersectionObserver(
    (changes) => {
      if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      // The card does without, and opening it says what is wrong.
      paint().catch(
        (error) => error instanceof ApiError || isOffline(error) || console.error(error),
      );
    },
    { rootMargin: "200px" },
  );
  observer.observe(card);
  return card;
}
