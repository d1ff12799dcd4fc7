/** The railway: felt, track, hub, tunnels, signals and the little engines. */

import { range } from "../../../_web/kit/geometry.js";
import { svg } from "../../../_web/kit/markup.js";
import { material, shadow } from "../../../_web/kit/materials.js";
import { stamp } from "../../../_web/kit/seats.js";
import { endsOf, INKS, posed, reversed, tile } from "./tiles.js";

/** @import { Colour } from "../../../_web/kit/seats.js" */
/** @import { Point } from "../../../_web/kit/types.js" */
/** @import { Box, Layout } from "./layout.js" */

/** @param {Box} box @param {number} [inset] */
export const outline = ({ x, y, w, h }, inset = 0) =>
  svg`x="${x - w / 2 + inset}" y="${y - h / 2 + inset}" width="${w - 2 * inset}" height="${h - 2 * inset}"`;

/** @param {string} path @param {number} gauge */
export const track = (path, gauge) => svg`<g fill="none">
  <path d="${path}" stroke="#5d4426" stroke-width="${gauge * 1.55}" stroke-dasharray="${gauge * 0.28} ${gauge * 0.36}"/>
  <path d="${path}" stroke="#bdb9a6" stroke-width="${gauge}"/>
  <path d="${path}" stroke="#22563c" stroke-width="${gauge * 0.74}"/>
  <path d="${path}" stroke="#6f5230" stroke-width="${gauge * 0.74}" stroke-dasharray="${gauge * 0.28} ${gauge * 0.36}"/>
</g>`;

/** The felt, with every track on it. @param {Layout} layout */
export function railway({ field, hub, lanes, tile: size }) {
  const farthestFirst = [...lanes].sort((a, b) => Math.abs(b.y - hub.y) - Math.abs(a.y - hub.y));
  const tracks = farthestFirst.map(({ x, y, way, length }) => {
    const bend = Math.sign(hub.y - y) * Math.min(Math.abs(hub.y - y), hub.r * 1.2);
    const path = `M${x + way * (length - 5)} ${y}H${x}Q${hub.x} ${y} ${hub.x} ${y + bend}V${hub.y}`;
    return track(path, size * 0.2);
  });
  const edge = svg`x="1.5" width="${field.w - 3}" height="${field.h - 3}" rx="12"`;
  return svg`<rect ${edge} y="4.5" fill="#3a1e0a" stroke="#3a1e0a" stroke-width="3"/>
    <rect ${edge} y="1.5" fill="${material.felt}" stroke="${material.walnut}" stroke-width="3.5"/>${tracks}`;
}

/** An eight-sided turntable of oak. @param {Point & {r: number}} hub */
export function turntable({ x, y, r }) {
  const corners = range(8).map((corner) => {
    const angle = ((corner + 0.5) * Math.PI) / 4;
    return [Math.cos(angle), Math.sin(angle)];
  });
  const points = corners.map(([dx, dy]) => `${dx * 52},${dy * 52}`).join(" ");
  return svg`<g transform="translate(${x} ${y}) scale(${r / 50})" stroke-linejoin="round">${shadow(50)}
    <polygon points="${points}" transform="translate(0 5)" fill="#5b3414"/>
    <polygon points="${points}" fill="${material.oak}" stroke="${material.bevel}" stroke-width="3"/>
    <circle r="42" fill="${material.walnut}" stroke="${material.brass}" stroke-width="3"/>
    ${corners.map(([dx, dy]) => svg`<circle cx="${dx * 47}" cy="${dy * 47}" r="1.8" fill="#6d4312"/>`)}
  </g>`;
}

