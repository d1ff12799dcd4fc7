/** What can be done with a past game, from its card or from its review. */

import { request } from "../client/api.js";
import { gameInfo, loadGame } from "../client/catalogue.js";
import { showDownload } from "../history/download.js";
import { isPocket } from "../kit/addresses.js";
import { html } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { setUpNewTable } from "../setup/setup-dialog.js";
import { SetupModel } from "../setup/setup-model.js";
import {
  codeCard,
  externalOrigin,
  isLoopbackOnly,
  loopbackHelp,
  openCodeDialog,
} from "../ui/join-codes.js";

/** @import { PastGame } from "../client/types.js" */
/** @import { MenuItem } from "../ui/menu.js" */

/** @param {PastGame} past @param {string | null} position The one on show, to offer as FEN. @returns {MenuItem[]} */
export function pastGameActions({ link, game }, position) {
  const fetchText = (/** @type {string} */ suffix) =>
    request(`/_page/past/${link}/download?suffix=${suffix}`);
  /** @type {MenuItem} */
  const sharing = { icon: "link", label: t("past.share"), act: () => share(link) };
  return [
    { icon: "again", label: t("past.rematch"), act: () => rematch(link, game) },
    ...(isPocket ? [] : [sharing]),
    {
      icon: "download",
      label: t("download"),
      act: () => showDownload(gameInfo(game), position, fetchText),
    },
  ];
}

/** @param {string} link @param {string} gameId */
async function rematch(link, gameId) {
  const [past, game] = await Promise.all([request(`/_page/past/${link}`), loadGame(gameId)]);
  setUpNewTable(game, new SetupModel(game).fromPastGame(past));
}

/** @param {string} id */
function share(id) {
  const link = `${externalOrigin()}/g/${id}`;
  const intro = html`<p>${t("past.share.how")}</p>${isLoopbackOnly() && loopbackHelp()}`;
  const button = html`<button data-action="close">${t("invite.later")}</button>`;
  const parts = { intro, link, linkLabel: t("pass.link"), button, focusesCopy: true };
  openCodeDialog("invitation share", t("past.share"), parts, () => codeCard(link));
}
