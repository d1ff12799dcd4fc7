/** A player's rating in one game, drawn over her games from the day that it first meant something. */

import { html, svg } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { formatDay } from "../ui/sheet.js";

/** @import { RatingPoint } from "./types.js" */

/** So that a few points up or down do not look like a cliff. */
const LEAST_SPAN = 200;

/** @param {RatingPoint[]} points */
export function ratingGraph(points) {
  const [[since, firstGame, first], [until, lastGame, now]] = [
    points[0],
    points[points.length - 1],
  ];
  const figure = html`<span>${t("player.rating")} <b>${String(now)}</b></span>`;
  if (points.length < 2) return html`<p class="rating">${figure}</p>`;
  const ratings = points.map(([, , rating]) => rating);
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const y = (/** @type {number} */ rating) =>
    50 - (84 * (rating - (low + high) / 2)) / Math.max(LEAST_SPAN, high - low);
  const curve = points.map(
    ([, games, rating]) =>
      svg`${(100 * (games - firstGame)) / (lastGame - firstGame)},${y(rating)} `,
  );
  const [from, to] = [since, until].map((seconds) => formatDay(seconds * 1000));
  const facts = { day: from, first, now, high };
  return html`<figure class="rating">
    <figcaption>${figure}<span class="help">${t("player.highest", { high })}</span></figcaption>
    <svg role="img" aria-label="${t("player.graph", facts)}">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none"><polygon points="0,100 ${curve}100,100"/><polyline points="${curve}"/></svg>
      <circle cx="100%" cy="${y(now)}%" r="4.5"/>
    </svg>
    <p class="help" aria-hidden="true"><span>${from}</span><span>${to !== from && to}</span></p>
  </figure>`;
}
