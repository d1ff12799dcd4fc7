/** Tells everyone when a seat changes hands, and tells a person who has none why. */

import { t } from "../kit/i18n.js";
import { sound } from "../kit/sound.js";
import { readStorage, writeStorage } from "../kit/storage.js";
import { closeDialogs } from "../ui/dialog.js";
import { displayName, hasOpenSeat } from "../ui/seats.js";
import { SeatBanner } from "./seat-banner.js";

/** @import { Handover, Snapshot } from "../client/types.js" */
/** @import { Presence } from "./presence.js" */

/** @param {Handover} handover */
export function describeHandover({ before, after, kind }) {
  const [name, other] = [after, before].map((each) => displayName(each ?? ""));
  if (kind === "device") return t("seat.other_device", { name });
  if (kind === "left") return t("seat.left", { name: other });
  if (after === null) return t("seat.bot_plays", { name: other });
  if (kind === "returned") return t("seat.back", { name });
  return before === null ? t("seat.from_bot", { name }) : t("seat.taken_over", { name, other });
}

export class SeatNotices {
  /** @param {Presence} presence */
  constructor(presence) {
    this.presence = presence;
    this.banner = new SeatBanner(presence);
  }

  /** @param {Snapshot} next @param {Snapshot | null} last */
  update(next, last) {
    const { presence } = this;
    const { session, presenter } = presence;
    const hasNoSeat = !next.you.length && !session.lentSeats.length;
    this.banner.update();
    this.#tellHandovers();
    if (last?.match !== next.match) {
      const isWaiting = hasNoSeat && session.roster.people.some(({ isMine }) => isMine);
      if (isWaiting && !next.outcome && !session.isBigScreen)
        presence.showNotice(t("seat.watching"));
      return;
    }
    for (const [number, { name }] of next.seats.entries()) {
      if (!name || !last.seats[number].open) continue;
      presenter.screen.narrate(t("joined", { name: displayName(name) }));
      sound.good();
    }
    if (hasOpenSeat(last.seats) && !hasOpenSeat(next.seats)) closeDialogs(".invitation:not(.pass)");
    if (last.you.length && !next.you.length) {
      if (hasNoSeat) presenter.screen.narrate(t("seat.gone"));
      closeDialogs(".pass, .people");
    }
  }

  /** Those that this tab has not shown, including any from while it was asleep or closed. */
  #tellHandovers() {
    const { table, roster } = this.presence.session;
    const shown = readStorage(`handover.${table}`, 0, "sessionStorage");
    const untold = roster.handovers.filter(({ version }) => version > shown);
    if (!untold.length) return;
    for (const handover of untold) this.presence.showNotice(describeHandover(handover));
    sound.good();
    writeStorage(`handover.${table}`, untold.at(-1)?.version, "sessionStorage");
  }
}
