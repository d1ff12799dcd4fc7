/** This device's players. A copy is kept in storage, so that they show before the server answers. */

import { readStorage, writeStorage } from "../kit/storage.js";
import { request } from "./api.js";
import { attachKeys } from "./device.js";

/** @import { Player } from "./types.js" */

/** In the order of `ui/player-badges.js`, which draws them. */
export const BADGE_NAMES = "fox frog panda owl cat lion rabbit pig bear penguin mouse dog".split(
  " ",
);

/** So that the first players of different phones do not all look alike. */
const FIRST_BADGE = Math.floor(Math.random() * BADGE_NAMES.length);

/** @returns {Player[]} */
export const players = () => readStorage("players", []);

/** Whose stars the shelf shows, and who is first in the set-up. @returns {Player | undefined} */
export const currentPlayer = () =>
  players().find(({ id }) => id === readStorage("player", "")) ?? players()[0];

/** @param {string} id */
export const setCurrentPlayer = (id) => writeStorage("player", id);

/** @param {string} one @param {string} other */
export const isSameName = (one, other) => one.trim().toLowerCase() === other.trim().toLowerCase();

/** The badge for a new player, with `before` others to be made first. */
export function nextBadge(before = 0) {
  const rotated = [...BADGE_NAMES.slice(FIRST_BADGE), ...BADGE_NAMES.slice(0, FIRST_BADGE)];
  const uses = (/** @type {string} */ name) =>
    players().filter(({ badge }) => badge === name).length;
  return rotated.sort((a, b) => uses(a) - uses(b))[before % rotated.length];
}

export async function loadPlayers() {
  await attachKeys();
  if (!readStorage("names-carried-over", false)) await carryOverNames();
  return refreshPlayers();
}

async function refreshPlayers() {
  writeStorage("players", (await request("/_page/players")).players);
  return players();
}

/** Gives her id. One of that name who is here already is not made again. @param {string} name */
export async function makePlayer(name, badge = nextBadge()) {
  await attachKeys();
  /** @type {{id: string}} */
  const { id } = await request("/_page/players", { body: { name, badge } });
  await refreshPlayers();
  return id;
}

/** Names that were typed before there were players become players, with their games. */
async function carryOverNames() {
  /** @type {(string | null)[]} */
  const names = readStorage("names", []);
  const seated = readStorage("seated", /** @type {(string | null)[]} */ ([]));
  const make = (/** @type {string | null} */ name) =>
    name?.trim() ? makePlayer(name.trim()).catch(unlessRefused) : null;
  for (const [slot, name] of names.entries()) seated[slot] ??= await make(name);
  await make(readStorage("guest-name", ""));
  writeStorage("seated", seated);
  writeStorage("names-carried-over", true);
}

/** A name that can never be a player's must not hold up the others. @param {{code?: string}} error */
function unlessRefused(error) {
  if (error.code !== "bad_request" && error.code !== "too_many_players") throw error;
  return null;
}
