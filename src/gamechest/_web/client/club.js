/** Following a club night, and going to this device's board in it. */

import { goTo } from "../kit/addresses.js";
import { readStorage, writeStorage } from "../kit/storage.js";
import { ApiError, request } from "./api.js";
import { saveKey, storedKeys } from "./table-keys.js";

/** @import { Club } from "./types.js" */

const POLL_MS = 1500;
/** So that a full hall asks no more often than a classroom does. */
const MS_AN_ENTRANT = 40;
const HIDDEN_POLL_MS = 15_000;
const BOARDS_REMEMBERED = 20;

/**
 * Asks again and again, and at once when a phone wakes. The function that it gives asks at once too.
 * @template Answer
 * @param {string} path @param {() => number} pause In milliseconds.
 * @param {(answer: Answer) => void} onAnswer @param {(error: ApiError) => void} onError
 */
export function poll(path, pause, onAnswer, onError) {
  let [timer, asked, answered] = [0, 0, 0];
  async function ask() {
    clearTimeout(timer);
    // Set first, since a request may hang for minutes on a network that has gone.
    timer = window.setTimeout(ask, document.hidden ? HIDDEN_POLL_MS : 5 * pause());
    const [number, answer] = [++asked, await request(path).catch((error) => error)];
    if (number < answered) return;
    answered = number;
    clearTimeout(timer);
    timer = window.setTimeout(ask, document.hidden ? HIDDEN_POLL_MS : pause());
    if (answer instanceof ApiError) onError(answer);
    else onAnswer(answer);
  }
  document.addEventListener("visibilitychange", () => document.hidden || ask());
  timer = window.setTimeout(ask, pause());
  return ask;
}

/** @param {string} id @param {(club: Club) => void} onClub @param {(error: ApiError) => void} onError */
export function followClub(id, onClub, onError) {
  let ms = POLL_MS;
  /** @param {Club} club */
  function receive(club) {
    ms = Math.max(POLL_MS, MS_AN_ENTRANT * club.entrants.length);
    onClub(club);
  }
  return poll(`/_page/clubs/${id}`, () => ms, receive, onError);
}

/** @returns {string[]} */
const visited = () => readStorage("boards-visited", [], "sessionStorage");

/**
 * Once for each board, so that she can come back to the standings in mid-game. A host is not taken
 * from her desk to other people's boards.
 * @param {Club} club
 */
export function goToNewBoard({ rounds, entrants }) {
  const boards = rounds.at(-1)?.boards ?? [];
  const isHers = (/** @type {number} */ id) => entrants.some((it) => it.id === id && it.isMine);
  const own = boards.filter(
    ({ you, result, players }) => you.length && !result && players.some(isHers),
  );
  if (!own.length || own.some(({ table }) => visited().includes(table))) return;
  markVisited(own[0].table);
  goTo(`/t/${own[0].table}`);
}

/** @param {string} table */
function markVisited(table) {
  const others = visited().filter((each) => each !== table);
  writeStorage("boards-visited", [table, ...others].slice(0, BOARDS_REMEMBERED), "sessionStorage");
}

/** @param {string} club @param {string} table @returns {Promise<{key: string | null, you: number[]}>} */
export async function sit(club, table) {
  try {
    const place = await request(`/_page/clubs/${club}/sit`, { body: { table } });
    if (place.key) markVisited(table);
    if (place.key) saveKey(table, place.key, shownWith(place.key));
    return place;
  } catch (error) {
    // A finished game outlasts its club night.
    if (error instanceof ApiError && error.code === "unknown_club") return { key: null, you: [] };
    throw error;
  }
}

/** @param {string} key */
const shownWith = (key) => storedKeys().find((stored) => stored.key === key)?.shown ?? -1;
