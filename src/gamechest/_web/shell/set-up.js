/** The set-up card: who plays, who starts, and the house rules. */

import { range } from "../kit/geometry.js";
import { find, html, onAction, put } from "../kit/markup.js";
import { badge, COLOURS } from "../kit/seats.js";
import { ask } from "./api.js";
import { chest } from "./chest.js";
import { choiceRow, openDialog } from "./dialog.js";
import { changedOptions, optionField } from "./house-rules.js";
import { icon, iconButton } from "./icons.js";
import { keep, useInThisTab } from "./keys.js";
import { BY_LOT, Plan } from "./plan.js";
import { showRules } from "./rules-page.js";
import { explain, t } from "./words.js";

/** @import { Seat } from "./api.js" */
/** @import { Game } from "./chest.js" */
/** @import { Chair } from "./plan.js" */

/**
 * A game from a file to play on from. Its seats and house rules are settled: only who sits is asked.
 * @typedef {{seats: Seat[], create: (seats: Seat[]) => Promise<{id: string, key: string}>}} Resumed
 */

/** @param {Game} game @param {Resumed} [resumed] */
export function openSetUp(game, resumed) {
  const plan = new Plan(game, resumed?.seats);
  const folded = Object.keys(plan.options).filter((name) => !game.featured.includes(name));
  const dialog = openDialog(
    "set-up",
    game.title,
    html`<form>
      <div class="body">
        <p class="tagline">${resumed ? t("setup.play_on") : game.tagline}</p>
        <div class="chairs" role="group" aria-label="${t("setup.players")}"></div>
        <div class="starting" ${resumed && "hidden"}></div>
        <details ${resumed && "hidden"}>
          <summary>${t("setup.house_rules")}<span class="changed"></span></summary>
          ${folded.map((name) => optionField(game, name, plan.options[name], {}))}
        </details>
      </div>
      <footer>
        <p class="problem" role="alert"></p>
        <button type="button" data-action="rules">${icon("rules")}${t("how_to_play")}</button>
        <button class="primary" autofocus>${icon("play")}${t("setup.play")}</button>
      </footer>
    </form>`,
  );

  /** Redraws a part of the form without losing the keyboard's place. @param {string[]} parts */
  function redraw(...parts) {
    const name = document.activeElement?.getAttribute("name");
    if (parts.includes("chairs")) put(find(dialog, ".chairs"), chairs(plan));
    if (parts.includes("starting")) put(find(dialog, ".starting"), starting(plan));
    const count = changedOptions(game, plan.options).length;
    find(dialog, ".changed").textContent = count ? t("setup.changed", { count }) : "";
    const again = dialog.querySelector(`[name="${name}"]:is(:checked, :not([type=radio]))`);
    if (again instanceof HTMLElement) again.focus();
  }

  dialog.addEventListener("input", (event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    const [what, which] = field.name.split(".");
    const value = () => (field.type === "checkbox" ? field.checked : JSON.parse(field.value));
    if (what === "name") plan.names[+which] = field.value;
    if (what === "kind") plan.chairs[+which].kind = /** @type {Chair["kind"]} */ (field.value);
    if (what === "level") plan.chairs[+which].level = value();
    if (what === "first") plan.first = value();
    if (what === "option" && field.validity.valid) {
      plan.options[which] = field.type === "number" ? field.valueAsNumber : value();
    }
    redraw(...(what === "name" ? ["starting"] : ["chairs", "starting"]));
  });
  onAction(dialog, {
    rules: () => showRules(game, plan.options),
    add() {
      plan.addChair();
      redraw("chairs", "starting");
      find(dialog, `[name="kind.${plan.chairs.length - 1}"]`).focus();
    },
    remove(button) {
      plan.removeChair(Number(button.parentElement?.dataset.chair));
      redraw("chairs", "starting");
      find(dialog, "[data-action=add]").focus();
    },
  });
  dialog.addEventListener("submit", async (event) => {
    event.preventDefault();
    /** @type {HTMLButtonElement} */
    const play = find(dialog, ".primary");
    play.disabled = true;
    try {
      await start(plan, resumed);
    } catch (error) {
      find(dialog, ".problem").textContent = explain(error, game.words);
      play.disabled = false;
    }
  });
  redraw("chairs", "starting");
}

/** @param {Plan} plan @param {Resumed} [resumed] */
async function start(plan, resumed) {
  const body = { game: plan.game.id, options: plan.options, seats: plan.drawSeats() };
  const { id, key } = await (resumed?.create(body.seats) ?? ask("/api/tables", { body }));
  if (!resumed) plan.save();
  keep(id, key);
  useInThisTab(id, key);
  location.assign(`/t/${id}`);
}

/** @param {Plan} plan */
function chairs(plan) {
  const [{ colours }, { counts }] = [plan.game, plan];
  const rows = plan.chairs.map(({ kind }, chair) => {
    const number = chair + 1;
    const kinds = ["person", "bot", "open"].map(
      (each) =>
        html`<option value="${each}" ${each === kind && "selected"}>${t(`setup.${each}`)}</option>`,
    );
    const removable = counts.includes(plan.chairs.length - 1);
    return html`<div class="chair" data-chair="${chair}">
      ${badge(COLOURS[colours[plan.seatOf(chair)]])}
      <select name="kind.${chair}" aria-label="${t("setup.kind", { number })}">${kinds}</select>
      ${occupant(plan, chair)}
      ${removable && iconButton("remove", "close", t("setup.remove", { number }))}
    </div>`;
  });
  const hasRoom = counts.includes(plan.chairs.length + 1);
  return html`${rows}${
    hasRoom &&
    html`<button type="button" class="quiet" data-action="add">${icon("add")}${t("setup.add")}</button>`
  }`;
}

/** @param {Plan} plan @param {number} chair */
function occupant(plan, chair) {
  const [{ kind, level }, { levels }, number] = [plan.chairs[chair], plan.game, chair + 1];
  if (kind === "person") {
    return html`<input name="name.${chair}" value="${plan.names[chair]}" autocomplete="off"
      placeholder="${plan.usualName(chair)}" maxlength="${chest.longestName}"
      aria-label="${t("setup.name", { number })}">`;
  }
  if (kind === "open") return html`<span class="help">${t("setup.open.help")}</span>`;
  if (levels === 1) return html`<span class="fixed">${plan.nameOf(chair)}</span>`;
  const options = range(levels).map((below) => {
    const key = below === 0 ? "level.easiest" : below === levels - 1 ? "level.hardest" : "level";
    return html`<option value="${below + 1}" ${below + 1 === level && "selected"}>
      ${t(key, { level: below + 1 })}</option>`;
  });
  return html`<select name="level.${chair}" aria-label="${t("setup.level", { number })}">${options}</select>`;
}

/** @param {Plan} plan */
function starting(plan) {
  const { game } = plan;
  /** @type {[number, string][]} */
  const people = plan.chairs.map((_, chair) => [chair, plan.nameOf(chair)]);
  const names = Object.fromEntries(people.map(([at, name]) => [`seat${plan.seatOf(at)}`, name]));
  if (game.starter !== "youngest") people.push([BY_LOT, t("setup.lots")]);
  const question = game.starter !== "rules" && game.t(`setup.${game.starter}`);
  return html`
    ${question && choiceRow("first", question, people, plan.first)}
    ${game.featured.map((name) => optionField(game, name, plan.options[name], names))}`;
}
