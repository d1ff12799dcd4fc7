/** Entering a club night as one of this device's players, or by a name, which makes one. */

import { catalogue } from "../client/catalogue.js";
import { makePlayer, players, setCurrentPlayer } from "../client/players.js";
import { find, html, onAction, setContent } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { onSubmit, openDialog, tryAction } from "../ui/dialog.js";
import { playerChip } from "../ui/player-badges.js";

/** @import { ClubSession } from "./session.js" */

/** It shows until this device has entered someone. @param {HTMLElement} form @param {ClubSession} session */
export function joinForm(form, session) {
  fill(form, session, html`<h2>${t("club.join.title")}</h2>`, () => {
    const card = document.querySelector(".own button");
    if (card instanceof HTMLElement) card.focus();
  });
  function update() {
    const { stage, entrants } = session.club;
    form.hidden = stage === "over" || entrants.some(({ isMine }) => isMine);
  }
  session.listeners.add(update);
  update();
}

/** For the host, or a second player on one device. @param {ClubSession} session */
export function showJoinDialog(session) {
  const dialog = openDialog(
    "club-dialog",
    t("club.join.title"),
    html`<form class="body join"></form>`,
  );
  fill(find(dialog, "form"), session, false, () => dialog.close());
}

/** @param {HTMLElement} form @param {ClubSession} session @param {unknown} heading @param {() => void} onEntered */
function fill(form, session, heading, onEntered) {
  const chips = players().map((player) => playerChip("enter", player));
  setContent(
    form,
    html`${heading}
      ${chips.length > 0 && html`<fieldset class="choices"><legend>${t("door.join_as")}</legend><div class="chips">${chips}</div></fieldset>`}
      <label class="stacked">${t(chips.length ? "door.new_name" : "door.name")}
        <input name="name" maxlength="${catalogue.longestName}" autocomplete="nickname" required></label>
      <button class="${!chips.length && "primary"}">${t("club.join")}</button>
      <p class="problem" role="alert"></p>`,
  );
  /** Entering twice counts once. @param {() => Promise<string>} choose */
  const enter = (choose) =>
    tryAction(form, async () => {
      const player = await choose();
      await session.post("join", { player });
      setCurrentPlayer(player);
      onEntered();
    });
  const typed = () => /** @type {HTMLInputElement} */ (find(form, "input")).value.trim();
  onAction(form, { enter: ({ dataset }) => enter(async () => dataset.player ?? "") });
  onSubmit(form, () => enter(() => makePlayer(typed())));
}
