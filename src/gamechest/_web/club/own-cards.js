/** What each of this device's entrants should do now, and whom she plays next. */

import { badge, COLOURS } from "../kit/colours.js";
import { html } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { icon } from "../ui/icons.js";
import { avatar, formatPoints } from "./labels.js";

/** @import { Entrant } from "../client/types.js" */
/** @import { ClubSession } from "./session.js" */

/** @typedef {{line: string, help?: string, seat?: number, table?: string | false}} Situation */

/** @param {ClubSession} session */
const own = ({ club }) => club.entrants.filter(({ isMine }) => isMine).sort((a, b) => a.id - b.id);

/** @param {ClubSession} session */
export const ownCards = (session) =>
  own(session).map((entrant) => {
    const [{ line, help, seat, table }, { id, name }] = [situation(session, entrant), entrant];
    const colour = seat !== undefined && badge(COLOURS[session.game.colours[seat]]);
    const more = t("club.more", { name });
    return html`<section class="card">
      <header>${avatar(entrant)}<h2><bdi>${name}</bdi></h2>
        <button class="round" data-action="entrant" data-id="${id}" data-key="${id}" aria-label="${more}" title="${more}">${icon("more")}</button>
      </header>
      <p class="line">${colour}<span>${line}</span></p>
      ${help && html`<p class="help">${help}</p>`}
      ${table && html`<a class="button primary" href="/t/${table}">${icon("play")}${t("club.to_board")}</a>`}
    </section>`;
  });

/** The same, to be spoken. @param {ClubSession} session */
export const ownNews = (session) =>
  own(session)
    .map((entrant) => {
      const { line, help = "" } = situation(session, entrant);
      return `${entrant.name}. ${line} ${help}`;
    })
    .join(" ");

/** @param {ClubSession} session @param {Entrant} entrant @returns {Situation} */
function situation(session, entrant) {
  const [{ stage, rounds, next }, { id, status, rank }] = [session.club, entrant];
  const score = t("club.own.score", { rank, points: formatPoints(entrant.points) });
  if (stage === "over") return { line: score };
  const [latest, playing] = [rounds.at(-1), place(session, rounds.at(-1)?.boards, id)];
  if (playing && !playing.board.result) {
    const { table, you, isOnScreen } = playing.board;
    return {
      line: t("club.own.playing", playing.facts),
      help: isOnScreen ? (you.length > 1 ? t("club.own.shared") : "") : t("club.own.real"),
      seat: playing.seat,
      table: you.length > 0 && table,
    };
  }
  if (status !== "in") return { line: t(`club.own.${status}`) };
  if (stage === "entry")
    return { line: t("club.own.entered"), help: session.club.isHost ? "" : t("club.own.soon") };
  const upcoming = place(session, next?.boards, id);
  if (upcoming)
    return { line: t("club.own.next", upcoming.facts), help: score, seat: upcoming.seat };
  if (next)
    return { line: t(next.bye === id ? "club.own.next_bye" : "club.own.rest"), help: score };
  if (stage === "between") return { line: t("club.own.host"), help: score };
  const isLast = rounds.length === session.club.roundCount;
  const line = t(`club.own.${latest?.bye === id ? "bye" : isLast ? "last" : "waiting"}`);
  return { line, help: `${t("club.unfinished", { count: session.unfinished.length })} ${score}` };
}

/**
 * @template {{players: number[]}} Board
 * @param {ClubSession} session @param {Board[] | undefined} boards @param {number} id
 */
function place(session, boards, id) {
  const board = boards?.find(({ players }) => players.includes(id));
  if (!boards || !board) return null;
  const [seat, number] = [board.players.indexOf(id), boards.indexOf(board) + 1];
  return { board, seat, facts: { number, name: session.nameOf(board.players[1 - seat]) } };
}
