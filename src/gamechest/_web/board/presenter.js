/** Runs a game's board for a match, a lesson or a file: draws positions and turns input into moves. */

import { ApiError } from "../client/api.js";
import { wait } from "../kit/animation.js";
import { append, find, html, onAction } from "../kit/dom.js";
import { t, truncateList } from "../kit/i18n.js";
import { sound } from "../kit/sound.js";
import { showRules } from "../setup/rules-dialog.js";
import { openDialog } from "../ui/dialog.js";
import { seatName } from "../ui/seats.js";
import { Gestures } from "./gestures.js";
import { Screen } from "./screen.js";
import { UpdateQueue } from "./update-queue.js";

/** @import { GameWithBoard, Snapshot } from "../client/types.js" */
/** @import { Choice, Point, Spot } from "../kit/types.js" */

/** @typedef {{view: any, turn: number | null}} Position */

const MAX_SPOTS_ANNOUNCED = 8;

/** @param {Choice} choice @param {Choice} premove */
const matchesPremove = ({ move, path }, premove) =>
  String(path) === String(premove.path) && (!premove.move || premove.move === move);

export class Presenter {
  /** @type {Point | null} */
  #dropOffset = null;
  /** @type {string[]} The moves that this device may make now. */
  moves = [];
  #flips = 0;
  /** @type {Choice | null} */
  #premove = null;
  /** @type {string[]} Marked until the player picks something up, or the game moves on. */
  #droppedPremove = [];
  /** @type {((spot: string | null) => void) | null} Set while `chooseSpot` is pending. */
  #resolveSpotChoice = null;
  /** @type {Choice[]} */
  #choices = [];
  /** False while an earlier position is shown. */
  isLive = true;
  /** False while the line under the prompt is kept for something else than the board's narration. */
  isNarrating = true;
  /** @type {Position | null} */
  position = null;

  /**
   * @param {HTMLElement} main @param {GameWithBoard} game
   * @param {Pick<Snapshot, "options" | "seats" | "you">} table Replaced whenever the seats change.
   * @param {(move: string) => void} play @param {() => void} onIdle Called each time the queue drains.
   */
  constructor(main, game, table, play, onIdle) {
    const [screen, queue] = [new Screen(main, game), new UpdateQueue(onIdle)];
    this.screen = screen;
    this.queue = queue;
    this.table = table;
    this.play = play;
    this.board = game.createBoard({
      svg: screen.svg,
      layer: find(screen.svg, "g"),
      options: table.options,
      players: table.seats.length,
      t: game.t,
      name: (seat) => this.playerName(seat),
      colour: (seat) => screen.colour(seat),
      isMine: (seat) => this.table.you.includes(seat),
      isShared: () => this.table.you.length > 1,
      narrate: (text) => (this.isNarrating ? screen.narrate(text) : screen.announce(text)),
      announce: (text) => screen.announce(text),
      announceOnce: (text) => screen.announceOnce(text),
      setScore: (seat, text) => screen.setScore(seat, text),
      chooseSpot: (spots) => this.#chooseSpot(spots),
      isLive: () => this.isLive,
      waitForContinue: (label, dialog) => this.#waitForContinue(label, dialog),
      dialog: (title, content) =>
        openDialog(game.id, title, html`<div class="body" tabindex="0">${content}</div>`),
      play: (move) => this.#canMove && this.play(move),
      dropOffset: () => this.#dropOffset,
    });
    this.gestures = new Gestures(screen.svg, {
      onComplete: (choices, dropped) => this.#onComplete(choices, dropped),
      onMiss: (path) => this.#onMiss(path),
      onSelect: (targets) => {
        if (this.board.announcesSelection) return;
        const facts = { count: targets.length, places: truncateList(targets, MAX_SPOTS_ANNOUNCED) };
        screen.announceOnce(t(targets.length ? "keys.picked" : "keys.picked.stuck", facts));
      },
      onCancel: () => this.cancelPending(),
      onActivated: () => this.#refreshSpots(),
      onArrange: (piece, to) => {
        this.board.arrange?.(piece, to);
        this.#refreshSpots();
      },
      onMarks: (marks) => {
        if (marks.path.length) this.#droppedPremove = [];
        const ahead = { premove: this.#premove?.path ?? [], droppedPremove: this.#droppedPremove };
        if (this.position) this.board.renderMarks?.({ ...marks, ...ahead }, this.position.view);
      },
      draggedPiece: (spot) => this.board.draggedPiece?.(spot) ?? null,
      cancelsDrop: () => this.board.cancelsDrop?.() ?? false,
      skipAnimation: () => {
        // Any touch cancels a premove. Skipping to this seat's turn first would play it instead.
        this.#premove = null;
        return queue.skip();
      },
    });
    new ResizeObserver(() => this.redraw()).observe(find(main, ".stage"));
    onAction(main, {
      rules: () => showRules(game, table.options),
      move: ({ dataset }) => play(dataset.move ?? ""),
    });
  }

  get #canMove() {
    return this.moves.length > 0;
  }

