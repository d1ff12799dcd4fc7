/** The link that brings someone to an open seat, or to watch. */

import { find, html, onAction } from "../kit/markup.js";
import { chest } from "../shell/chest.js";
import { openDialog } from "../shell/dialog.js";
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
          ${icon("link")}<span role="status">${t("invite.copy")}</span>
        </button>
      </footer>`,
  );
  /** @type {HTMLInputElement} */
  const link = find(dialog, "input");
  link.addEventListener("focus", () => link.select());
  onAction(dialog, {
    copy(button) {
      link.select();
      // The newer clipboard is missing on plain HTTP, which is what a home network has.
      const isCopied = document.execCommand("copy");
      find(button, "span").textContent = t(isCopied ? "invite.copied" : "invite.copy_yourself");
    },
  });
}
