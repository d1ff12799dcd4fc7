/** The frame of a page that is read and scrolled, such as Past games. */

import { loadStylesheet } from "../client/catalogue.js";
import { pageUrl } from "../kit/addresses.js";
import { html, setContent } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { icon } from "./icons.js";

/** @import { Markup } from "../kit/dom.js" */

export const loadSheetStyles = () => loadStylesheet("/_static/_web/styles/sheets.css");

/** @param {HTMLElement} main @param {string} className @param {string} title @param {Markup} content */
export function showSheet(main, className, title, content) {
  document.title = t("title.game", { title });
  main.className = `sheet ${className}`;
  setContent(
    main,
    html`<header>
        <a class="button round" href="${pageUrl("/")}" aria-label="${t("to_shelf")}" title="${t("to_shelf")}">${icon("chest")}</a>
        <h1><bdi>${title}</bdi></h1>
      </header>
      ${content}`,
  );
}

/** A day, with its year unless that is this one. @param {string | number} time */
export function formatDay(time) {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(document.documentElement.lang, {
    day: "numeric",
    month: "long",
    year,
  });
}
