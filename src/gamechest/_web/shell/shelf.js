/** The open chest: the games to continue, and a box for each game. */

import { find, html, onAction, put } from "../kit/markup.js";
import { chest, loadGame, loadPictures } from "./chest.js";
import { openDialog } from "./dialog.js";
import { icon } from "./icons.js";
import { showUnfinished } from "./unfinished.js";
import { explain, t } from "./words.js";

/** @import { Box } from "./chest.js" */

/** @param {HTMLElement} main */
export function showShelf(main) {
  main.className = "shelf";
  put(
    main,
    html`<header class="lid">
        <div class="emblem" aria-hidden="true"></div>
        <div class="plate"><h1>${t("gamechest")}</h1><p>${t("shelf.invitation")}</p></div>
      </header>
      <div class="chest"><div class="lining">
        <section class="unfinished" hidden></section>
        <ul class="boxes" aria-label="${t("shelf.games")}">${chest.games.map(box)}</ul>
        <button class="open-file" data-action="file">${icon("open")}${t("open.title")}</button>
      </div></div>`,
  );
  /** @param {File | string} [given] */
  const open = async (given) => (await import("./open.js")).showOpen(given);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const given = event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text");
    if (given) open(given);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    const isTyping = target instanceof Element && target.closest("input, textarea");
    const given = clipboardData?.files[0] ?? clipboardData?.getData("text");
    if (given && !isTyping) open(given);
  });
  onAction(main, {
    file: () => open(),
    async open({ dataset }) {
      try {
        const [game, { openSetUp }] = await Promise.all([
          loadGame(dataset.game ?? ""),
          import("./set-up.js"),
        ]);
        // A child's double tap asks twice.
        if (!document.querySelector("dialog")) openSetUp(game);
      } catch (error) {
        openDialog("trouble", t("notice.trouble"), html`<p class="body">${explain(error)}</p>`);
      }
    },
  });
  showUnfinished(find(main, ".unfinished"));
  for (const game of chest.games) {
    loadPictures(game).then(({ cover, emblem }) => {
      put(find(main, `.box[data-game="${game.id}"] .cover`), cover());
      if (emblem && game === chest.games[0]) put(find(main, ".emblem"), emblem());
    });
  }
}

/** @param {Box} game */
function box({ id, title, players, age, minutes }) {
  const [least, most] = [players[0], players[players.length - 1]];
  const count = least === most ? String(least) : `${least}–${most}`;
  return html`<li>
    <button class="box" data-action="open" data-game="${id}"
      aria-label="${t("shelf.box", { title, players: count, age, minutes })}">
      <span class="cover" aria-hidden="true"></span>
      <span class="title">${title}</span>
      <span class="facts">
        <span>${icon("person")}${count}</span>
        <span>${t("shelf.age", { age })}</span>
        <span>${icon("clock")}${t("shelf.minutes", { minutes })}</span>
      </span>
    </button>
  </li>`;
}
