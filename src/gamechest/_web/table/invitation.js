/** The link that brings someone to an open seat, or to watch. */

import { html } from "../kit/markup.js";
import { chest } from "../shell/chest.js";
import { copyOnRequest, openDialog } from "../shell/dialog.js";
import { icon } from "../shell/icons.js";
import { t } from "../shell/words.js";

/** @param {string} table */
export function showInvitation(table) {
  const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const origin = (isLoopback && chest.network) || location.origin;
  const dialog = openDialog(
    "invitation",
    t("invite.title"),
    html`<div class="body">
        <p>${t("invite.how")}</p>
        <input readonly value="${origin}/t/${table}" aria-label="${t("invite.link")}">
        ${isLoopback && !chest.network && html`<p class="help">${t("invite.loopback")} <code>gamechest --lan</code></p>`}
      </div>
      <footer>
        <button data-action="close">${t("invite.later")}</button>
        <button class="primary" data-action="copy" autofocus>
          ${icon("link")}<span aria-live="polite">${t("invite.copy")}</span>
        </button>
      </footer>`,
  );
  copyOnRequest(dialog);
}
