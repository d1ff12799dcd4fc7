/** What the rules tell the board, and what can be read from it. */

import { HOLES, opposite } from "./layout.js";

/** @typedef {{seat: number, blocked: number, turns: number}} Warning */
/**
 * @typedef {object} View
 * @property {number[][]} marbles
 * @property {number[]} points
 * @property {number[]} home
 * @property {number[]} to_go
 * @property {number[]} finished
 * @property {Warning[]} warnings
 * @property {number} rounds_left
 * @property {number[]} last
 * @property {Record<string, number[][]>} hops
 */
/** @typedef {{kind: "move", seat: number, route: number[], swapped: number | null}} Move */
/** @typedef {Move | {kind: "pass" | "finish", seat: number} | ({kind: "warning"} & Warning)} Event */

/** The seat whose marble is in a hole, or -1. @param {View} view @param {number} hole */
export const ownerOf = (view, hole) => view.marbles.findIndex((holes) => holes.includes(hole));

/** The seat whose goal a hole is in, or -1. @param {View} view @param {number} hole */
export const racerFor = (view, hole) => view.points.map(opposite).indexOf(HOLES[hole - 1].point);

/** @param {View} view @param {number} seat */
export const isAllHome = (view, seat) => view.home[seat] === view.marbles[seat].length;
