/** The dialog with the link, QR code and join code of a table or a club night. */

import { catalogue } from "../client/catalogue.js";
import { goTo } from "../kit/addresses.js";
import { find, html, onAction, setContent } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { writeStorage } from "../kit/storage.js";
import { tryAction } from "./dialog.js";
import { icon } from "./icons.js";
import {
  codeCard,
  externalOrigin,
  isLoopback,
  isLoopbackOnly,
  loopbackHelp,
  openCodeDialog,
} from "./join-codes.js";

/** @typedef {{address: string, isBigScreen: boolean, post: (route: string) => Promise<any>}} Place */

/** A join code expires a day after it was last requested. */
const RENEW_MS = 60 * 60 * 1000;
const RETRY_MS = 5000;

/** @param {Place} place */
const linkTo = ({ address }) => externalOrigin() + address;

/** @param {Place} place */
async function invitationCard(place) {
  const { code } = await place.post("code");
  return codeCard(linkTo(place), `${code.slice(0, 3)} ${code.slice(3)}`);
}

/** For as long as the element is on the page. @param {HTMLElement} element @param {Place} place */
export async function keepShowingCode(element, place) {
  if (!element.isConnected) return;
  const card = await invitationCard(place).catch(() => null);
  if (card) setContent(element, card);
  setTimeout(() => keepShowingCode(element, place), card ? RENEW_MS : RETRY_MS);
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

/** @param {Place} place */
export function showInvitation(place, how = t("invite.how"), linkLabel = t("invite.link")) {
  const intro = isLoopbackOnly() ? loopbackHelp() : html`<p>${how}</p>`;
  const button =
    !place.isBigScreen &&
    html`<button data-action="screen">${icon("screen")}${t("screen.short")}</button>`;
  const link = linkTo(place);
  const parts = { intro, link, linkLabel, button, help: connectionHelp(), focusesCopy: true };
  const loadCard = () => invitationCard(place);
  const dialog = openCodeDialog("invitation", t("invite.title"), parts, loadCard);
  onAction(dialog, { screen: () => goTo(`${place.address}/screen`) });
  const address = dialog.querySelector("select");
  address?.addEventListener("change", () => {
    writeStorage("network", address.value);
    /** @type {HTMLInputElement} */ (find(dialog, "[readonly]")).value = linkTo(place);
    tryAction(dialog, async () => setContent(find(dialog, ".code-card"), await loadCard()));
  });
}
