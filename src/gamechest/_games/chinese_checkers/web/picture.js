/** The lid of the box, and the picture on the rules page. */

import { svg } from "../../../_web/kit/markup.js";
import { material } from "../../../_web/kit/materials.js";
import { COLOURS } from "../../../_web/kit/seats.js";
import { definitions, marble, star, trail } from "./art.js";
import { Layout, VIEW_BOX } from "./layout.js";

/** @import { Translate } from "../../../_web/kit/types.js" */

/** @param {number[]} points @param {number[][]} marbles @param {number[]} route Of seat 0. */
function position(points, marbles, route) {
  const [layout, colours] = [new Layout(0), Object.values(COLOURS).slice(0, points.length)];
  const way = route.map((hole) => layout.at(hole));
  return svg`${definitions(colours)}${star(layout, points, colours)}
    ${marbles.map((holes, seat) => holes.map((hole) => marble(colours[seat], layout.at(hole))))}
    ${trail(way, colours[0], [way.length - 1])}`;
}

export function cover() {
  const marbles = [
    [1, 2, 3, 5, 6, 8, 10, 7, 28, 61],
    [97, 98, 109, 110, 111, 86, 85, 74, 51, 107],
    [99, 100, 101, 87, 88, 76, 77, 68, 59, 91],
  ];
  return svg`<svg viewBox="-620 -457 1240 930">
    <rect x="-620" y="-457" width="1240" height="930" fill="${material.felt}"/>
    <g transform="rotate(-22) scale(1.08)">${position([0, 2, 4], marbles, [4, 15, 40, 61])}</g>
  </svg>`;
}

/** @param {Translate} t */
export function figure(t) {
  const marbles = [
    [1, 2, 3, 5, 6, 7, 9, 10, 28, 61],
    [121, 120, 119, 118, 116, 115, 112, 105, 82, 51],
  ];
  return svg`<svg viewBox="${VIEW_BOX}" role="img" aria-label="${t("figure.label")}">
    ${position([0, 3], marbles, [4, 15, 40, 61])}
  </svg>`;
}
