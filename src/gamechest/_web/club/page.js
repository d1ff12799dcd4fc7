/** A club night's page, for its host, its players and whoever looks on. */

import { request } from "../client/api.js";
import { goToNewBoard } from "../client/club.js";
import { loadPlayers } from "../client/players.js";
import { append, find, html, onAction } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { clockLabel } from "../setup/setup-dialog.js";
import { iconButton } from "../ui/icons.js";
import { loadSheetStyles, showSheet } from "../ui/sheet.js";
import { readAloud } from "../ui/speech.js";
import { showEntrant } from "./entrant-dialog.js";
import { showHostCard } from "./host-card.js";
import { joinForm, showJoinDialog } from "./join.js";
import { progress, titleOf } from "./labels.js";
import { showClubMenu } from "./menu.js";
import { ownCards, ownNews } from "./own-cards.js";
import { showPairings } from "./pairings.js";
import { podium } from "./podium.js";
import { redraw } from "./redraw.js";
import { ClubSession } from "./session.js";
import { standings } from "./standings.js";

/** @param {HTMLElement} main @param {string} id */
export async function show(main, id) {
  const [session] = await Promise.all([
    ClubSession.open(id, false),
    loadSheetStyles(),
    loadPlayers(),
  ]);
  const { isHost } = session.club;
  const pairings = html`<section class="card pairings"></section>`;
  showSheet(
    main,
    `club ${isHost ? "hosted" : ""}`,
    titleOf(session.club),
    html`<p class="terms"></p>
      <p class="card connection" role="status"></p>
      <div class="columns">
        <div class="desk">
          <section class="card winners"></section>
          <div class="own"></div>
          ${isHost ? html`<section class="card host"></section>${pairings}` : html`<form class="card join"></form>`}
        </div>
        <section class="card table-of-players"></section>
        ${!isHost && pairings}
      </div>
      <p class="visually-hidden news" aria-live="polite"></p>`,
  );
  append(find(main, "header"), iconButton("menu", "menu", t("menu")));
  if (isHost) showHostCard(find(main, ".host"), session);
  else joinForm(find(main, ".join"), session);
  showPairings(find(main, ".pairings"), session);
  onAction(main, {
    menu: () => showClubMenu(session),
    entrant: ({ dataset }) => showEntrant(session, Number(dataset.id)),
    join: () => showJoinDialog(session),
  });

  let isPutAway = false;
  function draw() {
    const { club } = session;
    if (club.isHost !== isHost) return location.reload();
    main.dataset.stage = club.stage;
    redraw(find(main, ".terms"), terms(session));
    redraw(find(main, ".connection"), !session.isOnline && html`${t("offline")}`);
    redraw(find(main, ".winners"), club.stage === "over" && podium(session));
    redraw(find(main, ".own"), ownCards(session));
    redraw(find(main, ".table-of-players"), standings(session));
    const news = ownNews(session) || progress(club);
    if (redraw(find(main, ".news"), html`${news}`)) readAloud(news);
    // It stays on the shelf until its end has been seen.
    if (club.stage === "over" && !isPutAway && !document.hidden)
      request(`${session.path}/put-away`, { body: {} }).catch(() => {});
    isPutAway = club.stage === "over" && (isPutAway || !document.hidden);
    goToNewBoard(club);
  }
  session.listeners.add(draw);
  draw();
}

/** @param {ClubSession} session */
function terms({ club, game }) {
  const clock = club.clock && clockLabel(club.clock.seconds / 60, club.clock.increment);
  const parts = [game.title, clock, t(`club.system.${club.system}`)];
  return html`<b>${progress(club)}</b> <span>${parts.filter(Boolean).join(" · ")}</span>`;
}
