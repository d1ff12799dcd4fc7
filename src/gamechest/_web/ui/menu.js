/** The menu dialog: this device's settings, and the current page's own items. */

import { ApiError } from "../client/api.js";
import { pageUrl } from "../kit/addresses.js";
import { SPEEDS } from "../kit/animation.js";
import { html, onAction } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { readStorage, writeStorage } from "../kit/storage.js";
import { openDialog, openError, radioGroup } from "./dialog.js";
import { icon } from "./icons.js";
import { enableSettingsButtons, languageButtons, readAloudButton } from "./settings.js";

/** @import { Markup } from "../kit/dom.js" */
/** @import { Icon } from "./icons.js" */

/** @typedef {{icon: Icon, label: string, act: () => unknown}} MenuItem */

/**
 * @param {string} note @param {(MenuItem | false)[]} entries
 * @param {boolean} [mayReload] False hides the language buttons, which reload the page.
 * @param {Markup | false} [settings] More radio groups, each stored under its name.
 */
export function showMenu(note, entries, mayReload = true, settings = false) {
  const items = entries.filter((item) => item !== false);
  /** @type {[string, string][]} */
  const speeds = Object.keys(SPEEDS).map((speed) => [speed, t(`speed.${speed}`)]);
  const dialog = openDialog(
    "menu",
    t("menu"),
    html`<div class="body">
      ${radioGroup("speed", t("speed"), speeds, readStorage("speed", "normal"), t("speed.help"))}
      ${settings}
      <div class="items">${items.map(itemButton)}<a class="button" href="${pageUrl("/")}">${icon("chest")}${t("to_shelf")}</a></div>
      <div class="items">${readAloudButton()}${mayReload && languageButtons()}</div>
      <p class="help">${note}</p>
    </div>`,
  );
  dialog.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement) writeStorage(target.name, JSON.parse(target.value));
  });
  enableSettingsButtons(dialog);
  enableItems(dialog, items);
  return dialog;
}

/** A menu of actions alone. @param {string} title @param {MenuItem[]} items */
export function showActions(title, items) {
  const content = html`<div class="body"><div class="items">${items.map(itemButton)}</div></div>`;
  enableItems(openDialog("menu actions-only", title, content), items);
}

/** @param {MenuItem} item @param {number} index */
export const itemButton = (item, index) =>
  html`<button data-action="item" data-index="${index}">${icon(item.icon)}${item.label}</button>`;

/** @param {HTMLDialogElement} dialog @param {MenuItem[]} items */
export function enableItems(dialog, items) {
  onAction(dialog, {
    async item({ dataset }) {
      dialog.close();
      try {
        await items[Number(dataset.index)].act();
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        openError(error);
      }
    },
  });
}
