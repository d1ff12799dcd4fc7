/** The loupe, the gauge and the Pull button, each drawn about its own centre. */

import { distance, range } from "../../../_web/kit/geometry.js";
import { svg } from "../../../_web/kit/markup.js";
import { material } from "../../../_web/kit/materials.js";
import { disk, lettering } from "./art.js";
import { GAUGE, LOUPE, PULL, WIDTH } from "./layout.js";

/** @import { Markup } from "../../../_web/kit/markup.js" */
/** @import { Shape } from "./art.js" */

const GLASS = LOUPE / 2 - 7;
/** How much of a disk's surroundings the loupe takes in, in millimetres. */
const SURROUND = 3.2;
const MARKS = 4;
const MARK_WIDTH = 34;
const ZERO = (-MARKS * MARK_WIDTH) / 2;

/** @param {Markup} content */
export const loupe = (content) => svg`
  <clipPath id="tension-glass"><circle r="${GLASS}"/></clipPath>
  <circle cx="3" cy="6" r="${LOUPE / 2 + 8}" fill="url(#shadow)"/>
  <circle cx="1.5" cy="3.5" r="${LOUPE / 2}" fill="#231002" opacity="0.35"/>
  <circle r="${GLASS + 1}" fill="#071a10"/>
  <g class="glass" clip-path="url(#tension-glass)">${content}</g>
  <g fill="none">
    <circle r="${GLASS + 3.5}" stroke="${material.brass}" stroke-width="7"/>
    <circle r="${GLASS + 6}" stroke="${material.bevel}" stroke-width="2"/>
    <circle r="${GLASS}" stroke="#6b4510" stroke-width="1.2"/>
  </g>`;

/** The loupe with nothing under it. @param {string} hint */
export const emptyGlass = (hint) => svg`<circle r="${GLASS}" fill="${material.felt}"/>
  <circle r="${GLASS}" fill="${material.gloss}" opacity="0.45"/>
  <g fill="none" stroke="#fff6dd" stroke-linecap="round" opacity="0.85">
    <circle cx="-5" cy="-27" r="19" stroke-width="4.5"/><path d="M10,-12l13,13" stroke-width="7"/>
  </g>
  ${lettering({ x: 0, y: 29 }, 20, "#fff6dd", hint)}`;

/**
 * One disk, close up. There are no shadows, and the arrows stay inside it, so that every gap shows.
 * @param {Shape & {contacts: number[]}} subject @param {Shape[]} disks @param {number} bar
 */
export function magnified(subject, disks, bar) {
  const { x, y, radius, contacts } = subject;
  const field = radius + SURROUND;
  const near = disks.filter((other) => distance(other, subject) < field + other.radius);
  const size = field / 13;
  const arrows = contacts.map(
    (degrees) => svg`<path class="contact" d="M0,0l-3.3,-1.9l.7,1.9l-.7,1.9Z"
      transform="rotate(${-degrees}) translate(${radius - 0.4} 0) scale(${size})"/>`,
  );
  return svg`<g transform="scale(${GLASS / field})">
    <g transform="translate(${-x} ${y})">
      <path d="M-20,20H${WIDTH + 20}V${-bar}H${WIDTH}V0H0V${-bar}H-20Z" fill="#b9773c"/>
      <rect x="-20" y="${-bar - 20}" width="${WIDTH + 40}" height="20" fill="#e6b673"/>
      ${near.map(disk)}
    </g>
    <g fill="#fff" stroke="#2a1200" stroke-width="${0.28}" stroke-linejoin="round">${arrows}</g>
  </g>`;
}

/** Where the needle stands. Past the last mark it rests on its stop. @param {number} marks */
export const needleAt = (marks) => ({ x: ZERO + Math.min(marks, MARKS) * MARK_WIDTH, y: 0 });

/** The bar's travel, magnified: the first mark is green, and the rest are red. */
export function gauge() {
  const { w, h } = GAUGE;
  const plate = svg`x="${-w / 2}" width="${w}" height="${h - 3}" rx="13"`;
  const ticks = range(2 * MARKS + 1).map(
    (n) => `M${ZERO + (n * MARK_WIDTH) / 2},-9v${n % 2 ? -5 : -13}`,
  );
  return svg`<rect ${plate} y="${3 - h / 2}" fill="#6b4510"/>
    <rect ${plate} y="${-h / 2}" fill="${material.brass}" stroke="${material.bevel}" stroke-width="1.5"/>
    <rect x="${6 - w / 2}" y="${6 - h / 2}" width="${w - 12}" height="${h - 15}" rx="8" fill="${material.card}" stroke="#6b4510"/>
    <rect x="${ZERO}" y="-18" width="${MARK_WIDTH}" height="9" fill="#3aa856"/>
    <rect x="${ZERO + MARK_WIDTH}" y="-18" width="${(MARKS - 1) * MARK_WIDTH}" height="9" fill="#e2493a"/>
    <path d="${ticks.join("")}" stroke="#3d1f0a" stroke-width="1.3"/>
    <g class="reading">${lettering({ x: 0, y: 12 }, 16, "#3d1f0a", "")}</g>
    <path class="needle" d="M0,-24L2,-6L5.5,2H-5.5L-2,-6Z" fill="#1d1410" stroke="#fffdf6" stroke-width="0.8"/>`;
}

/** @param {string} label */
export function pullButton(label) {
  const { w, h } = PULL;
  const key = svg`x="${-w / 2}" width="${w}" height="${h - 4}" rx="${h / 2 - 2}"`;
  return svg`<rect ${key} y="${4 - h / 2}" fill="#7a4d06"/>
    <rect ${key} y="${-h / 2}" fill="#ffd84d" stroke="${material.bevel}" stroke-width="3"/>
    ${lettering({ x: 0, y: -2 }, 21, "#3d1f0a", label)}`;
}
