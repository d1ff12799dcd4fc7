/** Showing and redeeming the QR and short codes that join a table or transfer a key. */

import { request } from "../client/api.js";
import { catalogue } from "../client/catalogue.js";
import { setCurrentPlayer } from "../client/players.js";
import { saveKey, setTabKey } from "../client/table-keys.js";
import { goTo } from "../kit/addresses.js";
import { find, html, setContent } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { readStorage } from "../kit/storage.js";
import { enableCopyButton, onSubmit, openDialog, tryAction } from "./dialog.js";
import { icon } from "./icons.js";

/** @import { Markup } from "../kit/dom.js" */

const QUIET_ZONE = 3;

export const isLoopback = () => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

export const isLoopbackOnly = () => isLoopback() && !catalogue.networks.length;

/** The server's origin as another device would reach it. */
export function externalOrigin() {
  const chosen = readStorage("network", "");
  const network = catalogue.networks.includes(chosen) ? chosen : catalogue.networks[0];
  return (isLoopback() && network) || location.origin;
}

export const loopbackHelp = () =>
  html`<p class="loopback">${t("invite.loopback")} <code>gamechest --lan</code></p>`;

/** @param {string} link @param {string} [code] To type in place of scanning. */
export async function codeCard(link, code) {
  /** @type {{rows: string[]}} */
  const { rows } = await request("/_page/qr", { body: { text: link } });
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const address = externalOrigin().replace(/^https?:\/\//, "");
  const square = html`<svg class="qr" role="img" aria-label="${t("code.qr")}"
    viewBox="${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}"><path d="${runs.join("")}"/></svg>`;
  if (!code) return square;
  return html`${square}
    <p class="what">${t("code.type")} <b class="code ${code.length > 7 && "long"}">${code}</b></p>
    <p class="where">${t("code.open")} <b class="address">${address}</b></p>`;
}

/**
 * A dialog with a code card and a link to copy. `button` goes beside Copy.
 * @param {string} className @param {string} title
 * @param {{intro: Markup, link: string, linkLabel: string, button: Markup | false, help?: Markup | null, focusesCopy?: boolean}} parts
 * @param {() => Promise<Markup>} loadCard
 */
export function openCodeDialog(className, title, parts, loadCard) {
  const content = html`<div class="body">
      ${parts.intro}
      <div class="code-card"></div>
      <input readonly value="${parts.link}" aria-label="${parts.linkLabel}">
      ${parts.help}
    </div>
    <footer>
      <p class="problem" role="alert"></p>
      ${parts.button}
      <button class="primary" data-action="copy" ${parts.focusesCopy && "autofocus"}>${icon("link")}<span aria-live="polite">${t("invite.copy")}</span></button>
    </footer>`;
  const dialog = openDialog(className, title, content);
  enableCopyButton(dialog);
  tryAction(dialog, async () => setContent(find(dialog, ".code-card"), await loadCard()));
  return dialog;
}

/** Shows a single-use code that moves keys to another device. @param {string} title @param {string} instructions @param {string} code */
export function showTransferCode(title, instructions, code) {
  // The code goes in the fragment, so that it reaches no server's log.
  const link = `${externalOrigin()}/#${code}`;
  const intro = html`<p>${instructions} ${t("pass.once")}</p>${isLoopbackOnly() && loopbackHelp()}`;
  const button = html`<button data-action="close">${t("invite.later")}</button>`;
  const parts = { intro, link, linkLabel: t("pass.link"), button };
  openCodeDialog("invitation pass", title, parts, () => codeCard(link, code));
}

/** @param {string} [initialCode] From a link, to be tried at once. */
export function askForCode(initialCode) {
  const dialog = openDialog(
    "code-entry",
    t("code.join"),
    html`<form>
      <div class="body">
        <label>${t("code.ask")}
          <input name="code" value="${initialCode}" required maxlength="40" autofocus autocomplete="off"
            autocapitalize="characters" autocorrect="off" spellcheck="false" enterkeyhint="go">
        </label>
        <p class="help">${t("code.lost")} <code>gamechest tables</code></p>
      </div>
      <footer>
        <p class="problem" role="alert"></p>
        <button class="primary">${icon("play")}${t("code.go")}</button>
      </footer>
    </form>`,
  );
  /** @type {HTMLButtonElement} */
  const submitButton = find(dialog, ".primary");
  async function submit() {
    submitButton.disabled = true;
    const { value } = /** @type {HTMLInputElement} */ (find(dialog, "input"));
    submitButton.disabled = await tryAction(dialog, () => redeem(value));
  }
  onSubmit(dialog, submit);
  if (initialCode) submit();
}

/** @param {string} text */
async function redeem(text) {
  /** @type {{tables: {table: string, key: string | null}[], player?: string | null, clubs?: string[]}} */
  const { tables, player, clubs = [] } = await request("/_page/redeem", { body: { text } });
  for (const { table, key } of tables) {
    if (!key) continue;
    saveKey(table, key, null);
    setTabKey(table, key);
  }
  if (player) setCurrentPlayer(player);
  const places = [...tables.map(({ table }) => `/t/${table}`), ...clubs.map((id) => `/club/${id}`)];
  const isOnePlace = places.length === 1 && player === undefined;
  goTo(player ? `/players/${player}` : isOnePlace ? places[0] : "/");
}
