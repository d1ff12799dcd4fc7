/** The host gives or corrects one board's result, or moves its game to another device. */

import { goTo } from "../kit/addresses.js";
import { html, onAction } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { openDialog, tryAction } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { formatResult } from "./labels.js";
import { HOST } from "./session.js";

/** @import { ClubBoard, Verdict } from "../client/types.js" */
/** @import { ClubSession } from "./session.js" */

/** @param {ClubSession} session @param {number} round @param {number} index */
export function showBoardDialog(session, round, index) {
  const board = session.club.rounds[round - 1].boards[index];
  const { table, result, isRuled, isOnScreen, you } = board;
  const [first, second] = board.players.map((id) => ({ name: session.nameOf(id) }));
  /** @param {number[]} points @param {boolean} isForfeit @param {string} label */
  function choice(points, isForfeit, label) {
    const verdict = JSON.stringify({ points, isForfeit });
    return html`<button data-action="result" data-verdict="${verdict}" aria-pressed="${String(verdict === JSON.stringify(result))}">
      <b>${formatResult({ points, isForfeit })}</b><span>${label}</span></button>`;
  }
  const help = result ? "correct" : isOnScreen ? "stops" : "real";
  const open = result ? t("ending.review") : t(you.length ? "club.to_board" : "club.watch");
  const dialog = openDialog(
    "club-dialog board-result",
    `${t("club.round", { number: round })} · ${t("club.board", { number: index + 1 })}`,
    html`<div class="body">
      <p class="help">${t(`club.result.${help}`)}</p>
      <div class="stack">
        ${choice([1, 0], false, t("club.result.wins", first))}
        ${choice([0.5, 0.5], false, t("club.result.draw"))}
        ${choice([0, 1], false, t("club.result.wins", second))}
        ${isRuled && round === session.club.round && html`<button data-action="reopen"><b>⋯</b><span>${t("club.result.reopen")}</span></button>`}
      </div>
      <p class="problem" role="alert"></p>
      <details ${result?.isForfeit && "open"}><summary>${t("club.result.forfeit")}</summary><div class="stack">
        ${choice([0, 1], true, t("club.result.absent", first))}
        ${choice([1, 0], true, t("club.result.absent", second))}
        ${choice([0, 0], true, t("club.result.neither"))}
      </div></details>
      ${!result && devices(session, board)}
      ${isOnScreen && html`<a class="button" href="/t/${table}">${icon("review")}${open}</a>`}
    </div>`,
  );
  /** @type {Verdict | null} */
  let seen = result;
  /** @param {string} route @param {object} body */
  async function post(route, body) {
    const isDone = await tryAction(dialog, () => session.post(route, { table, ...body }));
    if (isDone) dialog.close();
    // She has now been told of the result that came in, and may overrule it.
    else seen = session.club.rounds[round - 1]?.boards[index]?.result ?? null;
    return isDone;
  }
  onAction(dialog, {
    result: ({ dataset }) => post("result", { result: JSON.parse(dataset.verdict ?? ""), seen }),
    reopen: () => post("reopen", {}),
    async share({ dataset }) {
      const by = JSON.parse(dataset.by ?? "");
      if ((await post("share", { by })) && by === HOST) goTo(`/t/${table}`);
    },
  });
}

/** @param {ClubSession} session @param {ClubBoard} board */
function devices(session, { players, sharedBy }) {
  const people = players.map((id) => session.entrant(id)).filter(({ bot }) => bot === null);
  const lenders = people.length > 1 ? people.filter(({ hasDevice }) => hasDevice) : [];
  /** @param {number | null} by @param {string} label */
  const choice = (by, label) =>
    html`<button data-action="share" data-by="${String(by)}" aria-pressed="${String(by === sharedBy)}">${label}</button>`;
  return (
    people.length > 0 &&
    html`<div class="stack" role="group" aria-label="${t("club.share")}"><h3>${t("club.share")}</h3>
      ${lenders.map(({ id, name }) => choice(id, t("club.share.one", { name })))}
      ${choice(HOST, t("club.share.host"))}
      ${sharedBy !== null && choice(null, t("club.share.none"))}
    </div>`
  );
}
