/** What a player can do besides moving: resign, and offer, answer or claim a draw. */

import { find, html, onAction, put } from "../kit/markup.js";
import { sound } from "../kit/sound.js";
import { ask } from "../shell/api.js";
import { openDialog } from "../shell/dialog.js";
import { icon } from "../shell/icons.js";
import { explain, listed, t } from "../shell/words.js";

/** @import { Snapshot } from "../shell/api.js" */
/** @import { MenuItem } from "./menu.js" */
/** @import { Presenter } from "./presenter.js" */

export class Deeds {
  /** @type {Snapshot | null} */
  #now = null;

  /** @param {Presenter} presenter @param {string} table @param {string | null} key */
  constructor(presenter, table, key) {
    this.presenter = presenter;
    this.screen = presenter.screen;
    this.table = table;
    this.key = key;
    onAction(this.screen.main, {
      resign: () => this.#askToResign(),
      offer: () => this.#askToDraw(),
      agree: () => this.#send("draw", { agrees: true }),
      decline: () => this.#send("draw", { agrees: false }),
    });
  }

  get #mayResign() {
    return Boolean(this.#now?.you.length && !this.#now.outcome);
  }

  get #mayOffer() {
    return this.#mayResign && this.screen.game.tools.includes("draw");
  }

  /** @param {Snapshot} next @param {Snapshot | null} last */
  show(next, last) {
    const { screen } = this;
    this.#now = next;
    const panel = screen.main.querySelector(".deeds");
    const buttons = html`
      ${this.#mayOffer && html`<button data-action="offer" aria-label="${t("draw.offer")}">${icon("draw")}${t("draw.short")}</button>`}
      <button data-action="resign">${icon("flag")}${t("resign")}</button>`;
    const isOut = Boolean(panel?.childElementCount);
    if (panel && isOut !== this.#mayResign) put(panel, this.#mayResign ? buttons : []);

    const [before, wanted] = [last?._draw?.wanted ?? [], next._draw?.wanted ?? []];
    if (String(before) === String(wanted)) return;
    const isMine = (/** @type {number[]} */ seats) => seats.some((seat) => next.you.includes(seat));
    const offer = find(screen.main, ".offer");
    offer.hidden = !wanted.length || !next.you.length || isMine(wanted);
    if (isMine(wanted)) screen.narrate(t("draw.waiting"));
    else if (isMine(before) && !next.outcome) screen.narrate(t("error.draw_declined"));
    if (offer.hidden) return;
    const people = wanted.filter((seat) => next.seats[seat].name);
    const names = listed(people.map((seat) => this.presenter.name(seat)));
    const said = t("draw.offered", { names, count: people.length });
    put(
      offer,
      html`<p>${said}</p>
        <button class="primary" data-action="agree">${t("draw.accept")}</button>
        <button data-action="decline">${t("draw.decline")}</button>`,
    );
    screen.announce(said);
    sound.good();
  }

  /** For beside the prompt. */
  buttons() {
    const claim = html`<button data-action="agree">${t("draw.claim")}</button>`;
    return this.#mayOffer && this.#now?._draw?.claim ? [claim] : [];
  }

  /** @returns {MenuItem[]} */
  menuItems() {
    /** @type {MenuItem} */
    const draw = { icon: "draw", label: t("draw.offer"), act: () => this.#askToDraw() };
    /** @type {MenuItem} */
    const resign = { icon: "flag", label: t("resign"), act: () => this.#askToResign() };
    return [...(this.#mayOffer ? [draw] : []), ...(this.#mayResign ? [resign] : [])];
  }

  #askToResign() {
    const { seats, you } = this.presenter.table;
    const label = (/** @type {number} */ seat) =>
      you.length > 1 ? t("resign.seat", { name: this.presenter.name(seat) }) : t("resign");
    const question = t(seats.length > 2 ? "resign.ask_all" : "resign.ask");
    this.#confirm(t("resign"), question, you.map(label), (choice) =>
      this.#send("resign", { seat: you[choice] }),
    );
  }

  #askToDraw() {
    const offer = t("draw.offer");
    this.#confirm(offer, t("draw.ask"), [offer], () => this.#send("draw", { agrees: true }));
  }

  /** @param {string} title @param {string} question @param {string[]} labels @param {(choice: number) => void} chosen */
  #confirm(title, question, labels, chosen) {
    const [match, choices] = [
      this.#now?.match,
      labels.map(
        (label, n) =>
          html`<button class="primary" data-action="yes" data-choice="${n}">${label}</button>`,
      ),
    ];
    const dialog = openDialog(
      "confirm",
      title,
      html`<p class="body">${question}</p>
        <footer>${choices}<button data-action="close" autofocus>${t("resign.stay")}</button></footer>`,
    );
    onAction(dialog, {
      yes: ({ dataset }) => {
        dialog.close();
        if (match === this.#now?.match) chosen(Number(dataset.choice));
      },
    });
  }

  /** @param {string} deed @param {object} facts */
  async #send(deed, facts) {
    const body = { match: this.#now?.match, ...facts };
    try {
      await ask(`/_page/tables/${this.table}/${deed}`, { key: this.key, body });
    } catch (error) {
      this.screen.narrate(explain(error, this.screen.game.words), true);
    }
  }
}
