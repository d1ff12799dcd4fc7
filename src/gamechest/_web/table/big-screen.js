/** The big screen's join code beside the board, and its scoreboard under it. */

import { loadStylesheet } from "../client/catalogue.js";
import { append, find, html, setContent } from "../kit/dom.js";
import { keepShowingCode } from "../ui/invitation.js";
import { isLoopbackOnly, loopbackHelp } from "../ui/join-codes.js";
import { keepAwake } from "../ui/wake-lock.js";
import { scoreboard } from "./scoreboard.js";

/** @import { Presence } from "./presence.js" */

/** @param {Presence} presence */
export function addBigScreenPanel(presence) {
  const [{ session }, { main }] = [presence, presence.presenter.screen];
  const aside = append(
    main,
    html`<aside class="side-panel">
      <div class="join-code"><div class="code-card"></div>${isLoopbackOnly() && loopbackHelp()}</div>
    </aside>`,
  );
  const strip = append(main, html`<div class="score-strip"></div>`);
  const showScore = () => setContent(strip, scoreboard(session.roster));
  presence.listeners.add(showScore);
  showScore();
  keepShowingCode(find(aside, ".code-card"), session);
}

/** Applies the big screen's styles, and keeps the display awake. */
export async function enterBigScreenMode() {
  await loadStylesheet("/_static/_web/styles/big-screen.css");
  document.documentElement.classList.add("big-screen");
  keepAwake();
}
