/** What the set-up form holds, and how it becomes a table. It is remembered for each game. */

import { clamp, range } from "../kit/geometry.js";
import { recall, remember } from "../kit/preferences.js";
import { knownOptions } from "./house-rules.js";
import { nameOf } from "./names.js";
import { t } from "./words.js";

/** @import { Seat } from "./api.js" */
/** @import { Game } from "./chest.js" */

/** @typedef {{kind: "person" | "bot" | "open", level: number}} Chair */

export const BY_LOT = -1;

export class Plan {
  /** @param {Game} game @param {Seat[]} [seats] Those of a game that has already begun. */
  constructor(game, seats) {
    /** @type {{chairs?: Chair[], first?: number, options?: Record<string, unknown>}} */
    const last = recall(`plan.${game.id}`, {});
    this.game = game;
    /** @type {Chair[]} */
    this.chairs = game.players.includes(last.chairs?.length ?? 0)
      ? (last.chairs ?? []).map((chair) => ({
          ...chair,
          level: clamp(chair.level, 1, game.levels),
        }))
      : range(game.players[0]).map((chair) => ({ kind: chair ? "bot" : "person", level: 1 }));
    /** The chair that takes seat 0, or `BY_LOT`. */
    this.first = clamp(last.first ?? 0, BY_LOT, this.chairs.length - 1);
    this.options = knownOptions(game, last.options ?? {});
    /** By chair, and the same for every game: the family does not change with the board. */
    this.names = recall("names", /** @type {string[]} */ ([]));
    this.counts = seats ? [seats.length] : game.players;
    if (!seats) return;
    this.first = 0;
    this.names = seats.map(({ name }) => name ?? "");
    this.chairs = seats.map(({ bot }) => ({
      kind: bot === undefined ? "person" : "bot",
      level: clamp(bot ?? 1, 1, game.levels),
    }));
  }

  /** @param {number} chair */
  seatOf(chair) {
    return (chair - Math.max(this.first, 0) + this.chairs.length) % this.chairs.length;
  }

  /** @param {number} chair */
  usualName(chair) {
    return t("seat.player", { number: chair + 1 });
  }

  /** The seats for a new table, with any lots drawn. */
  drawSeats() {
    const lot = Math.floor(Math.random() * this.chairs.length);
    return this.#seats(this.first === BY_LOT ? lot : this.first);
  }

  /** @param {number} first @returns {Seat[]} */
  #seats(first) {
    return this.chairs.map((_, seat) => {
      const chair = (seat + first) % this.chairs.length;
      const { kind, level } = this.chairs[chair];
      if (kind === "person") return { name: this.names[chair]?.trim() || this.usualName(chair) };
      return kind === "bot" ? { bot: level } : { open: true };
    });
  }

  /** @param {number} chair */
  nameOf(chair) {
    return nameOf(this.#seats(Math.max(this.first, 0)), this.seatOf(chair));
  }

  addChair() {
    this.chairs.push({ kind: "bot", level: this.chairs.at(-1)?.level ?? 1 });
  }

  /** @param {number} chair */
  removeChair(chair) {
    this.chairs.splice(chair, 1);
    this.names.splice(chair, 1);
    if (this.first >= chair) this.first = this.first === chair ? 0 : this.first - 1;
  }

  save() {
    const { chairs, first, options } = this;
    remember(`plan.${this.game.id}`, { chairs, first, options });
    remember("names", this.names);
  }
}
