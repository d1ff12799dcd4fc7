/**
 * A board's stack of SVG groups. Boards share these names, from back to front: `background` (static
 * art), `highlights` (the last move), `marks` (the selection), `pieces`, and `overlay` or `effects`.
 */

import { append, svg } from "./dom.js";

/** @import { Stage } from "./types.js" */

/**
 * Appends one empty group for each name, with that name as its class.
 * @template {string} Name
 * @param {Element} parent @param {readonly Name[]} names From back to front.
 * @returns {Record<Name, SVGGElement>}
 */
export function createLayers(parent, names) {
  const layers = names.map((name) => [name, append(parent, svg`<g class="${name}"></g>`)]);
  return Object.fromEntries(layers);
}

/**
 * An SVG over the board, in its units, for pieces in flight. In the board's own, each of their
 * frames would repaint the hundreds of shapes that lie still.
 * @param {Stage} stage @returns {Element}
 */
export function flightLayer({ svg: board }) {
  const parent = /** @type {Element} */ (board.parentElement);
  const layer =
    parent.querySelector(":scope > .flights") ??
    append(parent, svg`<svg class="flights" aria-hidden="true"></svg>`);
  const viewBox = board.getAttribute("viewBox") ?? "";
  if (layer.getAttribute("viewBox") !== viewBox) layer.setAttribute("viewBox", viewBox);
  return layer;
}
