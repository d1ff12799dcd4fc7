/** Entering a club night as one of this device's players, or by a name, which makes one. */

import { ApiError } from "../client/api.js";
import { catalogue } from "../client/catalogue.js";
import { isSameName, makePlayer, players, setCurrentPlayer } from "../client/players.js";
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
  let warnedOf = "";
  /** She may be in already: by the host's hand, or on a phone that is now flat. @param {string} name */
  function checkName(name) {
    const namesake = session.club.entrants.find((each) => isSameName(each.name, name));
    const facts = { name: namesake?.name ?? "" };
    if (namesake?.isMine) throw new ApiError({ code: "entered_here", facts });
    if (!namesake || warnedOf === name) return;
    warnedOf = name;
    throw new ApiError({ code: "entered_elsewhere", facts });
  }

  let isSending = false;
  /** @param {string} name @param {string} [known] Her id, if she is a player already. */
  async function enter(name, known) {
    if (isSending) return;
    isSending = true;
    await tryAction(form, async () => {
      checkName(name);
      const player = known ?? (await makePlayer(name));
      await session.post("join", { player });
      setCurrentPlayer(player);
      onEntered();
    });
    isSending = false;
  }
  const typed = () => /** @type {HTMLInputElement} */ (find(form, "input")).value.trim();
  onAction(form, {
    enter: (chip) => enter(find(chip, "bdi").textContent ?? "", chip.dataset.player),
  });
  onSubmit(form, () => enter(typed()));
}
