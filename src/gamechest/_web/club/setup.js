/** The dialog that makes a club night, and lists this device's earlier ones. */

import { request } from "../client/api.js";
import { catalogue, loadGame } from "../client/catalogue.js";
import { goTo } from "../kit/addresses.js";
import { find, html, setContent } from "../kit/dom.js";
import { range } from "../kit/geometry.js";
import { t } from "../kit/i18n.js";
import { readStorage, writeStorage } from "../kit/storage.js";
import { optionField, optionValue, restoreOptions } from "../setup/house-rules.js";
import { clockField } from "../setup/setup-dialog.js";
import {
  isDialogOpen,
  onSubmit,
  openDialog,
  radioGroup,
  settingRow,
  tryAction,
} from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { progress, titleOf } from "./labels.js";
import { loadClubParts, USUAL_ROUNDS } from "./session.js";

/** @import { ClubCard, Game } from "../client/types.js" */

const MOST_ROUNDS = 15;
/** @type {{game: string, system: string, rounds: number, onScreens: boolean, clock: number[]}} */
const USUAL = { game: "", system: "swiss", rounds: USUAL_ROUNDS, onScreens: true, clock: [] };

export async function setUpClubNight() {
  const chosen = { ...USUAL, ...readStorage("club-setup", {}) };
  const rated = catalogue.games.find(({ ratings }) => ratings.length) ?? catalogue.games[0];
  const { id } = catalogue.games.find((each) => each.id === chosen.game) ?? rated;
  let [game, { clubs }] = await Promise.all([
    loadGame(id),
    request("/_page/clubs"),
    loadClubParts(),
  ]);
  let options = restoreOptions(game, {});
  if (isDialogOpen()) return;
  const dialog = openDialog("set-up club-setup", t("club"), form(game, chosen, clubs));
  const showGame = () =>
    setContent(find(dialog, ".game-fields"), gameFields(game, options, chosen));
  const showSystem = () => {
    find(dialog, ".rounds-field").hidden = chosen.system !== "swiss";
    find(dialog, ".system-help").textContent = t(`club.system.${chosen.system}.help`);
  };
  /** @type {HTMLButtonElement} */
  const submit = find(dialog, ".primary");

  /** @param {string} wanted */
  async function changeGame(wanted) {
    const loaded = await loadGame(wanted);
    if (wanted !== chosen.game) return;
    [game, options] = [loaded, restoreOptions(loaded, {})];
    showGame();
  }

  dialog.addEventListener("input", async ({ target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    const [what, which] = field.name.split(".");
    if (what === "option" && field.validity.valid) options[which] = optionValue(field);
    if (Object.hasOwn(chosen, what)) Object.assign(chosen, { [what]: JSON.parse(field.value) });
    if (what === "game") tryAction(dialog, () => changeGame(chosen.game));
    showSystem();
  });
  onSubmit(dialog, async () => {
    submit.disabled = true;
    submit.disabled = await tryAction(dialog, create, game.words);
  });

  async function create() {
    if (game.id !== chosen.game) await changeGame(chosen.game);
    const [minutes, increment] = game.tools.includes("clock") ? chosen.clock : [];
    const body = {
      title: /** @type {HTMLInputElement} */ (find(dialog, "[name=title]")).value.trim() || null,
      game: game.id,
      options,
      clock: minutes ? { seconds: 60 * minutes, increment } : null,
      system: chosen.system,
      rounds: chosen.system === "swiss" ? chosen.rounds : null,
      is_on_screens: chosen.onScreens,
    };
    const made = await request("/_page/clubs", { body });
    writeStorage("club-setup", chosen);
    goTo(`/club/${made.id}`);
  }
  chosen.game = game.id;
  showGame();
  showSystem();
}

/** @param {Game} game @param {typeof USUAL} chosen @param {ClubCard[]} earlier */
function form(game, chosen, earlier) {
  /** @param {unknown} value @param {string | number} label @param {unknown} selected */
  const option = (value, label, selected) =>
    html`<option value="${JSON.stringify(value)}" ${value === selected && "selected"}>${label}</option>`;
  const games = catalogue.games.map(({ id, title }) => option(id, title, game.id));
  const counts = range(MOST_ROUNDS).map((below) => option(below + 1, below + 1, chosen.rounds));
  /** @type {[string, string][]} */
  const systems = ["swiss", "round-robin"].map((each) => [each, t(`club.system.${each}`)]);
  /** @type {[boolean, string][]} */
  const places = [true, false].map((each) => [each, t(`club.on_screens.${each}`)]);
  const links = earlier.map(
    (each) =>
      html`<a class="button" href="/club/${each.id}"><bdi>${titleOf(each)}</bdi><span class="help">${progress(each)}</span></a>`,
  );
  return html`<form>
    <div class="body">
      <p class="tagline">${t("club.tagline")}</p>
      ${earlier.length > 0 && html`<details class="earlier"><summary>${t("club.earlier")}</summary>${links}</details>`}
      <label class="stacked">${t("past.game")}<select name="game">${games}</select></label>
      <div class="game-fields"></div>
      ${radioGroup("system", t("club.system"), systems, chosen.system)}
      <p class="help system-help"></p>
      <div class="rounds-field">${settingRow(t("club.rounds"), undefined, html`<select name="rounds">${counts}</select>`)}</div>
      ${radioGroup("onScreens", t("club.on_screens"), places, chosen.onScreens)}
      <label class="stacked">${t("club.title")}
        <input name="title" maxlength="${catalogue.longestName}" placeholder="${t("club.untitled")}" autocomplete="off"></label>
    </div>
    <footer>
      <p class="problem" role="alert"></p>
      <button class="primary" autofocus>${icon("cup")}${t("club.open")}</button>
    </footer>
  </form>`;
}

/** @param {Game} game @param {Record<string, unknown>} options @param {{clock: number[]}} chosen */
function gameFields(game, options, chosen) {
  const names = { seat0: t("club.first_named"), seat1: t("club.second_named") };
  const fields = Object.keys(options).map((name) => optionField(game, name, options[name], names));
  return html`${game.tools.includes("clock") && clockField(chosen)}
    ${fields.length > 0 && html`<details><summary>${t("setup.house_rules")}</summary>${fields}</details>`}`;
}
