/** One entrant: what the host or she herself can change, and how her score adds up. */

import { catalogue } from "../client/catalogue.js";
import { find, html } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { onSubmit, openDialog, tryAction } from "../ui/dialog.js";
import { showTransferCode } from "../ui/join-codes.js";
import { enableItems, itemButton } from "../ui/menu.js";
import { usualLevel } from "../ui/seats.js";
import { sums } from "./sums.js";

/** @import { Entrant } from "../client/types.js" */
/** @import { MenuItem } from "../ui/menu.js" */
/** @import { ClubSession } from "./session.js" */

const MOST_OPPONENTS_OFFERED = 4;

/** @param {ClubSession} session @param {number} id */
export function showEntrant(session, id) {
  const [entrant, { isHost, stage }] = [session.entrant(id), session.club];
  const mayChange = isHost || entrant.isMine;
  const items = mayChange ? [...lateGames(session, entrant), ...changes(session, entrant)] : [];
  if (!items.length && stage === "entry") return;
  const dialog = openDialog(
    "menu club-dialog entrant-dialog",
    session.nameOf(id),
    html`<div class="body" tabindex="0">
      ${items.length > 0 && html`<div class="items">${items.map(itemButton)}</div>`}
      ${stage !== "entry" && sums(session, entrant)}
    </div>`,
  );
  enableItems(dialog, items);
}

/** For someone who came late, or has the bye. @param {ClubSession} session @param {Entrant} entrant @returns {MenuItem[]} */
function lateGames(session, { id, bot, rounds }) {
  const { isHost, stage, unpaired } = session.club;
  if (!isHost || stage !== "playing" || !unpaired.includes(id)) return [];
  const pair = (/** @type {number} */ other) => session.post("pair", { players: [id, other] });
  /** @type {MenuItem[]} */
  const items = unpaired
    .filter((other) => other !== id && !rounds.some(({ opponent }) => opponent === other))
    .slice(0, MOST_OPPONENTS_OFFERED)
    .map((other) => ({
      icon: "play",
      label: t("club.pair", { name: session.nameOf(other) }),
      act: () => pair(other),
    }));
  const addBot = async () =>
    (await session.post("bots", { level: usualLevel(session.game) })).entrant;
  if (bot === null)
    items.push({ icon: "bot", label: t("club.pair.bot"), act: () => addBot().then(pair) });
  return items;
}

/** @param {ClubSession} session @param {Entrant} entrant @returns {MenuItem[]} */
function changes(session, { id, name, bot, status }) {
  const { isHost, stage, round, roundCount } = session.club;
  const become = (/** @type {string} */ wanted) => () =>
    session.post("status", { entrant: id, status: wanted });
  const hasMore = stage === "entry" || round < roundCount;
  /** @type {(MenuItem | false)[]} */
  const items = [
    status !== "in" && { icon: "play", label: t("club.back_in"), act: become("in") },
    hasMore &&
      status === "in" && {
        icon: "clock",
        label: t("club.sit_out", { number: round + 1 }),
        act: become("sits_out"),
      },
    hasMore && status !== "left" && { icon: "flag", label: t("club.leave"), act: become("left") },
    bot === null && {
      icon: "phone",
      label: t("club.pass"),
      act: () => showPass(session, id, name, t("pass.person.how", { name })),
    },
    bot === null &&
      isHost && { icon: "pencil", label: t("club.rename"), act: () => rename(session, id) },
  ];
  return items.filter((item) => item !== false);
}

/** @param {ClubSession} session @param {number} entrant @param {string} title @param {string} how */
export async function showPass(session, entrant, title, how) {
  showTransferCode(title, how, (await session.post("pass", { entrant })).code);
}

/** @param {ClubSession} session @param {number} entrant */
function rename(session, entrant) {
  const dialog = openDialog(
    "club-dialog",
    t("club.rename"),
    html`<form>
      <div class="body"><label class="stacked">${t("player.name")}
        <input value="${session.nameOf(entrant)}" maxlength="${catalogue.longestName}" required autofocus autocomplete="off"></label></div>
      <footer><p class="problem" role="alert"></p><button class="primary">${t("player.save")}</button></footer>
    </form>`,
  );
  /** @type {HTMLInputElement} */
  const field = find(dialog, "input");
  field.select();
  const save = () => session.post("rename", { entrant, name: field.value });
  onSubmit(dialog, () => tryAction(dialog, () => save().then(() => dialog.close())));
}
