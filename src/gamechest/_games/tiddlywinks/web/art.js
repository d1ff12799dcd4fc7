/** Draws the felts, the winks and the tray. */

import { svg } from "../../../_web/kit/dom.js";
import { range } from "../../../_web/kit/geometry.js";
import { shadow } from "../../../_web/kit/materials.js";
import { fitText } from "../../../_web/kit/text.js";
import { RISE, TILT } from "./layout.js";

/** @import { Colour } from "../../../_web/kit/colours.js" */
/** @import { Camera } from "./layout.js" */

export const [SMALL, LARGE, THICKNESS] = [8, 15, 1.5];

/**
 * From the outside in, as tray.py has them. Only the cup's wall is drawn lower than it is, so that a
 * wink behind it shows above the rim.
 */
export const RINGS = [
  {
    radius: 95,
    wall: 12,
    points: 5,
    floor: "#fff3d2",
    rays: "#ffd98a",
    side: "#d9302f",
    ink: "#b3201f",
  },
  {
    radius: 58,
    wall: 10,
    points: 10,
    floor: "#19b5b0",
    rays: "#4fd3c9",
    side: "#0a6f78",
    ink: "#06393f",
  },
  {
    radius: 22,
    wall: 9,
    points: 25,
    floor: "#ffd23f",
    rays: "#ffe993",
    side: "#f0a81c",
    ink: "#7a2a08",
  },
];

const SPARES = [-1, 1].flatMap((y) => [-1, 1].map((x) => ({ x: x * 25, y: y * 7.5 })));
const SCALLOPS = range(25).map((n) => {
  const angle = (n * Math.PI) / 12;
  return `${(46 * Math.cos(angle)).toFixed(1)},${(24 * Math.sin(angle)).toFixed(1)}`;
});
const FRILL = `M${SCALLOPS.join("A7,5 0 0 1 ")}Z`;

/** Every other slice of a circle on the table, as a path. @param {number} radius @param {number} count */
export const wedges = (radius, count) =>
  range(count)
    .map((n) => {
      const [from, to] = [-0.25, 0.25].map((edge) => {
        const angle = (2 * Math.PI * (n + edge)) / count;
        return `${(radius * Math.sin(angle)).toFixed(1)},${(radius * TILT * Math.cos(angle)).toFixed(1)}`;
      });
      return `M0,0L${from}A${radius},${radius * TILT} 0 0 0 ${to}Z`;
    })
    .join("");

/** A disc seen from the table's edge, `spin` radians through a somersault. @param {Colour} colour */
export function wink(colour, radius = SMALL, spin = 0, { x, y } = { x: 0, y: 0 }) {
  const open = Math.sin(Math.asin(TILT) + spin);
  const squash = Math.max(0.1, Math.abs(open));
  const edge = (radius > SMALL ? 3 : 2) * Math.sqrt(1.2 - squash * squash);
  const [face, half] = [y - edge * 0.6, radius / 2];
  // The pale rim shows it on any floor, and on a felt of its own colour.
  return svg`<ellipse cx="${x}" cy="${y + edge * 0.4}" rx="${radius}" ry="${radius * squash}" fill="${colour.dark}" stroke="#1c0c30" stroke-width="0.6"/>
    <ellipse cx="${x}" cy="${face}" rx="${radius - 0.5}" ry="${(radius - 0.5) * squash}" fill="${colour.enamel}" stroke="#fffaef" stroke-width="0.9"/>
    ${open > 0 && svg`<path d="${colour.shape}" fill="${colour.ink}" transform="matrix(${half} 0 0 ${half * squash} ${x} ${face})"/>`}`;
}

export const winkShadow = (radius = SMALL) => shadow(radius, radius * TILT, 1.6);

/** A felt with up to four winks waiting on it; a fifth lies in the middle. @param {Colour} colour @param {number} waiting */
export function felt(colour, waiting) {
  const winks = [...SPARES, { x: 0, y: 0 }].slice(0, waiting).map((at) => wink(colour, 9, 0, at));
  return svg`<ellipse cy="3.5" rx="49" ry="27" fill="#12062b" fill-opacity="0.5"/>
    <path d="${FRILL}" fill="#fff4dc"/>
    <ellipse rx="43.5" ry="21.5" fill="${colour.dark}" stroke="${colour.base}" stroke-width="3"/>
    <ellipse rx="43.5" ry="21.5" fill="none" stroke="#fff4dc" stroke-width="0.7" stroke-dasharray="2.4 1.8"/>
    ${winks}`;
}

