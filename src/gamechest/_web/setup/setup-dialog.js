/** The set-up dialog: who plays, who starts, and the house rules. */

import { request } from "../client/api.js";
import { catalogue } from "../client/catalogue.js";
import { saveKey, setTabKey } from "../client/table-keys.js";
import { goTo, isPocket, pageUrl } from "../kit/addresses.js";
import { badge, COLOURS } from "../kit/colours.js";
import { find, html, onAction, setContent } from "../kit/dom.js";
import { range } from "../kit/geometry.js";
import { formatList, t } from "../kit/i18n.js";
import { onSubmit, openDialog, radioGroup, settingRow, toggle, tryAction } from "../ui/dialog.js";
import { icon, iconButton } from "../ui/icons.js";
import { playerChip } from "../ui/player-badges.js";
import { displayName, hasOpenSeat, seatName } from "../ui/seats.js";
import { readAloud } from "../ui/speech.js";
import { changedOptions, optionField, optionValue } from "./house-rules.js";
import { lessonLink, showRules } from "./rules-dialog.js";
import { RANDOM_FIRST, SetupModel } from "./setup-model.js";
import { GUEST } from "./slot-players.js";

/** @import { Game } from "../client/types.js" */

/** Time controls, as minutes and increment in seconds. */
const CLOCKS = [[], [1, 0], [3, 2], [5, 3], [10, 5], [15, 10], [30, 20]];

/** @param {Game} game */
export function setUpNewTable(game, setup = new SetupModel(game)) {
  readAloud(`${game.title}. ${game.tagline}`);
  openSetupDialog(setup, async () => {
    const body = setup.toRequest();
    // A device that has open seats and takes none itself becomes the big screen.
    const isBigScreen = hasOpenSeat(body.seats) && !body.seats.some((seat) => seat.name);
    goToTable(await request("/_page/tables", { body }), isBigScreen);
  });
}

/** @param {{id: string, key: string}} created */
export function goToTable({ id, key }, isBigScreen = false) {
  saveKey(id, key);
  setTabKey(id, key);
  goTo(isBigScreen ? `/t/${id}/screen` : `/t/${id}`);
}

