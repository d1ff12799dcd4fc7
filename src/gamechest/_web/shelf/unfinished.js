/** The tables that wait on the shelf, each resumed with one tap. The list keeps itself up to date. */

import { request } from "../client/api.js";
import { gameInfo } from "../client/catalogue.js";
import { fetchShelf, needsAnswer, putAway } from "../client/device.js";
import { players } from "../client/players.js";
import { isPocket, pageUrl } from "../kit/addresses.js";
import { find, html, onAction, setContent } from "../kit/dom.js";
import { formatList, t } from "../kit/i18n.js";
import { writeStorage } from "../kit/storage.js";
import { openError, openWarning } from "../ui/dialog.js";
import { paintCovers } from "../ui/game-boxes.js";
import { iconButton } from "../ui/icons.js";
import { seatName } from "../ui/seats.js";
import { showTurnCount } from "./turn-count.js";

/** @import { Card } from "../client/types.js" */
/** @import { Markup } from "../kit/dom.js" */

/** On a wide screen. A phone has them all in a strip. */
const SHOWN_AT_FIRST = 4;
const POLL_MS = 2000;
const HIDDEN_POLL_MS = 15_000;

/** @param {HTMLElement} section @param {() => unknown} onMatchEnded */
export function showUnfinished(section, onMatchEnded) {
  /** @type {Card[]} */
  let cards = [];
  let [drawn, timer, latest] = [/** @type {string | null} */ (null), 0, 0];
  setContent(
    section,
    html`<h2>${t("shelf.continue")}</h2><ul></ul><button data-action="more"></button>
      <p class="visually-hidden" aria-live="polite"></p>`,
  );

  async function refresh() {
    clearTimeout(timer);
    const number = ++latest;
    const fetched = await fetchCards().catch(() => null);
    // A file may have been opened in the shelf's place.
    if (number !== latest || !section.isConnected) return;
    if (fetched) show(fetched.cards, fetched.clubs);
    timer = window.setTimeout(refresh, document.hidden ? HIDDEN_POLL_MS : POLL_MS);
  }

  /** @param {Card[]} now @param {Markup[]} clubs */
  function show(now, clubs) {
    const [before, list] = [cards, html`${clubs}${now.map(tableCard)}`];
    cards = now;
    if (list.source === drawn) return;
    const isFirst = drawn === null;
    drawn = list.source;
    draw(section, list, clubs.length + now.length);
    showTurnCount(now).catch(() => {});
    if (isFirst) return;
    const isNews = (/** @type {Card} */ card) =>
      urgency(card) &&
      !before.some((old) => old.table === card.table && status(old) === status(card));
    const news = now.filter(isNews).map((card) => `${gameInfo(card.game).title}: ${status(card)}`);
    find(section, "[aria-live]").textContent = news.join(" ");
    const isPlaying = (/** @type {Card} */ { table, match }) =>
      now.some((card) => card.table === table && card.match === match && card.turn !== null);
    if (before.some((old) => old.turn !== null && !isPlaying(old))) onMatchEnded();
  }

  /** @param {HTMLElement} inside */
  const cardOf = (inside) =>
    /** @type {Card} */ (cards.find(({ table }) => table === inside.closest("li")?.dataset.table));
  onAction(section, {
    resume: (link) => writeStorage("resuming", cardOf(link).table, "sessionStorage"),
    forget: ({ dataset }) =>
      request(`/_page/clubs/${dataset.club}/put-away`, { body: {} }).then(refresh, openError),
    more() {
      section.classList.add("whole");
      find(section, `li:nth-child(${SHOWN_AT_FIRST + 1}) a`).focus();
    },
    away(button) {
      const { table, match, game, turn } = cardOf(button);
      const takeOff = () => putAway(table, match).then(refresh, openError);
      if (turn === null) return takeOff();
      const [{ title }, labels] = [gameInfo(game), [t("shelf.put_away.yes")]];
      openWarning(
        title,
        t(isPocket ? "pocket.put_away" : "shelf.put_away.ask"),
        labels,
        t("delete.keep"),
        takeOff,
      );
    },
  });
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  refresh();
}

async function fetchCards() {
  const { cards, clubs } = await fetchShelf();
  return {
    cards: cards.sort((a, b) => urgency(b) - urgency(a)),
    clubs: clubs.length ? await (await import("../club/shelf-cards.js")).clubCards(clubs) : [],
  };
}

/** Keeps the focus on its card. @param {HTMLElement} section @param {Markup} list @param {number} count */
function draw(section, list, count) {
  const [focused, more] = [document.activeElement, find(section, "[data-action=more]")];
  const table = focused?.closest(".table-card")?.getAttribute("data-table");
  section.hidden = count === 0;
  setContent(find(section, "ul"), list);
  paintCovers(section);
  more.hidden = count <= SHOWN_AT_FIRST;
  more.textContent = t("shelf.more", { count: Math.max(1, count - SHOWN_AT_FIRST) });
  const heir = section.querySelector(`[data-table="${table}"] ${focused?.localName}`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** @param {Card} card */
const urgency = (card) => (needsAnswer(card) ? 2 : Number(card.turn === null));

/** @param {Card} card */
function status({ seats, you, turn, offer }) {
  if (offer?.by !== undefined)
    return t(`${offer.kind}.offered`, { names: seatName(seats, offer.by), count: 1 });
  if (offer) return t("shelf.claim");
  if (turn === null) return t("shelf.ended");
  if (seats[turn].open) return t("turn.open");
  const name = seatName(seats, turn);
  if (!you.includes(turn)) return t("shelf.awaited", { name });
  return you.length === 1 && players().length < 2 ? t("turn.yours") : t("turn.theirs", { name });
}

/** @param {Card} card */
function tableCard(card) {
  const [{ table, game, seats }, { title }] = [card, gameInfo(card.game)];
  return html`<li class="table-card ${["waiting", "ended", "yours"][urgency(card)]}" data-table="${table}" data-game="${game}">
    <a href="${pageUrl(`/t/${table}`)}" data-action="resume">
      <span class="cover" aria-hidden="true"></span>
      <span class="about">
        <b>${title}</b>
        <span>${formatList(seats.map((_, seat) => seatName(seats, seat)))}</span>
        <em>${status(card)}</em>
      </span>
    </a>
    ${iconButton("away", "close", t("shelf.put_away", { title }))}
  </li>`;
}
