/** Animations of tiles, markers and trains. */

import { ease, tween } from "../../../_web/kit/animation.js";
import { append, find, svg } from "../../../_web/kit/dom.js";
import { lerp, lerpPoint, rectAttributes, setTransform } from "../../../_web/kit/geometry.js";
import { flightLayer } from "../../../_web/kit/layers.js";
import { tileTransform } from "./art/tiles.js";
import { markerTransform } from "./art.js";
import { chuff } from "./sounds.js";

/** @import { Markup } from "../../../_web/kit/dom.js" */
/** @import { Point } from "../../../_web/kit/types.js" */
/** @import { Renderer } from "./renderer.js" */

/**
 * @param {Renderer} renderer @param {Markup} art @param {[Point, number]} from With its width.
 * @param {[Point, number]} to @param {number} ms
 */
export async function fly(renderer, art, [from, first], [to, last], ms) {
  const flier = append(flightLayer(renderer.stage), svg`<g>${art}</g>`);
  await tween(ms, (progress) => {
    const width = lerp(first, last, progress) * (1 + (ms / 400) * progress * (1 - progress));
    flier.setAttribute("transform", tileTransform(lerpPoint(from, to, progress), width));
  });
  flier.remove();
}

/** @param {Element | undefined} piece @param {Promise<void>} flight */
export async function hideUntil(piece, flight) {
  piece?.classList.add("awaited");
  await flight;
  piece?.classList.remove("awaited");
}

/** Where tiles fly from and to for a seat whose hand is not on the rack, and their width there. @param {Renderer} renderer @param {number} seat @returns {[Point, number]} */
export const seatPosition = ({ layout }, seat) => [layout.nameplate(seat), layout.tile * 0.4];

/** Drives a marker onto its train, or back off it. @param {Renderer} renderer @param {number} seat @param {boolean} isOn */
export async function moveMarker(renderer, seat, isOn) {
  const { layout, view } = renderer;
  const marker = find(renderer.layers.trains, `[data-train="${seat}"] .marker`);
  const [shed, stand] = [
    layout.nameplate(seat),
    layout.marker(seat, view.trains[seat].tiles.length),
  ];
  chuff();
  await tween(550, (time) => {
    const progress = isOn ? time : 1 - time;
    const w = stand.w * Math.min(1, 0.2 + 2 * progress);
    const at = { ...lerpPoint(shed, stand, progress), w };
    marker.setAttribute("transform", markerTransform(at, layout.lanes[seat].direction));
  });
}

/** Slides a train back by one tile, into its tunnel. The clip path is temporary, since it slows every frame. @param {Renderer} renderer @param {number} train @param {number} ms */
export async function shiftTrain(renderer, train, ms) {
  const [{ direction, box }, { tile: length }] = [renderer.layout.lanes[train], renderer.layout];
  const standing = find(renderer.layers.trains, `[data-train="${train}"] .carriages`);
  const clip = append(
    renderer.layers.effects,
    svg`<clipPath id="straight"><rect ${rectAttributes(box)}/></clipPath>`,
  );
  standing.parentElement?.setAttribute("clip-path", "url(#straight)");
  await tween(
    ms,
    (progress) => setTransform(standing, { x: -direction * length * progress, y: 0 }),
    ease.out,
  );
  clip.remove();
}
