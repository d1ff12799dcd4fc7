/**
 * Every animation and pause runs through here, so that speed, skipping and reduced motion apply.
 */

import { lerpPoint, parabola, setTransform } from "./geometry.js";
import { readStorage } from "./storage.js";

/** @import { Point } from "./types.js" */

/** @type {Record<string, number>} */
export const SPEEDS = { slow: 1.6, normal: 1, fast: 0.55, instant: 0 };
const MIN_UNSKIPPABLE_SCALE = 0.4;
const POLL_MS = 50;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Set<() => void>} */
const running = new Set();
let skipping = false;
/** Whether a tween has ended in this task. The next carries straight on, as in a chain of hops. */
let isChained = false;

const durationScale = () => SPEEDS[readStorage("speed", "normal")] ?? 1;

/** @type {Record<"linear" | "in" | "out" | "inOut", (progress: number) => number>} */
export const ease = {
  linear: (progress) => progress,
  in: (progress) => progress * progress,
  out: (progress) => 1 - (1 - progress) ** 3,
  inOut: (progress) => progress * progress * (3 - 2 * progress),
};

/** Finishes all running animations and pauses, and skips new ones until `stopSkipping`. */
export function startSkipping() {
  skipping = true;
  for (const finish of [...running]) finish();
}

export function stopSkipping() {
  skipping = false;
}

/** Whether animations are skipped, in which case a series of sounds would all play at once. */
export const isSkipping = () => skipping || durationScale() === 0;

/**
 * Calls `step` on each frame with the eased progress from 0 to 1, and last with exactly 1.
 * @param {number} ms @param {(progress: number) => void} step @returns {Promise<void>}
 */
export function tween(ms, step, easing = ease.inOut) {
  if (isSkipping() || reducedMotion.matches) {
    step(1);
    return wait(ms / 2);
  }
  return new Promise((resolve) => {
    const length = ms * durationScale();
    let [startedAt, frame] = [0, 0];
    const finish = () => {
      cancelAnimationFrame(frame);
      running.delete(finish);
      step(1);
      resolve();
    };
    const advance = () => {
      const progress = (performance.now() - startedAt) / length;
      if (progress < 1) {
        step(easing(progress));
        frame = requestAnimationFrame(advance);
      } else {
        isChained = true;
        setTimeout(() => (isChained = false));
        finish();
      }
    };
    const start = () => {
      if (!running.has(finish)) return;
      startedAt = performance.now();
      advance();
    };
    running.add(finish);
    if (isChained) return start();
    // A slow phone takes several frames to paint what was redrawn for this motion. If the clock ran
    // meanwhile, the piece would begin with a jump.
    step(0);
    afterPaint(start);
  });
}

/** Calls back in the first frame after the page as it stands has been painted. @param {() => void} callback */
function afterPaint(callback) {
  requestAnimationFrame(() => setTimeout(() => requestAnimationFrame(callback)));
}

/** A pause that a tap skips. @param {number} ms @returns {Promise<void>} */
export function wait(ms) {
  if (isSkipping()) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      running.delete(finish);
      resolve();
    };
    const timer = setTimeout(finish, ms * durationScale());
    running.add(finish);
  });
}

/** A pause that a tap does not skip. It starts again if the tab is hidden. @param {number} ms */
export const waitUnskippable = (ms) => waitUninterrupted(ms, () => document.hidden);

/**
 * A pause for something on the board that is shown only once. A tap does not skip it, and it starts
 * again if the tab is hidden or a dialog covers the board.
 * @param {number} ms
 */
export const waitUntilSeen = (ms) =>
  waitUninterrupted(ms, () => document.hidden || coveringDialog() !== null);

/** An invitation is left out, since it is the arrival of a snapshot that closes it. */
export const coveringDialog = () => document.querySelector("dialog[open]:not(.invitation)");

/** @param {number} ms @param {() => boolean} isInterrupted */
async function waitUninterrupted(ms, isInterrupted) {
  const length = ms * Math.max(durationScale(), MIN_UNSKIPPABLE_SCALE);
  // Polls are counted instead of the clock, which runs on while a phone is asleep.
  for (let waited = 0; waited < length; waited = isInterrupted() ? 0 : waited + POLL_MS) {
    if (!waited) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/**
 * Moves a piece between two points. With a `height` it moves in an arc, and grows as it rises.
 * @param {Element} piece @param {Point} from @param {Point} to
 * @param {{ms?: number, height?: number, scale?: number}} [options]
 */
export function slideTo(piece, from, to, { ms = 200, height = 0, scale = 1 } = {}) {
  return tween(ms, (progress) => {
    const { x, y } = lerpPoint(from, to, progress);
    const lift = height && parabola(progress);
    setTransform(piece, { x, y: y - height * lift }, scale * (1 + 0.12 * lift));
  });
}
