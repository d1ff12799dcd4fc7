/** The dialog for downloading a match as a file, or copying the position. */

import { html, onAction } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { enableCopyButton, openDialog, tryAction } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";

/** @import { GameInfo } from "../client/types.js" */
/** @import { MenuItem } from "../ui/menu.js" */
/** @import { HistoryNavigator } from "./navigator.js" */

/** @typedef {(suffix: string) => Promise<{text: string}>} FetchText */

/** Its name has today's date. @param {string[]} texts @param {string} name @param {string} suffix */
export function saveFile(texts, name, suffix) {
  const href = URL.createObjectURL(new Blob(texts));
  const download = `${name}-${new Date().toLocaleDateString("sv")}.${suffix}`;
  Object.assign(document.createElement("a"), { href, download }).click();
}

/** @param {HistoryNavigator} history @param {FetchText} fetchText @returns {MenuItem} */
export const downloadItem = (history, fetchText) => ({
  icon: "download",
  label: t("download"),
  act: () => showDownload(history.presenter.screen.game, history.ply?.position ?? null, fetchText),
});

/** @param {GameInfo} game @param {string | null} position @param {FetchText} fetchText */
export function showDownload({ id, notation }, position, fetchText) {
  /** @param {string} suffix @param {string} label */
  const format = (suffix, label) =>
    html`<button data-action="save" data-suffix="${suffix}">${icon("download")}${label}</button>`;
  const dialog = openDialog(
    "download",
    t("download"),
    html`<div class="body">
      ${notation && format(notation.toLowerCase(), t("download.notation", { format: notation }))}
      ${format("jsonl", t("download.saved"))}
      <p class="problem" role="alert"></p>
      ${
        position &&
        html`<label>${t("download.position")}<textarea readonly rows="3">${position}</textarea></label>
        <button data-action="copy"><span aria-live="polite">${t("download.copy")}</span></button>`
      }
    </div>`,
  );
  if (position) enableCopyButton(dialog);
  onAction(dialog, {
    save: ({ dataset: { suffix = "" } }) =>
      tryAction(dialog, async () => {
        saveFile([(await fetchText(suffix)).text], id, suffix);
        dialog.close();
      }),
  });
}
