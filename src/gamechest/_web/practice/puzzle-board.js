/** One position to practise, on the real board. A wrong move is answered there. */

import { drawHint, hintReason } from "../board/hint-marks.js";
import { KeyboardControls } from "../board/keyboard.js";
import { Presenter } from "../board/presenter.js";
import { ApiError, request } from "../client/api.js";
import { wait } from "../kit/animation.js";
import { append, find, html, onAction } from "../kit/dom.js";
import { range } from "../kit/geometry.js";
import { t } from "../kit/i18n.js";
import { sound } from "../kit/sound.js";
import { mistakeReason } from "../review/sentences.js";
import { isDialogOpen } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { showMenu } from "../ui/menu.js";
import { defaultName } from "../ui/seats.js";
import { enableSettingsButtons, readAloudButton } from "../ui/settings.js";

/** @import { GameWithBoard, Hint } from "../client/types.js" */
/** @import { LinePly } from "../review/types.js" */

/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {"own" | "bots" | "again"} source
 * @property {"best" | "win"} task
 * @property {Record<string, any>} options
 * @property {number} players
 * @property {number} turn
 * @property {any} view
 * @property {string[]} moves
 * @property {any} before The view before `last`.
 * @property {LinePly | false} last The move that led here.
 */

/** @typedef {{verdict: "right" | "wrong" | "shown", reason: Hint["reason"] | null, line: LinePly[]}} Answer */

const POINTING_MS = 800;
const RETRY_MS = 1000;

/** Asks again for as long as the server is compiling the game's search. @template T @param {() => Promise<T>} ask @returns {Promise<T>} */
export async function whenWarm(ask) {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== "warming_up") throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

export class PuzzleBoard {
  /** @type {Answer | null} To the last try. Null while a move is being asked for. */
  #answer = null;
  #isAnnounced = false;

  /** @param {HTMLElement} main @param {GameWithBoard} game @param {Puzzle} puzzle @param {string | undefined} name @param {() => void} onNext */
  constructor(main, game, puzzle, name, onNext) {
    const rival = (/** @type {number} */ seat) =>
      puzzle.players > 2 ? defaultName(seat + 1) : t("practice.rival");
    const seats = range(puzzle.players).map((seat) => ({
      name: seat === puzzle.turn ? (name ?? t("practice.you")) : rival(seat),
    }));
    const table = { options: puzzle.options, seats, you: [puzzle.turn] };
    this.puzzle = puzzle;
    this.presenter = new Presenter(
      main,
      game,
      table,
      (move) => this.#try(move),
      () => this.#onIdle(),
    );
    this.screen = this.presenter.screen;
    main.classList.add("lesson", "practice");
    main.classList.replace("two-sided", "two-sided-list");
    const controls = html`<div class="lesson-controls">${readAloudButton()}</div>`;
    append(find(main, ".status"), controls).append(find(main, ".actions"));
    this.presenter.board.premoves = undefined;
    new KeyboardControls(this.presenter);
    enableSettingsButtons(main);
    onAction(main, {
      menu: () => showMenu(t("practice.help"), []),
      reveal: () => this.#try(null),
      retry: () => this.#reset(),
      next: () => {
        this.screen.setButtons([]);
        onNext();
      },
    });
    // On a phone a refusal hides the task's text, so the next touch clears it.
    this.screen.svg.addEventListener("pointerdown", () => {
      if (!this.presenter.queue.isBusy) this.screen.narrate("");
    });
    this.presenter.queue.add(() => this.#leadIn());
  }

  async #leadIn() {
    const [{ presenter }, { before, last }] = [this, this.puzzle];
    presenter.isNarrating = false;
    if (last) {
      presenter.draw({ view: before, turn: null });
      await wait(POINTING_MS);
      await presenter.animate(last.events, last.view);
    }
    presenter.draw(this.puzzle);
  }

  #reset() {
    this.presenter.queue.add(() => {
      [this.#answer, this.#isAnnounced] = [null, false];
      this.screen.eventLog.clear();
      this.presenter.draw(this.puzzle);
    });
  }

  /** @param {string | null} move Null asks to be shown the best. */
  #try(move) {
    const { screen, presenter, puzzle } = this;
    if (presenter.queue.isBusy) return;
    screen.main.dataset.state = "playing";
    screen.narrate("");
    screen.setButtons([]);
    screen.setPrompt(null, "", t("hint.thinking"));
    presenter.disableMoves();
    presenter.queue.add(async () => {
      try {
        const answer = await whenWarm(() =>
          request(`/_page/practice/${puzzle.id}`, { body: { move } }),
        );
        await this.#play(answer);
        [this.#answer, this.#isAnnounced] = [answer, false];
      } catch (error) {
        presenter.rejectMove(error);
      }
    });
  }

  /** @param {Answer} answer */
  async #play({ verdict, line }) {
    const { presenter, puzzle } = this;
    if (presenter.position !== puzzle) presenter.draw(puzzle);
    this.screen.setPrompt(null, "", t(`practice.${verdict}`));
    for (const ply of line) {
      if (verdict === "shown" || ply !== line[0]) {
        drawHint(presenter, ply.move, [ply.move], verdict === "wrong");
        await wait(POINTING_MS);
      }
      await presenter.animate(ply.events, ply.view);
      presenter.draw(ply);
    }
    if (verdict === "right") sound.good();
  }

  #onIdle() {
    const [{ screen, presenter, puzzle }, answer] = [this, this.#answer];
    const moves = answer ? [] : puzzle.moves;
    const line = answer
      ? this.#verdict(answer)
      : `${t(`practice.${puzzle.source}`)} ${t(`practice.${puzzle.task}`)}`;
    const reveal = html`<button data-action="reveal">${icon("bulb")}${t("review.why")}</button>`;
    const retry = html`<button class="primary" data-action="retry" data-onward>${t("practice.retry")}</button>`;
    const next = html`<button class="primary" data-action="next" data-onward>${t("lesson.next")}${icon("forward")}</button>`;
    const isWrong = answer?.verdict === "wrong";
    screen.setPrompt(answer ? null : puzzle.turn, "", line);
    screen.setButtons(
      isWrong ? [reveal, retry] : answer ? [next] : [...presenter.moveButtons(moves), reveal],
    );
    screen.main.dataset.state = answer?.verdict ?? "yours";
    screen.main.dataset.puzzle = puzzle.id;
    presenter.enableMoves(moves);
    if (this.#isAnnounced) return;
    this.#isAnnounced = true;
    screen.speak(line);
    if (answer && !isDialogOpen())
      find(screen.main, "[data-onward]").focus({ preventScroll: true });
    else screen.focusBoard();
  }

  /** @param {Answer} answer */
  #verdict({ verdict, reason }) {
    const { presenter, screen, puzzle } = this;
    const nameOf = (/** @type {number} */ seat) => presenter.playerName(seat);
    let why = t("practice.no_win");
    if (reason && verdict === "wrong")
      why = mistakeReason(screen.game, presenter.table, { by: puzzle.turn, reason }, nameOf);
    else if (reason) why = t("hint.line", { reason: hintReason(presenter, { move: "", reason }) });
    return `${t(`practice.${verdict}`)} ${why}`;
  }
}
