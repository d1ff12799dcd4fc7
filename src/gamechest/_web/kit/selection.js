/** Which spots have been picked toward a move. Taps, drags and keys all come down to `pick`. */

/** @import { Choice } from "./types.js" */

export class Selection {
  /** @type {string[]} */
  path = [];

  /** @param {Choice[]} choices */
  constructor(choices) {
    this.choices = choices;
    this.ready = new Set(choices.map((choice) => choice.path[0]));
  }

  /** Where the picked piece can go next. */
  get targets() {
    const next = this.path.length ? this.#following(this.path) : [];
    return new Set(next.flatMap((choice) => choice.path[this.path.length] ?? []));
  }

  /** Every spot that a pick would make sense on. */
  get live() {
    const ends = this.path.length ? this.#following(this.path) : [];
    return new Set([...this.ready, ...this.targets, ...ends.flatMap(({ path }) => path.slice(-1))]);
  }

  /** Whether one touch of this spot is a whole move. @param {string} spot */
  isWholeMove(spot) {
    return this.choices.some(({ path }) => path.length === 1 && path[0] === spot);
  }

  /**
   * @param {string} spot
   * @returns {{made?: Choice[], missed?: string[]}} The moves completed, or a path that is no move.
   */
  pick(spot) {
    const tried = [...this.path, spot];
    const onward = this.#following(tried);
    if (onward.length) return this.#advance(tried, onward);
    if (this.path.length) {
      // The end of a long route may be picked at once. If several lead there, the board asks which.
      const ending = this.#following(this.path).filter(({ path }) => path.at(-1) === spot);
      const isRepeat = spot === this.path.at(-1);
      this.path = [];
      if (isRepeat) return {};
      if (ending.length) return { made: ending };
      if (this.ready.has(spot)) return this.pick(spot);
    }
    return { missed: tried };
  }

  /** @param {string[]} path @param {Choice[]} onward */
  #advance(path, onward) {
    const made = onward.filter((choice) => choice.path.length === path.length);
    this.path = made.length ? [] : path;
    return made.length ? { made } : {};
  }

  /** @param {string[]} path */
  #following(path) {
    return this.choices.filter((choice) => path.every((spot, step) => choice.path[step] === spot));
  }
}
