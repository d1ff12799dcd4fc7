/** The "How to play" dialog. */

import { request } from "../client/api.js";
import { catalogue, loadIllustrations } from "../client/catalogue.js";
import { currentAddress, pageUrl } from "../kit/addresses.js";
import { html, Markup } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { describeHouseRules } from "./house-rules.js";

/** @import { Game } from "../client/types.js" */

const FETCH_TIMEOUT_MS = 3000;

/** @param {Game} game */
export function lessonLink({ id, hasLesson }, isShort = false) {
  const address = `/learn/${id}`;
  if (!hasLesson || currentAddress().pathname === address) return null;
  return html`<a class="button learn" href="${pageUrl(address)}">${icon("learn")}${t(isShort ? "lesson.offer.short" : "lesson.offer")}</a>`;
}

/**
 * The rules' HTML for these options, or null if the request fails or times out.
 * @param {Game} game @param {Record<string, unknown>} options @returns {Promise<string | null>}
 */
async function fetchRules({ id, rules, options: { properties } }, options) {
  if (Object.keys(options).every((name) => options[name] === properties[name].default))
    return rules;
  const path = `/_page/games/${id}/rules?language=${catalogue.language}`;
  const response = request(path, { body: options });
  const timeout = new Promise((resolve) => setTimeout(resolve, FETCH_TIMEOUT_MS));
  return (await Promise.race([response.catch(() => null), timeout]))?.rules ?? null;
}

let isFetching = false;

/** @param {Game} game @param {Record<string, unknown>} [options] The house rules in force. */
export async function showRules(game, options = {}) {
  if (isFetching) return; // a second tap
  isFetching = true;
  const [{ figure }, rules] = await Promise.all([
    loadIllustrations(game),
    fetchRules(game, options),
  ]).finally(() => (isFetching = false));
  if (document.querySelector("dialog.rules")) return;
  const caution = !rules && html`<p class="help">${t("rules.in_force.help")}</p>`;
  const changed = describeHouseRules(game, options);
  openDialog(
    "rules",
    game.title,
    html`<div class="body" tabindex="0" autofocus>
      ${changed.length > 0 && html`<section class="in-force"><h2>${t("rules.in_force")}</h2>${caution}<ul>${changed}</ul></section>`}
      <figure>${figure(game.t)}<figcaption>${game.t("figure")}</figcaption></figure>
      ${new Markup(rules ?? game.rules)}
      ${lessonLink(game)}
    </div>`,
  );
}
