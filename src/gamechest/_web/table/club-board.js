/** A table that is a board at a club night: it leads back to the standings, and on to the next round. */

import { followClub, goToNewBoard, sit } from "../client/club.js";
import { goTo } from "../kit/addresses.js";

/** @import { Club } from "../client/types.js" */

/** Long enough to see who won, and why. */
const RESULT_MS = 6000;

/** Gives this device's key, or null to watch. @param {string} id @param {string} table */
export async function takeBoard(id, table) {
  const { key, you } = await sit(id, table);
  /** @param {Club} club */
  function follow(club) {
    const isHere = (/** @type {{table: string}} */ board) => board.table === table;
    const board = club.rounds.at(-1)?.boards.find(isHere);
    if (board && !board.result && `${board.you}` !== `${you}`) location.reload();
    else if (!board?.you.length) goToNewBoard(club);
  }
  followClub(id, follow, () => {});
  return key;
}

/** Unless she touches something first, to look at the game. @param {string} id */
export function returnSoon(id) {
  const timer = setTimeout(() => goTo(`/club/${id}`), RESULT_MS);
  for (const kind of ["pointerdown", "keydown"])
    addEventListener(kind, () => clearTimeout(timer), { once: true });
}
