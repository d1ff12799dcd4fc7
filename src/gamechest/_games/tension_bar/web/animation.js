/** Animates disks as they are lifted, won and thrown out, and plays the pack's keyframes. */

import { ease, tween, wait } from "../../../_web/kit/animation.js";
import { showBanner } from "../../../_web/kit/banner.js";
import { append, svg } from "../../../_web/kit/dom.js";
import { clamp, lerp, lerpPoint, offsetBy, setTransform } from "../../../_web/kit/geometry.js";
import { shadow } from "../../../_web/kit/materials.js";
import { noise, sound, tone } from "../../../_web/kit/sound.js";
import { disks } from "./art/disks.js";
import { KEPT_SCALE } from "./art/ledge.js";
import { BAR, toScreen, WIDTH } from "./layout.js";

/** @import { Colour } from "../../../_web/kit/colours.js" */
/** @import { Point } from "../../../_web/kit/types.js" */
/** @import { Renderer } from "./renderer.js" */
/** @import { Disk } from "./types.js" */

/** @typedef {number[]} Keyframe The bar, and then each disk's x and y. */
/** @typedef {{node: SVGGraphicsElement, at: Point, worth: number}} LiftedDisk A disk in the air. */

const BANNER = {
  fontSize: 11,
  padding: 14,
  height: 19,
  border: 1.4,
  popMs: 180,
  shadow: { x: 0, y: 2.5, spread: 0, opacity: 0.4 },
};
const HELD_SCALE = 1.4;
const FRAME_MS = 25;
const MAX_PLAYBACK_MS = 2200;
/** In millimetres, half a phone's pixel. Repainting the pack for less would only cost frames. */
const MIN_VISIBLE_MM = 0.25;

/** @param {number} bar @param {Point[]} disks @returns {Keyframe} */
export const keyframe = (bar, disks) => [bar, ...disks.flatMap(({ x, y }) => [x, y])];

/** The furthest that the bar or any disk moves between two keyframes. @param {Keyframe} from @param {Keyframe} to */
const maxDisplacement = (from, to) =>
  Math.max(...to.map((length, n) => Math.abs(length - from[n])));

/** @param {Renderer} renderer @param {Keyframe} frame */
function showFrame(renderer, [bar, ...places]) {
  const moved = renderer.disks.map((each, n) => ({
    ...each,
    x: places[2 * n],
    y: places[2 * n + 1],
  }));
  renderer.renderPack(moved, bar);
}

/** Plays keyframes, speeding up those in which the pack barely moves. @param {Renderer} renderer @param {Keyframe[]} frames @param {(bar: number) => void} [onBar] */
function playKeyframes(renderer, frames, onBar) {
  const times = [0];
  for (const [n, frame] of frames.slice(1).entries()) {
    times.push(times[n] + FRAME_MS * clamp(maxDisplacement(frames[n], frame), 0.15, 1.4));
  }
  const total = times[frames.length - 1];
  let [lastSoundAt, painted] = [frames[0][0], frames[0]];
  const step = (/** @type {number} */ progress) => {
    const next = Math.max(
      1,
      times.findIndex((time) => time >= progress * total),
    );
    const part = (progress * total - times[next - 1]) / (times[next] - times[next - 1]);
    const frame = frames[next].map((length, n) => lerp(frames[next - 1][n], length, part));
    onBar?.(frame[0]);
    if (progress < 1 && maxDisplacement(painted, frame) < MIN_VISIBLE_MM) return;
    painted = frame;
    showFrame(renderer, frame);
    if (lastSoundAt - renderer.bar < 3) return;
    lastSoundAt = renderer.bar;
    sound.wood(0.35);
  };
  return tween(clamp(total, 260, MAX_PLAYBACK_MS), step, ease.linear);
}

function playSpringSound() {
  sound.wood(1.3);
  noise({ hertz: 2400, to: 500, seconds: 0.14, gain: 0.45 });
  tone({ hertz: 210, to: 70, seconds: 0.5, gain: 0.16, wave: "sawtooth" });
}

