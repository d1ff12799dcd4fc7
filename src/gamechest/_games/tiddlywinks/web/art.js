/** The table, the felts, the winks and the tray. */

import { range, scatter } from "../../../_web/kit/geometry.js";
import { svg } from "../../../_web/kit/markup.js";
import { material, shadow } from "../../../_web/kit/materials.js";
import { stamp } from "../../../_web/kit/seats.js";
import { RISE, TILT } from "./camera.js";

/** @import { Colour } from "../../../_web/kit/seats.js" */
/** @import { Camera } from "./camera.js" */

export const [SMALL, LARGE, THICKNESS] = [8, 15, 1.5];

/** From the outside in, as tray.py has them. */
export const RINGS = [
  { radius: 95, wall: 12, points: 5, floor: "#fbf1d9" },
  { radius: 58, wall: 10, points: 10, floor: "#e3d0f2" },
  { radius: 22, wall: 22, points: 25, floor: "#fff3c4" },
];

const SPARES = [-1, 1].flatMap((y) => [-1, 1].map((x) => [x * (29 + y), y * 8.5]));

/** @param {Pick<Camera, "side" | "top" | "bottom">} camera */
export function table({ side, top, bottom }) {
  const [far, near, y0, y1] = [side * 0.96 - 9, side - 9, top + 9, bottom - 15];
  const outline = `M${-far},${y0 - 7} H${far} q7,0 7,7 L${near + 7},${y1} q0,7 -7,7 H${-near} q-7,0 -7,-7 L${-far - 7},${y0} q0,-7 7,-7Z`;
  const planks = range(6).map((n) => {
    const share = (n - 2.5) / 3.3;
    return `M${share * far * 0.8},${y0 - 7} L${share * near * 1.2},${y1 + 7}`;
  });
  return svg`<path d="${outline}" transform="translate(0 6)" fill="#6d3917" stroke="#231002" stroke-opacity="0.2" stroke-width="3"/>
    <path d="${outline}" fill="${material.oak}"/>
    <path d="${outline}" fill="${material.grain}" stroke="${material.bevel}" stroke-width="1.5"/>
    <path d="${planks.join("")}" stroke="#6d3917" stroke-opacity="0.22" stroke-width="0.7"/>`;
}

/** A disc seen from the table's edge, `spin` radians through a somersault. @param {Colour} colour */
export function wink(colour, radius = SMALL, spin = 0) {
  const open = Math.sin(Math.asin(TILT) + spin);
  const squash = Math.max(0.1, Math.abs(open));
  const edge = (radius > SMALL ? 2.4 : 1.6) * Math.sqrt(1.2 - squash * squash);
  return svg`<ellipse rx="${radius}" ry="${radius * squash}" cy="${edge * 0.4}" fill="${colour.dark}" stroke="${colour.dark}" stroke-width="0.6"/>
    <g transform="translate(0 ${-edge * 0.6}) scale(1 ${squash})">
      <circle r="${radius}" fill="${colour.enamel}"/>
      <circle r="${radius - 0.5}" fill="none" stroke="${colour.light}" stroke-width="0.9"/>
      ${open > 0 && svg`<g opacity="0.85">${stamp(colour, radius * 0.5)}</g>`}
    </g>`;
}

export const winkShadow = (radius = SMALL) => shadow(radius, radius * TILT, 1.6);

/** A felt with up to four winks waiting on it; a fifth lies in the middle. @param {Colour} colour @param {number} waiting */
export function felt(colour, waiting) {
  const outline =
    "M-36,-21 H36 q5,0 5.5,4 L46,18 q.5,5 -5,5 H-41 q-5.5,0 -5,-5 L-41.5,-17 q.5,-4 5.5,-4Z";
  const winks = [...SPARES, [0, 0]]
    .slice(0, waiting)
    .map(([x, y]) => svg`<g transform="translate(${x} ${y})">${winkShadow()}${wink(colour)}</g>`);
  return svg`<path d="${outline}" transform="translate(1.2 3)" fill="#231002" opacity="0.3"/>
    <path d="${outline}" transform="translate(0 1.6)" fill="${colour.dark}"/>
    <path d="${outline}" transform="translate(0 1.6)" opacity="0.35"/>
    <path d="${outline}" fill="${colour.dark}" stroke="#231002" stroke-opacity="0.45" stroke-width="1"/>
    <path d="${outline}" fill="${colour.base}" opacity="0.22"/>
    <path d="${outline}" fill="url(#winks-nap)"/>
    <path d="${outline}" transform="scale(0.94 0.89)" fill="none" stroke="${colour.light}" stroke-opacity="0.6" stroke-width="0.7" stroke-dasharray="2.4 1.8"/>
    ${winks}`;
}

