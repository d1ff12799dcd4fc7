/** The wooden star, its painted goals, the glass marbles and the line of a route. */

import { between, distance, range } from "../../../_web/kit/geometry.js";
import { svg } from "../../../_web/kit/markup.js";
import { material, shadow, slope, stops } from "../../../_web/kit/materials.js";
import { stamp } from "../../../_web/kit/seats.js";
import { HOLES, opposite, PITCH, turned } from "./layout.js";

/** @import { Markup } from "../../../_web/kit/markup.js" */
/** @import { Colour } from "../../../_web/kit/seats.js" */
/** @import { Point } from "../../../_web/kit/types.js" */
/** @import { Layout } from "./layout.js" */

export const MARBLE = 28;
const HOLLOW = 16;
const THICKNESS = 13;

/** @param {Point[]} points */
const through = (points) =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ")}`;

/** Light enters glass at top left and gathers at bottom right. @param {Colour} colour */
const glass = (colour) => svg`
  <radialGradient id="star-glass-${colour.id}" r="0.54" fx="0.66" fy="0.8">
    ${stops([
      [0, colour.light],
      [0.6, colour.base],
      [1, colour.dark],
    ])}
  </radialGradient>
  <g id="star-marble-${colour.id}">
    ${shadow(MARBLE * 0.98, MARBLE * 0.96, 7)}
    <circle r="${MARBLE}" fill="url(#star-glass-${colour.id})" stroke="${colour.dark}" stroke-width="1.4"/>
    <g opacity="0.85" transform="translate(0 1)">${stamp(colour, 13)}</g>
    <g transform="scale(${MARBLE})">
      <path d="M.86,.1A.87,.87 0 0 1 -.1,.86A1.25,1.25 0 0 0 .86,.1" fill="${colour.light}"/>
      <path d="M-.88,.1A.88,.88 0 0 1 .45,-.76Q-.2,-.35 -.88,.1" fill="#fff" opacity="0.24"/>
      <ellipse cy="-0.66" rx="0.24" ry="0.12" transform="rotate(-38)" fill="#fff"/>
    </g>
  </g>`;

/** @param {Colour[]} colours */
export const definitions = (colours) => svg`<defs>
  ${slope("star-rim", "#d99b55", "#b8763a", "#935425")}
  ${slope("star-hollow", "#120600", "#2f1405", "#74421a")}
  ${slope("star-lip", "#4a2409", "#8f5626", "#e8b677")}
  <radialGradient id="star-glow">
    ${stops([
      [0.3, "#fffdf0"],
      [0.42, "#ffcf45", 0.75],
      [0.9, "#ffb020", 0.1],
    ])}
  </radialGradient>
  ${colours.map(glass)}
</defs>`;

/** The star's edge, with round tips, `margin` outside its outermost holes. @param {number} margin */
function outline(margin) {
  const [tip, notch] = [HOLES[0].y, 4 * PITCH + margin / Math.sin(Math.PI / 3)];
  const [across, up] = [margin * Math.sin(Math.PI / 3), margin / 2];
  const arms = range(6).map((point) => {
    const [left, right, inner] = [
      { x: -across, y: tip - up },
      { x: across, y: tip - up },
      turned({ x: notch, y: 0 }, -1),
    ].map((at) => through([turned(at, point)]).slice(1));
    return `${point ? "L" : "M"}${left}A${margin},${margin} 0 0 1 ${right}L${inner}`;
  });
  return `${arms.join("")}Z`;
}

/** @param {Markup[]} paint It lies under the grain, like a stain. */
function timber(paint) {
  const [edge, face] = [outline(38), outline(32)];
  const shades = [26, 18, 11, 4].map(
    (spread) => svg`<path d="${edge}" transform="translate(4 ${THICKNESS + 5})" fill="#231002"
      stroke="#231002" stroke-width="${spread}" stroke-linejoin="round" opacity="0.09"/>`,
  );
  const side = [1, 0.5].map(
    (share) =>
      svg`<path d="${edge}" transform="translate(0 ${THICKNESS * share})" fill="#4a2810"/>`,
  );
  return svg`${shades}${side}
    <path d="${edge}" fill="url(#star-rim)" stroke="${material.bevel}" stroke-width="2.5"/>
    <path d="${face}" fill="${material.walnut}" stroke="#3a1c07" stroke-width="2"/>
    ${paint}
    <path d="${edge}" fill="${material.grain}"/>`;
}

