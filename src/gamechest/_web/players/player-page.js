/** A player's page: what she has played and won, her stars and ratings, and her rivals. */

import { request } from "../client/api.js";
import { catalogue } from "../client/catalogue.js";
import { loadPlayers, setCurrentPlayer } from "../client/players.js";
import { goTo, pageUrl } from "../kit/addresses.js";
import { html, onAction } from "../kit/dom.js";
import { sum } from "../kit/geometry.js";
import { t } from "../kit/i18n.js";
import { paintCovers } from "../ui/game-boxes.js";
import { icon } from "../ui/icons.js";
import { showActions } from "../ui/menu.js";
import { playerBadge } from "../ui/player-badges.js";
import { displayName } from "../ui/seats.js";
import { loadSheetStyles, showSheet } from "../ui/sheet.js";
import { stars } from "../ui/stars.js";
import { askForNewPlayer, playerActions } from "./player-dialogs.js";
import { ratingGraph } from "./rating-graph.js";

/** @import { GameInfo } from "../client/types.js" */
/** @import { GameRecord, HeadToHead, PlayerInFull } from "./types.js" */

/** @param {HTMLElement} main @param {string} id */
export async function showPlayerPage(main, id) {
  await Promise.all([loadPlayers(), loadSheetStyles()]);
  /** @type {PlayerInFull} */
  const player = await request(`/_page/players/${id}`);
  setCurrentPlayer(id);
  const records = catalogue.games
    .map((game) => ({ game, record: player.games[game.id] }))
    .filter(({ game, record }) => record || game.isAppraised)
    .sort((a, b) => (b.record?.played ?? 0) - (a.record?.played ?? 0));
  const total = (/** @type {"played" | "won"} */ what) =>
    sum(records.map(({ record }) => record?.[what] ?? 0));
  const rivals = player.rivals.sort((a, b) => gamesOf(b) - gamesOf(a));
  showSheet(
    main,
    "player-page",
    player.name,
    html`<section class="profile card">
        ${playerBadge(player.badge)}
        <p>${total("played") ? tally(total("played"), total("won")) : t("player.no_games")}</p>
        <div>
          <a class="button" href="${pageUrl(`/past?player=${id}`)}">${icon("past")}${t("past")}</a>
          <button data-action="manage">${icon("pencil")}${t("player.manage")}</button>
          <button data-action="new">${icon("add")}${t("player.new")}</button>
        </div>
      </section>
      <ul class="records" aria-label="${t("shelf.games")}">${records.map(({ game, record }) => recordCard(game, record))}</ul>
      <p class="help legend">${t("player.stars.help")}</p>
      ${rivals.length > 0 && rivalsTable(rivals)}`,
  );
  paintCovers(main);
  onAction(main, {
    manage: () => showActions(player.name, playerActions(player)),
    new: () => askForNewPlayer((made) => goTo(`/players/${made}`)),
  });
}

/** @param {HeadToHead} rival */
const gamesOf = ({ won, drawn, lost }) => won + drawn + lost;

/** @param {number} played @param {number} won */
const tally = (played, won) =>
  `${t("score.games", { count: played })} · ${t("score.wins", { count: won })}`;

/** @param {GameInfo} game @param {GameRecord | undefined} record */
function recordCard({ id, title, levels, isAppraised }, record) {
  const practice = html`<a class="button" href="${pageUrl(`/practice/${id}`)}" aria-label="${t("practice.of", { title })}">${icon("target")}${t("practice")}</a>`;
  return html`<li class="card" data-game="${id}">
    <span class="cover" aria-hidden="true"></span>
    <div class="about">
      <h2>${title}</h2>
      <p class="help">${record ? tally(record.played, record.won) : t("player.unplayed")}</p>
      ${stars(record?.stars ?? 0, levels)}
    </div>
    ${record && record.ratings.length > 0 && ratingGraph(record.ratings)}
    ${
      (record?.level || isAppraised) &&
      html`<footer><p class="help">${record?.level && t("player.even", { level: record.level })}</p>${isAppraised && practice}</footer>`
    }
  </li>`;
}

/** @param {HeadToHead[]} rivals */
function rivalsTable(rivals) {
  const rows = rivals.map(
    ({ name, badge, won, drawn, lost }) => html`<tr>
      <th scope="row"><span>${badge ? playerBadge(badge) : icon("person")}<bdi>${displayName(name)}</bdi></span></th>
      <td>${won}</td><td>${drawn}</td><td>${lost}</td></tr>`,
  );
  const heads = ["against", "won", "drawn", "lost"].map(
    (key) => html`<th scope="col">${t(`player.${key}`)}</th>`,
  );
  return html`<section class="rivals card"><table><thead><tr>${heads}</tr></thead><tbody>${rows}</tbody></table></section>`;
}