  /** @param {number} seat */
  playerName(seat) {
    return seatName(this.table.seats, seat);
  }

  /** @param {string | null | undefined} label A move as the server lists it. */
  formatMove(label) {
    return (label && this.board.formatMove?.(label)) || { shown: label ?? "", spoken: label ?? "" };
  }

  /** Rotates the board to the next seat's side. */
  flip() {
    this.#flips += 1;
    this.redraw();
  }

  redraw() {
    this.queue.add(() => {
      if (this.position) this.draw(this.position);
    });
  }

  /** @param {Position} position */
  draw(position) {
    const [{ view, turn }, { board, screen, table }] = [position, this];
    // The player list takes space from the board, so it must exist before the board is measured.
    if (!this.position) screen.showPlayers(table.seats, turn, () => "");
    const { width, height } = screen.svg.getBoundingClientRect();
    const nearSeat = ((table.you[0] ?? 0) + this.#flips) % table.seats.length;
    screen.setNearSeat(nearSeat);
    this.#resolveSpotChoice?.(null);
    this.clearHint();
    if (position !== this.position) this.#droppedPremove = [];
    this.position = position;
    this.#dropOffset = null;
    board.render({ view, turn, nearSeat, width, height });
    screen.showPlayers(table.seats, turn, (seat) => board.score(view, seat));
    screen.setDescription(board.describe(view));
    this.enableMoves([]);
  }

  /** Animates events, starting from the position last drawn. @param {{kind: string}[]} events @param {any} after */
  async animate(events, after) {
    this.#resolveSpotChoice?.(null);
    // A player who is choosing a premove keeps hold of the piece while the opponent moves.
    if (this.#canMove || !this.#choices.length) {
      this.disableMoves();
      if (!this.gestures.isPressingLocalSpot) this.gestures.releasePiece();
    }
    this.screen.eventLog.isRecording = true;
    try {
      for (const event of events) await this.board.animate(event, after);
      // Let the last frame paint before the redraw, which can take longer than a frame.
      await wait(0);
    } catch (error) {
      // The position is drawn next anyway, so an error here loses only the animation.
      console.error(error);
    }
    this.screen.eventLog.isRecording = false;
  }

  /** Buttons for the moves that have no spot on the board. @param {string[]} moves */
  moveButtons(moves) {
    return (this.board.buttons?.(moves, this.position?.view) ?? []).map(
      ({ move, label }) => html`<button data-action="move" data-move="${move}">${label}</button>`,
    );
  }

  /** Puts the piece back after a rejected move, and shows why. @param {unknown} error */
  rejectMove(error) {
    this.gestures.releasePiece(true);
    this.screen.showError(error);
    sound.refused();
    this.redraw();
    if (!(error instanceof ApiError)) return;
    this.queue.add(() =>
      this.board.onRefused?.(error.code, error.facts ?? {}, this.position?.view),
    );
  }

  /** @param {string[]} moves */
  enableMoves(moves) {
    const view = this.position?.view;
    this.moves = moves;
    this.#choices = moves.length ? this.board.choices(moves, view) : this.#premoves();
    const premove = moves.length ? this.#premove : null;
    const ready = premove && this.#choices.find((choice) => matchesPremove(choice, premove));
    if (moves.length || !this.#choices.length) this.#premove = null;
    if (premove && !ready) this.#dropPremove(premove);
    this.#refreshSpots();
    if (ready) this.play(ready.move);
  }

  /** @param {Choice} premove */
  #dropPremove({ path }) {
    this.#droppedPremove = path;
    this.screen.narrate(t("premove.dropped"), true);
    sound.refused();
  }

  clearHint() {
    this.screen.svg.querySelector(":scope > .hint")?.remove();
  }

  disableMoves() {
    this.clearHint();
    this.moves = [];
    this.#choices = [];
    this.#droppedPremove = [];
    this.gestures.clearChoices();
  }

  #refreshSpots() {
    const [{ board }, view, turn] = [this, this.position?.view, this.position?.turn ?? null];
    const pieces = this.#canMove && turn !== null ? board.selectable?.(view, turn) : [];
    this.gestures.setChoices(board.spots(view), this.#choices, pieces);
  }

  /** @returns {Choice[]} */
  #premoves() {
    const [{ board, position }, { you }] = [this, this.table];
    if (!this.isLive || !position || position.turn === null || you.length !== 1) return [];
    return board.premoves?.(position.view, you[0]) ?? [];
  }

