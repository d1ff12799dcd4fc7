/** A table's menu, and the dialogs that it imports only when they are first opened. */

import { showKeys } from "../board/keyboard.js";
import { request } from "../client/api.js";
import { forgetKey } from "../client/table-keys.js";
import { downloadItem } from "../history/download.js";
import { goTo, isPocket } from "../kit/addresses.js";
import { t } from "../kit/i18n.js";
import { readStorage } from "../kit/storage.js";
import { openWarning, radioGroup } from "../ui/dialog.js";
import { showMenu } from "../ui/menu.js";

/** @import { MenuItem } from "../ui/menu.js" */
/** @import { MatchController } from "./match-controller.js" */
/** @import { Presence } from "./presence.js" */
/** @import { TableSession } from "./session.js" */

/** @param {TableSession} session */
export const openInvitation = async (session) =>
  (await import("../ui/invitation.js")).showInvitation(session);

/** @param {Presence} presence */
export const openPeople = async (presence) =>
  (await import("./people-dialog.js")).showPeople(presence);

/** @param {TableSession} session @param {boolean} isOver */
export const openNextGame = async (session, isOver) =>
  (await import("./next-game.js")).chooseNextGame(session, isOver);

/** @param {MatchController} match @param {boolean} isOver */
export function showTableMenu(match, isOver) {
  const { session, screen, history, actions, presence } = match;
  const { table, key, isBigScreen, roster } = session;
  const isOpen = !isPocket && !roster.club;
  const fetchText = (/** @type {string} */ suffix) =>
    request(`/_page/tables/${table}/download?suffix=${suffix}`);
  /** @type {(MenuItem | false)[]} */
  const items = [
    ...actions.menuItems(),
    { icon: "people", label: t("people"), act: () => openPeople(presence) },
    roster.club !== null && {
      icon: "cup",
      label: t("standings"),
      act: () => goTo(`/club/${roster.club}`),
    },
    isOpen && { icon: "link", label: t("invite"), act: () => openInvitation(session) },
    (roster.isHost || (isOver && key !== null && !roster.club)) && {
      icon: "play",
      label: t("ending.another"),
      act: () => openNextGame(session, isOver),
    },
    isOpen && {
      icon: "screen",
      label: t(isBigScreen ? "screen.leave" : "screen.short"),
      act: () => goTo(isBigScreen ? `/t/${table}` : `/t/${table}/screen`),
    },
    isBigScreen &&
      document.fullscreenEnabled && {
        icon: "screen",
        label: t("screen.fill"),
        act: () => document.documentElement.requestFullscreen?.(),
      },
    (isOver || !screen.game.secretive) && downloadItem(history, fetchText),
    { icon: "keys", label: t("ask.keys"), act: () => showKeys(match.presenter) },
    roster.isHost && { icon: "bin", label: t("delete"), act: () => askToDelete(match) },
  ];
  const { presenter } = match;
  const hasAutoplay = Boolean(presenter.board.playsByHand && presenter.table.you.length);
  const dialog = showMenu(t("menu.saved"), items, true, hasAutoplay && autoplaySetting());
  // A card that is waiting for a tap may now play itself.
  if (hasAutoplay) dialog.addEventListener("close", () => presenter.redraw());
}

function autoplaySetting() {
  /** @type {[boolean, string][]} */
  const choices = [false, true].map((isOn) => [isOn, t(`autoplay.${isOn}`)]);
  return radioGroup("autoplay", t("autoplay"), choices, readStorage("autoplay", false));
}

/** @param {MatchController} match */
function askToDelete({ session, screen }) {
  openWarning(t("delete"), t("delete.ask"), [t("delete")], t("delete.keep"), async () => {
    try {
      await session.post("delete");
      await forgetKey(session.table, session.key ?? "");
      goTo("/");
    } catch (error) {
      screen.showError(error);
    }
  });
}
