/** The chessmen, and the squares by name. A piece is its FEN letter, with capitals for White. */

import { svg } from "../../../_web/kit/markup.js";

/** @import { Point } from "../../../_web/kit/types.js" */

export const FILES = "abcdefgh";
/** @type {Record<string, string>} */
const KINDS = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };

/** @param {string} square */
export const cellOf = (square) => FILES.indexOf(square[0]) + 8 * (Number(square[1]) - 1);
/** @param {number} cell */
export const squareOf = (cell) => FILES[cell % 8] + ((cell >> 3) + 1);

/** @param {string} piece */
export const kindOf = (piece) => KINDS[piece.toLowerCase()];
/** @param {string} piece */
export const seatOf = (piece) => (piece === piece.toUpperCase() ? 0 : 1);
/** @param {string} piece Such as `white-king`. */
export const nameOf = (piece) => `${seatOf(piece) ? "black" : "white"}-${kindOf(piece)}`;

/** @param {string} piece @param {Point} [centre] */
export function chessman(piece, { x, y } = { x: 0, y: 0 }) {
  return svg`<ellipse cx="${x + 3}" cy="${y + 37}" rx="${kindOf(piece) === "pawn" ? 30 : 36}" ry="7" fill="#2a1405" opacity="0.25"/>
    <image href="/_page/games/chess/${nameOf(piece)}.svg" x="${x - 50}" y="${y - 51}" width="100" height="100"/>`;
}
