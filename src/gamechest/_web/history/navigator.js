/** Steps through a match's plies, by the move list, the slider or the arrow keys. */

import { hasModifier } from "../board/keyboard.js";
import { html, onAction } from "../kit/dom.js";
import { clamp } from "../kit/geometry.js";
import { t } from "../kit/i18n.js";
import { isDialogOpen } from "../ui/dialog.js";
import { MoveList, moveNumber } from "./move-list.js";
import { Slider } from "./slider.js";

/** @import { Presenter } from "../board/presenter.js" */
/** @import { Ply } from "../client/types.js" */

/** @type {Record<string, number>} */
const KEY_STEPS = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -Infinity,
  ArrowDown: Infinity,
  Home: -Infinity,
  End: Infinity,
};

export class HistoryNavigator {
  /** @type {Ply[]} */
  plies = [];
  /** @type {number | null} The index of the ply on the board, or null for the live position. */
  index = null;
  /** @type {Slider | null} */
  #slider = null;
  /** @type {{annotate: (index: number) => void, isMarked: (index: number) => boolean, remove: () => void} | null} Comments on each ply during a review. */
  annotator = null;

  /**
   * @param {Presenter} presenter
   * @param {(() => void) | null} showLive Draws the live position. Null for a file, which has none.
   */
  constructor(presenter, showLive) {
    const { main, game } = presenter.screen;
    this.presenter = presenter;

    this.showLive = showLive;
    this.moveList = game.tools.includes("moves") ? new MoveList(presenter) : null;
    onAction(main, {
      first: () => this.goTo(0),
      back: () => this.#step(-1),
      forward: () => this.#step(1),
      last: () => this.goTo(Infinity),
      ply: ({ dataset }) => this.goTo(Number(dataset.ply)),
      flip: () => presenter.flip(),
    });
    addEventListener("keydown", (event) => main.isConnected && this.#onKey(event));
  }

  get isBrowsing() {
    return this.index !== null;
  }

  /** The ply on the board. */
  get ply() {
    return this.plies.at(this.index ?? -1);
  }

  /** @param {Ply[]} plies */
  setPlies(plies) {
    this.plies = plies;
    this.moveList?.setPlies(plies);
    this.moveList?.mark(this.index ?? plies.length - 1);
  }

  clear() {
    this.#stopBrowsing();
    this.#removeAnnotator();
    this.setPlies([]);
  }

  /** Goes to a ply, with a slider if the game has no list. @param {() => void} [onClose] */
  startReview(onClose, index = 0) {
    const { screen, queue } = this.presenter;
    const close = () => {
      this.#stopBrowsing();
      this.#removeAnnotator();
      queue.skip();
      queue.add(() => {
        screen.narrate("");
        this.showLive?.();
      });
      onClose?.();
    };
    const last = this.plies.length - 1;
    const goTo = (/** @type {number} */ wanted) => this.goTo(wanted);
    if (!this.moveList) this.#slider = new Slider(screen.main, last, goTo, onClose && close);
    this.goTo(index);
  }

  /** @param {number} wanted @param {() => Promise<void> | void} [present] Shows it in some other way than the usual. */
  goTo(wanted, present) {
    const { presenter, plies, showLive } = this;
    const [last, { screen, queue }] = [plies.length - 1, presenter];
    const [from, index] = [this.index ?? last, clamp(wanted, 0, last)];
    // The live position has no room for a comment, so a step to a marked last move stops short of it.
    const isHeld = present || (wanted === last && from !== last && this.annotator?.isMarked(last));
    const isLive = index === last && showLive !== null && !this.#slider && !isHeld;
    if (last < 0 || (isLive && !this.isBrowsing)) return;
    this.index = isLive ? null : index;
    this.moveList?.mark(index);
    this.#slider?.mark(index);
    queue.skip();
    queue.add(async () => {
      const ply = plies[index];
      presenter.isLive = isLive;
      presenter.disableMoves();
      screen.main.dataset.state = "reviewing";
      if (present) return present();
      const [number, count] = [index, last].map((n) => (this.moveList ? moveNumber(plies, n) : n));
      const label = t(index ? "review.move" : "review.start", { number, count });
      screen.setPrompt(ply.by, label);
      screen.announce(label);
      screen.eventLog.clear();
      screen.narrate("");
      if (showLive && (isLive || !this.annotator)) {
        const returnButton = html`<button data-action="last">${t("review.return")}</button>`;
        screen.setButtons(this.moveList && !isLive ? [returnButton] : []);
      }
      if (index === from + 1) {
        // A review may have left the board on a move that was never played.
        if (presenter.position !== plies[from]) presenter.draw(plies[from]);
        await presenter.animate(ply.events, ply.view);
      }
      if (isLive) showLive();
      else presenter.draw(ply);
      if (isLive) this.annotator?.annotate(index);
    });
  }

  /** @param {number} steps */
  #step(steps) {
    this.goTo((this.index ?? this.plies.length - 1) + steps);
  }

  #removeAnnotator() {
    this.annotator?.remove();
    this.annotator = null;
  }

  #stopBrowsing() {
    this.index = null;
    this.presenter.isLive = true;
    this.#slider?.remove();
    this.#slider = null;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (hasModifier(event) || event.defaultPrevented || isDialogOpen()) return;
    if (event.target instanceof Element && event.target.closest(".move-box")) return;
    if (KEY_STEPS[event.key] && (this.moveList || this.#slider)) {
      event.preventDefault();
      this.#step(KEY_STEPS[event.key]);
    }
  }
}
