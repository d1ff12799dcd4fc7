/** The review of a match or a file: a graph of who was ahead, and the mistakes with their reasons. */

import { drawHint, hintReason } from "../board/hint-marks.js";
import { errorMessage } from "../client/api.js";
import { find, html, onAction } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { icon, iconButton } from "../ui/icons.js";
import { readAloud } from "../ui/speech.js";
import { demonstrate, hasMoreToShow, pointAtReply } from "./demonstration.js";
import { drawGraph, pointedAt } from "./graph.js";
import { inTourOrder, isReaders, mistakeReason } from "./sentences.js";

/** @import { HistoryNavigator } from "../history/navigator.js" */
/** @import { Icon } from "../ui/icons.js" */
/** @import { Mistake, ReviewPart } from "./types.js" */

/**
 * @typedef {object} ReviewSource
 * @property {(progress: object) => Promise<ReviewPart>} fetch
 * @property {(() => void) | null} playOn From the ply on show.
 * @property {string} [about] Said at the start.
 */

const RETRY_MS = 1000;

/** @param {string} action @param {Icon} name @param {string} label */
const captionedButton = (action, name, label) =>
  html`<button class="captioned" data-action="${action}">${icon(name)}${label}</button>`;

export class Review {
  /** @type {number[][]} By ply and seat. */
  #chances = [];
  /** @type {Mistake[]} */
  #mistakes = [];
  /** @type {Mistake | null} The one last commented on, from which the tour goes on. */
  #current = null;
  /** Whether the current mistake's better move is on show. */
  #isBetterShown = false;
  #isDone = false;

  /** @param {HistoryNavigator} history @param {ReviewSource} source */
  constructor(history, source) {
    const { main } = history.presenter.screen;
    const parent = history.moveList?.panel ?? find(main, ".status");
    this.history = history;
    this.source = source;
    const panel = html`<div class="analysis-panel">
      <div class="graph" role="img" aria-label="${t("review.graph")}" data-waiting="${t("review.thinking")}"></div>
      ${captionedButton("turning", "bolt", t("review.mistakes"))}
      ${source.playOn && captionedButton("resume", "play", t("open.play_on"))}
    </div>`;
    parent.insertAdjacentHTML(history.moveList ? "afterbegin" : "beforeend", panel.source);
    this.panel = find(parent, ".analysis-panel");
    this.graph = find(this.panel, ".graph");
    this.graph.addEventListener("pointerdown", ({ clientX }) => this.#seek(clientX));
    onAction(this.panel, {
      turning: () => this.#showNext(),
      resume: () => source.playOn?.(),
    });
    onAction(main, {
      why: () => this.#current && this.#show(this.#current),
      better: () => this.#current && this.#showBetter(this.#current),
    });
    history.annotator = this;
    this.#fetch();
  }

  /** @param {number} index */
  isMarked(index) {
    return this.#mistakes.some(({ ply }) => ply === index);
  }

  /** Comments on the ply just drawn, or drawn again. @param {number} index */
  annotate(index) {
    const { presenter, plies, isBrowsing } = this.history;
    const mistake = this.#mistakes.find(({ ply }) => ply === index);
    this.#isBetterShown &&= this.#current?.ply === index + 1;
    this.#draw();
    if (!isBrowsing) return;
    if (this.#current && this.#isBetterShown) return this.#sayBetter(this.#current);
    if (mistake) {
      const isUnplayed = presenter.position === plies[index];
      if (isUnplayed) pointAtReply(presenter, mistake);
      return this.#sayWhy(mistake, isUnplayed && hasMoreToShow(mistake));
    }
    this.#setButton(null);
    const line = index ? this.#describeLead(index) : this.#introduction();
    if (line) presenter.screen.narrate(line);
  }

  remove() {
    this.panel.remove();
    [this.#current, this.#mistakes] = [null, []];
  }

  async #fetch() {
    const { history, panel } = this;
    /** @type {object | null} */
    let progress = {};
    while (progress && panel.isConnected) {
      const asked = JSON.stringify(progress);
      try {
        progress = this.#take(await this.source.fetch(progress));
      } catch (error) {
        this.graph.dataset.waiting = errorMessage(error);
      }
      if (!panel.isConnected) return;
      this.#draw();
      const isStalled = JSON.stringify(progress) === asked;
      if (isStalled) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.#isDone = true;
    panel.classList.add("done");
    if (history.index !== null && !history.presenter.queue.isBusy) this.annotate(history.index);
  }

  /** @param {ReviewPart} part */
  #take({ first = 0, chances = [], mistake, progress }) {
    this.#chances.splice(first, chances.length, ...chances);
    if (mistake) {
      this.#mistakes = inTourOrder([...this.#mistakes, mistake], this.history.presenter.table);
      this.#chances.splice(mistake.ply - 1, 2, ...mistake.chances);
    }
    return progress;
  }

  #draw() {
    const { history, panel } = this;
    const isOver = (history.ply?.turn ?? null) === null;
    panel.querySelector("[data-action=resume]")?.toggleAttribute("disabled", isOver);
    drawGraph(this.graph, history, this.#chances, this.#mistakes);
    for (const { ply, grade } of this.#mistakes)
      history.moveList?.list
        .querySelector(`[data-ply="${ply}"]`)
        ?.setAttribute("data-grade", grade);
  }

  #introduction() {
    const count = this.#mistakes.length;
    const found = count ? t("review.found", { count }) : t("review.smooth");
    return [this.source.about, this.#isDone && found].filter(Boolean).join(" — ");
  }

  /** Nothing at the end, where the result is said. @param {number} index */
  #describeLead(index) {
    const [chances, { presenter, plies }] = [this.#chances[index], this.history];
    if (!chances || index === plies.length - 1) return "";
    const [best, second] = [...chances].sort((a, b) => b - a);
    const [name, lead] = [presenter.playerName(chances.indexOf(best)), best - second];
    const key = lead < 0.15 ? "review.level" : lead < 0.7 ? "review.ahead" : "review.winning";
    return t(key, { name });
  }

  /** @param {Mistake} mistake @param {boolean} isToShow Whether there is a line that has yet to be played. */
  #sayWhy(mistake, isToShow) {
    const { presenter, plies, moveList } = this.history;
    const { screen, table } = presenter;
    const nameOf = (/** @type {number} */ seat) => presenter.playerName(seat);
    const { shown, spoken } = presenter.formatMove(plies[mistake.ply].label);
    const voice = isReaders(table, mistake.by) ? "yours" : "theirs";
    const grade = t(`review.${mistake.grade}`);
    // Moves are named only in games with a move list, whose players know the notation.
    const headline = (/** @type {string} */ played) =>
      t(`review.${moveList ? "played" : "made"}.${voice}`, {
        name: nameOf(mistake.by),
        played,
        grade,
      });
    const reason = mistakeReason(screen.game, table, mistake, nameOf);
    this.#current = mistake;
    this.#say(mistake.by, headline(shown), headline(spoken), reason);
    this.#setButton(isToShow ? "why" : "better");
  }

  /** @param {Mistake} mistake */
  #sayBetter({ by, better }) {
    const { presenter, moveList } = this.history;
    const { shown, spoken } = presenter.formatMove(better.label);
    const headline = t(moveList ? "review.better" : "review.better.this", { better: shown });
    const reason = t("hint.line", { reason: hintReason(presenter, better) });
    drawHint(presenter, better.move, [better.move]);
    this.#say(by, headline, t("review.better", { better: spoken }), reason);
    this.#setButton("why");
  }

  /** @param {number} seat @param {string} headline @param {string} spoken @param {string} reason */
  #say(seat, headline, spoken, reason) {
    const { screen } = this.history.presenter;
    const shown = (/** @type {string} */ line) => find(screen.main, line).textContent;
    // A redraw comments again, which must not interrupt.
    if (shown(".prompt b") === headline && shown(".narration") === reason) return;
    screen.setPrompt(seat, headline);
    screen.announceOnce(spoken);
    screen.narrate(reason);
    readAloud(`${spoken} ${reason}`);
  }

