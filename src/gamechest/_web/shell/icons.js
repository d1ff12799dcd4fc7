/** Line icons on a grid of 24. */

import { html, svg } from "../kit/markup.js";

const SPEAKER = "M4 9.5h3.5L12 5.5v13l-4.5-4H4z";
const PATHS = {
  chest: "M3 11c0-4 2-6 5-6h8c3 0 5 2 5 6v8H3zM3 11.5h7m4 0h7M10 10h4v4.5h-4z",
  rules:
    "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  sound: `${SPEAKER}M15.5 9.5a4 4 0 0 1 0 5M18 7a7.5 7.5 0 0 1 0 10`,
  muted: `${SPEAKER}M16 9.5l5 5m0-5l-5 5`,
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  add: "M12 5v14M5 12h14",
  play: "M8 5l11 7-11 7z",
  again: "M19.5 12a7.5 7.5 0 1 1-2.7-5.8M17.5 2.5v4.2h-4.2",
  review: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  first: "M6 5v14M18 5l-7 7 7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20c1-4 4-5 7.5-5s6.5 1 7.5 5",
  bot: "M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3zM12 8V4M9 12.5v1.5m6-1.5v1.5",
  link: "M10 14a4 4 0 0 0 5.7 0l3.5-3.5a4 4 0 0 0-5.7-5.7L12 6.3M14 10a4 4 0 0 0-5.7 0l-3.5 3.5a4 4 0 0 0 5.7 5.7l1.5-1.5",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  flag: "M6 21V4M6 5c4-2.5 7 2.5 12 0v8.5c-5 2.5-8-2.5-12 0",
  draw: "M5 9h14M5 15h14",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  open: "M3 19V6h6l2 2.5h8V11M3 19l3-8h16l-3 8z",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7h.01M4.5 12h.01M4.5 17h.01",
  clock: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM12 7.5V12l3 2",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  svg`<svg class="icon icon-${name}" viewBox="0 0 24 24" aria-hidden="true"><path d="${PATHS[name]}"/></svg>`;

/** @param {string} action @param {Icon} name @param {string} label */
export const iconButton = (action, name, label) =>
  html`<button type="button" class="round" data-action="${action}" aria-label="${label}"
    title="${label}">${icon(name)}</button>`;
