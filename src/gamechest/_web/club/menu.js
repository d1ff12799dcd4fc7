/** A club night's menu: its rules and files for everyone, and the host's rarer changes. */

import { request } from "../client/api.js";
import { saveFile } from "../history/download.js";
import { goTo } from "../kit/addresses.js";
import { html } from "../kit/dom.js";
import { range } from "../kit/geometry.js";
import { t } from "../kit/i18n.js";
import { showRules } from "../setup/rules-dialog.js";
import { openDialog, openError, openWarning } from "../ui/dialog.js";
import { enableItems, itemButton } from "../ui/menu.js";
import { enableSettingsButtons, languageButtons, readAloudButton } from "../ui/settings.js";
import { showPass } from "./entrant-dialog.js";
import { showJoinDialog } from "./join.js";
import { HOST } from "./session.js";

/** @import { MenuItem } from "../ui/menu.js" */
/** @import { ClubSession } from "./session.js" */

/** @param {ClubSession} session */
export function showClubMenu(session) {
  const { club, game, address, path } = session;
  const [hasBegun, isOver] = [club.round > 0, club.stage === "over"];
  /** @param {string[]} parts @param {string} suffix */
  async function download(parts, suffix) {
    const texts = [];
    for (const part of parts) texts.push((await request(`${path}/${part}`)).text);
    saveFile(texts, `${game.id}-club`, suffix);
  }
  const rounds = range(club.round).map((index) => `games?number=${index + 1}`);
  const format = game.notation ?? "";
  /** @type {(MenuItem | false)[]} */
  const entries = [
    ...(club.isHost ? hostItems(session) : []),
    { icon: "rules", label: t("how_to_play"), act: () => showRules(game, club.options) },
    !isOver && { icon: "link", label: t("invite"), act: () => session.invite() },
    !isOver && {
      icon: "person",
      label: t("club.join.another"),
      act: () => showJoinDialog(session),
    },
    { icon: "screen", label: t("screen.short"), act: () => goTo(`${address}/screen`) },
    hasBegun && { icon: "print", label: t("club.print"), act: () => print() },
    hasBegun && {
      icon: "download",
      label: t("club.csv"),
      act: () => download(["standings"], "csv"),
    },
    hasBegun &&
      format !== "" && {
        icon: "download",
        label: t("club.games", { format }),
        act: () => download(rounds, format.toLowerCase()),
      },
    club.isHost && { icon: "bin", label: t("club.delete"), act: () => askToDelete(session) },
  ];
  const items = entries.filter((item) => item !== false);
  const dialog = openDialog(
    "menu actions-only",
    t("menu"),
    html`<div class="body">
      <div class="items">${items.map(itemButton)}</div>
      <div class="items">${readAloudButton()}${languageButtons()}</div>
      <p class="help">${t("club.menu.saved")}</p>
    </div>`,
  );
  enableSettingsButtons(dialog);
  enableItems(dialog, items);
}

/** @param {ClubSession} session @returns {(MenuItem | false)[]} */
function hostItems(session) {
  const { system, stage, round, roundCount, rounds, entrants } = session.club;
  const plan = (/** @type {number | null} */ most) => () =>
    session.post("plan", { system, rounds: most });
  const hasResult = rounds
    .at(-1)
    ?.boards.some(
      ({ result, players }) => result && players.some((id) => session.entrant(id).bot === null),
    );
  const isCutShort = round === roundCount && round < entrants.length - 1 + (entrants.length % 2);
  return [
    round > 0 &&
      round < roundCount && {
        icon: "cup",
        label: t(stage === "playing" ? "club.finish.after" : "club.finish.now"),
        act: plan(round),
      },
    system === "swiss" && { icon: "add", label: t("club.one_more"), act: plan(roundCount + 1) },
    system !== "swiss" && isCutShort && { icon: "add", label: t("club.go_on"), act: plan(null) },
    hasResult === false && {
      icon: "undo",
      label: t("club.cancel", { number: round }),
      act: () => askToCancel(session, round),
    },
    {
      icon: "phone",
      label: t("club.pass.host"),
      act: () => showPass(session, HOST, t("club.pass.host"), t("club.pass.host.how")),
    },
  ];
}

/** @param {ClubSession} session @param {number} round */
function askToCancel(session, round) {
  const title = t("club.cancel", { number: round });
  openWarning(title, t("club.cancel.ask"), [title], t("resign.stay"), () =>
    session.post("cancel", { round }).catch(openError),
  );
}

/** @param {ClubSession} session */
function askToDelete({ path }) {
  openWarning(t("club.delete"), t("club.delete.ask"), [t("club.delete")], t("delete.keep"), () =>
    request(`${path}/delete`, { body: {} }).then(() => goTo("/"), openError),
  );
}
