/** Opens a table with this tab's key, another place that this browser has there, or the join form. */

import { ApiError, request } from "../client/api.js";
import { loadGameWithBoard } from "../client/catalogue.js";
import { saveKey, setTabKey, storedKeys, tabKey } from "../client/table-keys.js";
import { isPocket } from "../kit/addresses.js";
import { readStorage, writeStorage } from "../kit/storage.js";
import { hasOpenSeat, withDisplayNames } from "../ui/seats.js";
import { TableSession } from "./session.js";

/** @import { Person, RosterSnapshot } from "../client/types.js" */

/**
 * A key that this browser holds, or one of its players who sat down on another device.
 * @typedef {{key?: string, player?: string, people: Person[]}} Place
 */

/** @param {HTMLElement} main @param {string} table @param {boolean} isBigScreen */
export async function joinTable(main, table, isBigScreen) {
  /** @type {RosterSnapshot} */
  const snapshot = await request(`/_page/tables/${table}`);
  const [game, held] = await Promise.all([loadGameWithBoard(snapshot.game), validKeys(table)]);
  const isFromShelf = readStorage("resuming", "", "sessionStorage") === table;
  writeStorage("resuming", null, "sessionStorage");

  async function chooseKey() {
    const places = [...held, ...(await playersElsewhere(table, snapshot, held))];
    const isUnambiguous = isFromShelf || (held.length === 1 && !hasOpenSeat(snapshot.seats));
    if (places.length === 1 && isUnambiguous) return keyOf(table, places[0]);
    const { askToJoin } = await import("./join-form.js");
    return askToJoin(main, table, game, snapshot, places, (place) => keyOf(table, place));
  }

  const [own, { club }] = [held.find((each) => each.key === tabKey(table))?.key, snapshot._company];
  const key = club
    ? await (await import("./club-board.js")).takeBoard(club, table, snapshot.outcome !== null)
    : (own ?? (isBigScreen ? held[0]?.key : await chooseKey()));
  if (key) setTabKey(table, key);
  if (isBigScreen) await (await import("./big-screen.js")).enterBigScreenMode();
  new TableSession(table, key ?? null, isBigScreen, snapshot._company);
}

/** @param {string} table @param {Place} place @returns {Promise<string>} */
async function keyOf(table, { key, player }) {
  if (key) return key;
  const given = await request(`/_page/tables/${table}/resume`, { body: { player } });
  saveKey(table, given.key, null);
  return given.key;
}

/** @param {string} table @param {RosterSnapshot} snapshot @param {Place[]} held @returns {Promise<Place[]>} */
async function playersElsewhere(table, { _company }, held) {
  /** @type {{players: {person: number, player: string}[]}} */
  const { players } = await request(`/_page/tables/${table}/players`);
  const covered = held.flatMap(({ people }) => people.map(({ id }) => id));
  return players.flatMap(({ person, player }) => {
    const people = _company.people.filter(({ id }) => id === person && !covered.includes(id));
    return people.length ? { player, people } : [];
  });
}

/** This browser's keys that the table still accepts. @param {string} table @returns {Promise<Place[]>} */
async function validKeys(table) {
  const held = storedKeys().flatMap((stored) => (stored.table === table ? stored.key : []));
  // A pocket table's key is its id, so that it outlasts the browser's less durable storage.
  const keys = new Set([tabKey(table) ?? [], held, isPocket ? table : []].flat());
  const checks = [...keys].map(async (key) => {
    try {
      /** @type {RosterSnapshot} */
      const { _company } = await request(`/_page/tables/${table}`, { key });
      return [{ key, people: withDisplayNames(_company).people.filter(({ isMine }) => isMine) }];
    } catch (error) {
      if (error instanceof ApiError && error.code === "bad_key") return [];
      throw error;
    }
  });
  return (await Promise.all(checks)).flat();
}
