/** Runs a game's board: gives it its stage, draws positions on it, and takes moves from it. */

import { find } from "../kit/markup.js";
import { Touch } from "../kit/touch.js";
import { nameOf } from "../shell/names.js";

/** @import { Board, Choice, Point, Stage } from "../kit/types.js" */
/** @import { Snapshot } from "../shell/api.js" */
/** @import { Queue } from "./queue.js" */
/** @import { Screen } from "./screen.js" */

/** @typedef {{view: any, turn: number | null}} Position */

export class Presenter {
  /** @type {Point | null} */
  #dropped = null;
  #isOffering = false;
  /** @type {Position | null} */
  position = null;

  /**
   * @param {Screen} screen @param {Queue} queue @param {(stage: Stage) => Board<any, any>} createBoard
   * @param {Pick<Snapshot, "options" | "seats" | "you">} table Replaced as people come and go.
   * @param {(move: string) => void} play
   */
  constructor(screen, queue, createBoard, table, play) {
    this.screen = screen;
    this.table = table;
    this.play = play;
    this.board = createBoard({
      svg: screen.svg,
      layer: find(screen.svg, "g"),
      options: table.options,
      players: table.seats.length,
      t: screen.game.t,
      name: (seat) => this.name(seat),
      colour: (seat) => screen.colour(seat),
      isMine: (seat) => this.table.you.includes(seat),
      narrate: (text) => screen.narrate(text),
      announce: (text) => screen.announce(text),
      tally: (seat, text) => screen.tally(seat, text),
      dropped: () => this.#dropped,
    });
    this.touch = new Touch(screen.svg, {
      made: (choices, dropped) => this.#made(choices, dropped),
      missed: (path) => this.#missed(path),
      marked: (marks) => this.position && this.board.mark?.(marks, this.position.view),
      lift: (spot) => this.board.lift?.(spot) ?? null,
      skip: () => queue.skip(),
    });
  }

  /** @param {number} seat */
  name(seat) {
    return nameOf(this.table.seats, seat);
  }

  /** @param {Position} position */
  draw(position) {
    const [{ view, turn }, { board, screen, table }] = [position, this];
    const { width, height } = screen.svg.getBoundingClientRect();
    this.position = position;
    this.#dropped = null;
    board.draw({ view, turn, near: table.you[0] ?? 0, width, height });
    screen.showPlayers(table.seats, turn, (seat) => board.score(view, seat));
    screen.describe(board.describe(view));
    this.offer([]);
  }

  /** Plays events on what is drawn. @param {{kind: string}[]} events @param {any} after */
  async animate(events, after) {
    this.withdraw();
    this.touch.putDown();
    try {
      for (const event of events) await this.board.animate(event, after);
    } catch (error) {
      // The position is drawn next whatever happens, so a fault here costs only the motion.
      console.error(error);
    }
  }

  /** @param {string[]} moves */
  offer(moves) {
    const view = this.position?.view;
    this.#isOffering = moves.length > 0;
    this.touch.offer(this.board.spots(view), moves.length ? this.board.choices(moves, view) : []);
  }

  withdraw() {
    this.#isOffering = false;
    this.touch.withdraw();
  }

  /** @param {Choice[]} choices @param {Point | null} dropped */
  async #made(choices, dropped) {
    const { board, position } = this;
    if (dropped && board.takesBack?.()) return this.touch.cancel();
    const choice = choices.length > 1 && board.pick ? await board.pick(choices) : choices[0];
    if (position !== this.position) return;
    if (!choice) return this.touch.cancel();
    this.#dropped = dropped;
    this.play(choice.move);
  }

  /** @param {string[]} path */
  #missed(path) {
    const move = this.#isOffering && this.board.guess?.(path, this.position?.view);
    if (move) this.play(move);
  }
}
