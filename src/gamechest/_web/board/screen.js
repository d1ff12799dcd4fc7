/** The page around the board: top bar, player list, prompt, buttons and announcements. */

import { errorMessage } from "../client/api.js";
import { pageUrl } from "../kit/addresses.js";
import { stopSkipping, waitUnskippable } from "../kit/animation.js";
import { badge, COLOURS } from "../kit/colours.js";
import { append, find, html, onAction, setContent } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { readStorage, writeStorage } from "../kit/storage.js";
import { isDialogOpen } from "../ui/dialog.js";
import { icon, iconButton } from "../ui/icons.js";
import { seatName } from "../ui/seats.js";
import { readAloud } from "../ui/speech.js";
import { EventLog } from "./event-log.js";

/** @import { Game, Seat } from "../client/types.js" */
/** @import { Markup } from "../kit/dom.js" */

const ANNOUNCEMENT_MS = 1200;
const UNATTENDED_PAUSE_MS = 5000;

/** Whether the last input came from a keyboard, or a screen reader (a click with `detail` 0). */
let isKeyboardUser = false;
for (const kind of ["keydown", "pointerdown", "click"]) {
  const track = (/** @type {Event} */ event) => {
    isKeyboardUser =
      kind === "keydown" || (kind === "click" && /** @type {UIEvent} */ (event).detail === 0);
  };
  addEventListener(kind, track, true);
}

/** Swaps in an empty `main`, which drops the old one's event listeners. */
export function replaceMain() {
  const main = document.createElement("main");
  find(document, "main").replaceWith(main);
  return main;
}

export class Screen {
  /** Whether this device only watches, so that there may be nobody to press Continue. */
  isUnattended = false;
  /** @type {(() => void)[]} Called after the player list is rebuilt, to restore clocks and marks. */
  playerListHooks = [];
  eventLog = new EventLog();
  #buttonsHtml = "";
  #fitFrame = 0;
  #nearSeat = 0;

  /** @param {HTMLElement} main @param {Game} game */
  constructor(main, game) {
    document.title = t("title.game", { title: game.title });
    main.className = "table";
    main.classList.toggle("two-sided", game.starter === "sides");
    setContent(
      main,
      html`<header class="bar">
          <a class="button round" href="${pageUrl("/")}" aria-label="${t("to_shelf")}" title="${t("to_shelf")}">${icon("chest")}</a>
          <h1>${game.title}</h1>
          ${iconButton("rules", "rules", t("how_to_play"))}
          ${iconButton("mute", "sound", t("sound.mute"))}
          ${iconButton("menu", "menu", t("menu"))}
        </header>
        <ul class="players" aria-label="${t("setup.players")}"></ul>
        <div class="stage">
          <svg class="board ${game.id}" role="application" aria-label="${t("board")}" aria-describedby="position">
            <g aria-hidden="true"></g>
          </svg>
          <p class="offline" role="status" hidden>${t("offline")}</p>
        </div>
        <footer class="status">
          <div class="lines"><p class="prompt"></p><p class="narration"></p></div>
          <div class="actions"></div>
        </footer>
        <div class="offer" role="status" hidden></div>
        <p class="visually-hidden" id="position"></p>
        <div class="visually-hidden" role="log" aria-live="polite"></div>`,
    );
    this.main = main;
    this.game = game;
    /** @type {SVGSVGElement} */
    this.svg = find(main, ".board");
    this.#showMuted();
    // Tapping the prompt reads it aloud again.
    const lines = find(main, ".lines");
    lines.addEventListener("click", () =>
      readAloud([...lines.children].map((line) => line.textContent).join(" ")),
    );
    onAction(main, {
      mute: () => {
        writeStorage("muted", !readStorage("muted", false));
        this.#showMuted();
      },
    });
  }

  /** @param {number} seat */
  colour(seat) {
    return COLOURS[this.game.colours[seat]];
  }

  /** @param {Seat[]} seats @param {number | null} turn @param {(seat: number) => string} score */
  showPlayers(seats, turn, score) {
    const list = find(this.main, ".players");
    list.dataset.count = String(seats.length);
    setContent(
      list,
      seats.map(({ bot, open, _engine }, seat) => {
        const hasLevel = this.game.levels > 1 && !_engine;
        const level = bot !== undefined && t(hasLevel ? "seat.level" : "setup.bot", { bot });
        return html`<li class="player ${open && "open"} ${seat === this.#nearSeat && "near"}" aria-current="${String(seat === turn)}">
          ${badge(this.colour(seat))}
          <span class="who"><bdi class="name">${seatName(seats, seat)}</bdi>
            ${level && html`<span class="kind" title="${level}">${icon("bot")}<span>${level}</span></span>`}
          </span>
          <b class="score">${score(seat)}</b>
        </li>`;
      }),
    );
    for (const hook of this.playerListHooks) hook();
  }

