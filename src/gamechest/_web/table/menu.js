/** The table's menu: how fast things move, and the link to share. */

import { html, onAction } from "../kit/markup.js";
import { SPEEDS } from "../kit/pace.js";
import { recall, remember } from "../kit/preferences.js";
import { choiceRow, openDialog } from "../shell/dialog.js";
import { icon } from "../shell/icons.js";
import { t } from "../shell/words.js";
import { showInvitation } from "./invitation.js";

/** @param {string} table */
export function showMenu(table) {
  /** @type {[string, string][]} */
  const speeds = Object.keys(SPEEDS).map((speed) => [speed, t(`speed.${speed}`)]);
  const dialog = openDialog(
    "menu",
    t("menu"),
    html`<div class="body">
      ${choiceRow("speed", t("speed"), speeds, recall("speed", "normal"), t("speed.help"))}
      <button data-action="invite">${icon("link")}${t("invite.title")}</button>
      <a class="button" href="/">${icon("chest")}${t("to_shelf")}</a>
      <p class="help">${t("menu.saved")}</p>
    </div>`,
  );
  dialog.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement) remember(target.name, JSON.parse(target.value));
  });
  onAction(dialog, {
    invite() {
      dialog.close();
      showInvitation(table);
    },
  });
}
