/** How to play a game, with its picture. */

import { html, Markup } from "../kit/markup.js";
import { loadPictures } from "./chest.js";
import { openDialog } from "./dialog.js";
import { describeHouseRules } from "./house-rules.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

/** @import { Game } from "./chest.js" */

/** @param {Game} game */
export function lessonLink({ id, hasLesson }) {
  const href = `/learn/${id}`;
  const isOffered = hasLesson && location.pathname !== href;
  return (
    isOffered &&
    html`<a class="button learn" href="${href}">${icon("learn")}${t("lesson.offer")}</a>`
  );
}

/** @param {Game} game @param {Record<string, unknown>} [options] The house rules in force. */
export async function showRules(game, options = {}) {
  const { figure } = await loadPictures(game);
  const changed = describeHouseRules(game, options);
  openDialog(
    "rules",
    game.title,
    html`<div class="body" tabindex="0" autofocus>
      ${changed.length > 0 && html`<section class="in-force"><h2>${t("rules.in_force")}</h2><p class="help">${t("rules.in_force.help")}</p><ul>${changed}</ul></section>`}
      <figure>${figure(game.t)}<figcaption>${game.t("figure")}</figcaption></figure>
      ${new Markup(game.rules)}
      ${lessonLink(game)}
    </div>`,
  );
}
