/** What the server sends of a review. */

/** @import { Hint } from "../client/types.js" */

/** @typedef {{move: string, turn: number | null, view: any, events: {kind: string}[]}} LinePly A move that need not have been played. */

/**
 * A move that the review marks.
 * @typedef {object} Mistake
 * @property {number} ply
 * @property {number} by
 * @property {string} move
 * @property {"slip" | "mistake" | "blunder"} grade
 * @property {number[][]} chances Before the move and after it, by a deeper search than the graph's.
 * @property {Hint["reason"]} reason
 * @property {LinePly[]} line What shows the reason. It begins with the move, or with the better one.
 * @property {Hint & {label: string}} better
 */

/**
 * `progress` is what to ask with next, or null at the end.
 * @typedef {{first?: number, chances?: number[][], mistake?: Mistake, progress: object | null}} ReviewPart
 */

export {};