/** @param {Renderer} renderer */
const shakePack = (renderer) =>
  tween(
    380,
    (progress) => {
      const swing = 1.5 * (1 - progress) ** 2;
      const at = { x: 0.4 * swing * Math.sin(progress * 31), y: swing * Math.sin(progress * 22) };
      setTransform(renderer.layers.pack, at);
    },
    ease.linear,
  );

/** The opening animation: the bar starts out of sight, and is released. @param {Renderer} renderer @param {Keyframe[]} frames */
export async function release(renderer, frames) {
  const { layers, layout } = renderer;
  // Clipping slows every frame, so it stops once the bar is in the well.
  const unclip = (/** @type {number} */ bar) => {
    if (bar + BAR < layout.length) layers.moving.removeAttribute("clip-path");
  };
  layers.moving.setAttribute("clip-path", "url(#tension-well)");
  showFrame(renderer, frames[0]);
  await wait(900);
  playSpringSound();
  await Promise.all([playKeyframes(renderer, frames, unclip), shakePack(renderer)]);
  layers.moving.removeAttribute("clip-path");
}

/** The pack settles after a pull, and the gauge follows the bar. @param {Renderer} renderer @param {Keyframe[]} frames @param {boolean} isSnap */
export function settle(renderer, frames, isSnap) {
  const gauge = (/** @type {number} */ bar) =>
    renderer.renderGauge(Math.max(0, frames[0][0] - bar));
  if (!isSnap) return playKeyframes(renderer, frames, gauge);
  playSpringSound();
  // A snap is too quick for its readings to be read, and setting them would cost frames.
  gauge(frames[frames.length - 1][0]);
  return Promise.all([playKeyframes(renderer, frames), shakePack(renderer)]);
}

/** @param {Renderer} renderer @param {Disk} taken @param {Point | null} dropOffset @returns {Promise<LiftedDisk>} */
export async function liftOut(renderer, taken, dropOffset) {
  const from = offsetBy(toScreen(taken), dropOffset);
  const at = { x: from.x - 2, y: from.y - 7 };
  const shape = { ...taken, x: 0, y: 0 };
  const node = append(
    renderer.layers.effects,
    svg`<g>${shadow(taken.radius)}${disks([shape])}</g>`,
  );
  const others = renderer.disks.filter((each) => each !== taken);
  renderer.renderPack(others, renderer.bar);
  sound.card(0.6);
  await tween(480, (progress) =>
    setTransform(node, lerpPoint(from, at, progress), lerp(1, HELD_SCALE, progress)),
  );
  return { node, at, worth: taken.worth };
}

/** @param {LiftedDisk} held @param {Point} to Its place in its owner's groove. */
export async function keep({ node, at }, to) {
  await tween(600, (progress) => {
    setTransform(
      node,
      lerpPoint(at, to, progress),
      lerp(HELD_SCALE, KEPT_SCALE, progress * progress),
    );
  });
  node.remove();
  sound.wood(0.7);
}

/** A disk whose removal snapped the bar spins off the nearer side. @param {LiftedDisk} held */
export async function discard({ node, at }) {
  const side = at.x < WIDTH / 2 ? -1 : 1;
  const to = { x: WIDTH / 2 + side * (WIDTH / 2 + 12), y: at.y - 25 };
  const step = (/** @type {number} */ progress) => {
    setTransform(node, lerpPoint(at, to, progress), HELD_SCALE, side * 200 * progress);
    node.setAttribute("opacity", String(1 - progress ** 4));
  };
  await tween(600, step, ease.out);
  node.remove();
}

/** A word or a score on a plate above the pack. @param {Renderer} renderer @param {string} text @param {Colour} colour @param {Point} at @param {number} ms */
export function showPlate(renderer, text, colour, at, ms, size = 1) {
  const inside = (/** @type {number} */ w) => ({ x: clamp(at.x, w / 2, WIDTH - w / 2), y: at.y });
  return showBanner(renderer.layers.effects, text, colour, BANNER, { ms, scale: size, at: inside });
}
