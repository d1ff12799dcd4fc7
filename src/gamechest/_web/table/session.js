/** This device's session at a table, across matches: its key, its socket and the roster. */

import { replaceMain } from "../board/screen.js";
import { ApiError, request } from "../client/api.js";
import { loadGameWithBoard } from "../client/catalogue.js";
import { Connection } from "../client/connection.js";
import { forgetKey, storedKeys } from "../client/table-keys.js";
import { t } from "../kit/i18n.js";
import { closeDialogs } from "../ui/dialog.js";
import { showErrorPage } from "../ui/error-page.js";
import { usualLevel, withDisplayNames } from "../ui/seats.js";
import { MatchController } from "./match-controller.js";

/** @import { GameInfo, Roster, Snapshot } from "../client/types.js" */

export class TableSession {
  /** @type {MatchController | null} */
  #match = null;

  /** @param {string} table @param {string | null} key @param {boolean} isBigScreen @param {Roster} roster */
  constructor(table, key, isBigScreen, roster) {
    this.table = table;
    this.address = `/t/${table}`;
    this.key = key;
    this.isBigScreen = isBigScreen;
    this.roster = withDisplayNames(roster);
    const since = storedKeys().find((stored) => stored.key === key)?.shown ?? null;
    this.connection = new Connection({ table, key, isBigScreen }, since, {
      onSnapshot: (first) => this.switchBoard(first),
      onRoster: (roster) => {
        this.roster = withDisplayNames(roster);
        this.#match?.presence.update();
      },
      onReaction: (reaction) => this.#match?.presence.showReaction(reaction),
      onRejected: (error) => this.#match?.onRejected(error),
      onFatal: (error) => this.#fail(error),
      onOnline: (isOnline) => this.#match?.screen.showOnline(isOnline),
    });
  }

  /** POSTs to one of this table's page-only routes. @param {string} route @param {object} [body] */
  post(route, body = {}) {
    return request(`/_page/tables/${this.table}/${route}`, { key: this.key, body });
  }

  /** @param {number} person */
  nameOf(person) {
    return this.roster.people.find(({ id }) => id === person)?.name ?? "";
  }

  /** The seats of this device's people that a bot or someone else is playing for them. */
  get lentSeats() {
    const mine = this.roster.people.flatMap(({ id, isMine }) => (isMine ? id : []));
    return this.roster.seats.flatMap(({ owner }, seat) =>
      owner !== null && mine.includes(owner) ? { seat, person: owner } : [],
    );
  }

  async takeSeatsBack() {
    for (const lent of this.lentSeats)
      await this.post("give", { match: this.roster.match, ...lent });
  }

  /** @param {GameInfo} game @param {number} seat */
  giveToBot(game, seat, match = this.roster.match) {
    return this.post("give", { match, seat, bot: usualLevel(game) });
  }

  /** Shows the code that moves a person to another device. @param {number} person */
  async showPass(person) {
    const [name, { code }] = [this.nameOf(person), await this.post("pass", { person })];
    const { showTransferCode } = await import("../ui/join-codes.js");
    showTransferCode(t("pass.person", { name }), t("pass.person.how", { name }), code);
  }

  /**
   * Loads the board for a snapshot's game, and sends that and all later snapshots to a new
   * controller. The controller calls this again when the table moves on to another game.
   * @param {Snapshot} first
   */
  async switchBoard(first) {
    const [{ handlers }, backlog] = [this.connection, [first]];
    handlers.onSnapshot = (next) => backlog.push(next);
    try {
      const game = await loadGameWithBoard(first.game);
      const match = new MatchController(this.#clearPage(), this, game, first);
      this.#match = match;
      handlers.onSnapshot = match.receive.bind(match);
      for (const next of backlog) handlers.onSnapshot(next);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    this.connection.close();
    const isGone = error instanceof ApiError && error.code === "unknown_table";
    if (isGone && this.roster.club) return location.replace(`/club/${this.roster.club}`);
    const isKeyRevoked = error instanceof ApiError && error.code === "bad_key";
    if (!isKeyRevoked || !this.key) return showErrorPage(this.#clearPage(), error);
    // The key's seat has moved to another device. Reloading shows the join form.
    forgetKey(this.table, this.key).then(() => location.reload());
  }

  #clearPage() {
    this.#match?.queue.close();
    this.#match = null;
    closeDialogs();
    return replaceMain();
  }
}
