/** The clocks in the player list. The server keeps time; this counts down between snapshots. */

import { append, html } from "../kit/dom.js";
import { formatMinutes, t } from "../kit/i18n.js";
import { sound } from "../kit/sound.js";

/** @import { Screen } from "../board/screen.js" */
/** @import { Snapshot } from "../client/types.js" */

const TICK_MS = 100;
const LOW_SECONDS = 10;

/** @param {number} seconds */
export function formatClock(seconds) {
  if (seconds < LOW_SECONDS) return `0:0${(Math.floor(seconds * 10) / 10).toFixed(1)}`;
  return formatMinutes(Math.ceil(seconds - 0.05));
}

export class Clocks {
  /** @type {Snapshot["_clock"]} */
  #clock;
  #receivedAt = 0;
  #match = 0;
  /** @type {number[]} */
  #ownSeats = [];
  #isWarned = false;
  #timer = 0;

  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen;
    screen.playerListHooks.push(() => this.#draw());
  }

  /** Called when a snapshot arrives, not when it is shown: clocks run during animations. @param {Snapshot} snapshot */
  update({ _clock, match, you }) {
    if (!_clock && match === this.#match) return;
    if (match !== this.#match) this.#isWarned = false;
    [this.#clock, this.#receivedAt] = [_clock, performance.now()];
    [this.#match, this.#ownSeats] = [match, you];
    this.#draw();
  }

  #draw() {
    const { main } = this.screen;
    clearTimeout(this.#timer);
    if (!this.#clock || !main.isConnected) return;
    const { left, running } = this.#clock;
    for (const [seat, chip] of main.querySelectorAll(".player").entries()) {
      const elapsed = seat === running ? (performance.now() - this.#receivedAt) / 1000 : 0;
      const seconds = Math.max(0, left[seat] - elapsed);
      const face =
        chip.querySelector(".clock") ??
        append(chip, html`<time class="clock" role="timer" aria-label="${t("clock")}"></time>`);
      if (face.textContent !== formatClock(seconds)) face.textContent = formatClock(seconds);
      face.classList.toggle("running", seat === running);
      face.classList.toggle("low", seconds < LOW_SECONDS);
      if (seat === running && seconds < LOW_SECONDS && this.#ownSeats.includes(seat)) this.#warn();
    }
    if (running !== null) this.#timer = setTimeout(() => this.#draw(), TICK_MS);
  }

  #warn() {
    if (this.#isWarned) return;
    this.#isWarned = true;
    sound.refused();
    this.screen.announce(t("clock.low"));
  }
}
