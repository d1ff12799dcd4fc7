/** The tray, its sprung bar and the painted disks, in millimetres. */

import { range } from "../../../_web/kit/geometry.js";
import { svg } from "../../../_web/kit/markup.js";
import { material, slab, slope, stops } from "../../../_web/kit/materials.js";
import { stamp } from "../../../_web/kit/seats.js";
import { BAR, groove, LEDGE, RIM, WIDTH } from "./layout.js";

/** @import { Colour } from "../../../_web/kit/seats.js" */
/** @import { Point } from "../../../_web/kit/types.js" */
/** @typedef {Point & {worth: number, radius: number}} Shape A disk, where a view has it. */

/** The light, body and shade of each paint, for disks worth 1, 2 and 3. */
const PAINTS = [
  ["#fff0a6", "#fbc62b", "#c48a0a"],
  ["#ffab8f", "#ec5438", "#ad2c1b"],
  ["#b0dcff", "#479be8", "#2565b3"],
];
const COILS = 5;
/** A won disk's size in its groove. */
export const KEPT_SCALE = 0.36;
export const RADII = [7, 9.5, 12];

/** A turned disk of radius 1, with a knob to lift it by. Nothing reaches past its true edge. @param {string[]} paint @param {number} index */
function turned([light, body, shade], index) {
  const knob = 3.6 / RADII[index] + 0.04 * index;
  const dots = range(index + 1).map((dot) => {
    const [angle, reach] = [(2 * Math.PI * dot) / (index + 1) + 0.52, index ? knob * 0.46 : 0];
    return svg`<circle cx="${reach * Math.cos(angle)}" cy="${reach * Math.sin(angle)}" r="${1.05 / RADII[index]}"/>`;
  });
  return svg`${slope(`tension-edge-${index}`, light, body, shade)}
    ${slope(`tension-dish-${index}`, shade, body, body, light)}
    <g id="tension-disk-${index + 1}">
      <circle r="1" fill="url(#tension-edge-${index})"/>
      <circle r="0.9" fill="${body}"/>
      <circle r="0.76" fill="url(#tension-dish-${index})" opacity="0.75"/>
      <circle cx="0.07" cy="0.12" r="${knob * 1.3}" fill="url(#shadow)"/>
      <circle r="${knob}" fill="url(#tension-knob)"/>
      <g fill="#4a2810">${dots}</g>
    </g>`;
}

export const definitions = () => svg`<defs>
  ${slope("tension-knob", "#fffaea", "#f5dfb2", "#cfa566")}
  <linearGradient id="tension-bar" x2="0" y2="1">
    ${stops([
      [0, "#f8d99f"],
      [0.25, "#e6b673"],
      [0.8, "#cf9550"],
      [1, "#a96c30"],
    ])}
  </linearGradient>
  ${PAINTS.map(turned)}
</defs>`;

/** @param {Shape} shape */
export const disk = ({ x, y, worth, radius }) =>
  svg`<use href="#tension-disk-${worth}" transform="translate(${x} ${-y}) scale(${radius})"/>`;

/** @param {Shape} shape */
export const diskShadow = ({ x, y, radius }) =>
  svg`<circle cx="${x + 0.7}" cy="${1.2 - y}" r="${radius}" fill="#04170d" opacity="0.5"/>`;

/** @param {Point} at @param {number} size @param {string} fill @param {string} text */
export const lettering = ({ x, y }, size, fill, text) =>
  svg`<text x="${x}" y="${y}" dy="0.35em" text-anchor="middle" font-size="${size}" font-weight="700" fill="${fill}">${text}</text>`;

/** The wooden tray, with a scale along each side. @param {number} length */
export function tray(length) {
  const ticks = range(Math.floor(length / 5)).map((n) => {
    const long = n % 4 ? 1.6 : 3.2;
    return `M-1,${-5 * n}h${-long}M${WIDTH + 1},${-5 * n}h${long}`;
  });
  const [w, h] = [WIDTH + 2 * RIM, length + RIM + LEDGE];
  const well = svg`y="${-length}" width="${WIDTH}" height="${length}"`;
  // The chest's grain is drawn for boards four times this size.
  return svg`<g transform="scale(0.25)">
      ${slab({ x: -4 * RIM, y: -4 * (length + RIM), w: 4 * w, h: 4 * h, r: 22, depth: 8 })}
    </g>
    <path d="${ticks.join("")}" stroke="#f6dc9c" stroke-width="0.45" opacity="0.8"/>
    <rect ${well} fill="${material.felt}"/>
    <rect ${well} fill="#04170d" opacity="0.25"/>
    ${[1, 2, 3.2].map((reach) => svg`<path d="M0,0V${-length}H${WIDTH}v${reach}H${reach * 0.7}V0Z" fill="#04170d" opacity="0.2"/>`)}`;
}

