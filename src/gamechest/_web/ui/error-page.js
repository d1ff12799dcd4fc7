/** The full-page error, which always links to the shelf, and a dialog for a script that is missing. */

import { ApiError, errorMessage, isFailedImport } from "../client/api.js";
import { fileUrl, pageUrl } from "../kit/addresses.js";
import { html, onAction, setContent } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { openDialog } from "./dialog.js";
import { icon } from "./icons.js";

/** @param {HTMLElement} main @param {unknown} cause An error, or the code of one. */
export function showErrorPage(main, cause) {
  const error = typeof cause === "string" ? new ApiError({ code: cause }) : cause;
  const isMissing =
    error instanceof ApiError &&
    /^(not_found|unknown_(table|player|game_link|club))$/.test(error.code);
  main.className = "notice";
  setContent(
    main,
    html`<section class="card">
      <img src="${fileUrl("/_static/_web/art/icon.svg")}" alt="" width="88" height="88">
      <h1>${t(isMissing ? "notice.missing" : "notice.trouble")}</h1>
      <p>${errorMessage(error)}</p>
      ${!isMissing && html`<button class="primary" data-action="retry">${t("notice.retry")}</button>`}
      <a class="button ${isMissing && "primary"}" href="${pageUrl("/")}">${icon("chest")}${t("to_shelf")}</a>
    </section>`,
  );
  onAction(main, { retry: () => location.reload() });
}

/** Only a reload makes a browser fetch a failed script again. @param {PromiseRejectionEvent} event */
export function offerReloadIfImportFailed(event) {
  if (!isFailedImport(event.reason)) return;
  event.preventDefault();
  if (document.querySelector("dialog.unreachable")) return;
  const content = html`<div class="body"><p>${errorMessage(event.reason)}</p></div>
    <footer><button class="primary" data-action="retry">${t("notice.retry")}</button></footer>`;
  onAction(openDialog("unreachable", t("notice.trouble"), content), {
    retry: () => location.reload(),
  });
}