/** Whose felt it is, on a ribbon along its far edge. @param {Colour} colour @param {string} name */
export function ribbon(colour, name) {
  const letters = [...name];
  const shown = letters.length > 10 ? `${letters.slice(0, 9).join("")}…` : name;
  const half = 7 + 4.4 * Math.min(10, letters.length);
  return svg`<path d="M${-half - 6},-38H${half + 6}l-5,9 5,9H${-half - 6}l5,-9Z" fill="${colour.base}" stroke="#fff4dc" stroke-width="1.2" stroke-linejoin="round"/>
    <text y="-24.3" font-size="13.5" font-weight="700" text-anchor="middle" fill="${colour.ink}">${shown}</text>`;
}

/**
 * Which round it is, on a plaque at the cloth's edge. A watcher's larger tray pushes felts into the
 * far corners, so hers is at the near edge.
 * @param {Camera} camera @param {string} title @param {boolean} isWatching
 */
export function roundPlaque({ side, top, bottom }, title, isWatching) {
  const { text, size, width } = fitText(title, 84, 11.5);
  const [x, y] = isWatching ? [-width / 2 - 8, bottom - 18] : [4 - side, top + 1];
  return svg`<g class="round" transform="translate(${x} ${y})">
    <rect width="${width + 16}" height="15" rx="7.5" fill="#190a38" stroke="#f7cb5a" stroke-width="1.2"/>
    <text x="8" y="${7.5 + 0.36 * size}" font-size="${size}" font-weight="700" fill="#fdf0d2">${text}</text></g>`;
}

/** @param {boolean} hasPoints Whether the rings count, or only the cup. */
export function trayFloor(hasPoints) {
  const floors = RINGS.map(
    ({ radius, floor, rays }) => svg`<ellipse rx="${radius}" ry="${radius * TILT}" fill="${floor}"/>
      <path d="${wedges(radius, 10)}" fill="${rays}"/>`,
  );
  /** @param {(typeof RINGS)[number]} ring @param {number} x @param {number} y @param {number} size */
  const figure = ({ points, ink }, x, y, size) =>
    svg`<text x="${x}" y="${y}" font-size="${size}" font-weight="800" text-anchor="middle" fill="${ink}">${points}</text>`;
  const [outer, inner, cup] = RINGS;
  const figures = [-1, 1].map(
    (side) => svg`${figure(outer, side * 76, 6, 25)}${figure(inner, side * 40, 5, 20)}`,
  );
  return svg`${floors}
    ${hasPoints && svg`<g transform="scale(1 0.8)">${figures}${figure(cup, 0, 2.5, 19)}</g>`}`;
}

/**
 * The far or the near half of a wall. The cup's near half is clear, to show what is in it. Its far
 * half is solid, or a wink behind it would seem to be inside.
 * @param {(typeof RINGS)[number]} ring @param {boolean} isNear
 */
export function wall(ring, isNear) {
  const { radius, wall: height, side } = ring;
  const [ry, up, sweep] = [radius * TILT, height * RISE, Number(!isNear)];
  /** @param {number} y */
  const arc = (y) => `M${-radius},${y} A${radius},${ry} 0 0 ${sweep} ${radius},${y}`;
  const face = `${arc(-up)} V0 A${radius},${ry} 0 0 ${1 - sweep} ${-radius},0Z`;
  const isCup = ring === RINGS.at(-1);
  const solidity = isCup ? [1, 0.45] : [1, 0.85];
  /** @param {string} paint @param {number} width */
  const rim = (paint, width, dashes = "none") =>
    svg`<path d="${arc(-up)}" fill="none" stroke="${paint}" stroke-width="${width}" stroke-dasharray="${dashes}"/>`;
  return svg`<path d="${face}" fill="${side}" fill-opacity="${solidity[Number(isNear)]}" stroke="${ring.ink}" stroke-width="0.6"/>
    ${rim(ring.ink, 4.4)}${rim(isCup ? "#ffe27a" : "#fffaef", 3.2)}
    ${ring === RINGS[0] && rim("#f0453c", 3.2, "11.8")}`;
}
