/** The People dialog: reactions, who is connected, and reassigning seats. */

import { isPocket } from "../kit/addresses.js";
import { badge } from "../kit/colours.js";
import { find, html, onAction, setContent } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { openDialog, settingRow, tryAction } from "../ui/dialog.js";
import { icon, iconButton } from "../ui/icons.js";
import { showInvitation } from "../ui/invitation.js";
import { scoreboard } from "./scoreboard.js";
import { describeHandover } from "./seat-notices.js";

/** @import { Gesture, Person, Roster } from "../client/types.js" */
/** @import { Presence } from "./presence.js" */

/** @type {Gesture[]} */
const GESTURES = ["hello", "well_played", "wow", "oops", "your_turn", "good_game"];

/** @param {Presence} presence */
export function showPeople(presence) {
  const { session, presenter } = presence;
  const mayReact = !session.isBigScreen && session.roster.people.some((person) => person.isMine);
  const reactions = GESTURES.map(
    (gesture) =>
      html`<button data-action="react" data-gesture="${gesture}">${icon(gesture)}${t(`react.${gesture}`)}</button>`,
  );
  const dialog = openDialog(
    "people",
    t("people"),
    html`<div class="body">
        ${mayReact && presence.isShared && html`<div class="reactions" role="group" aria-label="${t("react")}">${reactions}</div>`}
        <div class="lists"></div>
      </div>
      <footer>
        <p class="problem" role="alert"></p>
        ${!isPocket && !session.roster.club && html`<button data-action="invite">${icon("link")}${t("invite.title")}</button>`}
      </footer>`,
  );

  function draw() {
    const { roster } = session;
    const focused = document.activeElement?.getAttribute("name");
    const onlyShows = session.isBigScreen && !roster.people.some(({ isMine }) => isMine);
    const watchers = roster.watchers - Number(onlyShows || !session.key);
    const watching = t("people.watchers", { count: watchers });
    setContent(
      find(dialog, ".lists"),
      html`<ul class="people-list">${roster.people.map((person) => personRow(roster, person))}</ul>
        ${watchers > 0 && html`<p class="help">${watching}</p>`}
        ${!roster.club && seatRows(presence)}
        ${handoverList(presence)}
        ${hostField(roster)}
        ${!roster.club && scoreboard(roster)}`,
    );
    if (focused)
      /** @type {HTMLElement | null} */ (dialog.querySelector(`[name="${focused}"]`))?.focus();
  }

  /** @param {HTMLElement} button */
  const personOf = (button) => Number(button.closest("li")?.dataset.person);
  onAction(dialog, {
    invite: () => showInvitation(session),
    react: ({ dataset: { gesture } }) =>
      tryAction(dialog, () => session.post("react", { gesture }).then(() => dialog.close())),
    dismiss: (button) =>
      tryAction(dialog, () => session.post("dismiss", { person: personOf(button) })),
    pass: (button) => tryAction(dialog, () => session.showPass(personOf(button))),
  });
  dialog.addEventListener("change", async ({ target }) => {
    if (!(target instanceof HTMLSelectElement)) return;
    const [seat, person] = [Number(target.name.split(".")[1]), Number(target.value)];
    function give() {
      if (target === dialog.querySelector("[name=host]")) return session.post("host", { person });
      if (Number.isNaN(person)) return session.giveToBot(presenter.screen.game, seat);
      return session.post("give", { match: session.roster.match, seat, person });
    }
    if (!(await tryAction(dialog, give))) draw();
  });
  presence.listeners.add(draw);
  dialog.addEventListener("close", () => presence.listeners.delete(draw));
  draw();
}

/** @param {Roster} roster @param {Person} person */
function personRow({ isHost, host, seats, club }, { id, name, isHere, isMine }) {
  const isSeated = seats.some(({ person }) => person === id);
  const where = isMine && isHere ? "this_device" : isHere ? "here" : "away";
  const status = [t(`people.${where}`)];
  if (id === host) status.push(t("people.host"));
  if (!isSeated) status.push(t("people.watching"));
  return html`<li data-person="${id}" class="${isHere ? "here" : "away"}">
    ${icon(isHere ? "person" : "away")}
    <span class="who"><bdi>${name}</bdi><span class="help">${status.join(" · ")}</span></span>
    ${(isHost || isMine) && !isPocket && !club && html`<button data-action="pass" aria-label="${t("pass.person", { name })}">${icon("phone")}${t("pass.move")}</button>`}
    ${isHost && !isSeated && !isMine && iconButton("dismiss", "close", t("people.dismiss", { name }))}
  </li>`;
}

/** @param {Presence} presence */
function handoverList({ session: { roster }, presenter }) {
  const rows = roster.handovers.map(
    (each) => html`<li>${badge(presenter.screen.colour(each.seat))}${describeHandover(each)}</li>`,
  );
  if (!rows.length) return null;
  return html`<section><h3>${t("people.handovers")}</h3><ul class="seats handovers">${rows}</ul></section>`;
}

/** Lets the host hand the role on. @param {Roster} roster */
function hostField({ isHost, people }) {
  const others = people.filter(({ isMine }) => !isMine);
  if (!isHost || !others.length) return null;
  const choices = others.map(({ id, name }) => html`<option value="${id}">${name}</option>`);
  const field = html`<select name="host">
    <option selected disabled>${t("people.this_device")}</option>${choices}</select>`;
  return settingRow(t("people.host.title"), t("people.host.help"), field);
}

/** The seats that this device may give away, or take back. @param {Presence} presence */
function seatRows({ session: { roster }, presenter }) {
  const mine = roster.people.flatMap(({ id, isMine }) => (isMine ? id : []));
  const rows = roster.seats.flatMap(({ person, owner }, seat) => {
    const isOwn = mine.some((id) => id === person || id === owner);
    const occupant = presenter.table.seats[seat];
    if (!occupant || !(roster.isHost || isOwn)) return [];
    const choices = roster.people.map(({ id, name }) => {
      const label = id === owner ? t("people.give_back", { name }) : name;
      return html`<option value="${id}" ${id === person && "selected"}>${label}</option>`;
    });
    // After the end, the snapshot keeps the seats as they were, and only the roster changes.
    const isBot = person === null && !occupant.open;
    const botName = isBot && !occupant.name ? presenter.playerName(seat) : t("people.bot");
    return html`<li>${badge(presenter.screen.colour(seat))}
      <select name="seat.${seat}" aria-label="${t("people.seat", { number: seat + 1 })}">
        ${occupant.open && html`<option selected disabled>${t("seat.open")}</option>`}
        ${choices}
        <option value="bot" ${isBot && "selected"}>${botName}</option>
      </select></li>`;
  });
  return html`${
    rows.length > 0 &&
    html`<section><h3>${t("people.seats")}</h3><p class="help">${t("people.seats.help")}</p>
      <ul class="seats">${rows}</ul></section>`
  }`;
}
