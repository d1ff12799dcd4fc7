/** A round's pairings and results, with a way to the rounds before it. */

import { badge, COLOURS } from "../kit/colours.js";
import { html, onAction } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { icon } from "../ui/icons.js";
import { showBoardDialog } from "./board-dialog.js";
import { formatResult } from "./labels.js";
import { redraw } from "./redraw.js";

/** @import { Club, ClubBoard } from "../client/types.js" */
/** @import { ClubSession } from "./session.js" */

/** @typedef {Partial<ClubBoard> & {players: number[]}} Pair A board, perhaps of a round to come. */

/** The round being played, or else the next, or else the last. From 1. @param {Club} club */
export const roundInView = ({ stage, round, next }) =>
  round + Number(stage === "between" && !!next);

/** @param {Club} club @param {number} number @returns {{boards: Pair[], bye: number | null}} */
export const roundOf = ({ rounds, next }, number) =>
  rounds[number - 1] ?? next ?? { boards: [], bye: null };

/** @param {Club} club @param {number} number */
export const roundTitle = ({ round }, number) =>
  t(number > round ? "club.round.next" : "club.round", { number });

/** @param {HTMLElement} card @param {ClubSession} session */
export function showPairings(card, session) {
  let [shown, followed] = [0, 0];
  function draw() {
    const { club } = session;
    const last = club.round + Number(club.next !== null);
    if (followed !== roundInView(club) || shown > last) shown = followed = roundInView(club);
    redraw(card, shown > 0 && content(session, shown, last));
  }
  onAction(card, {
    turn({ dataset }) {
      shown += Number(dataset.by);
      draw();
    },
    board: ({ dataset }) => showBoardDialog(session, shown, Number(dataset.index)),
  });
  session.listeners.add(draw);
  draw();
}

/** @param {ClubSession} session @param {number} number @param {number} last */
function content(session, number, last) {
  const { boards, bye } = roundOf(session.club, number);
  /** @param {number} by @param {"back" | "forward"} way */
  const turn = (by, way) =>
    html`<button class="round" data-action="turn" data-by="${by}" data-key="${way}" aria-label="${t(`club.round.${way}`)}"
      ${(number + by < 1 || number + by > last) && "disabled"}>${icon(way)}</button>`;
  const rows = boards.map((board, index) => html`<li>${row(session, board, index)}</li>`);
  const isLive = number === session.club.round && session.club.stage === "playing";
  const idle = new Set([bye ?? [], isLive ? session.club.unpaired : []].flat());
  const others = [...idle].map(
    (
      id,
    ) => html`<li><button class="pair alone" data-action="entrant" data-id="${id}" data-key="idle.${id}">
      <bdi>${session.nameOf(id)}</bdi><span class="help">${t(id === bye ? "club.outing.bye" : "club.outing.absent")}</span></button></li>`,
  );
  return html`<header><h2>${roundTitle(session.club, number)}</h2>${turn(-1, "back")}${turn(1, "forward")}</header>
    <ol class="pairs">${rows}${others}</ol>`;
}

/** @param {ClubSession} session @param {Pair} board @param {number} index */
function row(session, board, index) {
  const [parts, { table, isOnScreen }] = [pairParts(session, board, index), board];
  const isMine = board.players.some((id) => session.entrant(id).isMine);
  const className = `pair ${isMine ? "mine" : ""}`;
  if (table && session.club.isHost)
    return html`<button class="${className}" data-action="board" data-index="${index}" data-key="${table}">${parts}</button>`;
  if (!isOnScreen) return html`<div class="${className}">${parts}</div>`;
  return html`<a class="${className}" href="/t/${table}" data-key="${table}">${parts}</a>`;
}

/** @param {ClubSession} session @param {Pair} board @param {number} index */
export function pairParts(session, { players, result, table }, index) {
  const hasGone = (/** @type {number} */ id) =>
    table && !result && session.entrant(id).status === "left";
  const [first, second] = players.map(
    (id, seat) =>
      html`<span class="side ${result?.points[seat] === 1 && "won"}">${badge(COLOURS[session.game.colours[seat]])}<bdi>${session.nameOf(id)}</bdi>${hasGone(id) && html`<small class="problem">${t("club.status.left")}</small>`}</span>`,
  );
  const unfinished = table
    ? html`<span role="img" aria-label="${t("club.playing")}">⋯</span>`
    : html`<span class="visually-hidden">${t("club.against")}</span>`;
  return html`<span class="number"><span class="visually-hidden">${t("club.board", { number: "" })}</span>${index + 1}</span>
    ${first}<span class="result">${result ? formatResult(result) : unfinished}</span>${second}`;
}
