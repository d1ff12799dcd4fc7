/** The view and the events, as docs/games/snakes-and-ladders.md describes them. */

/** @typedef {[start: number, end: number]} Jump */
/** @typedef {{seat: number, start: number, path: number[]}} LastMove */

/**
 * @typedef {object} View
 * @property {number[]} squares
 * @property {Jump[]} ladders
 * @property {Jump[]} snakes
 * @property {number | null} die
 * @property {number[]} finished
 * @property {LastMove | null} last
 */

/**
 * @typedef {{kind: "roll", seat: number, die: number}
 *   | {kind: "walk", seat: number, path: number[]}
 *   | {kind: "stay", seat: number, needs: number}
 *   | {kind: "wait", seat: number}
 *   | {kind: "three_sixes", seat: number, end: number}
 *   | {kind: "ladder", seat: number, start: number, end: number}
 *   | {kind: "snake", seat: number, start: number, end: number}
 *   | {kind: "bump", seat: number, rival: number, end: number}
 *   | {kind: "again", seat: number}
 *   | {kind: "finish", seat: number, place: number}} Event
 */

export {};