/** @param {boolean} hasPoints Whether the rings count, or only the cup. */
export function trayFloor(hasPoints) {
  const floors = RINGS.map(({ radius, floor }) => {
    const size = svg`rx="${radius}" ry="${radius * TILT}"`;
    return svg`<ellipse ${size} cx="3.5" cy="2.5" fill="#2a0f3f" opacity="0.2"/>
      <ellipse ${size} fill="${floor}"/>
      <ellipse rx="${radius - 3}" ry="${radius * TILT - 2.5}" fill="none" stroke="#2a0f3f" stroke-opacity="0.07" stroke-width="6"/>`;
  });
  /** @param {number} points @param {number} x @param {number} y @param {number} size */
  const figure = (points, x, y, size) =>
    svg`<text x="${x}" y="${y}" font-size="${size}" font-weight="800" text-anchor="middle" fill="#6b3fa0">${points}</text>`;
  const [outer, inner, cup] = RINGS.map(({ points }) => points);
  const figures = [-1, 1].map(
    (side) => svg`${figure(outer, side * 76, 7, 23)}${figure(inner, side * 40, 6, 19)}`,
  );
  return svg`${shadow(88, 88 * TILT, 6)}${floors}
    ${hasPoints && svg`<g transform="scale(1 0.8)">${figures}${figure(cup, 0, 0, 18)}</g>`}`;
}

/** The far or the near half of a wall. The cup's is clear, to show what is in it. @param {(typeof RINGS)[number]} ring @param {boolean} isNear */
export function wall(ring, isNear) {
  const { radius, wall: height } = ring;
  const [ry, up, sweep] = [radius * TILT, height * RISE, Number(!isNear)];
  const rim = `M${-radius},${-up} A${radius},${ry} 0 0 ${sweep} ${radius},${-up}`;
  const face = `${rim} V0 A${radius},${ry} 0 0 ${1 - sweep} ${-radius},0Z`;
  if (ring === RINGS.at(-1)) {
    return svg`<path d="${face}" fill="#e9ae2e" fill-opacity="${isNear ? 0.14 : 0.72}" stroke="#a87620" stroke-width="0.7"/>
      ${isNear && svg`<path d="M-18.5,-0.5 V5.5" stroke="#fff" stroke-opacity="0.75" stroke-width="1.4" stroke-linecap="round"/>`}
      <path d="${rim}" fill="none" stroke="#a87620" stroke-width="3.4"/>
      <path d="${rim}" fill="none" stroke="#fbdd7e" stroke-width="2"/>`;
  }
  const opacity = isNear ? 0.85 : 1;
  return svg`<path d="${face}" fill="url(#${isNear ? "winks-outside" : "winks-inside"})" opacity="${opacity}"/>
    <path d="${rim}" fill="none" stroke="#5b2d94" stroke-width="3.6"/>
    <path d="${rim}" fill="none" stroke="#c7a1f5" stroke-width="2"/>`;
}

/** @param {number} seed */
function fibres(seed) {
  const next = scatter(seed);
  /** @param {number} from @param {number} span */
  const some = (from, span) => (from + span * next()).toFixed(1);
  return range(46)
    .map(() => `M${some(0, 11)},${some(0, 7)} l${some(-0.8, 1.6)},${some(-0.6, 1.2)}`)
    .join("");
}

export const finishes = () => svg`<defs>
  <pattern id="winks-nap" width="11" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(23)">
    <path d="${fibres(1)}" stroke="#fff" stroke-opacity="0.13" stroke-width="0.25"/>
    <path d="${fibres(2)}" stroke="#000" stroke-opacity="0.16" stroke-width="0.25"/>
  </pattern>
  <linearGradient id="winks-outside">
    <stop stop-color="#6b38a8"/><stop offset="0.25" stop-color="#a672e4"/><stop offset="1" stop-color="#3f1c70"/>
  </linearGradient>
  <linearGradient id="winks-inside">
    <stop stop-color="#3f1c70"/><stop offset="0.75" stop-color="#9560d6"/><stop offset="1" stop-color="#6b38a8"/>
  </linearGradient></defs>`;
