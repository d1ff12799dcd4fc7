/** At the foot of the pocket edition's shelf: whether it works offline, and what it lacks. */

import { shell } from "../client/transport.js";
import { fileUrl } from "../kit/addresses.js";
import { append, find, html } from "../kit/dom.js";
import { t } from "../kit/i18n.js";

/** @param {HTMLElement} main */
export async function showPocketNotes(main) {
  // Every browser on an iPhone is Safari underneath, and shares its vendor.
  const isInstalled = parent.matchMedia("(display-mode: standalone)").matches;
  const mayBeCleared = navigator.vendor.startsWith("Apple") && !isInstalled;
  const notes = append(
    find(main, ".lining"),
    html`<div class="pocket-notes">
      <p role="status"></p>
      ${mayBeCleared && html`<p>${t("pocket.safari")}</p>`}
      <p>${t("pocket.full_chest")} <a href="${fileUrl("/about.html")}" target="_top">${t("pocket.about")}</a></p>
    </div>`,
  );
  find(notes, "[role=status]").textContent = t(
    (await shell?.isKept) ? "pocket.ready" : "pocket.online_only",
  );
}
