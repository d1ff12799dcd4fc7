/** Eggs and tiles, each about 100 across. */

import { range } from "../../../../_web/kit/geometry.js";
import { svg } from "../../../../_web/kit/markup.js";
import { material } from "../../../../_web/kit/materials.js";
import { MOTIFS, motif } from "./motifs.js";
import { at, dab, inked, line, shape, wash } from "./pen.js";

/** @import { Colour } from "../../../../_web/kit/seats.js" */

const EGG = "M0-50C25-50 43-18 43 7 43 32 25 47 0 47S-43 32-43 7C-43-18-25-50 0-50Z";
export const OCTAGON = "M-20-48H20L48-20V20L20 48H-20L-48 20V-20Z";
const SHADE = "#2c3a0c40";

/** @param {number | null} picture None for an egg that a chicken hides. */
export const egg = (picture) => [
  at(wash(SHADE, EGG), 3, 5),
  svg`<path d="${EGG}" fill="#fffdf5" stroke="#a9763f" stroke-width="2"/>`,
  wash("#f3e2c2", "M36-17C52 22 28 46 0 46Q-22 46-34 31C2 52 46 30 36-17Z"),
  picture !== null && svg`<g class="motif">${at(motif(picture), 0, 3, 0.71)}</g>`,
];

/** The egg to be reached, ringed in the mover's colour. @param {number} picture @param {Colour} colour */
export const ringedEgg = (picture, colour) => [
  line(EGG, 19, "#fff"),
  egg(picture),
  at(line(EGG, 8, colour.base), 0, 0, 1.04),
];

/** @param {string} edge @param {string} top */
const block = (edge, top) => [
  at(wash(SHADE, OCTAGON), 4, 10),
  inked([at(shape(edge, OCTAGON), 0, 6), shape(top, OCTAGON)], 2.2),
];

const HEN =
  "M1-6C0-14 3-18 7-19 3-25 9-27 11-23 14-28 20-24 15-18Q18-16 19-13L26-10 19-7C23 8 14 17 1 17-14 17-23 6-24-14Q-18-14-16-9-14-13-11-11C-9-4-3-2 1-6Z";

/** Every back is the same: wood, inlaid with a hen. */
export const tileBack = () => [
  block("#9a5220", "#f0a846"),
  wash("#ffffff26", "M-20-47H20L33-34-34 33-47 20V-20Z"),
  at([wash("#dd8730", OCTAGON), line(OCTAGON, 3.5, "#ffe2a1")], 0, 0, 0.76),
  at(wash("#a9581c", HEN), 1, 2),
  wash("#fff0c7", HEN),
  line("M-3 16v9h4M6 16v9h4", 2.6, "#fff0c7"),
  line("M-9 3q7 11 17 1", 2.2, "#dd8730"),
  dab("#a9581c", 12, -12, 1.9),
];

/** @param {number} picture */
export const tileFace = (picture) => svg`<g data-picture="${MOTIFS[picture]}">
  ${block("#c99a5b", material.card)}${at(motif(picture), 0, 0, 0.8)}
</g>`;

export const sparkle = (fill = "#ffe14d") =>
  inked(shape(fill, "M0-12Q2-2 12 0 2 2 0 12-2 2-12 0-2-2 0-12Z"), 1.5);

/** A ring of sparkles that frames a tile. */
export const cheer = () =>
  range(8).map((ray) =>
    at(
      [
        at(sparkle(ray % 2 ? "#fff" : undefined), 0, -62, ray % 2 ? 0.75 : 1.1),
        dab("#fff", 24, -58, 2.2),
      ],
      0,
      0,
      1,
      ray * 45,
    ),
  );
