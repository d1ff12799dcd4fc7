/** The dialog for choosing a table's next game, with the same people. */

import { catalogue, loadGame } from "../client/catalogue.js";
import { loadPlayers } from "../client/players.js";
import { pageUrl } from "../kit/addresses.js";
import { html, onAction } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { openSetupDialog } from "../setup/setup-dialog.js";
import { SetupModel } from "../setup/setup-model.js";
import { openDialog, tryAction } from "../ui/dialog.js";
import { gameBox, paintCovers } from "../ui/game-boxes.js";
import { icon } from "../ui/icons.js";

/** @import { TableSession } from "./session.js" */

/** @param {TableSession} session @param {boolean} isOver */
export function chooseNextGame(session, isOver) {
  const { match } = session.roster;
  const dialog = openDialog(
    "next-game",
    t("next.title"),
    html`<div class="body">
        <p class="help">${t(isOver ? "next.how" : "next.cuts_short")}</p>
        <div class="lining"><ul class="boxes" aria-label="${t("shelf.games")}">${catalogue.games.map(gameBox)}</ul></div>
      </div>
      <footer>
        <p class="problem" role="alert"></p>
        <a class="button" href="${pageUrl("/")}">${icon("chest")}${t("next.leave")}</a>
      </footer>`,
  );
  paintCovers(dialog);
  onAction(dialog, {
    open: ({ dataset }) =>
      tryAction(dialog, async () => {
        const [game] = await Promise.all([loadGame(dataset.game ?? ""), loadPlayers()]);
        if (document.querySelector("dialog.set-up[open]") || !dialog.open) return;
        const setup = new SetupModel(game).fromRoster(session.roster);
        openSetupDialog(setup, () => session.post("next", { match, ...setup.toRequest() }));
      }),
  });
}
