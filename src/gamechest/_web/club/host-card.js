/** The host's next step, and the ways to get people in. */

import { find, html, onAction, setContent } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { openConfirmation, openError } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { keepShowingCode } from "../ui/invitation.js";
import { isLoopbackOnly, loopbackHelp } from "../ui/join-codes.js";
import { showAddDialog } from "./add-dialog.js";
import { redraw } from "./redraw.js";
import { HOST, USUAL_ROUNDS } from "./session.js";

/** @import { ClubSession } from "./session.js" */

const LONGEST_ROUND_ROBIN = 9;

/** @param {HTMLElement} card @param {ClubSession} session */
export function showHostCard(card, session) {
  setContent(
    card,
    html`<div class="door"><div class="code-card"></div>${isLoopbackOnly() && loopbackHelp()}</div>
      <div class="step"></div>
      <div class="items">
        <button data-action="add">${icon("add")}${t("club.add")}</button>
        <button data-action="invite">${icon("link")}${t("invite")}</button>
        <a class="button" href="${session.address}/screen">${icon("screen")}${t("screen.short")}</a>
        <button data-action="print">${icon("print")}${t("club.print")}</button>
        <button data-action="join">${icon("person")}${t("club.join.host")}</button>
      </div>`,
  );
  onAction(card, {
    add: () => showAddDialog(session),
    invite: () => session.invite(),
    print: () => print(),
  });
  enableSteps(card, session);
  keepShowingCode(find(card, ".code-card"), session);
  function draw() {
    const { stage, entrants } = session.club;
    find(card, ".door").hidden = stage !== "entry";
    find(card, "[data-action=join]").hidden = stage !== "entry" || entrants.some((it) => it.isMine);
    find(card, "[data-action=add]").hidden = stage === "over";
    find(card, "[data-action=invite]").hidden = stage === "over";
    find(card, "[data-action=print]").hidden = stage !== "over";
    redraw(find(card, ".step"), step(session));
  }
  session.listeners.add(draw);
  draw();
}

/** @param {HTMLElement} parent @param {ClubSession} session */
export function enableSteps(parent, session) {
  /** @param {string} route @param {object} body */
  const post = (route, body) => session.post(route, body).catch(openError);
  onAction(parent, {
    start: ({ dataset }) => post("start", { round: Number(dataset.round) }),
    steer: ({ dataset: { system } }) =>
      post("plan", { system, rounds: system === "swiss" ? USUAL_ROUNDS : null }),
    finish: () => post("plan", { system: session.club.system, rounds: session.club.round }),
    bell() {
      const [{ round }, labels] = [session.club, [t("club.bell.ahead"), t("club.bell.draws")]];
      openConfirmation(t("club.bell"), t("club.bell.ask"), labels, t("resign.stay"), (choice) =>
        post("bell", { round, is_drawn: choice === 1 }),
      );
    },
  });
}

/** The button that starts the next round, if it can be started. @param {ClubSession} session */
export function startButton({ club: { stage, round, next, entrants } }) {
  const present = entrants.filter(({ status }) => status === "in");
  const isReady = stage === "entry" ? present.length > 1 : stage === "between" && next !== null;
  return (
    isReady &&
    html`<button class="primary" data-action="start" data-key="step" data-round="${round + 1}">
      ${icon("play")}${t("club.start", { number: round + 1 })}</button>`
  );
}

/** @param {ClubSession} session */
function step(session) {
  const [{ stage }, start] = [session.club, startButton(session)];
  if (stage === "over") return false;
  if (stage === "playing") {
    const { unfinished } = session;
    const here = session.club.rounds[session.club.round - 1].boards.map(
      ({ table, sharedBy, result }, index) =>
        sharedBy === HOST &&
        !result &&
        html`<a class="button" href="/t/${table}">${icon("play")}${t("club.host.here", { number: index + 1 })}</a>`,
    );
    return html`<p><b>${t("club.unfinished", { count: unfinished.length })}</b> ${t("club.host.results")}</p>${here}
      ${unfinished.some((board) => board.isOnScreen) && html`<button data-action="bell" data-key="step">${icon("your_turn")}${t("club.bell")}</button>`}`;
  }
  if (!start && stage === "entry") return html`<p>${t("club.host.too_few")}</p>`;
  if (!start) {
    return html`${advice(session)}
      <button class="primary" data-action="finish" data-key="step">${icon("cup")}${t("club.finish.now")}</button>`;
  }
  return html`${start}${advice(session)}`;
}

/** If no round can be paired, or the other system would suit this many better. @param {ClubSession} session */
export function advice({ club: { system, stage, next, mayRunOut, entrants, roundCount } }) {
  if (stage === "between" && !next)
    return html`<p class="warning">${t(`club.host.stuck.${system}`)}</p>`;
  if (stage !== "entry" || entrants.length < 2) return false;
  const isLong = system === "round-robin" && roundCount > LONGEST_ROUND_ROBIN;
  const [other, count] = isLong ? ["swiss", roundCount] : ["round-robin", entrants.length];
  return (
    (mayRunOut || isLong) &&
    html`<div class="warning"><p>${t(`club.steer.${other}.why`, { count })}</p>
      <button data-action="steer" data-key="steer" data-system="${other}">${t(`club.steer.${other}`)}</button></div>`
  );
}
