/** All that is drawn, from a copy of the view which the animations bring forward step by step. */

import { range } from "../../../_web/kit/geometry.js";
import { find, put, svg } from "../../../_web/kit/markup.js";
import { recall, remember } from "../../../_web/kit/preferences.js";
import { railway, turntable } from "./art.js";
import { fitTexts } from "./fit.js";
import { gallery } from "./gallery.js";
import { Layout } from "./layout.js";
import { Order } from "./order.js";
import { faceDown, Rack, rackWood } from "./rack.js";
import { isTooSmallForPips, posed, tile } from "./tiles.js";
import { toolButtons, yard } from "./tools.js";
import { trains } from "./trains.js";

/** @import { Markup } from "../../../_web/kit/markup.js" */
/** @import { Scene, Stage } from "../../../_web/kit/types.js" */
/** @import { View } from "./types.js" */

const FIGURES = "mexican-train.figures";
/** A rack has room for a few draws, so that it seldom changes shape, unless it is crowded already. */
const [SPARE_PLACES, USUAL_PLACES] = [2, 18];
const PARTS = ["railway", "hub", "trains", "tools", "yard", "rack", "tiles", "air"];

export class Tabletop {
  asFigures = recall(FIGURES, false);
  /** Whether the rack holds every hand, since none is this screen's to play. */
  isGallery = false;
  #scenery = "";
  /** @type {Map<string, string>} Most steps change few parts, and the rest are left alone. */
  #drawn = new Map();

  /** @param {Stage} stage @param {Scene<View>} scene */
  constructor(stage, scene) {
    put(
      stage.layer,
      PARTS.map((name) => svg`<g class="${name}"></g>`),
    );
    this.stage = stage;
    this.scene = scene;
    this.view = scene.view;
    this.rack = new Rack(this.part("tiles"));
    this.order = new Order(scene.near);
    this.layout = new Layout(scene, stage.players, USUAL_PLACES);
  }

  /** @param {string} name @returns {SVGGElement} */
  part(name) {
    return find(this.stage.layer, `.${name}`);
  }

  /** The hand on the rack, if this screen may see it. */
  get hand() {
    return this.isGallery ? null : this.view.hands[this.order.seat];
  }

  /** @param {Scene<View>} scene */
  show(scene) {
    this.scene = scene;
    this.view = structuredClone(scene.view);
    this.isGallery = !this.stage.isLive() || !range(this.stage.players).some(this.stage.isMine);
    const seat = this.#rackSeat();
    if (seat !== this.order.seat) this.order = new Order(seat);
    this.part("air").replaceChildren();
    this.render();
  }

  /** Between the turns of those who share a screen, the rack stays with whoever had it. */
  #rackSeat() {
    const { isMine, players } = this.stage;
    const { mover, hands, phase } = this.view;
    const wanted = [...(phase === "over" ? [] : [mover]), this.order.seat, ...range(players)];
    return wanted.find((seat) => isMine(seat) && hands[seat]) ?? mover;
  }

  /** @param {View} view */
  newRound(view) {
    if (this.stage.isLive()) Order.clear();
    this.order = new Order(this.order.seat);
    this.show({ ...this.scene, view });
  }

  swapFaces() {
    this.asFigures = !this.asFigures;
    remember(FIGURES, this.asFigures);
    this.render();
  }

  /** Figures stand in for pips that would be too small to count. */
  get hasFiguresOnTrains() {
    return this.asFigures || isTooSmallForPips(this.layout.tile * this.layout.zoom);
  }

  render() {
    this.renderRack();
    const { stage, view, layout, hasFiguresOnTrains } = this;
    const engine = tile(`${view.engine}-${view.engine}`, hasFiguresOnTrains);
    // Animations move what is on the trains, so those are drawn afresh each time.
    this.#drawn.delete("trains");
    this.#set("trains", trains(stage, layout, view, hasFiguresOnTrains));
    this.#set(
      "hub",
      svg`${turntable(layout.hub)}<g class="engine" transform="${posed(layout.hub, layout.hub.r * 1.42)}">${engine}</g>`,
    );
    this.#set("yard", yard(layout, stage.t, view.yard));
    this.#set("tools", svg`${toolButtons(layout, stage.t, this.asFigures)}${this.#caption()}`);
  }

  /** @param {string} name @param {Markup | Markup[]} art */
  #set(name, art) {
    const { source } = svg`${art}`;
    if (this.#drawn.get(name) === source) return;
    this.#drawn.set(name, source);
    put(this.part(name), art);
    fitTexts(this.part(name));
  }

  renderRack(slides = false) {
    if (this.isGallery) return this.#renderGallery();
    const { stage, view, order, hand } = this;
    const count = view.held[order.seat];
    if (hand) order.hold(hand, this.layout.places);
    this.#lay(Math.max(count, hand ? order.places.length : 0));
    const { layout } = this;
    this.#set(
      "rack",
      svg`${rackWood(layout, stage.colour(order.seat))}${!hand && faceDown(layout, count)}`,
    );
    const places = hand ? order.turned(view.trains[order.seat].end) : [];
    this.rack.show(layout, places, this.asFigures, slides);
  }

  #renderGallery() {
    this.#lay(0);
    const all = gallery(this.stage, this.layout, this.view);
    this.#set("rack", all.art);
    this.rack.show(all, all.names, this.asFigures || all.isSmall, false);
  }

  /** @param {number} places */
  #lay(places) {
    const { scene, stage } = this;
    const side = this.view.hands.every(Boolean) ? "up" : "down";
    const all = this.isGallery ? side : null;
    // Tidying the rack must not change its shape under the thumb, so it only grows within a round.
    const setting = `${scene.width} ${scene.height} ${scene.near} ${this.view.round} ${all}`;
    if (setting === this.#scenery && places <= this.layout.places) return;
    this.#scenery = setting;
    const wanted = Math.max(places, Math.min(places + SPARE_PLACES, USUAL_PLACES));
    this.layout = new Layout(scene, stage.players, wanted, all);
    stage.svg.setAttribute("viewBox", `0 0 ${this.layout.w} ${this.layout.h}`);
    this.#set("railway", railway(this.layout));
  }

  #caption() {
    const { stage, layout, view } = this;
    const [left, right] = [layout.yard.w + 12, layout.tool("sort").x - 36];
    if (right - left < 110) return null;
    const name = stage.name(this.order.seat);
    const title = this.isGallery ? stage.t("rack.all") : stage.t("rack.of", { name });
    const { rounds } = stage.options;
    const round = rounds > 1 && stage.t("sheet.progress", { round: view.round, rounds });
    return svg`<g class="caption" transform="translate(${(left + right) / 2} ${layout.toolsY})">
      <text y="${round ? 13 : 5}" data-room="${right - left}">${title}</text><text class="round" y="-4">${round}</text></g>`;
  }
}
