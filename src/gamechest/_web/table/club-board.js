/** A table that is a board at a club night: it leads back to the standings, and on to the next round. */

import { followClub, goToNewBoard, sit } from "../client/club.js";
import { goTo } from "../kit/addresses.js";

/** @import { Club } from "../client/types.js" */

/** Long enough to see who won, and why. */
const RESULT_MS = 6000;

/** She has come to look at a finished game, and so is not sent back from it. */
let wasOver = false;

/** Gives this device's key, or null to watch. @param {string} id @param {string} table @param {boolean} isOver */
export async function takeBoard(id, table, isOver) {
  const { key, you } = await sit(id, table);
  let shown = "null";
  wasOver = isOver;
  /** @param {Club} club */
  function follow(club) {
    const board = club.rounds.at(-1)?.boards.find((each) => each.table === table);
    const result = JSON.stringify(board?.result ?? null);
    const isCorrected = board && shown !== "null" && shown !== result;
    shown = result;
    if (isCorrected || (board && !board.result && `${board.you}` !== `${you}`)) location.reload();
    else if (!board?.you.length) goToNewBoard(club);
  }
  followClub(id, follow, () => {});
  return key;
}

/** Unless she touches something first, to look at the game. @param {string} id */
export function returnSoon(id) {
  if (wasOver) return;
  const timer = setTimeout(() => goTo(`/club/${id}`), RESULT_MS);
  for (const kind of ["pointerdown", "keydown"])
    addEventListener(kind, () => clearTimeout(timer), { once: true });
}
