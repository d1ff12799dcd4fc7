/** The dialog with a table's link, QR code and join code. */

import { catalogue } from "../client/catalogue.js";
import { goTo } from "../kit/addresses.js";
import { find, html, onAction, setContent } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { writeStorage } from "../kit/storage.js";
import { tryAction } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import {
  codeCard,
  externalOrigin,
  isLoopback,
  isLoopbackOnly,
  loopbackHelp,
  openCodeDialog,
} from "../ui/join-codes.js";

/** @import { TableSession } from "./session.js" */

/** @param {TableSession} session */
const linkTo = ({ table }) => `${externalOrigin()}/t/${table}`;

/** @param {TableSession} session */
export async function invitationCard(session) {
  const { code } = await session.post("code");
  return codeCard(linkTo(session), `${code.slice(0, 3)} ${code.slice(3)}`);
}

/** For the computer that runs the chest, which is where these things can be changed. */
function connectionHelp() {
  const { networks, isProxied } = catalogue;
  if (!isLoopback() || isProxied || !networks.length) return null;
  const options = networks.map(
    (origin) =>
      html`<option value="${origin}" ${origin === externalOrigin() && "selected"}>${new URL(origin).host}</option>`,
  );
  return html`<details class="connection-help">
    <summary>${t("invite.trouble")}</summary>
    <p>${t("invite.same_network")}</p>
    <p>${t("invite.firewall")}</p>
    ${networks.length > 1 && html`<label>${t("invite.other_address")}<select>${options}</select></label>`}
  </details>`;
}

/** @param {TableSession} session */
export function showInvitation(session) {
  const intro = isLoopbackOnly() ? loopbackHelp() : html`<p>${t("invite.how")}</p>`;
  const button =
    !session.isBigScreen &&
    html`<button data-action="screen">${icon("screen")}${t("screen.short")}</button>`;
  const [link, linkLabel] = [linkTo(session), t("invite.link")];
  const parts = { intro, link, linkLabel, button, help: connectionHelp(), focusesCopy: true };
  const loadCard = () => invitationCard(session);
  const dialog = openCodeDialog("invitation", t("invite.title"), parts, loadCard);
  onAction(dialog, { screen: () => goTo(`/t/${session.table}/screen`) });
  const address = dialog.querySelector("select");
  address?.addEventListener("change", () => {
    writeStorage("network", address.value);
    /** @type {HTMLInputElement} */ (find(dialog, "[readonly]")).value = linkTo(session);
    tryAction(dialog, async () => setContent(find(dialog, ".code-card"), await loadCard()));
  });
}
