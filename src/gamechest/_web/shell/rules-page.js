/** How to play a game, with its picture. */

import { html, Markup } from "../kit/markup.js";
import { loadPictures } from "./chest.js";
import { openDialog } from "./dialog.js";
import { describeHouseRules } from "./house-rules.js";

/** @import { Game } from "./chest.js" */

/** @param {Game} game @param {Record<string, unknown>} [options] The house rules in force. */
export async function showRules(game, options = {}) {
  const { figure } = await loadPictures(game);
  const changed = describeHouseRules(game, options);
  openDialog(
    "rules",
    game.title,
    html`<div class="body" tabindex="0" autofocus>
      <figure>${figure(game.t)}<figcaption>${game.t("figure")}</figcaption></figure>
      ${changed.length > 0 && html`<h2>${game.t("rules.in_force")}</h2><ul>${changed}</ul>`}
      ${new Markup(game.rules)}
    </div>`,
  );
}
