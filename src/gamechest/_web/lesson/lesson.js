/** A game's lesson on its real board: one task at a time, with the move to make marked. */

import { describeMove, drawHint } from "../board/hint-marks.js";
import { KeyboardControls } from "../board/keyboard.js";
import { Presenter } from "../board/presenter.js";
import { ApiError, request } from "../client/api.js";
import { catalogue, loadGameWithBoard, loadStylesheet } from "../client/catalogue.js";
import { currentPlayer } from "../client/players.js";
import { wait } from "../kit/animation.js";
import { append, find, html, onAction, setContent } from "../kit/dom.js";
import { range } from "../kit/geometry.js";
import { t } from "../kit/i18n.js";
import { sound } from "../kit/sound.js";
import { setUpNewTable } from "../setup/setup-dialog.js";
import { isDialogOpen } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { showMenu } from "../ui/menu.js";
import { enableSettingsButtons, readAloudButton } from "../ui/settings.js";

/** @import { Position } from "../board/presenter.js" */
/** @import { GameWithBoard, Ply } from "../client/types.js" */

/** @typedef {Position & {name: string, moves: string[]}} Task The first of `moves` is marked. */
/** @typedef {{options: Record<string, any>, players: number, tasks: Task[]}} LessonData */

const LEARNER = 0;
const OPPONENT_PAUSE_MS = 800;
/** How long a wrong move's result stays on the board before the task is reset. */
const MISS_PAUSE_MS = 1500;

/** @param {HTMLElement} main @param {string} id */
export async function showLesson(main, id) {
  if (!catalogue.games.some((game) => game.id === id)) throw new ApiError({ code: "not_found" });
  const [game, lesson] = await Promise.all([
    loadGameWithBoard(id),
    request(`/_page/lessons/${id}`),
    loadStylesheet("/_static/_web/styles/lesson.css"),
  ]);
  new Lesson(main, game, lesson).startTask(0);
}

class Lesson {
  #number = 0;
  /** @type {"asking" | "missed" | "sending" | "done"} */
  #phase = "asking";
  #isAnnounced = false;

  /** @param {HTMLElement} main @param {GameWithBoard} game @param {LessonData} lesson */
  constructor(main, game, { options, players, tasks }) {
    const name = currentPlayer()?.name ?? t("seat.player", { number: 1 });
    const seats = range(players).map((seat) => (seat === LEARNER ? { name } : { bot: 1 }));
    const play = (/** @type {string} */ move) => this.#submit(move);
    this.tasks = tasks;
    const table = { options, seats, you: [LEARNER] };
    this.presenter = new Presenter(main, game, table, play, () => this.#onIdle());
    this.screen = this.presenter.screen;
    main.classList.add("lesson");
    // Its task needs the room, so the names stay together.
    main.classList.replace("two-sided", "two-sided-list");
    const controls = html`<div class="lesson-controls">
      ${readAloudButton()}<span class="steps" role="img"></span>
      <button class="quiet" data-action="leave">${t("lesson.skip")}</button>
    </div>`;
    append(find(main, ".status"), controls).append(find(main, ".actions"));

    // Lessons have no premoves.
    this.presenter.board.premoves = undefined;
    new KeyboardControls(this.presenter);
    enableSettingsButtons(main);
    onAction(main, {
      menu: () =>
        showMenu("", [{ icon: "again", label: t("lesson.again"), act: () => this.startTask(0) }]),

      next: () => this.startTask(this.#number + 1),
      leave: () => setUpNewTable(game),
    });
    // On a phone an error hides the task's text, so the next touch clears it.
    this.screen.svg.addEventListener("pointerdown", () => {
      if (!this.presenter.queue.isBusy) this.screen.narrate("");
    });
  }

  /** @param {number} number */
  startTask(number) {
    const { screen, tasks } = this;
    this.presenter.queue.skip();
    this.presenter.queue.add(() => {
      this.#number = number;
      this.#setPhase(tasks[number].moves.length ? "asking" : "done");
      screen.eventLog.clear();
      const steps = find(screen.main, ".steps");
      steps.ariaLabel = t("lesson.step", { number: number + 1, steps: tasks.length });
      const bars = tasks.map((_, each) => html`<i class="${each <= number && "reached"}"></i>`);
      setContent(steps, bars);
      this.presenter.draw(tasks[number]);
    });
  }

  /** @param {"asking" | "missed" | "done"} phase */
  #setPhase(phase) {
    [this.#phase, this.#isAnnounced] = [phase, false];
    this.screen.narrate("");
  }

  #onIdle() {
    if (this.#phase === "sending") return;
    const { screen, presenter } = this;
    const [task, isDone] = [this.tasks[this.#number], this.#phase === "done"];
    const [moves, isLast] = [isDone ? [] : task.moves, task === this.tasks.at(-1)];
    const text = screen.game.t(`lesson.${task.name}${isDone && task.moves.length ? ".done" : ""}`);
    const line = this.#phase === "missed" ? t("lesson.missed") : text;
    const nextButton = html`<button class="${isDone && "primary"}" data-action="${isLast ? "leave" : "next"}" data-onward>
      ${t(isLast ? "setup.play" : "lesson.next")}${icon("forward")}</button>`;
    screen.setPrompt(null, "", line);
    screen.setButtons([
      ...presenter.moveButtons(moves),
      ...(this.#phase === "asking" ? [] : [nextButton]),
    ]);
    find(screen.main, ".lesson-controls > .quiet").hidden = isLast && this.#phase !== "asking";
    screen.main.dataset.state = isDone ? "taught" : "yours";
    screen.main.dataset.at = `${this.#number}`;
    if (!this.#isAnnounced) screen.speak(line);
    presenter.enableMoves(moves);
    if (moves.length) drawHint(presenter, moves[0], moves);
    if (moves.length && !this.#isAnnounced) {
      screen.announce(t("lesson.marked", { move: describeMove(presenter, moves[0], moves) }));
    }
    if (isDone && !this.#isAnnounced && !isDialogOpen()) {
      find(screen.main, "[data-onward]").focus({ preventScroll: true });
    }
    this.#isAnnounced = true;
  }

  /** @param {string} move */
  #submit(move) {
    const [{ screen, presenter }, phase] = [this, this.#phase];
    if (this.presenter.queue.isBusy || !["asking", "missed"].includes(phase)) return;
    this.#phase = "sending";
    screen.main.dataset.state = "playing";
    screen.narrate("");
    screen.setButtons([]);
    presenter.disableMoves();
    this.presenter.queue.add(async () => {
      try {
        const body = { task: this.#number, move };
        await this.#playResponse(await request(`/_page/lessons/${screen.game.id}`, { body }));
      } catch (error) {
        this.#phase = phase;
        presenter.rejectMove(error);
      }
    });
  }

  /** @param {{beats: Pick<Ply, "view" | "turn" | "events">[], isDone: boolean}} response */
  async #playResponse({ beats: plies, isDone }) {
    const { presenter } = this;
    for (const ply of plies) {
      if (ply !== plies[0]) await wait(presenter.board.botDelay ?? OPPONENT_PAUSE_MS);
      await presenter.animate(ply.events, ply.view);
      presenter.draw(ply);
    }
    if (isDone) sound.good();
    else {
      await wait(MISS_PAUSE_MS);
      presenter.draw(this.tasks[this.#number]);
    }
    this.#setPhase(isDone ? "done" : "missed");
  }
}
