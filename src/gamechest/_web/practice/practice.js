/** Practice: one position after another, each fetched while the one before is being solved. */

import { replaceMain } from "../board/screen.js";
import { ApiError, request } from "../client/api.js";
import { catalogue, loadGameWithBoard, loadStylesheet } from "../client/catalogue.js";
import { currentPlayer, loadPlayers } from "../client/players.js";
import { pageUrl } from "../kit/addresses.js";
import { html, setContent } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { showErrorPage } from "../ui/error-page.js";
import { paintCovers } from "../ui/game-boxes.js";
import { icon } from "../ui/icons.js";
import { PuzzleBoard, whenWarm } from "./puzzle-board.js";

/** @import { GameWithBoard } from "../client/types.js" */
/** @import { Puzzle } from "./puzzle-board.js" */

/** A shorter wait for the next position goes unremarked. */
const PATIENCE_MS = 400;

/** @param {HTMLElement} _main @param {string} id */
export async function showPractice(_main, id) {
  if (!catalogue.games.some((game) => game.id === id && game.isAppraised))
    throw new ApiError({ code: "not_found" });
  const [game] = await Promise.all([
    loadGameWithBoard(id),
    loadPlayers(),
    loadStylesheet("/_static/_web/styles/lesson.css"),
  ]);
  const player = currentPlayer();

  /** @param {string} [besides] @returns {Promise<Puzzle>} */
  async function fetchPuzzle(besides) {
    const body = { game: id, player: player?.id, besides };
    for (;;) {
      const { position } = await whenWarm(() => request("/_page/practice", { body }));
      if (position) return position;
    }
  }

  /** @param {Promise<Puzzle>} coming */
  async function show(coming) {
    const timer = setTimeout(() => showWaiting(game), PATIENCE_MS);
    const puzzle = await coming.finally(() => clearTimeout(timer));
    const next = fetchPuzzle(puzzle.id).catch(() => null);
    const retried = async () => (await next) ?? fetchPuzzle(puzzle.id);
    const onNext = () => show(retried()).catch((error) => showErrorPage(replaceMain(), error));
    new PuzzleBoard(replaceMain(), game, puzzle, player?.name, onNext);
  }

  await show(fetchPuzzle());
}

/** @param {GameWithBoard} game */
function showWaiting({ id, title }) {
  const main = replaceMain();
  main.className = "notice";
  setContent(
    main,
    html`<section class="card searching" data-game="${id}">
      <span class="cover" aria-hidden="true"></span>
      <h1>${t("practice.of", { title })}</h1>
      <p role="status">${t("practice.looking")}</p>
      <progress aria-label="${t("practice.looking")}"></progress>
      <a class="button" href="${pageUrl("/")}">${icon("chest")}${t("to_shelf")}</a>
    </section>`,
  );
  paintCovers(main);
}
