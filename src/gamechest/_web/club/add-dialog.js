/** The host enters people who have no device, and bots. */

import { find, html, onAction } from "../kit/dom.js";
import { range } from "../kit/geometry.js";
import { t } from "../kit/i18n.js";
import { levelLabel } from "../setup/setup-dialog.js";
import { onSubmit, openDialog, tryAction } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { usualLevel } from "../ui/seats.js";

/** @import { ClubSession } from "./session.js" */

/** @param {ClubSession} session */
export function showAddDialog(session) {
  const { game } = session;
  const levels = range(game.levels).map(
    (below) =>
      html`<option value="${below + 1}" ${below + 1 === usualLevel(game) && "selected"}>${levelLabel(game, below + 1)}</option>`,
  );
  const dialog = openDialog(
    "club-dialog add-players",
    t("club.add"),
    html`<form class="body">
      <label class="stacked">${t("club.add.names")}<span class="help">${t("club.add.help")}</span>
        <textarea rows="4" required autofocus></textarea></label>
      <button class="primary">${icon("add")}${t("club.add.people")}</button>
      <div class="add-bot">
        <select aria-label="${t("club.add.level")}" ${game.levels === 1 && "hidden"}>${levels}</select>
        <button type="button" data-action="bot">${icon("bot")}${t("club.add.bot")}</button>
      </div>
      <p class="problem" role="alert"></p>
    </form>`,
  );
  let isSending = false;
  /** @param {string} route @param {object} body */
  async function add(route, body) {
    if (isSending) return;
    isSending = true;
    isSending = await tryAction(dialog, () => session.post(route, body).then(() => dialog.close()));
  }
  const entered = (/** @type {string} */ field) =>
    /** @type {HTMLInputElement} */ (find(dialog, field)).value;
  onSubmit(dialog, () => {
    // Two columns of a spreadsheet come with a tab between them.
    const lines = entered("textarea").split("\n");
    add("people", { names: lines.map((line) => line.replace(/\s+/g, " ").trim()).filter(Boolean) });
  });
  onAction(dialog, { bot: () => add("bots", { level: Number(entered("select")) }) });
}
