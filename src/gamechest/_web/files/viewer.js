/** Shows a game from a file, to step through, to review or to play on from. */

import { KeyboardControls } from "../board/keyboard.js";
import { Presenter } from "../board/presenter.js";
import { replaceMain } from "../board/screen.js";
import { request } from "../client/api.js";
import { catalogue, loadGameWithBoard } from "../client/catalogue.js";
import { downloadItem } from "../history/download.js";
import { HistoryNavigator } from "../history/navigator.js";
import { find, html, onAction } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { Review } from "../review/review.js";
import { goToTable, openSetupDialog } from "../setup/setup-dialog.js";
import { SetupModel, savedNames } from "../setup/setup-model.js";
import { openDialog } from "../ui/dialog.js";
import { icon, iconButton } from "../ui/icons.js";
import { showMenu } from "../ui/menu.js";
import { outcomeHeadline } from "../ui/seats.js";
import { eventAndDate } from "./chooser.js";
import { NotesPanel } from "./notes-panel.js";
import { enterViewer, reloadOnBackOrForward, savedPly, savePly } from "./page-state.js";

/** @import { FileEntry, Ply, Seat } from "../client/types.js" */
/** @import { Outcome } from "../kit/types.js" */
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
  const about = eventAndDate(entry);
  const isReviewed = game.isAppraised && plies.length > 1;
  const table = { options, seats, you: [] };
  const presenter = new Presenter(replaceMain(), game, table, () => {}, onIdle);
  const { screen } = presenter;
  const history = new HistoryNavigator(presenter, null);
  const notes = plies.some((ply) => ply.notes) ? new NotesPanel(history) : null;
  reloadOnBackOrForward();
  new KeyboardControls(presenter);

  function onIdle() {
    const { index, ply } = history;
    if (index !== null) savePly(index);
    notes?.show(ply);
    if (index === 0 && about) screen.narrate(about);
    if (index === plies.length - 1 && outcome) {
      screen.setPrompt(null, outcomeHeadline(table, outcome));
      // PGN and PDN give a result, but no reason unless the final position shows it.
      if (ply?.turn === null || entry.saved) screen.narrate(game.t(`end.${outcome.reason}`));
    }
    if (history.annotator && index !== null) return history.annotator.annotate(index);
    const playOn = html`<button class="primary" data-action="resume" aria-label="${t("open.play_on")}">
      ${icon("play")}<span>${t("open.play_on")}</span></button>`;
    screen.setButtons(ply?.turn === null ? [] : [playOn]);
  }

  function resume() {
    const [moves, turn] = [history.index, history.ply?.turn];
    const me = { name: savedNames()[0] ?? "" };
    const savedSeats = seats.map(({ name, bot }) => ({
      name: name?.slice(0, catalogue.longestName),
      bot,
    }));
    const newSeats = seats.map((_, seat) => (seat === turn ? me : { bot: 1 }));
    const setup = new SetupModel(game).fromSeats(entry.saved ? savedSeats : newSeats);
    openSetupDialog(setup, async () => {
      const body = { found: entry, moves, seats: setup.toRequest().seats };
      goToTable(await request("/_page/files/play-on", { body }));
    });
  }

  const fetchText = (/** @type {string} */ suffix) =>
    request("/_page/files/download", { body: { found: entry, suffix } });
  onAction(screen.main, {
    ...(isReviewed ? {} : { resume }),
    others: () => reopenChooser?.(),

    menu: () => showMenu(t("open.unsaved"), [downloadItem(history, fetchText)], false),
  });
  if (reopenChooser) {
    const button = iconButton("others", "list", t("open.others"));
    find(screen.main, "[data-action=rules]").outerHTML = button.source;
  }
  history.setPlies(plies);
  if (isReviewed) {
    const fetch = (/** @type {object} */ progress) =>
      request("/_page/files/review", { body: { found: entry, progress } });
    new Review(history, { fetch, playOn: resume, about });
  }
  history.startReview(undefined, savedPly());
  if (problem && onLoaded) {
    const content = html`<p class="body">${problem}</p>
      <footer><button class="primary" data-action="close" autofocus>${t("open.see")}</button></footer>`;
    openDialog("confirm", t("open.problem"), content);
  }
}
