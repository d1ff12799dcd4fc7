/** Making a player, and renaming, copying, merging, removing or deleting one. */

import { ApiError, request } from "../client/api.js";
import { catalogue } from "../client/catalogue.js";
import {
  BADGE_NAMES,
  isSameName,
  loadPlayers,
  makePlayer,
  nextBadge,
  players,
} from "../client/players.js";
import { forgetKeys, storedKeys } from "../client/table-keys.js";
import { isPocket, pageUrl } from "../kit/addresses.js";
import { find, html, onAction } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { onSubmit, openDialog, openError, openWarning, tryAction } from "../ui/dialog.js";
import { showTransferCode } from "../ui/join-codes.js";
import { playerBadge, playerChip } from "../ui/player-badges.js";
import { loadSheetStyles } from "../ui/sheet.js";

/** @import { MenuItem } from "../ui/menu.js" */

/** @typedef {{id: string, name: string, badge: string}} Named */

/** @param {(id: string) => unknown} onMade */
export async function askForNewPlayer(onMade) {
  await loadSheetStyles();
  askForLooks(t("player.new"), { id: "", name: "", badge: nextBadge() }, makePlayer, onMade);
}

/** @param {Named} player @returns {MenuItem[]} */
export function playerActions(player) {
  const { id, name } = player;
  const change = (/** @type {string} */ name, /** @type {string} */ badge) =>
    request(`/_page/players/${id}`, { body: { name, badge } });
  /** @type {(MenuItem | false)[]} */
  const items = [
    {
      icon: "pencil",
      label: t("player.looks"),
      act: () => askForLooks(t("player.looks"), player, change, () => location.reload()),
    },
    !isPocket && { icon: "phone", label: t("player.copy"), act: () => showCode(player) },
    players().length > 1 && {
      icon: "merge",
      label: t("player.merge"),
      act: () => askToMerge(player),
    },
    !isPocket && {
      icon: "close",
      label: t("player.remove"),
      act: () => askToPart(id, name, "remove"),
    },
    { icon: "bin", label: t("player.delete"), act: () => askToPart(id, name, "delete") },
  ];
  return items.filter((item) => item !== false);
}

/**
 * @param {string} title @param {Named} player
 * @param {(name: string, badge: string) => Promise<string>} save @param {(id: string) => unknown} onSaved
 */
function askForLooks(title, player, save, onSaved) {
  if (document.querySelector("dialog.looks")) return; // a second tap
  const badges = BADGE_NAMES.map(
    (badge) => html`<label>
      <input type="radio" name="badge" value="${badge}" aria-label="${t(`badge.${badge}`)}" ${badge === player.badge && "checked"}>
      <span>${playerBadge(badge)}</span></label>`,
  );
  const dialog = openDialog(
    "looks",
    title,
    html`<form>
      <div class="body">
        <label>${t("player.name")}
          <input name="name" value="${player.name}" required maxlength="${catalogue.longestName}" autocomplete="off" autofocus>
        </label>
        <fieldset class="choices"><legend>${t("player.badge")}</legend><div>${badges}</div></fieldset>
      </div>
      <footer><p class="problem" role="alert"></p><button class="primary">${t("player.save")}</button></footer>
    </form>`,
  );
  onSubmit(dialog, () =>
    tryAction(dialog, async () => {
      const form = new FormData(/** @type {HTMLFormElement} */ (find(dialog, "form")));
      const name = String(form.get("name")).trim();
      const isTaken = players().some(
        (other) => other.id !== player.id && isSameName(other.name, name),
      );
      if (isTaken && name !== player.name)
        throw new ApiError({ code: "player_name_taken", facts: { name } });
      const saved = await save(name, String(form.get("badge")));
      dialog.close();
      onSaved(saved);
    }),
  );
}

/** @param {Named} player */
async function showCode({ id, name }) {
  const { code } = await request(`/_page/players/${id}/pass`, { body: {} });
  showTransferCode(t("player.copy"), t("player.copy.how", { name }), code);
}

/** @param {Named} kept */
function askToMerge({ id, name }) {
  const others = players().filter((other) => other.id !== id);
  const dialog = openDialog(
    "merge",
    t("player.merge"),
    html`<div class="body"><p>${t("player.merge.who", { name })}</p>
      <div class="chips">${others.map((other) => playerChip("merge", other))}</div></div>`,
  );
  onAction(dialog, {
    merge({ dataset: { player: double } }) {
      const facts = { name, double: others.find((other) => other.id === double)?.name ?? "" };
      const merge = () =>
        request(`/_page/players/${id}/merge`, { body: { double } }).then(
          () => location.reload(),
          openError,
        );
      dialog.close();
      openWarning(
        t("player.merge"),
        t("player.merge.ask", facts),
        [t("player.merge.yes")],
        t("player.cancel"),
        merge,
      );
    },
  });
}

/** @param {string} id @param {string} name @param {"remove" | "delete"} how */
function askToPart(id, name, how) {
  async function part() {
    const { tables } = await request(`/_page/players/${id}/${how}`, { body: {} });
    const gone = new Set(tables);
    await forgetKeys(storedKeys().filter(({ table }) => gone.has(table)));
    await loadPlayers();
    location.replace(pageUrl("/"));
  }
  const [title, question] = [t(`player.${how}`), t(`player.${how}.ask`, { name })];
  openWarning(title, question, [t(`player.${how}.yes`)], t("player.cancel"), () =>
    part().catch(openError),
  );
}
