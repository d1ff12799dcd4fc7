/** The list of this device's finished matches, by game and by player. */

import { request } from "../client/api.js";
import { catalogue, gameInfo } from "../client/catalogue.js";
import { loadPlayers, players } from "../client/players.js";
import { saveFile } from "../history/download.js";
import { currentAddress, goTo, pageUrl } from "../kit/addresses.js";
import { append, find, html, onAction, setContent } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { writeStorage } from "../kit/storage.js";
import { tryAction } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { showActions } from "../ui/menu.js";
import { playerChip } from "../ui/player-badges.js";
import { loadSheetStyles, showSheet } from "../ui/sheet.js";
import { pastGameActions } from "./actions.js";
import { paintWhenNear, pastGameCard } from "./card.js";

/** @import { PastGame } from "../client/types.js" */

/** @typedef {Record<string, string>} Cursor Where the next page begins. */

/** @param {HTMLElement} main */
export async function showPastGames(main) {
  await Promise.all([loadPlayers(), loadSheetStyles()]);
  await new PastGames(main).showFirstPage();
}

class PastGames {
  /** @type {PastGame[]} */
  #listed = [];
  /** @type {Cursor | null} */
  #next = null;
  /** Counts requests for a page, so that a late answer to an earlier one is dropped. */
  #requests = 0;

  /** @param {HTMLElement} main */
  constructor(main) {
    const asked = new URLSearchParams(currentAddress().search);
    this.main = main;
    this.game = catalogue.games.find(({ id }) => id === asked.get("game"))?.id ?? "";
    this.player = players().find(({ id }) => id === asked.get("player"))?.id ?? "";
    const games = catalogue.games.map(
      ({ id, title }) =>
        html`<option value="${id}" ${id === this.game && "selected"}>${title}</option>`,
    );
    const everyone = html`<button class="chip" data-action="player" data-player="">${t("past.everyone")}</button>`;
    showSheet(
      main,
      "past",
      t("past"),
      html`<div class="filters">
          <div class="chips" role="group" aria-label="${t("setup.players")}" ${!players().length && "hidden"}>
            ${everyone}${players().map((player) => playerChip("player", player))}
          </div>
          <select aria-label="${t("past.game")}"><option value="">${t("past.all_games")}</option>${games}</select>
          <button data-action="download" hidden>${icon("download")}<span aria-live="polite"></span></button>
        </div>
        <p class="problem card" role="alert"></p>
        <ol class="past-games"></ol>
        <p class="empty card" hidden>${t("past.none")}</p>
        <p class="visually-hidden" aria-live="polite"></p>
        <button data-action="more" hidden>${t("past.more")}</button>`,
    );
    /** @type {HTMLSelectElement} */
    const gameField = find(main, "select");
    gameField.addEventListener("change", () => {
      this.game = gameField.value;
      this.showFirstPage();
    });
    onAction(main, {
      player: ({ dataset }) => {
        this.player = dataset.player ?? "";
        this.showFirstPage();
      },
      more: () => this.#next && this.#load(this.#next),
      download: (button) => this.#downloadAll(button),
      actions: (button) => this.#showActions(button),
    });
  }

  /** @param {Cursor} [cursor] */
  #query(cursor = {}) {
    const wanted = Object.entries({ game: this.game, player: this.player, ...cursor });
    return String(new URLSearchParams(wanted.filter(([, value]) => value)));
  }

  showFirstPage() {
    const search = this.#query() && `?${this.#query()}`;
    history.replaceState(null, "", pageUrl(`/past${search}`));
    writeStorage("past-filter", search, "sessionStorage");
    for (const chip of this.main.querySelectorAll(".filters .chip")) {
      chip.setAttribute("aria-pressed", String(chip.getAttribute("data-player") === this.player));
    }
    return this.#load();
  }

  /** @param {Cursor} [cursor] */
  #load(cursor) {
    const [{ main }, number] = [this, ++this.#requests];
    return tryAction(main, async () => {
      /** @type {{games: PastGame[], next: Cursor | null}} */
      const { games, next } = await request(`/_page/past?${this.#query(cursor)}`);
      if (number !== this.#requests) return;
      const list = find(main, ".past-games");
      if (!cursor) setContent(list, []);
      [this.#listed, this.#next] = [cursor ? [...this.#listed, ...games] : games, next];
      const cards = games.map((past) => paintWhenNear(append(list, pastGameCard(past)), past));
      if (cursor && cards[0]) find(cards[0], "a").focus();
      this.#showTools();
    });
  }

  #showTools() {
    const [{ main }, count] = [this, this.#listed.length];
    const format = this.game && gameInfo(this.game).notation;
    find(main, ".empty").hidden = count > 0;
    find(main, "[data-action=more]").hidden = !this.#next;
    find(main, "[data-action=download]").hidden = !format || count === 0;
    find(main, "[data-action=download] span").textContent =
      format && t("past.download", { format });
    find(main, "p[aria-live]").textContent = count ? t("open.count", { count }) : t("past.none");
  }

  /** @param {HTMLElement} button */
  #showActions(button) {
    const past = this.#listed.find(({ link }) => link === button.closest("li")?.dataset.link);
    if (!past) return;
    const review = () => goTo(`/g/${past.link}`);
    showActions(gameInfo(past.game).title, [
      { icon: "review", label: t("ending.review"), act: review },
      ...pastGameActions(past, null),
    ]);
  }

  /** The server writes it in parts, so that thousands of games hold nobody up. @param {HTMLElement} button */
  async #downloadAll(button) {
    if (button.ariaBusy === "true") return;
    const [{ game }, query] = [this, this.#query()];
    button.ariaBusy = "true";
    await tryAction(this.main, async () => {
      const texts = [];
      for (let [cursor, count] = [{}, 0]; cursor; ) {
        const part = await request(`/_page/past/download?${query}&${new URLSearchParams(cursor)}`);
        texts.push(part.text);
        [cursor, count] = [part.next, count + part.count];
        find(button, "span").textContent = t("open.count", { count });
      }
      saveFile(texts, game, gameInfo(game).notation?.toLowerCase() ?? "");
    });
    button.ariaBusy = null;
    this.#showTools();
  }
}
