/** The lid of the box, and the picture on the rules page. */

import { svg } from "../../../_web/kit/markup.js";
import { material } from "../../../_web/kit/materials.js";
import { posed, tile } from "./tiles.js";

export const cover = () => svg`<svg viewBox="0 0 400 300">
  <rect width="400" height="300" fill="${material.felt}"/>
  <g transform="${posed({ x: 200, y: 150 }, 220, -12)}">${tile("12-12")}</g>
</svg>`;

export const figure = cover;
