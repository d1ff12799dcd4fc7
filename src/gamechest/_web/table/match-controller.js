/** Runs a table's matches on one board: shows snapshots in order, and sends this device's moves. */

import { KeyboardControls } from "../board/keyboard.js";
import { Presenter } from "../board/presenter.js";
import { HistoryLoader } from "../client/history-loader.js";
import { saveKey } from "../client/table-keys.js";
import { HistoryNavigator } from "../history/navigator.js";
import { wait } from "../kit/animation.js";
import { find, html, onAction, setContent } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { sound } from "../kit/sound.js";
import { readStorage } from "../kit/storage.js";
import { closeDialogs } from "../ui/dialog.js";
import { icon, iconButton } from "../ui/icons.js";
import { hasOpenSeat, outcomeHeadline } from "../ui/seats.js";
import { readAloud } from "../ui/speech.js";
import { MatchActions } from "./actions.js";
import { Clocks } from "./clocks.js";
import { Hints } from "./hints.js";
import { PostGame } from "./post-game.js";
import { Presence } from "./presence.js";
import { SeatNotices } from "./seat-notices.js";
import { SharedScreen } from "./shared-screen.js";
import { openInvitation, openPeople, showTableMenu } from "./table-menu.js";
import { TurnAlert } from "./turn-alert.js";

/** @import { ApiError } from "../client/api.js" */
/** @import { GameWithBoard, Snapshot } from "../client/types.js" */
/** @import { TableSession } from "./session.js" */

/** Long enough for a child to see whose turn it is before a bot takes it. */
const BOT_PAUSE_MS = 650;
/** The pause before a forced move is played automatically. */
const FORCED_PAUSE_MS = 450;

/** A board is built for one game, options and seat count. @param {Snapshot} snapshot */
const boardKey = ({ game, options, seats }) => JSON.stringify([game, options, seats.length]);

export class MatchController {
  #boardKey;
  /** @type {Snapshot | null} What the board shows, which may be behind the server. */
  #shown = null;
  /** @type {number | null} The `at` of a sent move that awaits its snapshot. */
  #sentAt = null;
  /** The last `at` whose prompt was spoken. */
  #promptedAt = -1;
  /** The last `at` whose forced move has had its pause. */
  #pausedAt = -1;
  /** The last `at` whose move was rejected, so that autoplay does not resend it. */
  #rejectedAt = -1;

