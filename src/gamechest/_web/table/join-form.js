/** The form at a table's address: resume a place, join as a player or a guest, ask for a lost seat, or watch. */

import { ApiError, request } from "../client/api.js";
import { catalogue, loadIllustrations } from "../client/catalogue.js";
import {
  isSameName,
  loadPlayers,
  makePlayer,
  players,
  setCurrentPlayer,
} from "../client/players.js";
import { saveKey } from "../client/table-keys.js";
import { pageUrl } from "../kit/addresses.js";
import { find, html, onAction, setContent } from "../kit/dom.js";
import { formatList, t } from "../kit/i18n.js";
import { onSubmit, tryAction } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { playerBadge, playerChip } from "../ui/player-badges.js";
import { hasOpenSeat, seatName, withDisplayNames } from "../ui/seats.js";
import { enableSettingsButtons, languageButtons } from "../ui/settings.js";
import { askForSeatBack } from "./claim-dialog.js";

/** @import { Game, Player, RosterSnapshot } from "../client/types.js" */
/** @import { Place } from "./join.js" */

/**
 * @param {HTMLElement} main @param {string} table @param {Game} game @param {RosterSnapshot} snapshot
 * @param {Place[]} places @param {(place: Place) => Promise<string>} keyOf
 * @returns {Promise<string | null>} The visitor's key, or null to watch.
 */
export async function askToJoin(main, table, game, snapshot, places, keyOf) {
  const [{ cover }] = await Promise.all([loadIllustrations(game), loadPlayers()]);
  const ownNames = places.flatMap(({ people }) => people.map(({ name }) => name));
  const isSeated = ownNames.length > 0;
  const newcomers = players().filter(({ name }) => !ownNames.some((own) => isSameName(own, name)));
  main.className = "notice";
  setContent(main, html`<form class="card join-form"></form>`);
  /** @type {HTMLFormElement} */
  const form = find(main, "form");

  /** @param {string} typed */
  function draw(typed) {
    const { seats } = snapshot;
    const hasRoom = hasOpenSeat(seats);
    const present = seats.flatMap((seat, number) => (seat.open ? [] : seatName(seats, number)));
    const chips = newcomers.map((player) => playerChip("enter", player));
    const offer = t(hasRoom ? "door.join_as" : "door.wait_as");
    const isOffered = chips.length > 0;
    // Whoever already plays in this browser must name a second player, and not become one by a tap.
    setContent(
      form,
      html`<div class="cover" aria-hidden="true">${cover()}</div>
        <h1>${game.title}</h1>
        <p>${present.length > 0 && t("door.present", { names: formatList(present) })}
          ${!hasRoom && !isSeated && t("door.full")}</p>
        ${places.map(resumeButton)}
        ${isOffered && html`<fieldset class="choices"><legend>${offer}</legend><div class="chips">${chips}</div></fieldset>`}
        <label>${t(isSeated ? "door.other_name" : isOffered ? "door.new_name" : "door.name")}
          <input name="name" maxlength="${catalogue.longestName}" autocomplete="nickname"
            value="${typed}" ${isSeated && "required"}>
        </label>
        <button class="${!isSeated && !isOffered && "primary"}">${t(hasRoom ? "door.join" : "door.wait")}</button>
        <p class="problem" role="alert"></p>
        <div class="pair">
          <button type="button" data-action="watch">${t("door.watch")}</button>
          <a class="button" href="${pageUrl(`/t/${table}/screen`)}">${t("screen.short")}</a>
        </div>
        <div class="way-out">
          ${!isSeated && snapshot._company.people.length > 0 && html`<button type="button" data-action="lost">${t("claim.door")}</button>`}
          <a class="button" href="${pageUrl("/")}">${icon("chest")}${t("to_shelf")}</a>${languageButtons()}
        </div>`,
    );
  }

  /** Someone may have come or gone since the form was drawn. */
  async function freshRoster() {
    /** @type {RosterSnapshot} */
    const { _company } = await request(`/_page/tables/${table}`);
    return withDisplayNames(_company);
  }

  /** A name makes a player, and no name a guest. @param {string} typed */
  async function joinByName(typed) {
    const namesake = (await freshRoster()).people.find(({ name }) => isSameName(name, typed));
    if (namesake) {
      const facts = { name: namesake.name };
      throw new ApiError({ code: isSeated ? "name_taken" : "name_taken_or_lost", facts });
    }
    return join(typed, typed ? await makePlayer(typed) : null);
  }

  /** She cannot add a letter, so a namesake at the table gets her a number. @param {Player} player */
  async function joinAsPlayer({ id, name }) {
    const { people } = await freshRoster();
    const isTaken = (/** @type {string} */ it) => people.some((each) => isSameName(each.name, it));
    let unique = name;
    for (let n = 2; isTaken(unique); n++)
      unique = `${name.slice(0, catalogue.longestName - 3)} ${n}`;
    return join(unique, id);
  }

  /** @param {string} name @param {string | null} player @returns {Promise<string>} */
  async function join(name, player) {
    const body = { name: name || null, player, may_watch: !hasOpenSeat(snapshot.seats) };
    try {
      const { key } = await request(`/_page/tables/${table}/enter`, { body });
      if (player) setCurrentPlayer(player);
      saveKey(table, key);
      return key;
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== "table_full") throw error;
      snapshot = await request(`/_page/tables/${table}`);
      if (body.may_watch || hasOpenSeat(snapshot.seats)) throw error;
      draw(name);
      throw new ApiError({ code: "too_late" });
    }
  }

  draw("");
  enableSettingsButtons(form);
  return new Promise((resolve) => {
    /** @param {() => Promise<string>} getKey */
    async function enter(getKey) {
      form.inert = true;
      if (!(await tryAction(form, () => getKey().then(resolve)))) form.inert = false;
    }
    onAction(form, {
      watch: () => resolve(null),
      resume: ({ dataset }) => enter(() => keyOf(places[Number(dataset.index)])),
      enter({ dataset }) {
        const player = newcomers.find(({ id }) => id === dataset.player);
        if (player) enter(() => joinAsPlayer(player));
      },
      lost: () => tryAction(form, async () => askForSeatBack(table, await freshRoster(), resolve)),
    });
    onSubmit(form, () => enter(() => joinByName(String(new FormData(form).get("name")).trim())));
  });
}

/** @param {Place} place @param {number} index */
function resumeButton({ people }, index) {
  const names = people.map(({ name }) => name);
  const player = players().find(({ name }) => isSameName(name, names[0] ?? ""));
  return html`<button type="button" class="${names.length > 0 && "primary"}" data-action="resume" data-index="${index}">
    ${player ? playerBadge(player.badge) : icon("person")}
    <span>${names.length ? t("door.resume", { names: formatList(names) }) : t("door.host")}</span></button>`;
}
