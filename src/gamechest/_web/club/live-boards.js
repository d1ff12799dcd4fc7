/** All the boards of a round on the big screen, as pictures that follow the play. */

import { drawPicture } from "../board/picture.js";
import { poll } from "../client/club.js";
import { badge, COLOURS } from "../kit/colours.js";
import { find, html } from "../kit/dom.js";
import { clamp } from "../kit/geometry.js";
import { formatMinutes, t } from "../kit/i18n.js";
import { fit } from "./fit.js";
import { formatPoints } from "./labels.js";
import { redraw } from "./redraw.js";

/** @import { ClubBoard, GameWithBoard, Seat } from "../client/types.js" */
/** @import { ClubSession } from "./session.js" */

/** @typedef {{at: number, seats: Seat[], turn: number | null, view: unknown, clock: number[] | null}} Glance */

const POLL_MS = 1000;
/** With more boards, a clock would leave no room for a name. */
const MOST_WITH_CLOCKS = 8;
/** In ems: a picture's width, and the two names under it. */
const [WIDTH, NAMES] = [8.4, 2.9];

export class LiveBoards {
  /** @type {Record<string, Glance>} */
  #glances = {};
  /** @type {WeakMap<Element, {at: number, show: (view: unknown) => void}>} */
  #pictures = new WeakMap();

  /** @param {HTMLElement} list @param {ClubSession} session @param {GameWithBoard} game */
  constructor(list, session, game) {
    this.list = list;
    this.session = session;
    this.game = game;
    const receive = (/** @type {Record<string, Glance>} */ glances) => {
      this.#glances = glances;
      this.draw();
    };
    poll(
      `${session.path}/boards`,
      () => POLL_MS,
      receive,
      () => {},
    )();
  }

  get boards() {
    return this.session.club.rounds.at(-1)?.boards.filter((each) => each.isOnScreen) ?? [];
  }

  /** Does nothing while it is out of sight. */
  draw() {
    const [{ list, boards }, all] = [this, this.session.club.rounds.at(-1)?.boards ?? []];
    if (!list.clientWidth) return;
    const cells = boards.map(
      ({ table }) =>
        html`<li data-table="${table}"><div class="picture" aria-hidden="true"></div><div class="names"></div></li>`,
    );
    redraw(list, cells);
    for (const [index, board] of boards.entries()) {
      const [cell, glance] = [list.children[index], this.#glances[board.table]];
      redraw(find(cell, ".names"), this.#names(board, all.indexOf(board) + 1, glance));
      if (glance) this.#paint(find(cell, ".picture"), glance);
    }
    const box = list.querySelector("svg.board")?.getAttribute("viewBox")?.split(/[ ,]+/) ?? [];
    const aspect = clamp(Number(box[2]) / Number(box[3]) || 1, 0.9, 1.8);
    fit(list, { width: WIDTH + 0.5, height: WIDTH / aspect + NAMES + 0.5 }, 0.05);
  }

  /** @param {HTMLElement} frame @param {Glance} glance */
  #paint(frame, { at, seats, view }) {
    const shown = this.#pictures.get(frame);
    if (shown?.at === at) return;
    shown?.show(view);
    const position = { options: this.session.club.options, seats, you: [], view };
    this.#pictures.set(frame, { at, show: shown?.show ?? drawPicture(frame, this.game, position) });
  }

  /** @param {ClubBoard} board @param {number} number @param {Glance} [glance] */
  #names({ players, result }, number, glance) {
    const lines = players.map((id, seat) => {
      const seconds = this.boards.length > MOST_WITH_CLOCKS ? undefined : glance?.clock?.[seat];
      const clock = seconds !== undefined && formatMinutes(seconds);
      return html`<p class="${!result && glance?.turn === seat && "to-move"} ${result?.points[seat] === 1 && "won"}">
        ${badge(COLOURS[this.game.colours[seat]])}<bdi>${this.session.nameOf(id)}</bdi>
        ${result ? html`<b>${formatPoints(result.points[seat])}</b>` : html`<small>${clock}</small>`}</p>`;
    });
    return html`<span class="number"><span class="visually-hidden">${t("club.board", { number: "" })}</span>${number}</span>${lines}`;
  }
}
