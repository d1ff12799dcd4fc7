/** The box that stands for a game on the shelf and in the next-game dialog. */

import { gameInfo, loadIllustrations } from "../client/catalogue.js";
import { find, html, setContent } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { icon } from "./icons.js";

/** @import { GameInfo } from "../client/types.js" */

/** Fills each `.cover` within a `[data-game]` once that game's art has loaded. @param {HTMLElement} parent */
export function paintCovers(parent) {
  for (const item of parent.querySelectorAll("[data-game]")) {
    const game = gameInfo(item.getAttribute("data-game") ?? "");
    loadIllustrations(game).then(({ cover }) => setContent(find(item, ".cover"), cover()));
  }
}

/** @param {GameInfo} game */
export function gameBox({ id, title, players, age, minutes, levels }) {
  const [min, max] = [players[0], players[players.length - 1]];
  const count = min === max ? String(min) : `${min}–${max}`;
  const facts = html`<span class="visually-hidden">${t("shelf.box", { players: count, age, minutes })}</span>
    <span class="facts" aria-hidden="true">
      <span>${icon("person")}${count}</span>
      <span>${t("shelf.age", { age })}</span>
      <span>${icon("clock")}${t("shelf.minutes", { minutes })}</span>
    </span>`;
  return html`<li>
    <button class="box" data-action="open" data-game="${id}" ${!levels && "disabled"}>
      <span class="cover" aria-hidden="true"></span>
      <span class="title">${title}</span>
      ${levels ? facts : html`<span class="facts">${t("pocket.needs_chest")}</span>`}
    </button>
  </li>`;
}
