/** The home page: players, unfinished matches, and a box for each game. */

import { request } from "../client/api.js";
import { catalogue, loadGame, loadIllustrations } from "../client/catalogue.js";
import { shelvedKeys } from "../client/table-keys.js";
import { shell } from "../client/transport.js";
import { pageUrl } from "../kit/addresses.js";
import { find, html, onAction, setContent } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { isDialogOpen, openError } from "../ui/dialog.js";
import { gameBox, paintCovers } from "../ui/game-boxes.js";
import { icon } from "../ui/icons.js";
import { enableSettingsButtons, languageButtons, readAloudButton } from "../ui/settings.js";
import { showOwnPlayers } from "./own-players.js";
import { showUnfinished } from "./unfinished.js";

const MAX_TRANSFERRED = 400;

/** @param {HTMLElement} main */
export function showShelf(main) {
  main.className = "shelf";
  setContent(
    main,
    html`<header class="lid">
        <div class="emblem" aria-hidden="true"></div>
        <div class="plate"><h1>${t("gamechest")}</h1><p>${t("shelf.invitation")}</p></div>
      </header>
      <div class="chest"><div class="lining">
        <div class="tools">
          <div class="own-players" role="group" aria-label="${t("setup.players")}"></div>
          <div class="common-tools">
            <a class="button" href="${pageUrl("/past")}">${icon("past")}<span>${t("past")}</span></a>
            ${!shell && html`<button data-action="join">${icon("people")}<span>${t("code.join")}</span></button>`}
          </div>
          <div class="settings">${readAloudButton()}${languageButtons()}</div>
        </div>
        <section class="unfinished" hidden></section>
        <ul class="boxes" aria-label="${t("shelf.games")}">${catalogue.games.map(gameBox)}</ul>
        <div class="rare-tools">
          ${!shell && html`<button data-action="club">${icon("cup")}${t("club")}</button>`}
          <button data-action="file">${icon("open")}${t("open.title")}</button>
          ${shell && html`<button data-action="backup">${icon("download")}${t("backup")}</button>`}
          ${!shell && html`<button data-action="elsewhere">${icon("phone")}${t("pass.device")}</button>`}
        </div>
      </div></div>`,
  );
  /** @param {File | string} [input] */
  const open = async (input) => (await import("../files/open-dialog.js")).showOpenDialog(input);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const input = event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text");
    if (input) open(input);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    const isTyping = target instanceof Element && target.closest("input, textarea");
    const input = clipboardData?.files[0] ?? clipboardData?.getData("text");
    if (input && !isTyping) open(input);
  });
  enableSettingsButtons(main);
  onAction(main, {
    file: () => open(),
    club: async () => (await import("../club/setup.js")).setUpClubNight().catch(openError),
    backup: async () => (await import("../files/backup.js")).saveBackup().catch(openError),
    join: () => join(),
    elsewhere: () => continueElsewhere().catch(openError),
    async open({ dataset }) {
      try {
        const [game, { setUpNewTable }] = await Promise.all([
          loadGame(dataset.game ?? ""),
          import("../setup/setup-dialog.js"),
          // The pocket's Python may still be loading, and only this browser changes its players.
          !shell && firstLoad,
        ]);
        // A double tap gets here twice.
        if (!isDialogOpen()) setUpNewTable(game);
      } catch (error) {
        openError(error);
      }
    },
  });
  const refreshPlayers = showOwnPlayers(main);
  const firstLoad = refreshPlayers();
  showUnfinished(find(main, ".unfinished"), refreshPlayers);
  paintCovers(find(main, ".boxes"));
  loadIllustrations(catalogue.games[0]).then(
    ({ emblem }) => emblem && setContent(find(main, ".emblem"), emblem()),
  );

  if (shell) import("./pocket-notes.js").then((notes) => notes.showPocketNotes(main));

  const redeemHashCode = () => {
    const code = location.hash.slice(1);
    if (!code) return;
    history.replaceState(null, "", "/");
    join(code);
  };
  addEventListener("hashchange", redeemHashCode);
  redeemHashCode();
}

async function continueElsewhere() {
  const holdings = shelvedKeys()
    .slice(0, MAX_TRANSFERRED)
    .map(({ table, key }) => ({ table, key }));
  const { code } = await request("/_page/pass", { body: { holdings } });
  const { showTransferCode } = await import("../ui/join-codes.js");
  if (!isDialogOpen()) showTransferCode(t("pass.device"), t("pass.device.how"), code);
}

/** @param {string} [code] */
const join = async (code) => (await import("../ui/join-codes.js")).askForCode(code);
