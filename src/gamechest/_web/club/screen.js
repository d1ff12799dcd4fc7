/** A club night on the big screen. What does not fit side by side takes turns. */

import { loadGameWithBoard, loadStylesheet } from "../client/catalogue.js";
import { find, html, onAction, setContent } from "../kit/dom.js";
import { clamp } from "../kit/geometry.js";
import { t } from "../kit/i18n.js";
import { icon } from "../ui/icons.js";
import { keepShowingCode } from "../ui/invitation.js";
import { isLoopbackOnly, loopbackHelp } from "../ui/join-codes.js";
import { keepAwake } from "../ui/wake-lock.js";
import { fit } from "./fit.js";
import { advice, enableSteps, startButton } from "./host-card.js";
import { formatPoints, nameTag, progress, titleOf } from "./labels.js";
import { LiveBoards } from "./live-boards.js";
import { pairParts, roundInView, roundOf, roundTitle } from "./pairings.js";
import { podium } from "./podium.js";
import { redraw } from "./redraw.js";
import { ClubSession } from "./session.js";

/** @typedef {"door" | "entered" | "pairs" | "boards" | "winners" | "ranking"} Panel */

const LETTER_EMS = 0.58;
const TURN_MS = 10_000;
const MOST_SIDE_BY_SIDE = 12;

/** @param {HTMLElement} main @param {string} id */
export async function show(main, id) {
  const styles = loadStylesheet("/_static/_web/styles/club-screen.css");
  const session = await ClubSession.open(id, true);
  const [game] = await Promise.all([loadGameWithBoard(session.game.id), styles]);
  document.title = t("title.game", { title: titleOf(session.club) });
  main.className = "club-screen";
  setContent(main, frame(session));
  const boards = new LiveBoards(find(main, "[data-panel=boards] ul"), session, game);
  /** @type {Panel | null} The one that someone has asked to stay. */
  let held = null;
  let [turn, moment] = [0, ""];

  function draw() {
    const { club } = session;
    const panels = panelsOf(session, boards.boards.length);
    if (moment !== progress(club)) [turn, held, moment] = [0, null, progress(club)];
    const isCrowded = club.stage !== "entry" && club.entrants.length > MOST_SIDE_BY_SIDE;
    const turns = isCrowded ? panels : panels.slice(0, -1);
    const current = held && turns.includes(held) ? held : turns[turn % turns.length];
    const shown = isCrowded ? [current] : [current, panels.at(-1)];
    main.dataset.stage = club.stage;
    for (const panel of main.querySelectorAll("section"))
      panel.hidden = !shown.some((name) => name === panel.dataset.panel);
    redraw(find(main, ".progress"), html`${session.isOnline ? progress(club) : t("club.offline")}`);
    const tabs =
      turns.length > 1 && turns.map((name) => tab(name, name === current, name === held));
    redraw(find(main, "nav"), html`${tabs}${club.isHost && startButton(session)}`);
    drawLists(main, session);
    boards.draw();
  }
  onAction(main, {
    hold({ dataset }) {
      held = held === dataset.key ? null : /** @type {Panel} */ (dataset.key);
      draw();
    },
  });
  enableSteps(main, session);
  setInterval(() => {
    turn += 1;
    draw();
  }, TURN_MS);
  session.listeners.add(draw);
  addEventListener("resize", draw);
  for (const card of main.querySelectorAll("div.code-card"))
    keepShowingCode(/** @type {HTMLElement} */ (card), session);
  keepAwake();
  draw();
}

/** The last goes beside the others, if there is room. @param {ClubSession} session @param {number} live @returns {Panel[]} */
function panelsOf({ club }, live) {
  if (club.stage === "entry") return ["door", "entered"];
  if (club.stage === "over") return ["winners", "ranking"];
  if (club.stage === "between" || !live) return ["pairs", "ranking"];
  const isAllLive = live === club.rounds.at(-1)?.boards.length;
  // Under many boards, the names are too small for the back of the room.
  const hasAllNames = isAllLive && club.entrants.length <= MOST_SIDE_BY_SIDE;
  return hasAllNames ? ["boards", "ranking"] : ["pairs", "boards", "ranking"];
}

/** @param {Panel} name @param {boolean} isShown @param {boolean} isHeld */
const tab = (name, isShown, isHeld) =>
  html`<button class="${isShown && "shown"}" data-action="hold" data-key="${name}" aria-pressed="${String(isHeld)}"
    title="${t("club.screen.hold")}">${t(`club.screen.${name}`)}</button>`;

/** @param {ClubSession} session */
const frame = ({ club, address }) => html`<header>
    <a class="button round" href="${address}" aria-label="${t("screen.leave")}" title="${t("screen.leave")}">${icon("back")}</a>
    <h1><bdi>${titleOf(club)}</bdi></h1><p class="progress" role="status"></p>
    <div class="code-card"></div><nav aria-label="${t("screen.short")}"></nav>
  </header>
  <div class="panels">
    <section class="card" data-panel="door"><h2>${t("club.screen.join")}</h2><div class="code-card"></div>${isLoopbackOnly() && loopbackHelp()}</section>
    <section class="card" data-panel="entered"><h2></h2><ul class="fitted"></ul><div class="note"></div></section>
    <section class="card" data-panel="pairs"><h2></h2><ol class="fitted"></ol><div class="note"></div></section>
    <section data-panel="boards"><ul class="fitted" aria-label="${t("club.screen.boards")}"></ul></section>
    <section class="card" data-panel="winners"></section>
    <section class="card" data-panel="ranking"><h2>${t("standings")}</h2><ol class="fitted"></ol></section>
  </div>`;

/** @param {HTMLElement} main @param {ClubSession} session */
function drawLists(main, session) {
  const [{ club }, number] = [session, roundInView(session.club)];
  /** @param {Panel} panel @param {string} part */
  const at = (panel, part) => find(main, `[data-panel=${panel}] ${part}`);
  const { boards, bye } = roundOf(club, number);
  const pairs = boards.map(
    (board, index) => html`<li class="pair">${pairParts(session, board, index)}</li>`,
  );
  if (bye !== null)
    pairs.push(
      html`<li class="pair alone"><bdi>${session.nameOf(bye)}</bdi><span>${t("club.outing.bye")}</span></li>`,
    );
  const names = club.entrants.map(({ id }) => html`<li>${nameTag(session, id)}</li>`);
  const ranks = club.entrants.map(
    ({ id, rank, points, status }) =>
      html`<li class="${status}"><span class="number">${rank}</span>${nameTag(session, id)}<b>${formatPoints(points)}</b></li>`,
  );
  redraw(at("entered", "h2"), html`${t("club.entered", { count: names.length })}`);
  redraw(at("pairs", "h2"), html`${roundTitle(club, number)}`);
  redraw(at("entered", ".note"), club.isHost && advice(session));
  redraw(at("pairs", ".note"), club.isHost && advice(session));
  redraw(at("winners", ""), club.stage === "over" && podium(session));
  const letters = Math.max(...club.entrants.map(({ id }) => session.nameOf(id).length));
  const longest = clamp(letters * LETTER_EMS, 5, 9.5);
  /** @type {[Panel, typeof names, number, number][]} Each list, and its items' size in ems. */
  const lists = [
    ["entered", names, 3 + longest, 1.45],
    ["pairs", pairs, 6.5 + longest, 2.85],
    ["ranking", ranks, 6.5 + longest, 1.45],
  ];
  for (const [panel, items, width, height] of lists) {
    redraw(at(panel, ".fitted"), items);
    fit(at(panel, ".fitted"), { width, height }, 0.06);
  }
}