  /** @param {HTMLElement} main @param {TableSession} session @param {GameWithBoard} game @param {Snapshot} snapshot */
  constructor(main, session, game, snapshot) {
    const play = (/** @type {string} */ move) => this.#play(move);
    this.#boardKey = boardKey(snapshot);
    this.session = session;
    this.presenter = new Presenter(main, game, snapshot, play, () => this.#onIdle());
    this.screen = this.presenter.screen;
    this.queue = this.presenter.queue;
    this.historyLoader = new HistoryLoader(session.table);
    this.history = new HistoryNavigator(this.presenter, () => this.#showLive());
    this.actions = new MatchActions(this.presenter, session);
    this.sharedScreen = new SharedScreen(this.presenter, session);
    this.presence = new Presence(this.presenter, session);
    this.seatNotices = new SeatNotices(this.presence);
    this.hints = new Hints(this.presenter, session);
    this.postGame = new PostGame(this.history, session, (shown) => this.#loadHistory(shown));
    new KeyboardControls(this.presenter);
    this.clocks = new Clocks(this.screen);
    this.turnAlert = new TurnAlert(game.title);
    // A child who taps her way out of a club night's game must still be in the club night.
    const home = find(main, ".bar > a");
    if (session.roster.club) {
      Object.assign(home, { href: `/club/${session.roster.club}`, title: t("standings") });
      home.setAttribute("aria-label", home.title);
      setContent(home, icon("cup"));
    }
    if (session.isBigScreen)
      import("./big-screen.js").then((it) => it.addBigScreenPanel(this.presence));
    onAction(main, {
      menu: () => showTableMenu(this, Boolean(this.#shown?.outcome)),
      people: () => openPeople(this.presence),
      invite: () => openInvitation(session),
      look: () => {
        this.sharedScreen.requestLook();
        this.queue.add(() => this.#runLooks());
      },
    });
  }

  /** @param {Snapshot} next */
  receive(next) {
    if (boardKey(next) !== this.#boardKey) return void this.session.switchBoard(next);
    this.clocks.update(next);
    this.sharedScreen.receive(next);
    // A hidden tab runs no animations, so the queue would never reach the turn alert.
    if (document.hidden) this.turnAlert.update(next, true);
    this.queue.add(() => this.#present(next));
  }

  /** @param {Snapshot} next */
  async #present(next) {
    const { presenter, screen } = this;
    const [last, events] = [this.#shown, next.events ?? []];
    if (last?.match === next.match && events.length) await this.presence.untilWatching();
    if (last?.at !== next.at) this.#sentAt = null;
    presenter.table = next;
    screen.isUnattended = next.you.length === 0;
    this.actions.update(next);
    // While the user browses earlier plies, only the move list is updated.
    const isContinuation = last?.match === next.match && last._began === next._began;
    if (this.history.isBrowsing && isContinuation) {
      this.actions.showOffers(next, last);
      return this.#markShown(next);
    }
    screen.main.dataset.state = "playing";
    this.sharedScreen.beforeAnimating(next);
    screen.setButtons(this.sharedScreen.buttons(next));
    if (last?.match !== next.match) this.#startMatch(next, last === null);
    else if (!isContinuation) this.#showTakeback();
    else if (next.outcome && !last.outcome && !events.length) screen.narrate("");
    else if (events.length && last.turn !== null) {
      this.#promptTurn(last.turn);
      const isBotMove = last.seats[last.turn].bot !== undefined;
      if (isBotMove && !last._clock) await wait(presenter.board.botDelay ?? BOT_PAUSE_MS);
    }
    this.seatNotices.update(next, last);
    this.actions.showOffers(next, last);
    const isOthersTurn = !next.you.includes(next.turn ?? -1);
    if (!document.hidden && last && isOthersTurn)
      this.turnAlert.update(next, this.presence.isShared);
    screen.eventLog.isOwnMove = next.you.includes(last?.turn ?? -1);
    await presenter.animate(events, next.view);
    presenter.draw(next);
    this.#markShown(next);
    await this.#runLooks();
  }

  async #runLooks() {
    if (this.#shown && (await this.sharedScreen.runLooks(this.#shown))) this.#promptedAt = -1;
  }

  /** @param {Snapshot} shown */
  #markShown(shown) {
    this.#shown = shown;
    const { table, key } = this.session;
    if (key) saveKey(table, key, shown.at);
    this.screen.main.dataset.at = String(shown.at);
    // A failed fetch is retried with the snapshot that follows a reconnect.
    if (this.screen.game.tools.includes("moves")) this.#loadHistory(shown).catch(() => {});
  }

  /** @param {Snapshot} shown */
  async #loadHistory(shown) {
    const plies = await this.historyLoader.upTo(shown);
    if (shown.at === this.#shown?.at) this.history.setPlies(plies);
  }

  #showLive() {
    if (this.#shown) this.presenter.draw(this.#shown);
  }

  /** @param {Snapshot} first @param {boolean} isFirstSnapshot */
  #startMatch(first, isFirstSnapshot) {
    this.#reset("");
    closeDialogs(".ending, .next-game, .set-up");
    if (isFirstSnapshot) this.screen.announce(t("keys.intro"));
    this.screen.setPrompt(null, t("turn.starting"));
    // Whose turn it is stays hidden until the opening toss has been animated.
    this.presenter.draw({ view: first.view, turn: first.events?.length ? null : first.turn });
    const isNewTable = isFirstSnapshot && first.events && first.match === 1;
    const isAwaiting = hasOpenSeat(first.seats) && !this.session.isBigScreen;
    if (isNewTable && isAwaiting && this.session.roster.isHost) openInvitation(this.session);
  }

  #showTakeback() {
    this.#reset(t("takeback.done"));
    sound.card();
  }

  /** Clears the history, any premove and the event log. @param {string} narration */
  #reset(narration) {
    this.history.clear();
    this.presenter.cancelPending();
    this.screen.eventLog.clear();
    this.screen.narrate(narration);
  }

  /** The board has caught up: shows the prompt and buttons, and enables this device's moves. */
  #onIdle() {
    const [shown, { screen, presenter }] = [this.#shown, this];
    // Any redraw, as on a resize, erases a review's marks, so they are restored here.
    if (this.history.index !== null) return this.history.annotator?.annotate(this.history.index);
    if (!shown) return;
    const { turn, view, outcome } = shown;
    const offered = this.#offeredMoves(shown);
    if (this.#autoplay(shown, offered)) return;
    this.turnAlert.update(shown, this.presence.isShared);
    const moves = this.#sentAt === shown.at ? [] : offered;
    const isHidden = shown._forced !== undefined && !offered.length && this.#sentAt !== shown.at;
    const isCurtained = isHidden || this.sharedScreen.isCovered(shown);
    this.sharedScreen.setCurtain(isCurtained ? turn : null);
    const buttons = [...presenter.moveButtons(moves), ...this.sharedScreen.buttons(shown)];
    if (hasOpenSeat(shown.seats) && !this.session.isBigScreen) {
      const invitation = html`<button data-action="invite">${icon("link")}${t("invite")}</button>`;
      buttons.push(moves.length ? iconButton("invite", "link", t("invite")) : invitation);
    }
    buttons.push(...this.actions.buttons(buttons.length > 0), ...this.hints.buttons(moves));
    const result = html`<button class="primary" data-action="result" data-onward>${t("result")}</button>`;
    if (outcome) buttons.push(result);
    screen.setButtons(buttons);
    const states = { over: outcome, yours: moves.length, curtain: isCurtained, waiting: true };
    screen.main.dataset.state = Object.entries(states).find(([, holds]) => holds)?.[0];
    if (turn !== null) {
      const task = moves.length ? presenter.board.prompt(view, turn) : undefined;
      const prompt = this.#promptTurn(turn, task);
      if (moves.length && this.#promptedAt !== shown.at) screen.speak(prompt);
      // The prompt must still be spoken once the curtain lifts.
      if (!isCurtained) this.#promptedAt = shown.at;
    } else if (outcome) {
      screen.setPrompt(null, outcomeHeadline(shown, outcome));
      this.postGame.matchEnded(shown);
    }
    this.hints.setPosition(null);
    presenter.enableMoves(moves);
    if (moves.length && this.#sentAt !== shown.at) this.hints.setPosition(shown);
    if (moves.length) this.sharedScreen.focusBoardIfLifted();
  }

  /** The moves that a person at this device may make by hand. @param {Snapshot} shown */
  #offeredMoves(shown) {
    const { moves, _forced } = shown;
    if (_forced && this.presenter.board.playsByHand?.(_forced)) return [_forced];
    return this.sharedScreen.isCovered(shown) ? [] : moves;
  }

  /** Plays a forced move after a pause, and returns whether there is one. @param {Snapshot} shown @param {string[]} offered */
  #autoplay({ at, turn, view, _forced }, offered) {
    const { board } = this.presenter;
    const move = offered.length === 1 ? offered[0] : _forced;
    if (!move || turn === null || [this.#sentAt, this.#rejectedAt].includes(at)) return false;
    const isAutomatic = board.playsByHand?.(move)
      ? readStorage("autoplay", false)
      : _forced || board.autoplays?.(move, view);
    if (!isAutomatic) return false;
    this.sharedScreen.setCurtain(null);
    if (this.#pausedAt === at) this.#send(at, move);
    else {
      this.#pausedAt = at;
      this.#promptTurn(turn);
      this.queue.add(() => wait(FORCED_PAUSE_MS));
    }
    return true;
  }

  /** @param {number} seat @param {string} [task] */
  #promptTurn(seat, task) {
    const { seats, you } = this.presenter.table;
    const isOnlyMine = you.length === 1 && you[0] === seat;
    const key = seats[seat].open ? "turn.open" : isOnlyMine ? "turn.yours" : "turn.theirs";
    const who = t(key, { name: this.presenter.playerName(seat) });
    const line = task === undefined ? who : t("turn.lead_in", { who });
    this.screen.setPrompt(seat, line, task);
    return `${line} ${task ?? ""}`;
  }

  /** @param {string} move */
  #play(move) {
    if (!this.#shown || this.queue.isBusy || this.#sentAt === this.#shown.at) return;
    this.screen.narrate("");
    this.screen.eventLog.clear();
    readAloud("");
    this.sharedScreen.onPlayed(this.#shown);
    this.#send(this.#shown.at, move);
  }

  /** @param {number} at @param {string} move */
  #send(at, move) {
    this.#sentAt = at;
    this.hints.setPosition(null);
    this.presenter.disableMoves();
    this.screen.main.dataset.state = "sending";
    this.screen.setButtons(this.sharedScreen.buttons(this.#shown));
    this.session.connection.send(at, move);
  }

  /** @param {ApiError} error */
  onRejected(error) {
    this.#rejectedAt = this.#sentAt ?? -1;
    this.#sentAt = null;
    this.presenter.rejectMove(error);
  }
}