/** The fine lines inlaid between neighbouring holes. */
function lattice() {
  const lines = range(17).flatMap((index) => {
    const row = HOLES.filter((hole) => hole.row === index + 1);
    const ends = [row[0], row[row.length - 1]];
    return range(3).map((sixths) => through(ends.map((end) => turned(end, sixths))));
  });
  return svg`<path d="${lines.join("")}" stroke="#ffdfa6" stroke-width="1.5" opacity="0.28"/>`;
}

/**
 * The empty board. Each goal is painted in the colour of the seat that races for it.
 * @param {Layout} layout @param {number[]} points Where each seat starts. @param {Colour[]} colours
 */
export function star(layout, points, colours) {
  const goals = points.map(opposite);
  const paint = goals.map((goal, seat) => {
    const [shape, { base, dark }] = [`${through(layout.corners(goal))}Z`, colours[seat]];
    return svg`<g class="goal" stroke-linejoin="round">
      <path d="${shape}" stroke="${base}" stroke-width="62"/>
      <path d="${shape}" fill="${dark}" stroke="${dark}" stroke-width="53"/>
      <path d="${shape}" stroke="#000" stroke-width="53" opacity="0.14"/>
    </g>`;
  });
  const hollows = HOLES.map(({ hole, point }) => {
    const [{ x, y }, colour] = [layout.at(hole), colours[goals.indexOf(point)]];
    return svg`<g transform="translate(${x} ${y})">
      <circle r="${HOLLOW + 2.5}" fill="${colour ? material.bevel : "url(#star-lip)"}" ${colour && svg`transform="rotate(180)"`}/>
      <circle r="${HOLLOW}" fill="url(#star-hollow)"/>
      ${colour && svg`<circle r="${HOLLOW}" fill="${colour.dark}" opacity="0.55"/>${stamp({ ...colour, ink: colour.light }, 9)}`}
    </g>`;
  });
  return svg`${timber(paint)}${lattice()}${hollows}`;
}

/** @param {Colour} colour @param {Point} at */
export const marble = (colour, { x, y }) =>
  svg`<g class="marble" transform="translate(${x} ${y})"><use href="#star-marble-${colour.id}"/></g>`;

/** How far above its line a hop rises. @param {Point} from @param {Point} to */
export const rise = (from, to) => (distance(from, to) > 1.5 * PITCH ? 0.3 * distance(from, to) : 0);

/**
 * A route: a bow for each hop, and a dot at each hole on the way.
 * @param {Point[]} holes @param {Colour} colour
 * @param {number[]} clear The places in `holes` that it stops short of, since something stands there.
 */
export function trail(holes, colour, clear) {
  const bows = holes.slice(1).map((to, leg) => {
    const [from, middle] = [holes[leg], between(holes[leg], to, 0.5)];
    const bend = ((to.x < from.x - 1 ? -2 : 2) * rise(from, to)) / distance(from, to);
    const pull = { x: middle.x + (to.y - from.y) * bend, y: middle.y - (to.x - from.x) * bend };
    const [first, last] = [from, to].map((end, side) =>
      clear.includes(leg + side) ? between(end, pull, MARBLE / distance(end, pull)) : end,
    );
    return `${through([first])}Q${through([pull, last]).slice(1)}`;
  });
  const dots = holes.filter((_, place) => !clear.includes(place));
  return svg`<g class="trail" fill="none" stroke-linecap="round" data-legs="${bows.length}">
    <path d="${bows.join("")}" stroke="#fffaf0" stroke-width="10"/>
    <path d="${bows.join("")}" stroke="${colour.base}" stroke-width="4.5"/>
    ${dots.map(({ x, y }) => svg`<circle cx="${x}" cy="${y}" r="8" fill="${colour.base}" stroke="#fffaf0" stroke-width="3"/>`)}
  </g>`;
}

/** @param {string} kind Its class. @param {Point} at @param {number} r */
export const ring = (kind, { x, y }, r) =>
  svg`<circle class="${kind}" cx="${x}" cy="${y}" r="${r}"/>`;

/** A small tag on a marble's shoulder: a number, or else a tick. @param {string} kind @param {Point} at @param {number} [number] */
export const tag = (kind, { x, y }, number) => svg`
  <g class="tag ${kind}" transform="translate(${x + 19} ${y - 21})">
    <circle r="20"/>
    ${number === undefined ? svg`<path d="M-9,1 -3,8 9,-7"/>` : svg`<text y="10.5">${number}</text>`}
  </g>`;
