/** The lid of the box, and the picture on the rules page. */

import { centreOf, woodwork } from "../../../_web/kit/chequer.js";
import { svg } from "../../../_web/kit/markup.js";
import { material } from "../../../_web/kit/materials.js";
import { cellOf, chessman } from "./art.js";

/** @param {string} men Such as "Ke1 ke8". */
const position = (men) =>
  men.split(" ").map((man) => chessman(man[0], centreOf(cellOf(man.slice(1)))));

export function cover() {
  return svg`<svg viewBox="0 0 720 540">
    <rect width="720" height="540" fill="${material.felt}"/>
    <g transform="translate(-420 -330) rotate(-7 600 600) scale(1.2)">
      ${woodwork()}${position("kg6 pf6 ph5 qe5 nf4 Pe3 Qd4 Ng3 Pg2 Kf2 Ph3")}
    </g>
  </svg>`;
}