  /** @param {string} label @param {HTMLDialogElement} [dialog] */
  async #waitForContinue(label, dialog) {
    const pressed = this.isLive && this.screen.waitForContinue(label);
    if (pressed && dialog) {
      // A modal dialog makes the rest of the page inert, so the button moves into the dialog.
      const button = find(this.screen.main, "[data-action=proceed]");
      const home = button.parentElement;
      append(dialog, html`<footer></footer>`).append(button);
      button.focus();
      const giveBack = () => home?.append(button);
      dialog.addEventListener("close", giveBack);
      await pressed;
      dialog.removeEventListener("close", giveBack);
    }
    await pressed;
    dialog?.close();
  }

  /** Cancels any premove, and any pending `chooseSpot`. */
  cancelPending() {
    this.#premove = null;
    this.#resolveSpotChoice?.(null);
  }

  /** @param {Spot[]} spots @returns {Promise<string | null>} */
  async #chooseSpot(spots) {
    const { gestures } = this;
    const focused = gestures.spots.focused;
    const choices = spots.map(({ id }) => ({ move: id, path: [id] }));
    const labels = spots.map(({ label }) => label);
    gestures.setChoices(spots, choices);
    const places = truncateList(labels, MAX_SPOTS_ANNOUNCED);
    this.screen.announceOnce(t("keys.which", { places }));
    if (focused) gestures.spots.focus(spots[0].id);
    return new Promise((resolve) => {
      this.#resolveSpotChoice = (spot) => {
        this.#resolveSpotChoice = null;
        this.#refreshSpots();
        if (focused) gestures.spots.focus(focused);
        resolve(spot);
      };
    });
  }

  /** @param {Choice[]} choices @param {Point | null} dropped */
  async #onComplete(choices, dropped) {
    const { board, position } = this;
    if (this.#resolveSpotChoice) return this.#resolveSpotChoice(choices[0].move);
    const isAsked = choices.length > 1 && board.disambiguate;
    const choice = isAsked ? await board.disambiguate?.(choices, position?.view) : choices[0];
    if (position !== this.position) return;
    if (!choice) return this.gestures.cancel();
    if (!this.#canMove) {
      this.#premove = choice;
      this.screen.announceOnce(t("keys.premove"));
      return this.enableMoves([]);
    }
    this.#dropOffset = isAsked ? null : dropped;
    this.play(choice.move);
  }

  /** @param {string[]} path */
  #onMiss(path) {
    if (!this.#canMove) return this.gestures.cancel();
    const move = this.board.intendedMove?.(path, this.position?.view);
    if (move) this.play(move);
  }
}
