/** What follows a match: its result, then a rematch, another game or a review. */

import { putAway } from "../client/device.js";
import { onAction } from "../kit/dom.js";
import { clamp } from "../kit/geometry.js";
import { saveBotLevel } from "../setup/setup-model.js";
import { showResultDialog } from "./result-dialog.js";
import { openNextGame } from "./table-menu.js";

/** @import { Snapshot } from "../client/types.js" */
/** @import { HistoryNavigator } from "../history/navigator.js" */
/** @import { Outcome } from "../kit/types.js" */
/** @import { TableSession } from "./session.js" */

/**
 * One level up after beating the bots, and one down after losing to them.
 * @param {Snapshot} snapshot @param {Outcome} outcome @param {number} levels
 */
export function suggestLevel({ seats, you }, { ranks }, levels) {
  const bots = seats.flatMap(({ bot, _for }, seat) => (bot === undefined || _for ? [] : seat));
  if (!bots.length || !you.length || seats.some((seat) => seat._engine)) return null;
  const best = (/** @type {number[]} */ some) => Math.min(...some.map((seat) => ranks[seat]));
  const current = Math.max(...bots.map((seat) => seats[seat].bot ?? 0));
  const level = clamp(current + Math.sign(best(bots) - best(you)), 1, levels);
  return level === current ? null : { level, isHarder: level > current };
}

export class PostGame {
  /** @type {Snapshot | null} */
  #final = null;

  /** @param {HistoryNavigator} history @param {TableSession} session @param {(shown: Snapshot) => Promise<void>} loadHistory */
  constructor(history, session, loadHistory) {
    const { screen } = history.presenter;
    this.history = history;
    this.session = session;
    this.loadHistory = loadHistory;
    onAction(screen.main, { result: () => this.#show(false) });
  }

  /** Shows the result, once for each match. @param {Snapshot} final */
  matchEnded(final) {
    const isFresh = final.match !== this.#final?.match;
    this.#final = final;
    if (!isFresh) return;
    this.#show(true);
    if (this.session.key) this.#markSeen(final.match);
    const { club } = this.session.roster;
    if (club) import("./club-board.js").then((it) => it.returnSoon(club));
  }

  /** Until then the match stays on the shelf. @param {number} match */
  #markSeen(match) {
    const [{ table, roster }, onceVisible] = [this.session, () => this.#markSeen(match)];
    const people = roster.people.flatMap(({ id, isMine }) => (isMine ? id : []));
    if (document.hidden) document.addEventListener("visibilitychange", onceVisible, { once: true });
    // If this fails, the shelf only offers the result once more.
    else putAway(table, match, people).catch(() => {});
  }

  /** @param {boolean} isFresh Whether the match has just ended, which is celebrated. */
  #show(isFresh) {
    const [final, { session, history }] = [this.#final, this];
    if (!final?.outcome) return;
    const { levels } = history.presenter.screen.game;
    const mayGoOn = session.key && !session.roster.club;
    showResultDialog(history.presenter, final, final.outcome, {
      isFresh,
      review: () => this.#review(final),
      again: mayGoOn ? (level) => this.#rematch(final, level) : null,
      another: mayGoOn ? () => openNextGame(session, true) : null,
      roster: session.roster,
      suggested: mayGoOn ? suggestLevel(final, final.outcome, levels) : null,
    });
  }

  /** @param {Snapshot} final @param {number} [level] */
  async #rematch({ match }, level) {
    // Whoever asks for another match is back from wherever a bot stood in for her.
    if (!this.session.isBigScreen) await this.session.takeSeatsBack();
    await this.session.post("again", { match, level });
    if (level) saveBotLevel(this.history.presenter.screen.game, level);
  }

  /** @param {Snapshot} final */
  async #review(final) {
    const { history, session } = this;
    await this.loadHistory(final);
    if (history.presenter.screen.game.isAppraised && !history.annotator) {
      const [{ Review }, { match }] = [await import("../review/review.js"), final];
      new Review(history, {
        fetch: (progress) => session.post("review", { match, progress }),
        playOn: session.key && !session.roster.club ? () => this.#playOn(match) : null,
      });
    }
    history.startReview(() => this.#show(false));
  }

  /** A match that was resigned, agreed drawn or lost on time can go on from its last position too. @param {number} match */
  #playOn(match) {
    const { index, plies, presenter } = this.history;
    this.session
      .post("play-on", { match, moves: index ?? plies.length - 1 })
      .catch((error) => presenter.screen.showError(error));
  }
}
