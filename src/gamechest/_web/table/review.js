/** Stepping through a finished game, move by move. */

import { clamp } from "../kit/geometry.js";
import { add, find, html, onAction } from "../kit/markup.js";
import { iconButton } from "../shell/icons.js";
import { t } from "../shell/words.js";

/** @import { Presenter } from "./presenter.js" */
/** @import { Queue } from "./queue.js" */

/**
 * A move and the position after it. The first of a line is the opening, which nobody made.
 * @typedef {{by: number | null, label: string | null, turn: number | null, view: any, events: {kind: string}[]}} Beat
 */

/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

export class Review {
  #at = 0;
  #closing = new AbortController();

  /** @param {Presenter} presenter @param {Queue} queue @param {Beat[]} line @param {() => void} done */
  constructor(presenter, queue, line, done) {
    const { screen } = presenter;
    this.presenter = presenter;
    this.queue = queue;
    this.line = line;
    screen.showActions([]);
    screen.main.dataset.state = "reviewing";
    /** @type {HTMLElement} */
    this.controls = add(
      find(screen.main, ".status"),
      html`<div class="stepper">
        ${iconButton("back", "back", t("review.back"))}
        <input type="range" max="${line.length - 1}" value="0" aria-label="${t("ending.review")}">
        ${iconButton("forward", "forward", t("review.forward"))}
        ${iconButton("done", "close", t("review.done"))}
      </div>`,
    );
    /** @type {HTMLInputElement} */
    this.slider = find(this.controls, "input");
    this.slider.addEventListener("input", () => this.#go(this.slider.valueAsNumber));
    onAction(this.controls, {
      back: () => this.#go(this.#at - 1),
      forward: () => this.#go(this.#at + 1),
      done: () => {
        this.close();
        done();
      },
    });
    addEventListener("keydown", (event) => this.#key(event), { signal: this.#closing.signal });
    this.#go(0);
  }

  close() {
    this.#closing.abort();
    this.controls.remove();
    this.queue.skip();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const step = KEY_STEPS[event.key];
    if (!step || event.defaultPrevented || document.querySelector("dialog")) return;
    event.preventDefault();
    this.#go(this.#at + step);
  }

  /** @param {number} wanted */
  #go(wanted) {
    const { presenter, line, queue } = this;
    const at = clamp(wanted, 0, line.length - 1);
    const [beat, isNext] = [line[at], at === this.#at + 1];
    this.#at = this.slider.valueAsNumber = at;
    queue.skip();
    queue.add(async () => {
      const place = t(at ? "review.move" : "review.start", { number: at, count: line.length - 1 });
      presenter.screen.prompt(beat.by, place);
      presenter.screen.narrate("");
      if (isNext) await presenter.animate(beat.events, beat.view);
      presenter.draw(beat);
    });
  }
}
