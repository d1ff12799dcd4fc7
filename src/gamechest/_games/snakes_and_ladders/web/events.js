/** Animates and narrates each event. */

import { ease, isSkipping, tween, wait } from "../../../_web/kit/animation.js";
import { COLOURS } from "../../../_web/kit/colours.js";
import { append, find, setContent, svg } from "../../../_web/kit/dom.js";
import { range, setTransform } from "../../../_web/kit/geometry.js";
import { noise, sound, tone } from "../../../_web/kit/sound.js";
import { rungsOf } from "./art/ladder.js";
import { squareHighlight } from "./art/marks.js";
import { anchor, GOAL } from "./grid.js";
import { pointAlong } from "./snake-curves.js";

/** @import { Markup } from "../../../_web/kit/dom.js" */
/** @import { Point, Stage } from "../../../_web/kit/types.js" */
/** @import { DiceTray } from "./dice-tray.js" */
/** @import { Tokens } from "./pieces.js" */
/** @import { Event } from "./types.js" */

/**
 * @typedef {object} Context
 * @property {Stage} stage
 * @property {Tokens} tokens
 * @property {DiceTray} tray
 * @property {{highlights: Element, effects: Element}} layers
 * @property {(head: number) => {spine: Point[], face: Markup}} snakeFrom
 */

const HOP = { ms: 200, height: 34 };
const RUNG_MS = 85;
/** A major scale, a note for each square counted. */
const NOTES = [392, 440, 494, 523, 587, 659];

/** @param {Context} context @param {number} seat @param {number} square */
function arrive({ stage, layers }, seat, square, isStop = true) {
  stage.setScore(seat, String(square));
  append(layers.highlights, squareHighlight(square, stage.colour(seat), isStop));
}

/** @param {Stage} stage @param {Point} at */
async function sparkle(stage, at) {
  const stars = range(9).map(
    (index) => svg`<path d="${COLOURS.yellow.shape}"
      transform="rotate(${index * 40}) translate(0 ${index % 2 ? -70 : -92}) scale(15)"/>`,
  );
  const burst = append(stage.layer, svg`<g class="sparkle">${stars}</g>`);
  const step = (/** @type {number} */ progress) => {
    setTransform(burst, at, 0.3 + progress * 0.8, progress * 30);
    burst.setAttribute("opacity", String(1 - progress ** 6));
  };
  await tween(450, step, ease.out);
  burst.remove();
}

/** @param {Context} context @param {number} seat @param {number[]} path */
async function animateWalk(context, seat, path) {
  const { stage, tokens } = context;
  const start = tokens.squares[seat];
  const facts = { name: stage.name(seat), start, square: path[path.length - 1] };
  for (const [index, square] of path.entries()) {
    if (path[index - 1] === GOAL) {
      stage.narrate(stage.t("said.bounce", facts));
      tone({ hertz: 180, to: 520, seconds: 0.25, wave: "triangle" });
      await wait(300);
    }
    await tokens.hop(seat, square, HOP);
    tokens.count(seat, index + 1);
    arrive(context, seat, square, index === path.length - 1);
    sound.wood(0.6);
    tone({ hertz: NOTES[index], seconds: 0.16, gain: 0.08, wave: "triangle" });
    await wait(40);
  }
  const hasBounced = path.slice(0, -1).includes(GOAL);
  if (!hasBounced) stage.narrate(stage.t(start ? "said.walk" : "said.enter", facts));
  await wait(220);
  tokens.count(seat, null);
}

/** @param {Context} context @param {number} seat @param {number} start @param {number} end */
async function animateLadder(context, seat, start, end) {
  const rungs = rungsOf([start, end]);
  const gaps = rungs.length - 1;
  let reached = 0;
  await context.tokens.follow(seat, end, rungs, {
    ms: 250 + gaps * RUNG_MS,
    easing(progress) {
      const rung = Math.floor(progress * gaps);
      if (rung > reached && !isSkipping()) {
        tone({ hertz: 392 * 2 ** (rung / gaps), seconds: 0.1, gain: 0.13, wave: "triangle" });
      }
      reached = rung;
      return (rung + ease.inOut(progress * gaps - rung)) / gaps;
    },
    lean: (progress) => 8 * Math.cos(progress * gaps * Math.PI),
  });
  arrive(context, seat, end);
  sound.good();
  await sparkle(context.stage, anchor(end));
}

/** @param {Context} context @param {number} seat @param {number} start @param {number} end */
async function animateSnake(context, seat, start, end) {
  const { spine, face } = context.snakeFrom(start);
  // The snakes are static art, so a copy of the head is animated on top.
  const gulping = append(context.layers.effects, face);
  const head = find(gulping, ".head");
  noise({ hertz: 6000, seconds: 0.5, gain: 0.2 });
  await tween(380, (progress) => {
    const swell = Math.sin(progress * Math.PI);
    setTransform(head, { x: 14 * swell, y: 0 }, 1 + 0.7 * swell, -16 * swell);
  });
  gulping.remove();
  const ms = 450 + spine.length * 9;
  tone({ hertz: 900, to: 170, seconds: (ms / 1000) * 1.4, gain: 0.16 });
  await context.tokens.follow(seat, end, spine, {
    ms,
    easing: ease.inOut,
    lean: (progress) =>
      (pointAlong(spine, progress - 0.04).x - pointAlong(spine, progress + 0.04).x) *
      (60 / spine.length),
  });
  arrive(context, seat, end);
  sound.wood();
  await wait(200);
}

/** @param {Context} context @param {number} seat @param {number} start */
async function sendBack({ stage, tokens }, seat, start) {
  tone({ hertz: 240, to: 720, seconds: 0.3, wave: "triangle" });
  await tokens.hop(seat, start, { ms: 750, height: 160 });
  stage.setScore(seat, String(start));
  sound.wood();
}

/** @param {Context} context @param {Event} event */
export async function animateEvent(context, event) {
  const { stage, tokens, tray } = context;
  const { t, narrate } = stage;
  const { seat } = event;
  const name = stage.name(seat);
  switch (event.kind) {
    case "roll":
      setContent(context.layers.highlights, []);
      await tray.roll(event.die);
      narrate(t("said.roll", { name, die: event.die }));
      return wait(160);
    case "walk":
      return animateWalk(context, seat, event.path);
    case "stay":
    case "wait":
      narrate(t(`said.${event.kind}`, { ...event, name }));
      sound.refused();
      await tokens.shake(seat);
      return wait(300);
    case "ladder":
      narrate(t("said.ladder", { name, start: event.start, end: event.end }));
      return animateLadder(context, seat, event.start, event.end);
    case "snake":
      narrate(t("said.snake", { name, start: event.start, end: event.end }));
      return animateSnake(context, seat, event.start, event.end);
    case "bump":
      narrate(t("said.bump", { name, rival: stage.name(event.rival) }));
      return sendBack(context, event.rival, event.end);
    case "three_sixes":
      narrate(t("said.three_sixes", { name }));
      return sendBack(context, seat, event.end);
    case "again":
      narrate(t("said.again", { name }));
      sound.good();
      return sparkle(stage, tray.home);
    case "finish":
      narrate(
        event.place === 1
          ? t("said.win", { name })
          : t("said.finish", { name, place: event.place }),
      );
      sound.good();
      await Promise.all([
        tokens.hop(seat, GOAL, { ms: 450, height: 30 }),
        sparkle(stage, anchor(GOAL)),
      ]);
  }
}
