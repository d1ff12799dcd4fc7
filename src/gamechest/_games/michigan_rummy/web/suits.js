/** The four suits as paths, since a font's glyphs vary by device and some turn into emoji. */

import { svg } from "../../../_web/kit/markup.js";

const [BLACK, RED] = ["#1d1b26", "#cf2027"];
const STEM = "M-.07,.2 H.07 Q.1,.8 .42,1 H-.42 Q-.1,.8 -.07,.2Z";

/** @param {number} x @param {number} y */
const leaf = (x, y) => `M${x - 0.44},${y} a.44,.44 0 0 1 .88,0 a.44,.44 0 0 1 -.88,0Z`;

/** Each shape lies within 1 of the origin. @type {Record<string, {ink: string, shape: string}>} */
export const SUITS = {
  S: {
    ink: BLACK,
    shape: `M0,-1 C.25,-.55 .9,-.25 .9,.25 C.9,.75 .2,.85 0,.3 C-.2,.85 -.9,.75 -.9,.25 C-.9,-.25 -.25,-.55 0,-1Z ${STEM}`,
  },
  H: {
    ink: RED,
    shape:
      "M0,.98 C-.25,.5 -.92,.1 -.92,-.42 C-.92,-1.05 -.12,-1.12 0,-.48 C.12,-1.12 .92,-1.05 .92,-.42 C.92,.1 .25,.5 0,.98Z",
  },
  C: {
    ink: BLACK,
    shape: `${leaf(0, -0.55)} ${leaf(-0.52, 0.22)} ${leaf(0.52, 0.22)} M0,-.4 .3,.25 H-.3Z ${STEM}`,
  },
  D: {
    ink: RED,
    shape: "M0,-1.05 Q.33,-.45 .8,0 Q.33,.45 0,1.05 Q-.33,.45 -.8,0 Q-.33,-.45 0,-1.05Z",
  },
};

/** @param {string} suit @param {number} x @param {number} y @param {number} radius Below 0 for upside down. */
export const pip = (suit, x, y, radius, ink = SUITS[suit].ink) =>
  svg`<path d="${SUITS[suit].shape}" fill="${ink}" transform="translate(${x} ${y}) scale(${radius})"/>`;
