/** This device's players at the head of the shelf, and the current one's stars on the boxes. */

import { currentPlayer, loadPlayers, players, setCurrentPlayer } from "../client/players.js";
import { pageUrl } from "../kit/addresses.js";
import { append, find, html, onAction, setContent } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { icon } from "../ui/icons.js";
import { playerBadge, playerChip } from "../ui/player-badges.js";
import { readAloud } from "../ui/speech.js";
import { stars } from "../ui/stars.js";

/** Returns a function that asks the server again. @param {HTMLElement} main */
export function showOwnPlayers(main) {
  const row = find(main, ".own-players");
  let drawn = "";

  function draw() {
    const [all, current] = [players(), currentPlayer()];
    const state = JSON.stringify([all, current?.id]);
    if (state === drawn) return;
    drawn = state;
    const chips = all.map((player) =>
      player.id === current?.id
        ? html`<a class="button chip" href="${pageUrl(`/players/${player.id}`)}" aria-current="true"
            aria-label="${t("player.page", { name: player.name })}">${playerBadge(player.badge)}<bdi>${player.name}</bdi>${icon("forward")}</a>`
        : playerChip("switch", player),
    );
    const first = html`<button data-action="new">${icon("person")}<span>${t("player.new")}</span></button>`;
    setContent(row, all.length ? chips : first);
    row.classList.toggle("several", all.length > 1);
    for (const box of main.querySelectorAll(".box")) {
      const count = current?.games[box.getAttribute("data-game") ?? ""]?.stars;
      box.querySelector(".stars")?.remove();
      if (count) append(box, stars(count));
    }
  }

  /** @param {string} id */
  function choose(id) {
    setCurrentPlayer(id);
    draw();
    find(row, "[aria-current]").focus({ preventScroll: true });
    readAloud(currentPlayer()?.name ?? "");
  }

  onAction(row, {
    switch: ({ dataset }) => choose(dataset.player ?? ""),
    new: async () => (await import("../players/player-dialogs.js")).askForNewPlayer(choose),
  });
  draw();
  // Until the server answers, the players that storage holds will do.
  return () => loadPlayers().then(draw, () => {});
}