/** @param {SetupModel} setup @param {() => Promise<unknown>} start */
export function openSetupDialog(setup, start) {
  const { game, isResumed } = setup;
  const advanced = Object.keys(setup.options).filter((name) => !game.featured.includes(name));
  const dialog = openDialog(
    "set-up",
    game.title,
    html`<form>
      <div class="body">
        <p class="tagline">${isResumed ? t("setup.play_on") : game.tagline}</p>
        ${!isResumed && html`<div class="ways-to-learn">${lessonLink(game, game.isAppraised)}${practiceLink(game)}</div>`}
        <div class="setup-slots" role="group" aria-label="${t("setup.players")}"></div>
        <div class="starter-fields" ${isResumed && "hidden"}></div>
        ${!isResumed && game.tools.includes("clock") && clockField(setup)}
        <details ${isResumed && "hidden"}>
          <summary>${t("setup.house_rules")}<span class="changed"></span></summary>
          ${game.hints !== null && settingRow(t("hints"), t("hints.help"), toggle("hints", setup.hints))}
          ${advanced.map((name) => optionField(game, name, setup.options[name], {}))}
        </details>
      </div>
      <footer>
        <p class="problem" role="alert"></p>
        <button type="button" data-action="rules">${icon("rules")}${t("how_to_play")}</button>
        <button class="primary" autofocus>${icon("play")}${t("setup.play")}</button>
      </footer>
    </form>`,
  );

  /** Redraws the dynamic fields, keeping focus. Slots are kept while a name is being typed. */
  function redraw(keepsSlots = false) {
    const name = document.activeElement?.getAttribute("name");
    setup.suitLevel();
    if (!keepsSlots) setContent(find(dialog, ".setup-slots"), slotRows(setup));
    for (const slot of setup.slotsHere)
      setContent(find(dialog, `[data-who="${slot}"]`), playerChoices(setup, slot));
    for (const [slot, { level }] of setup.slots.entries()) {
      const field = dialog.querySelector(`[name="level.${slot}"]`);
      if (field instanceof HTMLSelectElement) field.value = String(level);
    }
    setContent(find(dialog, ".even-level"), evenLevelOffer(setup));
    setContent(find(dialog, ".starter-fields"), starterFields(setup));
    const hints = dialog.querySelector("[name=hints]");
    if (hints instanceof HTMLInputElement) hints.checked = setup.hints;
    const count = changedOptions(game, setup.options).length;
    find(dialog, ".changed").textContent = count ? t("setup.changed", { count }) : "";
    const refocused = dialog.querySelector(`[name="${name}"]:is(:checked, :not([type=radio]))`);
    if (refocused instanceof HTMLElement) refocused.focus();
  }

  dialog.addEventListener("input", (event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    const [what, which] = field.name.split(".");
    const value = () => (field.type === "checkbox" ? field.checked : JSON.parse(field.value));
    if (what === "name") setup.here.type(+which, field.value);
    if (what === "kind") setup.assign(+which, field.value);
    if (what === "clock") setup.clock = value();
    if (what === "hints") setup.hints = value();
    if (what === "level") [setup.slots[+which].level, setup.isLevelSet] = [value(), true];
    if (what === "first") setup.first = value();
    if (what === "option" && field.validity.valid) setup.options[which] = optionValue(field);
    redraw(what === "name");
  });
  onAction(dialog, {
    rules: () => showRules(game, setup.options),
    who(button) {
      const [slot, id] = [Number(button.parentElement?.dataset.who), button.dataset.player ?? ""];
      setup.here.choose(slot, id || null);
      redraw();
      find(dialog, `[data-who="${slot}"] [aria-pressed=true]`).focus();
      readAloud(setup.slotName(slot));
    },
    even() {
      [setup.level, setup.isLevelSet] = [setup.evenLevel, true];
      redraw();
      find(dialog, "[name^=level]").focus();
    },
    add() {
      setup.addSlot();
      redraw();
      find(dialog, `[name="kind.${setup.slots.length - 1}"]`).focus();
    },
    remove(button) {
      setup.removeSlot(Number(button.parentElement?.dataset.slot));
      redraw();
      find(dialog, "[data-action=add]").focus();
    },
  });
  onSubmit(dialog, async () => {
    /** @type {HTMLButtonElement} */
    const play = find(dialog, ".primary");
    play.disabled = true;
    const makeAndStart = () => setup.here.makeNew(setup.slotsHere).then(start);
    if (await tryAction(dialog, makeAndStart, game.words)) setup.save();
    else {
      play.disabled = false;
      // The error's lines may have covered the text that it is about.
      const typed = "[name^=option][placeholder]:not(:placeholder-shown)";
      dialog.querySelector(typed)?.scrollIntoView({ block: "nearest" });
    }
  });
  redraw();
}

/** @param {number} minutes @param {number} seconds Added with each move. */
export const clockLabel = (minutes, seconds) =>
  t(seconds ? "clock.plus" : "clock.plain", { minutes, seconds });

/** @param {{clock: number[]}} setup */
export function clockField({ clock }) {
  const choices = CLOCKS.map((each) => {
    const label = each.length ? clockLabel(each[0], each[1]) : t("off");
    return html`<option value="${JSON.stringify(each)}" ${`${each}` === `${clock}` && "selected"}>${label}</option>`;
  });
  return settingRow(t("clock"), undefined, html`<select name="clock">${choices}</select>`);
}

/** @param {SetupModel} setup */
function slotRows(setup) {
  const [{ colours }, { playerCounts }] = [setup.game, setup];
  const rows = setup.slots.map(({ kind, person }, slot) => {
    const number = slot + 1;
    const members = setup.members.map(
      ({ id, name, isHere }) =>
        html`<option value="${id}" ${id === person && "selected"}>${isHere ? name : t("setup.away", { name })}</option>`,
    );
    const kinds = ["person", "bot", ...(isPocket ? [] : ["open"])].map(
      (each) =>
        html`<option value="${each}" ${each === kind && "selected"}>${t(`setup.${each}`)}</option>`,
    );
    const removable = playerCounts.includes(setup.slots.length - 1);
    return html`<div class="setup-slot ${kind}" data-slot="${slot}">
      ${badge(COLOURS[colours[setup.seatOf(slot)]])}
      <select name="kind.${slot}" aria-label="${t("setup.kind", { number })}">${members}${kinds}</select>
      ${slotDetail(setup, slot)}
      ${removable && iconButton("remove", "close", t("setup.remove", { number }))}
    </div>
    ${kind === "person" && html`<div class="chips" data-who="${slot}" role="group" aria-label="${t("setup.which", { number })}"></div>`}`;
  });
  const names = setup.unseated.map(({ name }) => name);
  const hasRoom = playerCounts.includes(setup.slots.length + 1);
  const showsRatings =
    setup.game.ratings.length > 0 && setup.slots.some(({ kind }) => kind === "bot");
  return html`${rows}<div class="even-level"></div>${showsRatings && html`<p class="help">${t("setup.ratings")}</p>`}${
    hasRoom &&
    html`<button type="button" class="quiet" data-action="add">${icon("add")}${t("setup.add")}</button>`
  }${names.length > 0 && html`<p class="help">${t("setup.watchers", { names: formatList(names) })}</p>`}`;
}

