/** Shows a recorded game, from a file or the past, to step through, review or play on from. */

import { KeyboardControls } from "../board/keyboard.js";
import { Presenter } from "../board/presenter.js";
import { replaceMain } from "../board/screen.js";
import { HistoryNavigator } from "../history/navigator.js";
import { find, html, onAction } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { icon } from "../ui/icons.js";
import { outcomeHeadline } from "../ui/seats.js";
import { Review } from "./review.js";

/** @import { GameWithBoard, Ply, Snapshot } from "../client/types.js" */
/** @import { Markup } from "../kit/dom.js" */
/** @import { Outcome } from "../kit/types.js" */
/** @import { ReviewPart } from "./types.js" */

/**
 * @typedef {object} Recording
 * @property {Pick<Snapshot, "options" | "seats" | "you">} table
 * @property {Ply[]} plies
 * @property {Outcome | null} outcome
 * @property {boolean} hasReason False if the outcome's reason is only a guess.
 * @property {string} about Said at the start.
 * @property {(progress: object) => Promise<ReviewPart>} fetchReview
 * @property {(history: HistoryNavigator) => void} playOn
 * @property {(history: HistoryNavigator) => void} onPly Called once a ply is on show.
 * @property {Markup | null} listButton Takes the place of the rules' button.
 */

/** @param {GameWithBoard} game @param {Recording} recording @param {number} firstPly */
export function showRecording(game, recording, firstPly) {
  const { table, plies, outcome, about, listButton } = recording;
  const presenter = new Presenter(replaceMain(), game, table, () => {}, onIdle);
  const { screen } = presenter;
  const history = new HistoryNavigator(presenter, null);
  const playOn = () => recording.playOn(history);
  new KeyboardControls(presenter);

  function onIdle() {
    const { index, ply } = history;
    recording.onPly(history);
    if (index === 0 && about) screen.narrate(about);
    if (index === plies.length - 1 && outcome) {
      screen.setPrompt(null, outcomeHeadline(table, outcome));
      if (ply?.turn === null || recording.hasReason)
        screen.narrate(game.t(`end.${outcome.reason}`));
    }
    if (history.annotator && index !== null) return history.annotator.annotate(index);
    const button = html`<button class="primary" data-action="resume" aria-label="${t("open.play_on")}">
      ${icon("play")}<span>${t("open.play_on")}</span></button>`;
    screen.setButtons(ply?.turn === null ? [] : [button]);
  }

  if (listButton) find(screen.main, "[data-action=rules]").outerHTML = listButton.source;
  history.setPlies(plies);
  if (game.isAppraised && plies.length > 1) {
    new Review(history, { fetch: recording.fetchReview, playOn, about });
  } else onAction(screen.main, { resume: playOn });
  history.startReview(undefined, firstPly);
  return history;
}