/** A marker, 100 wide about its centre and facing right. @param {Colour} colour */
export function locomotive(colour) {
  /** @param {number} x @param {number} r */
  const wheel = (
    x,
    r,
  ) => svg`<circle cx="${x}" cy="${34 - r}" r="${r}" fill="#2a2422" stroke="#efe4c8" stroke-width="2.5"/>
    <circle cx="${x}" cy="${34 - r}" r="${r * 0.4}" fill="${material.brass}"/>`;
  const body =
    "M-48-34H-8V-27H-12V-12H-2Q-2-23 5-23T12-12H21L15-30 19-36H35L39-30 33-12Q43-11 43 2V12L52 28H34V20H-44V-27H-48Z";
  return svg`<ellipse cx="4" cy="34" rx="58" ry="9" fill="url(#shadow)"/>
    <path d="${body}" fill="${colour.enamel}" stroke="#fff3d6" stroke-width="6" stroke-linejoin="round" paint-order="stroke"/>
    <path d="M-44 14H43" stroke="${colour.dark}" stroke-width="6"/>
    <path d="M-10-11V11M28-11V11M16-30H38" stroke="#f2cd6b" stroke-width="3.5"/>
    <rect x="-37" y="-23" width="18" height="16" rx="3" fill="#fff0b8"/>
    <circle cx="45" cy="-2" r="4.5" fill="#ffe27a"/>
    <g transform="translate(9 0)">${stamp(colour, 8)}</g>
    ${wheel(-26, 16)}${wheel(4, 10)}${wheel(26, 10)}
    <path d="M-26 22 4 24H26" fill="none" stroke="#e3d9c0" stroke-width="3" stroke-linecap="round"/>`;
}

/** @param {Point & {w: number}} at @param {number} way */
export const facing = ({ x, y, w }, way) =>
  `translate(${x} ${y}) scale(${(way * w) / 100} ${w / 100})`;

/** The number that a train needs, in that number's colour. @param {Point} at @param {number} r @param {number | null} number */
export function signal({ x, y }, r, number) {
  const face =
    number === null
      ? svg`<path d="M-7-7 7 7M7-7-7 7" stroke="#fff" stroke-width="4" stroke-linecap="round"/>`
      : svg`<text x="-0.5" y="8" font-size="23" font-weight="800" letter-spacing="-1" text-anchor="middle" fill="#fff">${number}</text>`;
  return svg`<g class="signal" transform="translate(${x} ${y}) scale(${r / 20})">${shadow(18)}
    <circle r="18.5" fill="${number === null ? "#59544c" : INKS[number]}" stroke="#fff6df" stroke-width="3"/>${face}</g>`;
}

/** A stone portal, with how many tiles are inside. @param {Point & {way: number}} lane @param {number} size @param {number} inside */
export const tunnel = ({ x, y, way }, size, inside) => svg`
  <g transform="translate(${x} ${y}) scale(${size / 50})">
    <path d="M0-13H${way * 11}V15H0Z" fill="#140a02" opacity="0.3"/>
    <rect x="-8" y="-13" width="16" height="30" rx="4" fill="#4d463c"/>
    <rect x="-8" y="-14.5" width="16" height="29" rx="4" fill="#7a7263"/>
    <path d="M-8-8H8M-8 8H8M0-14V-8M0 8V14" stroke="#5f584b" stroke-width="0.9"/>
    ${inside > 0 && svg`<text y="3" font-size="${inside > 9 ? 7 : 9}" font-weight="700" text-anchor="middle" fill="#fffaf0">+${inside}</text>`}
  </g>`;

/**
 * The tiles of a train that are out of its tunnel.
 * @param {Layout} layout @param {number} train @param {string[]} tiles @param {boolean} asFigures
 */
export function carriages(layout, train, tiles, asFigures) {
  const { way } = layout.lanes[train];
  const inside = Math.floor(layout.overhang(tiles.length) / layout.tile);
  return tiles.map((name, index) => {
    const at = layout.pastEnd(train, tiles.length, (index + 0.5 - tiles.length) * layout.tile);
    const drawn = index >= inside && tile(way > 0 ? name : reversed(name), asFigures);
    return (
      drawn && svg`<g class="carriage" transform="${posed(at, layout.tile - 0.6)}">${drawn}</g>`
    );
  });
}

/** @param {string[]} tiles @param {number} engine */
export const endOf = (tiles, engine) =>
  tiles.length ? endsOf(tiles[tiles.length - 1])[1] : engine;
