/** The list of games and the server's settings, and loaders for each game's words, art and board. */

import { fileUrl } from "../kit/addresses.js";
import { append, html } from "../kit/dom.js";
import { setLanguage, translator } from "../kit/i18n.js";
import { readStorage } from "../kit/storage.js";
import { request } from "./api.js";

/** @import { Illustrations } from "../kit/types.js" */
/** @import { Game, GameInfo, GameWithBoard } from "./types.js" */

/** @type {{build: string, language: string, languages: Record<string, string>, networks: string[], isProxied: boolean, longestName: number, largestFile: number, games: GameInfo[]}} */
export let catalogue;

export async function loadCatalogue() {
  const preferred = [readStorage("language", ""), ...navigator.languages];
  const response = await request(`/_page/shelf?language=${encodeURIComponent(preferred.join())}`);
  setLanguage(response.language, response.words);
  catalogue = response;
}

/** @param {string} id */
export function gameInfo(id) {
  const info = catalogue.games.find((game) => game.id === id);
  if (!info) throw new Error(`No game ${id}`);
  return info;
}

/** @type {Map<string, Game>} */
const gameCache = new Map();

/** @param {string} id @returns {Promise<Game>} */
export async function loadGame(id) {
  let game = gameCache.get(id);
  if (!game) {
    const path = `/_page/games/${id}?language=${catalogue.language}`;
    const { words, rules, options } = await request(path);
    game = { ...gameInfo(id), words, rules, options, t: translator(words) };
    gameCache.set(id, game);
  }
  return game;
}

/** @param {GameInfo} info @returns {Promise<Illustrations>} */
export const loadIllustrations = (info) => import(fileUrl(`${info.scripts}/illustrations.js`));

/** @param {string} path */
export const loadStylesheet = (path) =>
  document.querySelector(`link[href="${fileUrl(path)}"]`) ??
  new Promise((resolve) => {
    const style = append(document.head, html`<link rel="stylesheet" href="${fileUrl(path)}">`);
    style.onload = style.onerror = resolve;
  });

/** @param {string} id @returns {Promise<GameWithBoard>} */
export async function loadGameWithBoard(id) {
  const { scripts } = gameInfo(id);
  const [game, { createBoard }] = await Promise.all([
    loadGame(id),
    import(fileUrl(`${scripts}/board.js`)),
    loadStylesheet(`${scripts}/board.css`),
  ]);
  return { ...game, createBoard };
}
