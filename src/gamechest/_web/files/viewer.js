/** Shows a game from a file, to step through, to review or to play on from. */

import { request } from "../client/api.js";
import { catalogue, loadGameWithBoard } from "../client/catalogue.js";
import { currentPlayer } from "../client/players.js";
import { downloadItem } from "../history/download.js";
import { html, onAction } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { showRecording } from "../review/viewer.js";
import { goToTable, openSetupDialog } from "../setup/setup-dialog.js";
import { SetupModel } from "../setup/setup-model.js";
import { openDialog } from "../ui/dialog.js";
import { iconButton } from "../ui/icons.js";
import { showMenu } from "../ui/menu.js";
import { eventAndDate } from "./chooser.js";
import { NotesPanel } from "./notes-panel.js";
import { enterViewer, reloadOnBackOrForward, savedPly, savePly } from "./page-state.js";

/** @import { FileEntry, Ply, Seat } from "../client/types.js" */
/** @import { Outcome } from "../kit/types.js" */
/** @import { HistoryNavigator } from "../history/navigator.js" */
/** @import { Recording } from "../review/viewer.js" */
/** @import { ListPlace } from "./page-state.js" */

/**
 * @typedef {object} OpenedFile
 * @property {string} game
 * @property {Record<string, any>} options
 * @property {Seat[]} seats
 * @property {Ply[]} line
 * @property {Outcome | null} outcome
 * @property {string | null} problem
 */

/** Shows a newly chosen game. @param {FileEntry} entry @param {(() => void) | null} reopenChooser @param {ListPlace} [place] */
export const openEntry = (entry, reopenChooser, place) =>
  viewEntry(entry, reopenChooser, () => enterViewer(entry, place));

/**
 * Shows a game at the ply that this tab last showed.
 * @param {FileEntry} entry @param {(() => void) | null} reopenChooser @param {() => void} [onLoaded]
 */
export async function viewEntry(entry, reopenChooser, onLoaded) {
  /** @type {OpenedFile} */
  const file = await request("/_page/files/open", { body: { found: entry } });
  const { options, seats, line: plies, outcome, problem } = file;
  const game = await loadGameWithBoard(file.game);
  onLoaded?.();
  /** @param {HistoryNavigator} history */
  function playOn({ index: moves, ply }) {
    const me = { name: currentPlayer()?.name ?? "" };
    const savedSeats = seats.map(({ name, bot }) => ({
      name: name?.slice(0, catalogue.longestName),
      bot,
    }));
    const newSeats = seats.map((_, seat) => (seat === ply?.turn ? me : { bot: 1 }));
    const setup = new SetupModel(game).fromSeats(entry.saved ? savedSeats : newSeats);
    openSetupDialog(setup, async () => {
      const body = { found: entry, moves, seats: setup.toRequest().seats };
      goToTable(await request("/_page/files/play-on", { body }));
    });
  }

  /** @param {string} route @param {object} more */
  const ask = (route, more) =>
    request(`/_page/files/${route}`, { body: { found: entry, ...more } });
  /** @type {Recording} */
  const recording = {
    table: { options, seats, you: [] },
    plies,
    outcome,
    // PGN and PDN give a result, but no reason unless the final position shows it.
    hasReason: Boolean(entry.saved),
    about: eventAndDate(entry),
    fetchReview: (progress) => ask("review", { progress }),
    playOn,
    onPly({ index, ply }) {
      if (index !== null) savePly(index);
      notes?.show(ply);
    },
    listButton: reopenChooser && iconButton("others", "list", t("open.others")),
  };
  const history = showRecording(game, recording, savedPly());
  const notes = plies.some((ply) => ply.notes) ? new NotesPanel(history) : null;
  const download = downloadItem(history, (suffix) => ask("download", { suffix }));
  reloadOnBackOrForward();
  onAction(history.presenter.screen.main, {
    others: () => reopenChooser?.(),
    menu: () => showMenu(t("open.unsaved"), [download], false),
  });
  if (problem && onLoaded) {
    const content = html`<p class="body">${problem}</p>
      <footer><button class="primary" data-action="close" autofocus>${t("open.see")}</button></footer>`;
    openDialog("confirm", t("open.problem"), content);
  }
}
