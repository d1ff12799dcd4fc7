/** One club night as this device knows it, kept up to date, and its requests. */

import { request } from "../client/api.js";
import { catalogue, loadGame, loadStylesheet } from "../client/catalogue.js";
import { followClub } from "../client/club.js";
import { addWords, t } from "../kit/i18n.js";
import { showInvitation } from "../ui/invitation.js";

/** @import { Club, Entrant, Game } from "../client/types.js" */

/** Where an entrant's id could be. */
export const HOST = -1;
export const USUAL_ROUNDS = 5;

const STYLES = ["club", "club-dialogs", "podium", "club-print"];

/** @type {Promise<unknown> | null} */
let loading = null;

/** Nobody else should have to download the words and styles of club nights. */
export function loadClubParts() {
  loading ??= Promise.all([
    request(`/_page/club-words?language=${catalogue.language}`).then(addWords),
    ...STYLES.map((name) => loadStylesheet(`/_static/_web/styles/${name}.css`)),
  ]).catch((error) => {
    loading = null;
    throw error;
  });
  return loading;
}

export class ClubSession {
  /** @type {Set<() => void>} Called after each answer, or failure to get one. */
  listeners = new Set();
  isOnline = true;

  /** @param {string} id @param {boolean} isBigScreen */
  static async open(id, isBigScreen) {
    await loadClubParts();
    const club = await request(`/_page/clubs/${id}`);
    return new ClubSession(club, await loadGame(club.game), isBigScreen);
  }

  /** @param {Club} club @param {Game} game @param {boolean} isBigScreen */
  constructor(club, game, isBigScreen) {
    this.club = club;
    this.game = game;
    this.isBigScreen = isBigScreen;
    this.address = `/club/${club.id}`;
    this.path = `/_page/clubs/${club.id}`;
    this.refresh = followClub(
      club.id,
      (now) => this.#update(now, true),
      ({ code }) => (code === "unknown_club" ? location.reload() : this.#update(this.club, false)),
    );
  }

  /** Resolves once the page shows what it did. @param {string} route @param {object} [body] */
  async post(route, body = {}) {
    try {
      return await request(`${this.path}/${route}`, { body });
    } finally {
      await this.refresh();
    }
  }

  /** @param {number} id */
  entrant(id) {
    return /** @type {Entrant} */ (this.club.entrants.find((each) => each.id === id));
  }

  /** @param {number} id */
  nameOf(id) {
    const { name, bot, botNumber } = this.entrant(id);
    if (bot === null) return name;
    const kind = this.game.levels > 1 ? t("club.bot.level", { level: bot }) : t("club.bot");
    return botNumber === 1 ? kind : `${kind} (${botNumber})`;
  }

  get unfinished() {
    return this.club.rounds.at(-1)?.boards.filter(({ result }) => !result) ?? [];
  }

  invite() {
    showInvitation(this, t("club.invite"), t("pass.link"));
  }

  /** @param {Club} club @param {boolean} isOnline */
  #update(club, isOnline) {
    [this.club, this.isOnline] = [club, isOnline];
    for (const listener of this.listeners) listener();
  }
}