/** The bar, with the spring that stretches from it to the tray's far end. @param {number} bar @param {number} length */
export function sprungBar(bar, length) {
  const [middle, back, reach] = [WIDTH / 2, -bar - BAR, 10];
  const [from, pitch] = [back - 2.5, (length - bar - BAR - 5) / COILS];
  /** Half of each turn: the half above the rod, or the half below. @param {number} side */
  const turns = (side) =>
    range(COILS)
      .map((n) => {
        const y = from - pitch * (n + (side > 0 ? 0 : 0.5));
        const bow = side * Math.min(pitch * 0.3, 2);
        return `M${middle - side * reach},${y}q${side * reach},${bow - pitch / 4} ${2 * side * reach},${-pitch / 2}`;
      })
      .join("");
  const cup = (/** @type {number} */ y) =>
    svg`<rect x="${middle - 13}" y="${y}" width="26" height="2.6" rx="0.8" fill="${material.brass}"/>`;
  return svg`<g fill="none" stroke-linecap="round">
      <path d="${turns(1)}${turns(-1)}" stroke="#04170d" stroke-width="2.2" opacity="0.35" transform="translate(1.2 1.8)"/>
      <path d="${turns(-1)}" stroke="#6b7880" stroke-width="1.4"/>
      <path d="M${middle},${back}V${-length + 2}" stroke="#a87620" stroke-width="3.4"/>
      <path d="M${middle - 0.6},${back}V${-length + 2}" stroke="#fbe7a1" stroke-width="0.9"/>
      <path d="${turns(1)}" stroke="#aab7be" stroke-width="1.6"/>
      <path d="${turns(1)}" stroke="#fff" stroke-width="0.5" transform="translate(-0.1 -0.35)"/>
    </g>
    ${cup(-length)}${cup(back - 2.5)}
    <rect y="${back}" width="${WIDTH}" height="${BAR}" rx="0.6" fill="url(#tension-bar)"/>
    <rect y="${4 * back}" width="${4 * WIDTH}" height="${4 * BAR}" fill="${material.grain}" transform="scale(0.25)"/>
    <path d="M-3.6,${-bar}L3,${back + 3}V${-bar}ZM${WIDTH + 3.6},${-bar}L${WIDTH - 3},${back + 3}V${-bar}Z"
      fill="${material.brass}" stroke="#6b4510" stroke-width="0.25"/>`;
}

/** @param {Colour} colour @param {Point} at @param {number} radius */
export const pin = (colour, { x, y }, radius) => svg`<g transform="translate(${x} ${y})">
  <circle r="${radius}" fill="${colour.enamel}" stroke="${colour.dark}" stroke-width="${radius / 10}"/>
  ${stamp(colour, radius * 0.58)}</g>`;

/** Each seat's groove, and the disks that it has won. @param {Colour[]} colours @param {number[][]} kept */
export const ledge = (colours, kept) =>
  kept.map((worths, seat) => {
    const { x, y, w, slot } = groove(seat, kept.length);
    const won = worths.map((worth, index) => {
      const shape = { x: slot(index, worths.length).x, y: -y, worth };
      return disk({ ...shape, radius: RADII[worth - 1] * KEPT_SCALE });
    });
    const cut = svg`x="${x}" width="${w}" height="9.8" rx="4.9"`;
    return svg`<g class="kept">
      <rect ${cut} y="${y - 4.4}" fill="#e0a866" opacity="0.55"/><rect ${cut} y="${y - 4.9}" fill="#3d1f0a"/>
      ${pin(colours[seat], { x: x + 4.9, y }, 4.1)}${won}</g>`;
  });
