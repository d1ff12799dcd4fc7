/** One past game in Review. Its address can be shown to anyone, since it gives no seat. */

import { request } from "../client/api.js";
import { loadGameWithBoard } from "../client/catalogue.js";
import { currentPlayer } from "../client/players.js";
import { pageUrl } from "../kit/addresses.js";
import { html, onAction } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { readStorage, writeStorage } from "../kit/storage.js";
import { showRecording } from "../review/viewer.js";
import { goToTable, openSetupDialog } from "../setup/setup-dialog.js";
import { SetupModel } from "../setup/setup-model.js";
import { icon } from "../ui/icons.js";
import { showMenu } from "../ui/menu.js";
import { formatDay } from "../ui/sheet.js";
import { pastGameActions } from "./actions.js";

/** @import { PastGameInFull } from "../client/types.js" */
/** @import { HistoryNavigator } from "../history/navigator.js" */
/** @import { Recording } from "../review/viewer.js" */

/** @param {HTMLElement} _main @param {string} link */
export async function showPastGame(_main, link) {
  const [path, plyKey] = [`/_page/past/${link}`, `ply.${link}`];
  /** @type {PastGameInFull} */
  const past = await request(path);
  const [game, { line }] = await Promise.all([
    loadGameWithBoard(past.game),
    request(`${path}/line`),
  ]);
  const { seats, you } = past;

  /** Whoever was shown the game takes the side that is to move. @param {HistoryNavigator} history */
  function playOn({ index: moves, ply }) {
    const me = { name: currentPlayer()?.name ?? "" };
    const hers = seats.map((_, seat) => (seat === ply?.turn ? me : { bot: 1 }));
    const setup = new SetupModel(game).fromSeats(you.length ? seats : hers);
    openSetupDialog(setup, async () => {
      const body = { moves, seats: setup.toRequest().seats };
      goToTable(await request(`${path}/play-on`, { body }));
    });
  }

  const list = `/past${readStorage("past-filter", "", "sessionStorage")}`;
  /** @type {Recording} */
  const recording = {
    table: past,
    plies: line,
    outcome: past.outcome,
    hasReason: true,
    about: formatDay(past.ended),
    fetchReview: (progress) => request(`${path}/review`, { body: { progress } }),
    playOn,
    onPly: ({ index }) => writeStorage(plyKey, index, "sessionStorage"),
    listButton: you.length
      ? html`<a class="button round" href="${pageUrl(list)}" aria-label="${t("past")}" title="${t("past")}">${icon("past")}</a>`
      : null,
  };
  const history = showRecording(game, recording, readStorage(plyKey, 0, "sessionStorage"));
  onAction(history.presenter.screen.main, {
    menu: () => showMenu(t("past.unchanged"), pastGameActions(past, history.ply?.position ?? null)),
  });
}
