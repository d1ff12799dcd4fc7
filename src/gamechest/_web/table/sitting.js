/** This device at a table: each snapshot is played in turn, and then the device may move. */

import { find, html, onAction } from "../kit/markup.js";
import { wait } from "../kit/pace.js";
import { sound } from "../kit/sound.js";
import { ask } from "../shell/api.js";
import { icon } from "../shell/icons.js";
import { holdings, keep } from "../shell/keys.js";
import { showNotice } from "../shell/notice.js";
import { showRules } from "../shell/rules-page.js";
import { explain, t } from "../shell/words.js";
import { Connection } from "./connection.js";
import { headline, showEnding } from "./ending.js";
import { showInvitation } from "./invitation.js";
import { showMenu } from "./menu.js";
import { Presenter } from "./presenter.js";
import { Queue } from "./queue.js";
import { Review } from "./review.js";
import { Screen } from "./screen.js";

/** @import { Board, Stage } from "../kit/types.js" */
/** @import { Refused, Snapshot } from "../shell/api.js" */
/** @import { Game } from "../shell/chest.js" */

/**
 * @typedef {object} Arrival
 * @property {string} table
 * @property {string | null} key
 * @property {Game} game
 * @property {(stage: Stage) => Board<any, any>} createBoard
 * @property {Snapshot} snapshot
 */

/** Long enough for a child to see whose turn it is before a bot takes it. */
const BOT_PAUSE_MS = 650;

export class Sitting {
  /** @type {Snapshot | null} What the board shows, which may be behind the server. */
  #shown = null;
  /** @type {Review | null} */
  #review = null;
  /** @type {number | null} The `at` of a move that is on its way. */
  #sentAt = null;
  #promptedAt = -1;
  #celebrated = 0;

