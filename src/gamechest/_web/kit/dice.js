/** A die that is a real cube, so that it can tumble. It is drawn about the origin. */

import { range } from "./geometry.js";
import { put, svg } from "./markup.js";
import { shadow } from "./materials.js";
import { ease, isSkipping, tween } from "./pace.js";
import { sound } from "./sound.js";

/** @typedef {[number, number, number]} Vector */

/** Each face's pips, on a grid of three by three read like a page. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const QUARTER = Math.PI / 2;
/** For each face, the turns about x and y that carry the front face to its place. */
const PLACES = [
  [0, 0],
  [0, QUARTER],
  [QUARTER, 0],
  [-QUARTER, 0],
  [0, -QUARTER],
  [0, 2 * QUARTER],
];
const BOUNCES = [0.36, 0.68, 0.9];

/** @param {Vector} vector @param {number} aboutX @param {number} aboutY @returns {Vector} */
function turned([x, y, z], aboutX, aboutY) {
  const [cos, sin] = [Math.cos, Math.sin];
  const [y1, z1] = [y * cos(aboutX) - z * sin(aboutX), y * sin(aboutX) + z * cos(aboutX)];
  return [x * cos(aboutY) + z1 * sin(aboutY), y1, z1 * cos(aboutY) - x * sin(aboutY)];
}

/** @param {number} face @param {number} spin How far it has still to turn, from 1 to 0. */
function cube(face, spin) {
  const [upX, upY] = PLACES[face - 1];
  const sides = PLACES.map(([aboutX, aboutY], index) => {
    /** @param {Vector} axis */
    const seen = (axis) =>
      turned(turned(turned(axis, aboutX, aboutY), -upX, -upY), 0.24 + spin * 11, -0.2 + spin * 7);
    const [across, down, out] = [seen([1, 0, 0]), seen([0, 1, 0]), seen([0, 0, 1])];
    const matrix = [across, down, out].map(([x, y]) => `${x.toFixed(3)} ${y.toFixed(3)}`).join(" ");
    return { index, matrix, out };
  }).filter(({ out }) => out[2] > 0.02);
  // The core fills the gaps that the faces' round corners leave.
  const core = sides.map(
    ({ matrix }) => svg`<path d="M-1,-1H1V1H-1Z" fill="#cbbb9d" stroke="#cbbb9d" stroke-width="0.16"
      stroke-linejoin="round" transform="scale(0.9) matrix(${matrix})"/>`,
  );
  const faces = sides.map(({ index, matrix, out }) => {
    const light = 79 + 20 * Math.max(0, out[2] * 0.9 - out[0] * 0.25 - out[1] * 0.35);
    const pips = PIPS[index].map(
      (pip) => svg`<circle cx="${((pip % 3) - 1) * 0.52}" cy="${(Math.floor(pip / 3) - 1) * 0.52}"
        r="${index ? 0.19 : 0.29}" fill="${index ? "#2b2019" : "#c62f24"}"/>`,
    );
    return svg`<g transform="matrix(${matrix})">
      <rect x="-1" y="-1" width="2" height="2" rx="0.42" fill="hsl(42 55% ${light}%)"/>${pips}</g>`;
  });
  return svg`${core}${faces}`;
}

/**
 * A die with sides `size` long and `face` up.
 * @param {number} face @param {number} size @param {{spin?: number, lift?: number}} [motion]
 */
export const die = (face, size, { spin = 0, lift = 0 } = {}) => svg`
  ${shadow(size * 0.62, size * 0.58, size * 0.14)}
  <g transform="translate(0 ${-lift * size}) rotate(${spin * 150 - 6}) scale(${size * (0.5 + lift * 0.12)})">
    ${cube(face, spin)}
  </g>`;

/**
 * Tumbles a die inside `holder`, bouncing ever lower, until `face` is up.
 * @param {Element} holder @param {number} face @param {number} size
 * @param {{ms?: number, height?: number}} [how] `height` is the first bounce's, in sides.
 */
export async function rollDie(holder, face, size, { ms = 750, height = 0.6 } = {}) {
  const landings = [0, ...BOUNCES, 1];
  let landed = 0;
  const step = (/** @type {number} */ share) => {
    const arc = range(4).find((index) => share <= landings[index + 1]) ?? 3;
    const along = (share - landings[arc]) / (landings[arc + 1] - landings[arc]);
    const lift = arc < 3 ? height * 0.4 ** arc * 4 * along * (1 - along) : 0;
    if (arc > landed && !isSkipping()) sound.plastic(1.3 - arc * 0.3);
    landed = arc;
    put(holder, die(face, size, { spin: (1 - share) ** 2, lift }));
  };
  await tween(ms, step, ease.linear);
}
