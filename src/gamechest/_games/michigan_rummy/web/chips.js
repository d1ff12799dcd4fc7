/** Chips, alone and in stacks. Yellow is worth 1, red 2 and blue 3. */

import { range } from "../../../_web/kit/geometry.js";
import { svg } from "../../../_web/kit/markup.js";
import { shadow } from "../../../_web/kit/materials.js";
import { COLOURS } from "../../../_web/kit/seats.js";

/** @import { Colour } from "../../../_web/kit/seats.js" */

const CHIPS = [COLOURS.yellow, COLOURS.red, COLOURS.blue];
const THICKNESS = 2.5;

/** How many chips of each colour make up some points. @param {number} points */
export function change(points) {
  const [blue, red] = points < 20 ? [points / 6, (points + 2) / 6] : [points / 10, points / 10];
  const [blues, reds] = [Math.floor(blue), Math.floor(red)];
  return [points - 2 * reds - 3 * blues, reds, blues];
}

/** @param {number} points */
export const handful = (points) =>
  change(points).flatMap((count, kind) => range(Math.min(count, 6)).map(() => CHIPS[kind]));

/** @param {Colour} colour @param {number} shift */
const edge = (colour, shift) => svg`
  <path d="M-10,0 v${THICKNESS} a10,5.6 0 0 0 20,0 V0Z" fill="${colour.base}" stroke="${colour.dark}" stroke-width="0.6"/>
  <path d="M-10,1.2 a10,5.6 0 0 0 20,0" fill="none" stroke="#fff8e6" stroke-width="1.7" stroke-dasharray="2.4 5" stroke-dashoffset="${shift}"/>`;

/** @param {Colour} colour */
const top = (colour) => svg`<g transform="scale(1 0.56)" fill="none">
  <circle r="10" fill="${colour.enamel}" stroke="${colour.dark}" stroke-width="0.6"/>
  <circle r="8.5" stroke="#fff8e6" stroke-width="2.4" stroke-dasharray="3 5.9"/>
  <circle r="5.2" stroke="${colour.dark}" stroke-width="0.8" opacity="0.6"/></g>`;

/** One chip, of radius 10. @param {Colour} colour */
export const chip = (colour) => svg`${edge(colour, 0)}${top(colour)}`;

/** @param {Colour} colour @param {number} count */
const stack = (colour, count) =>
  svg`${shadow(10, 5.6, 3.5)}${range(count).map(
    (n) => svg`<g transform="translate(${((n * 7) % 3) * 0.4 - 0.4} ${-n * THICKNESS})">
    ${edge(colour, (n * 3.1) % 7)}${n === count - 1 && top(colour)}</g>`,
  )}`;

/**
 * A stack of each colour, standing on the origin. Tall stacks are drawn shorter than they are.
 * @param {number} points @param {number[][]} places For yellow, red and blue. @param {number} tallest
 */
export function stacks(points, places, tallest) {
  const drawn = change(points).map((count, kind) => {
    const height = Math.min(count, tallest, Math.round(2 + Math.sqrt(count) * 0.9));
    const [x, y] = places[kind] ?? [0, 0];
    return {
      y,
      art: count > 0 && svg`<g transform="translate(${x} ${y})">${stack(CHIPS[kind], height)}</g>`,
    };
  });
  return drawn.sort((a, b) => a.y - b.y).map(({ art }) => art);
}
