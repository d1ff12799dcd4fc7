/**
 * Where the tray and its instruments stand, in CSS pixels. Inside the tray, lengths are millimetres
 * from the pack's near left corner. The bar is at the top, so a view's y is drawn as -y: a hand
 * reaches the disks from below and never covers the loupe.
 */

import { clamp, mix } from "../../../_web/kit/geometry.js";

/** @import { Point } from "../../../_web/kit/types.js" */

/** @typedef {Point & {scale: number}} Placing */
/**
 * `length` is how much of the tray is shown, from the pack's end to the spring's.
 * @typedef {{tray: Placing, loupe: Placing, gauge: Placing, pull: Placing, length: number, isBeside: boolean}} Layout
 */

export const WIDTH = 160;
export const RIM = 6;
/** The near rim, where won disks are kept. */
export const LEDGE = 14;
export const BAR = 9;
/** The instruments' sizes before scaling. */
export const LOUPE = 200;
export const GAUGE = { w: 170, h: 66 };
export const PULL = { w: 136, h: 46 };

const ACROSS = WIDTH + 2 * RIM + 3;
const FRONT = LEDGE + 4;
const SHORTEST_SPRING = 16;
/** Any smaller, and the loupe would show a gap of 0.3 mm in less than a pixel. */
const SMALLEST_LOUPE = 118;
/** Pixels to a millimetre at which a small disk is 27 across. The loupe shrinks to allow it. */
const FINGER_SCALE = 1.93;

/** @param {number} middle @param {number} height @param {number} scale @returns {Placing} */
const trayAt = (middle, height, scale) => ({
  x: middle - (WIDTH / 2) * scale,
  y: height - FRONT * scale,
  scale,
});

/** @param {number} width @param {number} height @param {number} bar @returns {Layout} */
function beside(width, height, bar) {
  const least = clamp(width * 0.28, 190, 330);
  const needed = FRONT + bar + BAR + SHORTEST_SPRING + RIM + 1;
  const scale = Math.min((width - least) / ACROSS, height / needed);
  const column = Math.min(width - ACROSS * scale, height * 0.6, 380);
  const left = (width - column - ACROSS * scale) / 2;
  const [x, loupe] = [left + ACROSS * scale + column / 2, column - 14];
  const size = Math.min(loupe / 190, (height - loupe) / 150);
  const y = height / 2 + 10 * size;
  return {
    tray: trayAt(left + (ACROSS * scale) / 2, height, scale),
    length: height / scale - FRONT - RIM - 1,
    loupe: { x, y, scale: loupe / LOUPE },
    gauge: { x, y: y - loupe / 2 - 45 * size, scale: size },
    pull: { x, y: y + loupe / 2 + 33 * size, scale: size },
    isBeside: true,
  };
}

/** The loupe may lie over the tray's end, but never over a disk. @param {number} width @param {number} height @param {number} bar @returns {Layout} */
function above(width, height, bar) {
  const depth = FRONT + bar + 2;
  const wanted = clamp(Math.min(width, height) * 0.32, 158, 280);
  const least = clamp(height - depth * FINGER_SCALE, SMALLEST_LOUPE, wanted);
  const scale = Math.min(width / ACROSS, (height - least) / depth);
  const room = height - depth * scale;
  // It grows past the middle only once that hides none of the spring.
  const widest = clamp(room - (BAR + SHORTEST_SPRING) * scale, width * 0.47, width * 0.58);
  const loupe = Math.min(room, widest, 380) - 4;
  const size = Math.min((width - loupe - 14) / GAUGE.w, Math.max(loupe / 160, 0.85), 1.7);
  const spare = (width - loupe - GAUGE.w * size) / 3;
  const x = width - spare - (GAUGE.w * size) / 2;
  const top = clamp(room - (BAR + SHORTEST_SPRING + RIM + 4) * scale, 0, loupe + 10);
  const y = Math.max(loupe * 0.5 - 32 * size, 0) * (top > loupe * 0.8 ? 1 : 0.75);
  return {
    tray: trayAt(width / 2, height, scale),
    length: (height - top) / scale - FRONT - RIM,
    loupe: { x: Math.min(spare, width * 0.02) + loupe / 2, y: loupe / 2 + 2, scale: loupe / LOUPE },
    gauge: { x, y: Math.max(y, 35 * size), scale: size },
    pull: { x, y: Math.max(y, 35 * size) + 64 * size, scale: Math.max(size, 0.96) },
    isBeside: false,
  };
}

/**
 * The arrangement that draws the disks larger. As the pack shrinks, a wide screen gives the
 * instruments' column to the tray.
 * @param {{width: number, height: number}} room @param {number} bar @param {boolean} [isBeside]
 */
export function layOut({ width, height }, bar, isBeside) {
  const [wide, tall] = [beside, above].map((way) =>
    way(Math.max(width, 240), Math.max(height, 240), bar),
  );
  return (isBeside ?? wide.tray.scale * 1.15 > tall.tray.scale) ? wide : tall;
}

/** @param {Layout} from @param {Layout} to @param {number} share @returns {Layout} */
export function blend(from, to, share) {
  const [tray, loupe, gauge, pull] = /** @type {const} */ (["tray", "loupe", "gauge", "pull"]).map(
    (part) => ({
      x: mix(from[part].x, to[part].x, share),
      y: mix(from[part].y, to[part].y, share),
      scale: mix(from[part].scale, to[part].scale, share),
    }),
  );
  return { ...to, tray, loupe, gauge, pull, length: mix(from.length, to.length, share) };
}

/** A view's point, as the tray draws it. @param {Point} point @returns {Point} */
export const drawn = ({ x, y }) => ({ x, y: -y });

/** A seat's groove in the ledge, and where its nth disk lies. @param {number} seat @param {number} players */
export function groove(seat, players) {
  const pitch = (WIDTH + 6) / players;
  const [x, y, w] = [seat * pitch - 2, LEDGE / 2 + 0.3, pitch - 2];
  /** @param {number} index @param {number} count @returns {Point} */
  const slot = (index, count) => ({
    x: x + 13.5 + index * Math.min(7.4, (w - 18) / Math.max(count - 1, 1)),
    y,
  });
  return { x, y, w, slot };
}
