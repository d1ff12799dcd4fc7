/** The banner that asks about a seat: someone wants hers back, has gone, or cannot play from here. */

import { goTo } from "../kit/addresses.js";
import { append, html, onAction, setContent } from "../kit/dom.js";
import { t } from "../kit/i18n.js";

/** @import { Snapshot } from "../client/types.js" */
/** @import { Presence } from "./presence.js" */

/** @typedef {{text: string, isUrgent?: boolean, buttons: [label: string, act: () => unknown][]}} Question */

const ASK_AGAIN_MS = 60_000;

export class SeatBanner {
  /** @type {Question | null} */
  #question = null;
  /** The `at` at which this device chose to go on waiting. */
  #waitingAt = -1;

  /** @param {Presence} presence */
  constructor(presence) {
    const { presenter, session } = presence;
    this.presenter = presenter;
    this.session = session;
    /** @type {HTMLElement} */
    this.element = append(presenter.screen.main, html`<div class="seat-banner" hidden></div>`);
    presence.listeners.add(() => this.update());
    onAction(this.element, {
      answer: async ({ dataset }) => {
        try {
          await this.#question?.buttons[Number(dataset.index)][1]();
        } catch (error) {
          presenter.screen.showError(error);
        }
      },
    });
  }

  update() {
    const question = this.#claim() ?? this.#lent() ?? this.#overdue() ?? this.#secretHand();
    const isNew = question?.text !== this.#question?.text;
    this.#question = question;
    this.element.hidden = !question;
    if (!question || !isNew) return;
    const buttons = question.buttons.map(
      ([label], index) =>
        html`<button class="${index === 0 && "primary"}" data-action="answer" data-index="${index}">${label}</button>`,
    );
    this.element.classList.toggle("urgent", Boolean(question.isUrgent));
    setContent(this.element, html`<p>${question.text}</p>${buttons}`);
    this.presenter.screen.speak(question.text);
  }

  /** @returns {Question | null} */
  #claim() {
    const { session } = this;
    const [claim] = session.roster.isHost ? session.roster.claims : [];
    if (!claim) return null;
    const answer = (/** @type {boolean} */ agrees) => () =>
      session.post("answer-claim", { ...claim, agrees });
    return {
      text: t("claim.asked", { name: session.nameOf(claim.person), number: claim.number }),
      isUrgent: true,
      buttons: [
        [t("claim.yes"), answer(true)],
        [t("claim.no"), answer(false)],
      ],
    };
  }

  /** A device that still plays another seat needs its prompt, and takes this one back under People. @returns {Question | null} */
  #lent() {
    const [{ session }, { you }] = [this, this.presenter.table];
    const [lent] = you.length || session.isBigScreen ? [] : session.lentSeats;
    if (!lent) return null;
    const { person } = session.roster.seats[lent.seat];
    return {
      text: person === null ? t("lent.bot") : t("lent.person", { name: session.nameOf(person) }),
      buttons: [[t("lent.take_back"), () => session.takeSeatsBack()]],
    };
  }

  /** @returns {Question | null} */
  #overdue() {
    const [{ session }, { at, turn, seats }] = [this, this.#snapshot];
    if (turn === null || session.roster.overdueAt !== at || this.#waitingAt === at) return null;
    const wait = () => {
      this.#waitingAt = at;
      this.update();
      setTimeout(() => {
        this.#waitingAt = -1;
        this.update();
      }, ASK_AGAIN_MS);
    };
    const name = this.presenter.playerName(turn);
    return {
      text: seats[turn].open ? t("overdue.open") : t("overdue.person", { name }),
      buttons: [
        [t("overdue.bot"), () => session.post("stand-in", { at })],
        [t("overdue.wait"), wait],
      ],
    };
  }

  /** The big screen is never sent a secret hand, even that of someone who plays on it. @returns {Question | null} */
  #secretHand() {
    const [{ session }, { turn, you }] = [this, this.#snapshot];
    const person = session.roster.seats[turn ?? -1]?.person;
    const isHers = session.roster.people.some(({ id, isMine }) => id === person && isMine);
    if (!session.isBigScreen || you.length || !isHers || person === null) return null;
    return {
      text: t("screen.secret", { name: session.nameOf(person) }),
      buttons: [
        [t("screen.to_phone"), () => session.showPass(person)],
        [t("screen.leave"), () => goTo(`/t/${session.table}`)],
      ],
    };
  }

  get #snapshot() {
    return /** @type {Snapshot} */ (this.presenter.table);
  }
}
