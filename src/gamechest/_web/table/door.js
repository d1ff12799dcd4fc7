/** Coming to a table: as the player this tab already is, as one this browser knows, or as a guest. */

import { find, html, onAction, put } from "../kit/markup.js";
import { recall, remember } from "../kit/preferences.js";
import { ask, Refused } from "../shell/api.js";
import { chest, loadBoard, loadGame, loadPictures } from "../shell/chest.js";
import { icon } from "../shell/icons.js";
import { holdings, keep, keyOfThisTab, useInThisTab } from "../shell/keys.js";
import { nameOf } from "../shell/names.js";
import { explain, listed, t } from "../shell/words.js";
import { Sitting } from "./sitting.js";

/** @import { Snapshot } from "../shell/api.js" */
/** @import { Game } from "../shell/chest.js" */

/** @typedef {{key: string, you: number[]}} Known */

/** @param {HTMLElement} main @param {string} table */
export async function enter(main, table) {
  /** @type {Snapshot} */
  const snapshot = await ask(`/api/tables/${table}`);
  const [game, known] = await Promise.all([loadGame(snapshot.game), knownKeys(table)]);
  const createBoard = await loadBoard(game);
  const isSettled = known.length === 1 && !snapshot.seats.some((seat) => seat.open);
  const key =
    known.find((each) => each.key === keyOfThisTab(table))?.key ??
    (isSettled ? known[0].key : await knock(main, table, game, snapshot, known));
  if (key) useInThisTab(table, key);
  new Sitting(main, { table, key, game, createBoard, snapshot });
}

/** This browser's keys that the table accepts. @param {string} table @returns {Promise<Known[]>} */
async function knownKeys(table) {
  const held = holdings().flatMap((holding) => (holding.table === table ? holding.key : []));
  const keys = new Set([keyOfThisTab(table) ?? [], held].flat());
  const tried = [...keys].map(async (key) => {
    try {
      return [{ key, you: (await ask(`/api/tables/${table}`, { key })).you }];
    } catch (error) {
      if (error instanceof Refused && error.code === "bad_key") return [];
      throw error;
    }
  });
  return (await Promise.all(tried)).flat();
}

/**
 * Asks who has come.
 * @param {HTMLElement} main @param {string} table @param {Game} game @param {Snapshot} snapshot
 * @param {Known[]} known @returns {Promise<string | null>} Their key, or null to watch.
 */
async function knock(main, table, game, { seats }, known) {
  const hasRoom = seats.some((seat) => seat.open);
  const present = seats.flatMap((seat, number) => (seat.open ? [] : nameOf(seats, number)));
  const returns = known.map(({ you }, index) => {
    const names = listed(you.map((seat) => nameOf(seats, seat)));
    return html`<button type="button" data-action="resume" data-index="${index}">
      ${icon("person")}<span>${you.length ? t("door.resume", { names }) : t("door.host")}</span></button>`;
  });
  const joining = html`
    <label>${t("door.name")}
      <input name="name" maxlength="${chest.longestName}" autocomplete="nickname"
        value="${known.length ? "" : recall("guest-name", "")}" placeholder="${usualName(seats)}">
    </label>
    <button class="primary">${icon("play")}${t("door.join")}</button>`;
  main.className = "notice";
  put(
    main,
    html`<form class="card door">
      <div class="cover" aria-hidden="true">${(await loadPictures(game)).cover()}</div>
      <h1>${game.title}</h1>
      ${present.length > 0 && html`<p>${t("door.present", { names: listed(present) })}</p>`}
      ${hasRoom ? joining : !known.length && html`<p>${t("error.table_full")}</p>`}
      <p class="problem" role="alert"></p>
      ${returns}
      <div class="pair">
        <button type="button" data-action="watch">${t("door.watch")}</button>
        <a class="button" href="/">${t("to_shelf")}</a>
      </div>
    </form>`,
  );
  /** @type {HTMLFormElement} */
  const form = find(main, "form");
  return new Promise((resolve) => {
    onAction(form, {
      watch: () => resolve(null),
      resume: ({ dataset }) => resolve(known[Number(dataset.index)].key),
    });
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const typed = String(new FormData(form).get("name")).trim();
      form.inert = true;
      try {
        const body = { name: typed || usualName(seats) };
        const { key } = await ask(`/api/tables/${table}/join`, { body });
        remember("guest-name", typed);
        keep(table, key);
        resolve(key);
      } catch (error) {
        form.inert = false;
        find(form, ".problem").textContent = explain(error);
      }
    });
  });
}

/** @param {Snapshot["seats"]} seats */
const usualName = (seats) => t("seat.player", { number: seats.findIndex((seat) => seat.open) + 1 });
