/** The graph of who was ahead: each seat's chances as stacked bands, with a dot for each mistake. */

import { setContent, svg } from "../kit/dom.js";
import { clamp, range, sum } from "../kit/geometry.js";

/** @import { HistoryNavigator } from "../history/navigator.js" */
/** @import { Mistake } from "./types.js" */

const SNAP_PIXELS = 12;

/** @param {HTMLElement} graph @param {HistoryNavigator} history @param {number[][]} chances @param {Mistake[]} mistakes */
export function drawGraph(graph, { presenter, plies, index }, chances, mistakes) {
  if (!chances.length) return;
  const x = (/** @type {number} */ ply) => (100 * ply) / Math.max(1, plies.length - 1);
  /** Seat 0 is at the bottom. @param {number} ply @param {number} seat */
  const top = (ply, seat) => 100 - 100 * sum(chances[ply].slice(0, seat + 1));
  const bands = range(chances[0].length)
    .reverse()
    .map((seat) => {
      const edge = chances.map((_, ply) => svg`${x(ply)},${top(ply, seat)} `);
      return svg`<polygon points="0,100 ${edge}${x(chances.length - 1)},100" fill="${presenter.screen.colour(seat).base}"/>`;
    });
  const now = x(index ?? plies.length - 1);
  const dots = mistakes.map(
    ({ ply, grade }) =>
      svg`<circle cx="${clamp(x(ply), 3, 97)}%" cy="${clamp(top(ply, 0), 16, 84)}%" r="${grade === "blunder" ? 6 : 4.5}"/>`,
  );
  setContent(
    graph,
    svg`<svg><svg viewBox="0 0 100 100" preserveAspectRatio="none">${bands}</svg>
      <line class="even" x2="100%" y1="50%" y2="50%"/><line class="now" x1="${now}%" x2="${now}%" y2="100%"/>${dots}</svg>`,
  );
}

/**
 * The ply under a pointer, and the mistake near enough to be what was meant.
 * @param {HTMLElement} graph @param {number} clientX @param {number} last @param {Mistake[]} mistakes
 */
export function pointedAt(graph, clientX, last, mistakes) {
  const { left, width } = graph.getBoundingClientRect();
  const plyWidth = width / Math.max(1, last);
  const wanted = (clientX - left) / plyWidth;
  const gap = (/** @type {Mistake} */ { ply }) => Math.abs(ply - wanted) * plyWidth;
  const [mistake] = mistakes
    .filter((each) => gap(each) < SNAP_PIXELS)
    .sort((a, b) => gap(a) - gap(b));
  return { ply: Math.round(wanted), mistake };
}
