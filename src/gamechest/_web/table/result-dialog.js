/** The dialog at the end of a match: the reason, the standings, confetti, and what to do next. */

import { pageUrl } from "../kit/addresses.js";
import { badge, COLOURS } from "../kit/colours.js";
import { append, html, onAction } from "../kit/dom.js";
import { range } from "../kit/geometry.js";
import { t } from "../kit/i18n.js";
import { sound } from "../kit/sound.js";
import { openDialog, tryAction } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { outcomeHeadline } from "../ui/seats.js";
import { readAloud } from "../ui/speech.js";
import { scoreboard } from "./scoreboard.js";

/** @import { Presenter } from "../board/presenter.js" */
/** @import { Roster, Snapshot } from "../client/types.js" */
/** @import { Outcome } from "../kit/types.js" */

/**
 * @param {Presenter} presenter @param {Snapshot} snapshot @param {Outcome} outcome
 * @param {{isFresh: boolean, review: () => Promise<unknown>, again: ((level?: number) => Promise<unknown>) | null,
 *   another: (() => unknown) | null, roster: Roster, suggested: {level: number, isHarder: boolean} | null}} next
 */
export function showResultDialog(presenter, snapshot, outcome, next) {
  const { isFresh, review, again, another, roster, suggested } = next;
  const [{ screen, board }, { ranks }] = [presenter, outcome];
  const order = range(ranks.length).sort((a, b) => ranks[a] - ranks[b]);
  const standings = order.map(
    (seat) => html`<li class="${ranks[seat] === 1 && "winner"}">
      <span class="rank">${ranks[seat]}</span>${badge(screen.colour(seat))}
      <bdi class="name">${presenter.playerName(seat)}</bdi>
      <span class="help">${board.resultLine(snapshot.view, seat)}</span>
    </li>`,
  );
  const title = outcomeHeadline(snapshot, outcome);
  const resigner = roster.match === snapshot.match ? roster.resigned : null;
  const reason =
    resigner === null
      ? screen.game.t(`end.${outcome.reason}`)
      : t("ending.resigned", { name: presenter.playerName(resigner) });
  const dialog = openDialog(
    "ending",
    title,
    html`<div class="body">
        <p class="reason" id="reason">${reason}</p>
        <ol class="standings">${standings}</ol>
        ${suggested && html`<button class="quiet suggestion" data-action="suggested">${t(suggested.isHarder ? "ending.harder" : "ending.easier", { level: suggested.level })}${icon("forward")}</button>`}
        ${snapshot.match > 1 && scoreboard(roster)}
      </div>
      <footer>
        <p class="problem" role="alert"></p>
        ${roster.club && html`<a class="button primary" href="/club/${roster.club}" autofocus>${icon("cup")}${t("standings")}</a>`}
        ${again && html`<button class="primary" data-action="again" autofocus>${icon("again")}${t("ending.again")}</button>`}
        ${another ? html`<button data-action="another">${icon("chest")}${t("ending.another")}</button>` : !roster.club && html`<a class="button" href="${pageUrl("/")}">${icon("chest")}${t("to_shelf")}</a>`}
        <button data-action="review">${icon("review")}${t("ending.review")}</button>
      </footer>`,
  );
  dialog.setAttribute("aria-describedby", "reason");
  readAloud(`${title} ${reason}`);
  /** @param {() => Promise<unknown>} action */
  const thenClose = (action) => () => tryAction(dialog, () => action().then(() => dialog.close()));
  onAction(dialog, {
    another: () => another?.(),
    review: thenClose(review),
    ...(again && {
      again: thenClose(() => again()),
      suggested: thenClose(() => again(suggested?.level)),
    }),
  });
  // No fanfare when only bots have won.
  const { seats, you } = snapshot;
  const isCelebrated = seats.some((seat, n) => ranks[n] === 1 && (seat.name || !you.length));
  if (!isFresh || !isCelebrated) return;
  sound.fanfare();
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) confetti(dialog);
}

/** @param {HTMLElement} dialog */
function confetti(dialog) {
  /** @type {HTMLElement} */
  const container = append(dialog, html`<div class="confetti" aria-hidden="true"></div>`);
  const colours = Object.values(COLOURS).slice(0, 8);
  const falls = range(64).map((index) => {
    /** @type {HTMLElement} */
    const piece = append(container, html`<i></i>`);
    const [x, drift, spin] = [Math.random() * 100, Math.random() * 24 - 12, Math.random() + 1];
    piece.style.background = colours[index % colours.length].base;
    const transform = [
      `translate(${x}vw, -5vh) rotate3d(1, ${spin}, 1, 0turn)`,
      `translate(${x + drift}vw, 105vh) rotate3d(1, ${spin}, 1, ${spin * 2}turn)`,
    ];
    const timing = { duration: 1700 + Math.random() * 1300, delay: Math.random() * 600 };
    return piece.animate({ transform }, { ...timing, easing: "ease-in", fill: "both" }).finished;
  });
  Promise.allSettled(falls).then(() => container.remove());
}