  /** @param {HTMLElement} main @param {Arrival} arrival */
  constructor(main, { table, key, game, createBoard, snapshot }) {
    this.table = table;
    this.key = key;
    this.game = game;
    this.screen = new Screen(main, game);
    this.queue = new Queue(() => this.#settle());
    const play = (/** @type {string} */ move) => this.#play(move);
    this.presenter = new Presenter(this.screen, this.queue, createBoard, snapshot, play);
    const since = holdings().find((holding) => holding.key === key)?.shown ?? null;
    this.connection = new Connection(table, key, since, {
      changed: (next) => this.queue.add(() => this.#present(next)),
      refused: (error) => this.#refused(error),
      shut: (error) => showNotice(main, error),
      online: (isOnline) => this.screen.showOnline(isOnline),
    });
    onAction(main, {
      rules: () => showRules(game, snapshot.options),
      menu: () => showMenu(table),
      invite: () => showInvitation(table),
      move: ({ dataset }) => this.#play(dataset.move ?? ""),
      result: () => this.#showEnding(),
    });
    new ResizeObserver(() => this.#redraw()).observe(find(main, ".stage"));
  }

  /** @param {Snapshot} next */
  async #present(next) {
    const { presenter, screen } = this;
    const [last, events] = [this.#shown, next.events ?? []];
    if (last?.at === next.at && this.#review) return;
    if (last?.at !== next.at) this.#sentAt = null;
    presenter.table = next;
    screen.main.dataset.state = "playing";
    screen.showActions([]);
    if (last?.match !== next.match) this.#begin(next, last === null);
    else if (events.length && last.turn !== null) {
      this.#promptFor(last.turn);
      if (last.seats[last.turn].bot !== undefined) await wait(BOT_PAUSE_MS);
    }
    if (last) this.#greetNewcomers(last, next);
    await presenter.animate(events, next.view);
    this.#shown = next;
    if (this.key) keep(this.table, this.key, next.at);
    presenter.draw(next);
    screen.main.dataset.at = String(next.at);
  }

  /** @param {Snapshot} first @param {boolean} isArriving */
  #begin(first, isArriving) {
    this.#review?.close();
    this.#review = null;
    /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.ending"))?.close();
    this.screen.narrate("");
    this.screen.prompt(null, t("turn.starting"));
    // Whoever the opening toss will choose is not shown before it lands.
    this.presenter.draw({ view: first.view, turn: first.events?.length ? null : first.turn });
    const isNewTable = isArriving && first.events && first.match === 1;
    if (isNewTable && first.seats.some((seat) => seat.open)) showInvitation(this.table);
  }

  /** @param {Snapshot} last @param {Snapshot} next */
  #greetNewcomers(last, next) {
    const newcomer = next.seats.find((seat, number) => seat.name && last.seats[number].open);
    if (!newcomer?.name) return;
    this.screen.narrate(t("joined", { name: newcomer.name }));
    sound.good();
    if (next.seats.some((seat) => seat.open)) return;
    /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.invitation"))?.close();
  }

  /** The board has caught up: say what is to be done, and take a move if it is ours to make. */
  #settle() {
    const [shown, { screen, presenter }] = [this.#shown, this];
    if (!shown || this.#review) return;
    const { turn, view, outcome } = shown;
    const moves = this.#sentAt === shown.at ? [] : shown.moves;
    const buttons = (presenter.board.buttons?.(moves, view) ?? []).map(
      ({ move, label }) => html`<button data-action="move" data-move="${move}">${label}</button>`,
    );
    if (shown.seats.some((seat) => seat.open)) {
      buttons.push(html`<button data-action="invite">${icon("link")}${t("invite")}</button>`);
    }
    if (outcome)
      buttons.push(html`<button class="primary" data-action="result">${t("result")}</button>`);
    screen.showActions(buttons);
    screen.main.dataset.state = outcome ? "over" : moves.length ? "yours" : "waiting";
    if (turn !== null) {
      const said = this.#promptFor(
        turn,
        moves.length ? presenter.board.prompt(view, turn) : undefined,
      );
      if (moves.length && this.#promptedAt !== shown.at) screen.announce(said);
      this.#promptedAt = shown.at;
    } else if (outcome) {
      screen.prompt(null, headline(shown, outcome));
      if (this.#celebrated !== shown.match) this.#showEnding(true);
      this.#celebrated = shown.match;
    }
    presenter.offer(moves);
  }

  /** @param {number} seat @param {string} [what] */
  #promptFor(seat, what) {
    const { seats, you } = this.presenter.table;
    const isOnlyMine = you.length === 1 && you[0] === seat;
    const key = seats[seat].open ? "turn.open" : isOnlyMine ? "turn.yours" : "turn.theirs";
    const who = t(key, { name: this.presenter.name(seat) });
    const line = what === undefined ? who : t("turn.lead_in", { who });
    this.screen.prompt(seat, line, what);
    return `${line} ${what ?? ""}`;
  }

  /** @param {string} move */
  #play(move) {
    if (!this.#shown || this.queue.isBusy || this.#sentAt === this.#shown.at) return;
    this.#sentAt = this.#shown.at;
    this.presenter.withdraw();
    this.screen.main.dataset.state = "sending";
    this.screen.showActions([]);
    this.screen.narrate("");
    this.connection.send(this.#shown.at, move);
  }

  /** @param {Refused} error */
  #refused(error) {
    this.#sentAt = null;
    this.presenter.touch.putDown(true);
    this.screen.narrate(explain(error, this.game.words), true);
    sound.refused();
    this.#redraw();
    const { board, position } = this.presenter;
    this.queue.add(() => board.refused?.(error.code, error.facts ?? {}, position?.view));
  }

  #redraw() {
    this.queue.add(() => {
      if (this.presenter.position) this.presenter.draw(this.presenter.position);
    });
  }

  #showEnding(isFresh = false) {
    const shown = this.#shown;
    if (!shown?.outcome) return;
    const again = () =>
      ask(`/_page/tables/${this.table}/again`, { key: this.key, body: { match: shown.match } });
    const review = async () => {
      const { line } = await ask(`/_page/tables/${this.table}/line`);
      this.#review = new Review(this.presenter, this.queue, line, () => {
        this.#review = null;
        this.queue.add(() => this.presenter.draw(shown));
        this.#showEnding();
      });
    };
    showEnding(this.presenter, shown, shown.outcome, {
      isFresh,
      review,
      again: this.key ? again : null,
    });
  }
}
