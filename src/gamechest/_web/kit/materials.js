/** Wood, felt and other fills that any SVG on the page can use. Light comes from top left. */

import { fileUrl } from "./addresses.js";
import { COLOURS } from "./colours.js";
import { append, svg } from "./dom.js";

/** @import { Point } from "./types.js" */

export const material = {
  oak: "url(#oak)",
  walnut: "url(#walnut)",
  /** Translucent: lay it over either wood. */
  grain: "url(#grain)",
  felt: "url(#felt)",
  card: "url(#card)",
  brass: "url(#brass)",
  /** Translucent: a stroke that lights an edge from top left. */
  bevel: "url(#bevel)",
};

/** Bold text about its centre. @param {Point} at @param {number} size @param {string} fill @param {string | number} text */
export const centredText = ({ x, y }, size, fill, text) =>
  svg`<text x="${x}" y="${y}" dy="0.35em" text-anchor="middle" font-size="${size}" font-weight="700" fill="${fill}">${text}</text>`;

/** The soft shadow under a piece. @param {number} rx @param {number} [ry] @param {number} [y] */
export const shadow = (rx, ry = rx, y = ry * 0.22) =>
  svg`<ellipse class="shadow" cx="${rx * 0.12}" cy="${y}" rx="${rx * 1.25}" ry="${ry * 1.25}" fill="url(#shadow)"/>`;

/**
 * A wooden board lying on the table. Its thickness and shadow reach `depth * 2` past its edges.
 * @param {{x: number, y: number, w: number, h: number, r: number, depth: number, wood?: string}} size
 */
export function slab({ x, y, w, h, r, depth, wood = material.walnut }) {
  const shades = [1, 0.7, 0.4, 0.15].map((reach) => {
    const spread = depth * reach;
    return svg`<rect x="${x - spread * 0.6}" y="${y + depth - spread * 0.4}" width="${w + spread * 1.6}"
      height="${h + spread * 1.4}" rx="${r + spread}" fill="#231002" opacity="0.1"/>`;
  });
  const outline = svg`x="${x}" width="${w}" height="${h}" rx="${r}"`;
  return svg`${shades}
    <rect ${outline} y="${y + depth}" fill="#4a2810"/>
    <rect ${outline} y="${y}" fill="${wood}"/>
    <rect ${outline} y="${y}" fill="${material.grain}" stroke="${material.bevel}" stroke-width="${depth / 4}"/>`;
}

/** @param {[offset: number, colour: string, opacity?: number][]} list */
export const stops = (list) =>
  list.map(
    ([offset, colour, opacity = 1]) =>
      svg`<stop offset="${offset}" stop-color="${colour}" stop-opacity="${opacity}"/>`,
  );

/** A gradient in even steps from top left to bottom right. @param {string} id @param {string[]} colours */
export const linearGradient = (id, ...colours) => svg`
  <linearGradient id="${id}" x2="0.7" y2="1">
    ${stops(colours.map((colour, index) => [index / (colours.length - 1), colour]))}
  </linearGradient>`;

/** A gradient for something domed. @param {string} id @param {string[]} colours */
const radialGradient = (id, ...colours) => svg`
  <radialGradient id="${id}" cx="0.36" cy="0.3" r="0.8">
    ${stops(colours.map((colour, index) => [index / (colours.length - 1), colour]))}
  </radialGradient>`;

export function installMaterials() {
  const enamels = Object.values(COLOURS).map((c) =>
    radialGradient(`enamel-${c.id}`, c.light, c.base, c.dark),
  );
  append(
    document.body,
    svg`<svg class="materials" aria-hidden="true"><defs>
      ${linearGradient("oak", "#e6b673", "#cf9550", "#b87b3b")}
      ${linearGradient("walnut", "#a2632f", "#85491f", "#6d3917")}
      ${linearGradient("card", "#fffdf6", "#f3e8d0")}
      ${linearGradient("brass", "#fbe7a1", "#dcab45", "#a87620")}
      ${radialGradient("felt", "#37805c", "#2a6a4b", "#1d4f38")}
      ${enamels}
      <pattern id="grain" width="900" height="480" patternUnits="userSpaceOnUse">
        <image href="${fileUrl("/_static/_web/art/deep-grain.svg")}" width="900" height="480"/>
      </pattern>
      <radialGradient id="shadow">
        <stop offset="0.55" stop-color="#1c0c00" stop-opacity="0.42"/>
        <stop offset="1" stop-color="#1c0c00" stop-opacity="0"/>
      </radialGradient>
      <linearGradient id="bevel" x2="0.4" y2="1">
        <stop stop-color="#fff" stop-opacity="0.5"/>
        <stop offset="1" stop-color="#2a1200" stop-opacity="0.35"/>
      </linearGradient>
    </defs></svg>`,
  );
}
