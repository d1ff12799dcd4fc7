/** Animates and narrates each event. */

import { ease, tween, wait } from "../../../_web/kit/animation.js";
import { seatPin } from "../../../_web/kit/colours.js";
import { append, setContent, svg } from "../../../_web/kit/dom.js";
import { clamp, ORIGIN, setTransform } from "../../../_web/kit/geometry.js";
import { material } from "../../../_web/kit/materials.js";
import { sound, tone } from "../../../_web/kit/sound.js";
import { animateFlight, fallbackKeyframes, returnToFelts } from "./animation.js";
import { describeLanding, describeShot, scoreText } from "./descriptions.js";
import { pointOf } from "./layout.js";
import { isAt } from "./renderer.js";

/** @import { Point } from "../../../_web/kit/types.js" */
/** @import { Renderer } from "./renderer.js" */
/** @import { Event, Landing, Motion, Shot } from "./types.js" */

export class EventAnimator {
  /** @type {Motion | null} */
  #motion = null;
  /** @type {Point} */
  #start = { x: 0, y: 0 };

  /** @param {Renderer} renderer */
  constructor(renderer) {
    this.renderer = renderer;
  }

  /** @param {Event} event */
  async animate(event) {
    const { renderer } = this;
    const { t, name, announce } = renderer.stage;
    renderer.input.isReady = false;
    if (event.kind === "_motion") this.#motion = event;
    else if (event.kind === "shoot") await this.#shoot(event.seat, pointOf(event.start), event);
    else if (event.kind === "land") await this.#land(event);
    else if (event.kind === "round") await this.#endRound(event.number, event.points);
    else {
      announce(t(`said.${event.kind}`, { name: name(event.seat) }));
      if (event.kind === "return") await returnToFelts(renderer, renderer.winks.slice(-1));
    }
  }

  /** @param {number} seat @param {Point} start @param {Shot} shot */
  async #shoot(seat, start, { aim, pressure }) {
    const { renderer } = this;
    /** @param {number} progress */
    const pull = (progress) => {
      renderer.input.shot = {
        aim: Math.round(2 * aim * progress) / 2,
        pressure: pressure * progress,
      };
      renderer.renderAiming();
    };
    [this.#motion, this.#start, renderer.shooter] = [null, start, { seat, start }];
    const { t, name, announce } = renderer.stage;
    announce(`${t("said.shoot", { name: name(seat) })} ${describeShot(t, { aim, pressure })}`);
    // A shot made on this device has been pulled already.
    if (!renderer.input.shot) await tween(480, pull, ease.out);
    await tween(70, (progress) => pull(1 - progress), ease.in);
    renderer.input.reset();
    renderer.input.previousShot = { aim, pressure };
    sound.plastic(1.2);
    tone({ hertz: 420, to: 1100, seconds: 0.12, gain: 0.08 });
  }

  /** @param {Landing} landing */
  async #land(landing) {
    const [{ renderer }, { seat, points, zone }] = [this, landing];
    const { stage } = renderer;
    const others = renderer.winks.filter((wink) => !isAt(wink, this.#start));
    if (others.length === renderer.winks.length) renderer.waiting[seat] -= 1;
    [renderer.winks, renderer.last] = [others, null];
    renderer.shooter = { seat, start: this.#start, hasShot: true };
    renderer.render();
    await animateFlight(renderer, seat, this.#motion ?? fallbackKeyframes(this.#start, landing));
    [renderer.winks, renderer.flying, renderer.last] = [[...others, landing], [], landing];
    renderer.render();
    renderer.scores[seat] += points;
    stage.setScore(seat, scoreText(stage, renderer.scores[seat]));
    stage.narrate(describeLanding(stage, landing));
    if (zone === "cup") sound.good();
    await (points ? this.#showGain(landing) : wait(500));
  }

  /** @param {Landing} landing */
  async #showGain(landing) {
    const { camera, layers, stage } = this.renderer;
    const { x, y } = camera.place(landing);
    const [text, size] = [
      stage.t("gain", { points: landing.points }),
      landing.zone === "cup" ? 30 : 22,
    ];
    const gain = append(
      layers.effects,
      svg`<text class="gain" font-size="${size}" fill="${stage.colour(landing.seat).dark}">${text}</text>`,
    );
    /** @param {number} progress */
    const rise = (progress) => {
      setTransform(gain, { x, y: y - 16 - 18 * ease.out(progress) });
      gain.setAttribute("opacity", String(clamp(5 - 5 * progress, 0, 1)));
    };
    await tween(850, rise, ease.linear);
    gain.remove();
  }

  /** @param {number} number @param {number[]} points */
  async #endRound(number, points) {
    const { renderer } = this;
    const { t, name, colour, options, announce, waitForContinue } = renderer.stage;
    renderer.shooter = null;
    renderer.renderAiming();
    const title = t("round.title", { number, rounds: options.rounds });
    const half = Math.max(80, 34 * points.length + 4);
    const columns = points.map(
      (gained, seat) => svg`<g transform="translate(${68 * (seat - (points.length - 1) / 2)} 0)">
        ${seatPin(colour(seat), ORIGIN, 11, { strokeWidth: 1, symbol: 6 })}
        <text y="32" font-size="20">${t("gain", { points: gained })}</text></g>`,
    );
    const outline = svg`width="${2 * half}" height="82" rx="8"`;
    setContent(
      renderer.layers.effects,
      svg`<g class="scorecard" transform="translate(0 ${renderer.camera.bottom - 58})">
        <rect ${outline} x="${1.5 - half}" y="-37" fill="#231002" opacity="0.3"/>
        <rect ${outline} x="${-half}" y="-40" fill="${material.card}"/>
        <text y="-20" font-size="14">${title}</text>${columns}</g>`,
    );
    sound.card();
    const lines = points.map((count, seat) => t("round.points", { name: name(seat), count }));
    announce([t("round.over", { number }), ...lines].join(" "));
    if (number === options.rounds) return wait(1400);
    await waitForContinue(t("round.next"));
    setContent(renderer.layers.effects, []);
    renderer.last = null;
    await returnToFelts(renderer, renderer.winks);
  }
}
