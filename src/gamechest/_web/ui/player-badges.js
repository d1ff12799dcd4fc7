/** Players' badges: twelve animals, which a child tells apart by outline as well as by colour. */

import { html, svg } from "../kit/dom.js";

/** @import { Markup } from "../kit/dom.js" */

const [INK, CREAM, PINK] = ["#2b1a10", "#fff8ea", "#f59aa8"];

/** @param {number} x @param {number} y @param {number} rx @param {string} fill */
const oval = (x, y, rx, fill, ry = rx) =>
  svg`<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;
/** @param {string} d @param {string} fill */
const shape = (d, fill) => svg`<path d="${d}" fill="${fill}" stroke="${fill}" stroke-width="2"/>`;
/** @param {string} d */
const line = (d, colour = INK) =>
  svg`<path d="${d}" fill="none" stroke="${colour}" stroke-width="1.4"/>`;
/** The right side, and its mirror image. @param {Markup[]} parts */
const pair = (...parts) => svg`${parts}<g transform="scale(-1 1)">${parts}</g>`;
/** @param {number} x @param {number} y */
const eyes = (x, y, r = 2.4) =>
  [-x, x].map((at) => [oval(at, y, r, INK), oval(at - r / 3, y - r / 3, r / 3, "#fff")]);
/** @param {number} y */
const snout = (y, colour = INK) => [
  pair(line(`M0 ${y}v3.5q2.5 3 5 .3`)),
  oval(0, y, 3, colour, 2.2),
];

/** Each one's ground, and its face. @type {Record<string, [ground: string, face: () => unknown[]]>} */
const BADGES = {
  fox: [
    "#2f8f6b",
    () => [
      pair(shape("M5 -11 19 -22 20 0Z", "#e8701f"), shape("M12 -11 17 -16 17 -7Z", "#6b2f0c")),
      shape("M-22 4Q-16 -13 0 -13T22 4Q10 11 0 21Q-10 11 -22 4Z", "#f58a2e"),
      pair(shape("M22 4Q6 1 1 20Q12 12 22 4Z", CREAM)),
      eyes(7.5, 0),
      oval(0, 18, 3.4, INK, 2.8),
    ],
  ],
  frog: [
    "#f7cf4a",
    () => [
      pair(oval(11, -10, 8.5, "#4aa83c")),
      oval(0, 5, 23, "#4aa83c", 16),
      pair(oval(11, -11, 5.5, "#fff")),
      eyes(11, -11, 3),
      shape("M-12 5Q0 9 12 5Q8 15 0 15T-12 5Z", "#7c1f24"),
      oval(0, 13, 5, PINK, 2.5),
    ],
  ],
  panda: [
    "#e2564a",
    () => [
      pair(oval(15, -14, 7.5, INK)),
      oval(0, 3, 21, CREAM, 18),
      pair(oval(8.5, 0, 5.4, INK, 6.6), oval(8, -1, 2, "#fff")),
      snout(9),
    ],
  ],
  owl: [
    "#33468f",
    () => [
      shape("M-19 -20Q-10 -14 0 -15Q10 -14 19 -20Q23 22 0 22T-19 -20Z", "#b57a45"),
      pair(oval(9, -2, 9, CREAM), oval(9, -2, 5.8, "#ffc933"), line("M2 15q3 3 6 0", "#6b4420")),
      eyes(9, -2, 3.4),
      shape("M-2.5 5H2.5L0 11Z", "#f07f1a"),
    ],
  ],
  cat: [
    "#f6a5c8",
    () => [
      pair(shape("M4 -12 18 -21 19 0Z", "#5d6673"), shape("M11 -11 16 -15 16 -7Z", PINK)),
      oval(0, 4, 21, "#6f7987", 17),
      pair(
        oval(8.5, 0, 4.4, "#c8e85a"),
        oval(8.5, 0, 1.5, INK, 3.6),
        line("M11 8l15 -2M11 11l14 3", CREAM),
      ),
      snout(8, PINK),
    ],
  ],
  lion: [
    "#3aa5d9",
    () => [
      [0, 30, 60].map(
        (turn) =>
          svg`<rect x="-19" y="-19" width="38" height="38" rx="6" fill="#a84f16" transform="rotate(${turn})"/>`,
      ),
      pair(oval(11, -12, 4.5, "#f7c14a")),
      oval(0, 1, 15.5, "#f7c14a"),
      oval(0, 8, 8, CREAM, 6.5),
      eyes(6.5, -3),
      snout(5),
    ],
  ],
  rabbit: [
    "#8a55cc",
    () => [
      pair(oval(8, -13, 5.5, CREAM, 14), oval(8, -13, 2.4, PINK, 10)),
      oval(0, 10, 17, CREAM, 14.5),
      pair(oval(11.5, 13, 3, "#fbd0d0", 2.2)),
      eyes(7, 6.5),
      snout(12, "#e0627c"),
    ],
  ],
  pig: [
    "#86c94f",
    () => [
      pair(shape("M7 -14 20 -19 19 -4Z", "#e8798f")),
      oval(0, 3, 20, "#f9b3bd", 18),
      oval(0, 8, 9.5, "#e8798f", 7),
      pair(oval(3.6, 8, 1.7, "#7c2a3c", 2.6)),
      eyes(9, -3),
    ],
  ],
  bear: [
    "#a8e0e8",
    () => [
      pair(oval(15, -14, 7.5, "#7d4a22"), oval(15, -14, 3.8, "#d9a56b")),
      oval(0, 3, 20, "#8f572a", 18.5),
      oval(0, 10, 9.5, "#ecc796", 8),
      eyes(8, -2),
      snout(7),
    ],
  ],
  penguin: [
    "#f79a3c",
    () => [
      oval(0, 0, 20, "#26303f", 22),
      pair(oval(7, 1, 8.5, CREAM, 11)),
      oval(0, 11, 13, CREAM, 9),
      eyes(7, -1),
      shape("M-5 5Q0 3 5 5L0 11Z", "#f07f1a"),
    ],
  ],
  mouse: [
    "#14807e",
    () => [
      pair(oval(14, -10, 11, "#c3c0c4"), oval(14.5, -10.5, 7, PINK)),
      shape("M-15 3Q-14 -9 0 -9T15 3Q13 13 0 21Q-13 13 -15 3Z", "#d6d3d6"),
      pair(line("M6 15l13 -1M5 17l11 5", CREAM)),
      eyes(6, 4),
      oval(0, 18.5, 3.2, "#e0627c"),
    ],
  ],
  dog: [
    "#2670d0",
    () => [
      oval(0, 1, 17, CREAM, 19),
      oval(7.5, -4, 6, "#dca05c", 7),
      pair(shape("M10 -17Q25 -17 24 5Q21 13 16 6Q16 -8 10 -17Z", "#7d4a22")),
      oval(0, 14, 3.2, "#e0627c", 4.5),
      eyes(7, -3),
      snout(6.5),
    ],
  ],
};

/** @param {string} name */
export function playerBadge(name) {
  const [ground, face] = BADGES[name] ?? BADGES.fox;
  return svg`<svg class="player-badge" viewBox="-32 -32 64 64" stroke-linejoin="round" stroke-linecap="round" aria-hidden="true">
    <circle r="30" fill="${ground}" stroke="url(#brass)" stroke-width="3.5"/>${face()}</svg>`;
}

/**
 * A button for choosing a player.
 * @param {string} action @param {{id: string, name: string, badge: string}} player @param {boolean} [isChosen]
 */
export const playerChip = (action, { id, name, badge }, isChosen) =>
  html`<button type="button" class="chip" data-action="${action}" data-player="${id}"
    ${isChosen !== undefined && html`aria-pressed="${String(isChosen)}"`}>${playerBadge(badge)}<bdi>${name}</bdi></button>`;
