/** Where the squares are. The printed sheet runs from 0 to 1000 each way. */

/** @import { Point } from "../../../_web/kit/types.js" */

export const CELL = 100;
export const SHEET = 10 * CELL;
export const GOAL = 100;

/** Counted from the bottom. @param {number} square */
export const rowOf = (square) => Math.floor((square - 1) / 10);

/** A square's top left corner. @param {number} square @returns {Point} */
export function corner(square) {
  const [row, along] = [rowOf(square), (square - 1) % 10];
  return { x: (row % 2 ? 9 - along : along) * CELL, y: (9 - row) * CELL };
}

/** @param {number} square @param {number} x @param {number} y @returns {Point} */
export function within(square, x, y) {
  const origin = corner(square);
  return { x: origin.x + x, y: origin.y + y };
}

/** Where things meet a square: off its middle, clear of the number. @param {number} square */
export const anchor = (square) => within(square, 66, 64);

/** @param {Point} point */
export const moveTo = ({ x, y }) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

/** As a `points` attribute. @param {Point[]} points */
export const listPoints = (points) =>
  points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
