/** Draws the pieces and the coordinates. A piece is its FEN letter. */

import { fileUrl } from "../../../_web/kit/addresses.js";
import { coordinate, squareCentre } from "../../../_web/kit/checkerboard-art.js";
import { svg } from "../../../_web/kit/dom.js";
import { ORIGIN, range } from "../../../_web/kit/geometry.js";
import { squareOf } from "./layout.js";
import { kindOf, nameOf } from "./view.js";

/** @import { Point } from "../../../_web/kit/types.js" */

/** @param {string} piece @param {Point} [centre] */
export const pieceImage = (piece, { x, y } = ORIGIN) =>
  svg`<image href="${fileUrl(`/_page/games/chess/${nameOf(piece)}.svg`)}" x="${x - 50}" y="${y - 51}" width="100" height="100"/>`;

/** A piece standing on its shadow. @param {string} piece @param {Point} [centre] */
export const pieceWithShadow = (piece, { x, y } = ORIGIN) =>
  svg`<ellipse cx="${x + 3}" cy="${y + 35}" rx="${kindOf(piece) === "pawn" ? 38 : 44}" ry="12" fill="url(#shadow)"/>
    ${pieceImage(piece, { x, y })}`;

/** Files along the near edge, and ranks up the left. @param {boolean} isFlipped */
export const coordinates = (isFlipped) =>
  range(8).map((step) => {
    const [foot, side] = [step, 8 * step].map((cell) => (isFlipped ? 63 - cell : cell));
    const [below, beside] = [squareCentre(foot, isFlipped), squareCentre(side, isFlipped)];
    return svg`${coordinate({ x: below.x + 33, y: below.y + 45 }, foot, squareOf(foot)[0])}
      ${coordinate({ x: beside.x - 46, y: beside.y - 29 }, side, squareOf(side)[1])}`;
  });