  /** One button goes between a mistake and the better move, and keeps the focus. @param {"why" | "better" | null} action */
  #setButton(action) {
    const { presenter, moveList, showLive } = this.history;
    const { screen } = presenter;
    const buttons = {
      why: captionedButton("why", "review", t("review.why")),
      better: captionedButton("better", "bulb", t("review.instead")),
    };
    const close = moveList && showLive ? [iconButton("last", "close", t("review.done"))] : [];
    const hadFocus = document.activeElement?.matches(".actions .captioned");
    screen.setButtons(action ? [buttons[action]] : close);
    const heir = action ? ".actions .captioned" : "[data-action=turning]";
    if (hadFocus) find(screen.main, heir).focus({ preventScroll: true });
  }

  /** @param {Mistake} mistake */
  async #show(mistake) {
    const { history } = this;
    const { presenter, plies } = history;
    // Skipping lasts until the queue drains, and would swallow this demonstration too.
    await presenter.queue.skip();
    if (!this.panel.isConnected) return;
    this.#isBetterShown = false;
    history.goTo(mistake.ply, () => {
      this.#draw();
      this.#sayWhy(mistake, false);
      return demonstrate(presenter, mistake, plies[mistake.ply - 1], plies[mistake.ply]);
    });
  }

  /** On the position before the mistake, so that Play on tries again from there. @param {Mistake} mistake */
  #showBetter({ ply }) {
    const { presenter, plies } = this.history;
    this.#isBetterShown = true;
    this.history.goTo(ply - 1, () => presenter.draw(plies[ply - 1]));
  }

  #showNext() {
    const tour = this.#mistakes;
    const next = tour[(this.#current ? tour.indexOf(this.#current) + 1 : 0) % tour.length];
    if (next) this.#show(next);
    else
      this.history.presenter.screen.narrate(t(this.#isDone ? "review.smooth" : "review.thinking"));
  }

  /** @param {number} clientX */
  #seek(clientX) {
    const last = this.history.plies.length - 1;
    const { ply, mistake } = pointedAt(this.graph, clientX, last, this.#mistakes);
    if (mistake) this.#show(mistake);
    else this.history.goTo(ply);
  }
}