/** Nothing until this device has a player, or a name is typed. @param {SetupModel} setup @param {number} slot */
function playerChoices(setup, slot) {
  const [{ here }, known] = [setup, setup.playersFor(slot)];
  const [player, name] = [here.player(slot), here.typed(slot)];
  const typed = !player && name ? [{ id: "", name, badge: here.newBadge(slot) }] : [];
  if (!known.length && !typed.length) return [];
  const isGuest = !player && !here.isNew(slot);
  return [
    ...[...known, ...typed].map((each) =>
      playerChip("who", each, !isGuest && each.id === (player?.id ?? "")),
    ),
    html`<button type="button" class="chip" data-action="who" data-player="${GUEST}"
      aria-pressed="${String(isGuest)}">${t("setup.guest")}</button>`,
  ];
}

/** @param {SetupModel} setup */
function evenLevelOffer({ player, level, evenLevel, isResumed }) {
  if (!player || !level || !evenLevel || isResumed) return [];
  const line = t("setup.even", { name: player.name, level: evenLevel });
  if (level === evenLevel) return html`<p class="help">${line}</p>`;
  return html`<button type="button" class="quiet suggestion" data-action="even">${line}${icon("forward")}</button>`;
}

/** @param {Game} game */
const practiceLink = ({ id, isAppraised }) =>
  isAppraised &&
  html`<a class="button" href="${pageUrl(`/practice/${id}`)}">${icon("target")}${t("practice")}</a>`;

/** @param {SetupModel} setup @param {number} slot */
function slotDetail(setup, slot) {
  const [{ kind, level }, { levels, engines }, number] = [setup.slots[slot], setup.game, slot + 1];
  if (kind === "member") return null;
  if (kind === "person") {
    return html`<input name="name.${slot}" value="${setup.here.names[slot]}" autocomplete="off"
      placeholder="${displayName(setup.defaultName(slot))}" maxlength="${catalogue.longestName}"
      aria-label="${t("setup.name", { number })}">`;
  }
  if (kind === "open") return html`<span class="help">${t("setup.open.help")}</span>`;
  if (levels === 1) return html`<span class="fixed">${setup.slotName(slot)}</span>`;
  const options = range(levels + engines.length).map((below) => {
    const _engine = engines[below - levels];
    return html`<option value="${below + 1}" ${below + 1 === level && "selected"}>
      ${_engine ? seatName([{ bot: levels, _engine }], 0) : levelLabel(setup.game, below + 1)}</option>`;
  });
  return html`<select name="level.${slot}" aria-label="${t("setup.level", { number })}">${options}</select>`;
}

/** @param {Game} game @param {number} level */
export function levelLabel({ levels, ratings }, level) {
  // A phone has no room for a word as well as a rating.
  if (ratings.length) return t("level.rated", { level, rating: String(ratings[level - 1]) });
  return t(level === 1 ? "level.easiest" : level === levels ? "level.hardest" : "level", { level });
}

/** @param {SetupModel} setup */
function starterFields(setup) {
  const { game } = setup;
  /** @type {[number, string][]} */
  const people = setup.slots.map((_, slot) => [slot, setup.slotName(slot)]);
  const names = Object.fromEntries(people.map(([at, name]) => [`seat${setup.seatOf(at)}`, name]));
  if (game.starter !== "youngest") people.push([RANDOM_FIRST, t("setup.lots")]);
  const question = game.starter !== "rules" && game.t(`setup.${game.starter}`);
  return html`
    ${question && radioGroup("first", question, people, setup.first)}
    ${game.featured.map((name) => optionField(game, name, setup.options[name], names))}`;
}
