/** Signals this device's turn with the tab's title, a chime, and an installed app's badge. */

import { fetchShelf, setAppBadge } from "../client/device.js";
import { t } from "../kit/i18n.js";
import { sound } from "../kit/sound.js";

/** @import { Snapshot } from "../client/types.js" */

export class TurnAlert {
  #wasMine = false;

  /** @param {string} title The game's title. */
  constructor(title) {
    this.title = title;
  }

  /** @param {Snapshot} snapshot @param {boolean} isShared If false, the chime sounds only in a hidden tab. */
  update({ turn, you }, isShared) {
    const isMine = turn !== null && you.includes(turn);
    document.title = t(isMine ? "title.turn" : "title.game", { title: this.title });
    if (isMine && !this.#wasMine && (isShared || document.hidden)) sound.turn();
    const isInstalled = matchMedia("(display-mode: standalone)").matches;
    if (isInstalled && isShared && isMine !== this.#wasMine)
      fetchShelf().then(
        ({ cards }) => setAppBadge(cards),
        () => {},
      );
    this.#wasMine = isMine;
  }
}
