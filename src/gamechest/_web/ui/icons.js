/** Line icons on a grid of 24. */

import { html, svg } from "../kit/dom.js";

const SPEAKER = "M4 9.5h3.5L12 5.5v13l-4.5-4H4z";
const FACE = "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19z";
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
  people:
    "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 19.5c.8-3.5 3.3-4.5 6.5-4.5s5.7 1 6.5 4.5M15.5 5.3a3.5 3.5 0 0 1 0 6.4M18 15.4c1.8.7 3 1.9 3.5 4.1",
  away: "M3 9.5a13 13 0 0 1 18 0M6.5 13.5a8 8 0 0 1 11 0M12 18.5h.01M4 3l16 18",
  phone: "M9 3h6a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM11 17.5h2",
  screen: "M3 5h18v11H3zM8 20h8M12 16v4",
  undo: "M8 4L3.5 8.5 8 13M4 8.5h10.5a5.5 5.5 0 0 1 0 11H9",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
  cup: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 4.5 3.3 5M17 6h3c0 3-1 4.5-3.3 5M12 14v6M8 20h8",
  hello: `${FACE}M9 9.5v.5m6-.5v.5M8 14a4.7 4.7 0 0 0 8 0`,
  well_played:
    "M3 11h4v9H3zM7 11l4.5-7.5c2 0 2.7 1.5 2.3 3L13 9.5h6c1.5 0 2.2 1.2 1.9 2.4l-1.5 6.3c-.3 1.1-1.1 1.8-2.3 1.8H7",
  wow: `${FACE}M9 9v.5m6-.5v.5M12 13a2 2.3 0 1 0 0 4.6 2 2.3 0 0 0 0-4.6z`,
  oops: `${FACE}M7.5 8.5L10 10l-2.5 1.5m9-3L14 10l2.5 1.5M8.5 16c2.5-2 4.5 1.5 7-.5`,
  your_turn:
    "M12 4a5.5 5.5 0 0 0-5.5 5.5c0 4.5-1 6-2 7.5h15c-1-1.5-2-3-2-7.5A5.5 5.5 0 0 0 12 4zM10.5 20.5h3",
  good_game: "M12 20C1 13 3 5 8 5c2 0 3.3 1.2 4 2.8C12.7 6.2 14 5 16 5c5 0 7 8-4 15z",
  bulb: "M9 17.5h6M10 21h4M9 14.5c-4.5-3.5-3-11.5 3-11.5s7.5 8 3 11.5z",
  globe: `${FACE}M2.5 12h19M12 2.5c-5.5 5-5.5 14 0 19 5.5-5 5.5-14 0-19z`,
  speech:
    "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8 9.5v2M12 7.5v6M16 9.5v2",
  keys: "M2.5 6h19v12h-19zM6.5 10h.01M10.2 10h.01M13.8 10h.01M17.5 10h.01M8 14.5h8",
  learn: "M12 4.5l10 5-10 5-10-5zM6 12v4.5c3.5 3 8.5 3 12 0V12M22 9.5V15",
  past: "M4 12a8 8 0 1 0 2.6-5.9M6 2.5v4.2h4.2M12 8v4.3l3 1.9",
  more: "M12 4.5v1M12 11.5v1M12 18.5v1",
  target: `${FACE}M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10zM12 11.7v.6`,
  pencil: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
  merge: "M6 4c0 7 6 5 6 11v5M18 4c0 7-6 5-6 11M8.5 17l3.5 3.5 3.5-3.5",
  print: "M7 9V3.5h10V9M7 17H3.5V9h17v8H17M7 13.5h10v7H7z",
  bolt: "M13.5 2.5L5 13.5h6l-.5 8L19 10.5h-6z",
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
