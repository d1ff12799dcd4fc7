/** Animates shots, and the return of winks to their felts. */

import { ease, tween } from "../../../_web/kit/animation.js";
import { lerp, lerpPoint, range } from "../../../_web/kit/geometry.js";
import { sound } from "../../../_web/kit/sound.js";
import { RINGS, THICKNESS } from "./art.js";
import { pointOf } from "./layout.js";
import { spriteAtRest } from "./pieces.js";

/** @import { Point } from "../../../_web/kit/types.js" */
/** @import { Renderer } from "./renderer.js" */
/** @import { Motion, Place, Wink } from "./types.js" */

/** A real shot lasts half a second, which is too quick to follow. */
const SLOW_MOTION = 2.4;
const SOMERSAULTS = 3;

/** @param {Place} from @param {Place} to @param {number} progress @returns {Place} */
const lerpPlace = (from, to, progress) => ({
  ...lerpPoint(from, to, progress),
  size: lerp(from.size, to.size, progress),
});

/** For a shot whose keyframes were not kept: one arc, and a hop on the spot. @param {Point} start @param {Wink} rest @returns {Motion} */
export function fallbackKeyframes(start, rest) {
  const [ms, floor] = [8, rest.layer * THICKNESS];
  const height = Math.max(60, 0.43 * Math.hypot(rest.x - start.x, rest.y - start.y));
  const arc = range(41).map((n) => {
    const { x, y } = lerpPoint(start, rest, n / 40);
    return [x, y, (floor * n) / 40 + (height * n * (40 - n)) / 400];
  });
  const hop = range(12).map((n) => [rest.x, rest.y, floor + ((n + 1) * (11 - n)) / 5]);
  const surface = rest.layer ? "wink" : "floor";
  return {
    ms,
    frames: [...arc, ...hop],
    knocks: [
      [40 * ms, surface, 0.9],
      [52 * ms, surface, 0.3],
    ],
  };
}

/** @param {string} surface @param {number} force @param {number} out */
function playImpact(surface, force, out) {
  const loudness = 0.35 + force;
  if (surface === "floor" && out > RINGS[0].radius) sound.wood(0.6 * loudness);
  else sound.plastic(loudness);
  if (out < RINGS[2].radius + 10) sound.glass(loudness);
}

/** @param {Renderer} renderer @param {number} seat @param {Motion} motion */
export function animateFlight(renderer, seat, { ms, frames, knocks }) {
  const end = frames.length - 1;
  const touchdown = Math.max(1, Math.min(end, Math.floor((knocks[0]?.[0] ?? Infinity) / ms)));
  const pendingImpacts = [...knocks];
  /** @param {number} frame */
  const placeOf = (frame) => renderer.camera.place(pointOf(frames[frame]));
  /** @param {number} progress */
  const step = (progress) => {
    const now = progress * end;
    const before = Math.min(end - 1, Math.floor(now));
    const [x, y, z] = frames[before].map((from, n) =>
      lerp(from, frames[before + 1][n], now - before),
    );
    const [out, isRattling] = [Math.hypot(x, y), now >= touchdown];
    // The foreshortened table would bend the long arc, so that is drawn straight.
    const place = isRattling
      ? renderer.camera.place({ x, y })
      : lerpPlace(placeOf(0), placeOf(touchdown), now / touchdown);
    const spin = isRattling
      ? Math.sin((now - touchdown) * 0.6) * Math.min(1, (end - now) / 20) * 0.7
      : (2 * Math.PI * SOMERSAULTS * now) / touchdown;
    renderer.flying = [{ seat, place, out, z, spin }];
    renderer.renderWinks();
    const due = pendingImpacts
      .splice(0, pendingImpacts.filter(([when]) => when <= now * ms).length)
      .at(-1);
    if (due) playImpact(due[1], due[2], out);
  };
  return tween(end * ms * SLOW_MOTION, step, ease.linear);
}

/** Carries winks back to their felts. @param {Renderer} renderer @param {Wink[]} winks */
export async function returnToFelts(renderer, winks) {
  renderer.winks = renderer.winks.filter((wink) => !winks.includes(wink));
  sound.card(0.6);
  await tween(520, (progress) => {
    renderer.flying = winks.map((wink) => {
      const from = spriteAtRest(renderer.camera, wink);
      const place = lerpPlace(
        from.place,
        renderer.camera.place(renderer.felts[wink.seat]),
        progress,
      );
      const z = from.z * (1 - progress) + 180 * progress * (1 - progress);
      return {
        seat: wink.seat,
        place,
        out: lerp(from.out, renderer.camera.distance, progress),
        z,
        spin: 0,
      };
    });
    renderer.renderWinks();
  });
  renderer.flying = [];
  for (const { seat } of winks) renderer.waiting[seat] += 1;
  renderer.render();
}