  /** In a game of two sides, puts a seat's name on the viewer's side of the board. @param {number} seat */
  setNearSeat(seat) {
    this.#nearSeat = seat;
  }

  /** @param {number} seat @param {string} text */
  setScore(seat, text) {
    find(this.main, `.player:nth-child(${seat + 1}) .score`).textContent = text;
  }

  /** @param {number | null} seat @param {string} who @param {string} [task] Given only on this device's turn. */
  setPrompt(seat, who, task) {
    const line = find(this.main, ".prompt");
    line.classList.toggle("mine", task !== undefined);
    setContent(
      line,
      html`${seat !== null && badge(this.colour(seat))}<span><b>${who}</b> <span class="task">${task}</span></span>`,
    );
    this.#fitLines();
  }

  /** @param {string} text */
  narrate(text, isRefusal = false) {
    const line = find(this.main, ".narration");
    line.textContent = text;
    line.classList.toggle("refusal", isRefusal);
    this.#fitLines();
    if (isRefusal) this.speak(text);
    else if (text) this.announce(text);
  }

  /** Shows and speaks why a request failed. @param {unknown} error */
  showError(error) {
    this.narrate(errorMessage(error, this.game.words), true);
  }

  /** Announces to screen readers, and reads aloud if that is switched on. @param {string} text */
  speak(text) {
    this.announceOnce(text);
    readAloud(text);
  }

  /** @param {string} text */
  announce(text) {
    this.eventLog.record(text);
    this.announceOnce(text);
  }

  /**
   * Announces without adding to the event log. The text is appended, so that a repeat is spoken
   * again, and soon removed, since a memory game must leave no record.
   * @param {string} text
   */
  announceOnce(text) {
    const line = append(find(this.main, "[role=log]"), html`<p>${text}</p>`);
    setTimeout(() => line.remove(), ANNOUNCEMENT_MS);
  }

  /** @param {string} text */
  setDescription(text) {
    find(this.main, "#position").textContent = text;
  }

  /** Sets the buttons beside the prompt. If one had focus, focus goes to the board. @param {Markup[]} buttons */
  setButtons(buttons) {
    const [actions, source] = [find(this.main, ".actions"), html`${buttons}`.source];
    if (source === this.#buttonsHtml) return;
    this.#buttonsHtml = source;
    const hadFocus = actions.contains(document.activeElement);
    setContent(actions, buttons);
    this.#fitLines();
    if (hadFocus) this.focusBoard();
  }

  /** For keyboard users only, since a child would mistake the focus ring for a move marker. */
  focusBoard() {
    if (!isKeyboardUser) return;
    const entry = this.svg.querySelector('.spot[tabindex="0"]');
    if (entry instanceof SVGElement) entry.focus({ preventScroll: true });
    else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  /** Shows a Continue button and waits for it. Tapping the board does not skip this. @param {string} label */
  async waitForContinue(label) {
    this.setButtons([
      html`<button class="primary" data-action="proceed" data-onward>${label}</button>`,
    ]);
    this.main.dataset.state = "pausing";
    const button = find(this.main, "[data-action=proceed]");
    this.setPrompt(null, "");
    if (!isDialogOpen()) button.focus({ preventScroll: true });
    await new Promise((resolve) => {
      button.addEventListener("click", resolve);
      if (this.isUnattended) waitUnskippable(UNATTENDED_PAUSE_MS).then(resolve);
    });
    this.main.dataset.state = "playing";
    this.setButtons([]);
    stopSkipping();
  }

  /** @param {boolean} isOnline */
  showOnline(isOnline) {
    find(this.main, ".offline").hidden = isOnline;
  }

  /** Shrinks long text. The status area has a fixed height, so that the board never shifts. */
  #fitLines() {
    cancelAnimationFrame(this.#fitFrame);
    this.#fitFrame = requestAnimationFrame(() => {
      const lines = find(this.main, ".lines");
      lines.classList.remove("tight");
      lines.classList.toggle("tight", lines.scrollHeight > lines.clientHeight + 1);
    });
  }

  #showMuted() {
    const [button, isMuted] = [find(this.main, "[data-action=mute]"), readStorage("muted", false)];
    setContent(button, icon(isMuted ? "muted" : "sound"));
    button.setAttribute("aria-pressed", String(isMuted));
  }
}
