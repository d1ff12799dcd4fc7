/** Renders the board from a state that the animations update on each frame. */

import { tween } from "../../../_web/kit/animation.js";
import { setContent, svg } from "../../../_web/kit/dom.js";
import { range, setTransform } from "../../../_web/kit/geometry.js";
import { createLayers } from "../../../_web/kit/layers.js";
import { patch, patchInPlace } from "../../../_web/kit/patch.js";
import { setStaticContent } from "../../../_web/kit/static-layer.js";
import { aimingArt, dials } from "./art/aiming.js";
import { cloth } from "./art/cloth.js";
import { felt, ribbon, roundPlaque, trayFloor } from "./art.js";
import { ShotInput } from "./input.js";
import { Camera, headingTo, pointOf } from "./layout.js";
import { depthSorted, halo, placeTransform, spriteAtRest } from "./pieces.js";

/** @import { Point, Scene, Stage } from "../../../_web/kit/types.js" */
/** @import { Sprite, View, Wink } from "./types.js" */

/** @param {Point} a @param {Point | null} b */
export const isAt = (a, b) => a.x === b?.x && a.y === b.y;

export class Renderer {
  /** @type {Point[]} */
  felts = [];
  /** @type {number[]} How many winks are on each felt. */
  waiting = [];
  /** @type {Wink[]} */
  winks = [];
  /** @type {Wink | null} */
  last = null;
  /** @type {Sprite[]} */
  flying = [];
  /** @type {{seat: number, start: Point, hasShot?: boolean} | null} */
  shooter = null;
  /** @type {number[]} */
  scores = [];
  /** @type {number | null} The seat of this device that shot last, whose side stays nearest. */
  #nearSeat = null;
  #rotationId = 0;

  /** @param {Stage} stage */
  constructor(stage) {
    this.layers = createLayers(stage.layer, [
      "background",
      "round",
      "felts",
      "floor",
      "pieces",
      "aiming",
      "effects",
    ]);
    this.stage = stage;
    this.camera = new Camera(1, 1, stage.players, stage.options.distance);
    this.input = new ShotInput(
      stage,
      () => this.camera,
      () => this.renderAiming(),
    );
    setContent(this.layers.floor, trayFloor(stage.options.mode === "target"));
  }

  /** @param {Scene<View>} scene */
  setScene({ view, turn, nearSeat, width, height }) {
    const [{ stage, input }, isFirst, { heading }] = [this, !this.felts.length, this.camera];
    const isWatching = !range(stage.players).some(stage.isMine);
    this.camera = new Camera(width, height, stage.players, stage.options.distance, isWatching);
    this.camera.heading = heading;
    const { viewBox } = this.camera;
    if (isFirst || viewBox !== stage.svg.getAttribute("viewBox")) {
      stage.svg.setAttribute("viewBox", viewBox);
      setStaticContent(this.layers.background, cloth(this.camera));
    }
    setTransform(this.layers.floor, { x: 0, y: 0 }, this.camera.traySize);
    setContent(this.layers.effects, []);
    const { mode, rounds } = stage.options;
    if (mode === "target" && rounds > 1) {
      const title = stage.t("round.title", { number: view.round, rounds });
      patch(this.layers.round, [roundPlaque(this.camera, title, isWatching)]);
    }

    const outsideCup = view.winks.filter(
      (w) => stage.options.mode === "pot_out" && w.zone !== "cup",
    );
    this.felts = view.felts.map(pointOf);
    this.waiting = view.left.map((n, seat) => n - outsideCup.filter((w) => w.seat === seat).length);
    [this.winks, this.last, this.scores] = [view.winks, view.last, [...view.scores]];
    this.flying = [];
    const shooter = turn !== null && view.start ? { seat: turn, start: pointOf(view.start) } : null;
    // A drag survives a re-render of the same turn, as when a phone's toolbar slides away.
    if (!input.isReady || shooter?.seat !== this.shooter?.seat) input.reset();
    this.shooter = shooter;
    input.isReady = false;

    const mine = shooter && stage.isMine(shooter.seat) && stage.isLive() ? shooter : null;
    this.#nearSeat = mine?.seat ?? this.#nearSeat;
    const before = view.aims[this.#nearSeat ?? nearSeat];
    input.previousShot = before && { aim: before[0], pressure: before[1] };
    this.#rotateTo(headingTo(mine?.start ?? this.felts[this.#nearSeat ?? nearSeat]), isFirst);
  }

  /** Not awaited: a drag means the same shot at any rotation. @param {number} heading @param {boolean} atOnce */
  #rotateTo(heading, atOnce) {
    const [from, rotationId] = [this.camera.heading, ++this.#rotationId];
    const by = Math.atan2(Math.sin(heading - from), Math.cos(heading - from));
    /** @param {number} progress */
    const turn = (progress) => {
      if (rotationId !== this.#rotationId) return;
      this.camera.heading = heading - by * (1 - progress);
      this.render();
    };
    if (atOnce || Math.abs(by) < 0.001) turn(1);
    else tween(350 + 150 * Math.abs(by), turn);
  }

  render() {
    this.#renderFelts();
    this.renderWinks();
    this.renderAiming();
  }

  /** The shooter, if the wink to be shot is still on her felt. */
  get #shooterOnFelt() {
    const { shooter, winks } = this;
    return shooter && !shooter.hasShot && !winks.some((wink) => isAt(wink, shooter.start))
      ? shooter
      : null;
  }

  #renderFelts() {
    const [{ camera, stage }, shooter] = [this, this.#shooterOnFelt];
    const felts = this.felts.map((point, seat) => {
      const [lies, colour] = [camera.place(point), stage.colour(seat)];
      const spare = this.waiting[seat] - Number(seat === shooter?.seat);
      return svg`<g class="felt" data-seat="${seat}" transform="${placeTransform({ ...lies, size: camera.feltSize(lies) })}">
        ${felt(colour, spare)}${lies.y < 0.7 * camera.feltY && ribbon(colour, stage.name(seat))}</g>`;
    });
    patchInPlace(this.layers.felts, felts);
  }

  renderWinks() {
    const [{ camera, stage, last }, shooter] = [this, this.#shooterOnFelt];
    const lying = this.winks.map((wink) => ({
      ...spriteAtRest(camera, wink),
      isLit: isAt(wink, last),
    }));
    const ready = shooter
      ? [spriteAtRest(camera, { ...shooter.start, seat: shooter.seat, layer: 0 })]
      : [];
    const isGone = last && !lying.some(({ isLit }) => isLit);
    patchInPlace(this.layers.pieces, [
      ...depthSorted(camera, [...lying, ...ready, ...this.flying], stage.colour),
      svg`${isGone && svg`<g transform="${placeTransform(camera.place(last))}">${halo()}</g>`}`,
    ]);
  }

  renderAiming() {
    const { camera, stage, shooter, input } = this;
    const aimState = shooter && {
      start: shooter.start,
      colour: stage.colour(shooter.seat),
      shot: input.shot,
      previousShot: input.isReady ? input.previousShot : null,
      isInviting: input.isReady,
    };
    const hasDials = shooter && stage.isMine(shooter.seat) && stage.isLive();
    stage.svg.classList.toggle("ready", input.isReady);
    patchInPlace(this.layers.aiming, [
      svg`${hasDials && dials(camera, stage.t, input.setting, input.isReady)}`,
      svg`${aimState && aimingArt(camera, aimState)}`,
    ]);
  }
}
