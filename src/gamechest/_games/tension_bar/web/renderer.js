/** Renders the tray and its instruments, from a state that may be between two views. */

import { seatPin } from "../../../_web/kit/colours.js";
import { append, find, setContent, svg } from "../../../_web/kit/dom.js";
import { distance, range, setTransform } from "../../../_web/kit/geometry.js";
import { createLayers } from "../../../_web/kit/layers.js";
import { centredText } from "../../../_web/kit/materials.js";
import { setStaticContent } from "../../../_web/kit/static-layer.js";
import { disks, pack, updatePack } from "./art/disks.js";
import {
  bezel,
  dial,
  glass,
  loupeHint,
  magnified,
  needle,
  placed,
  pullButton,
  readout,
} from "./art/instruments.js";
import { grooves, keptDiskGradients, keptDisks } from "./art/ledge.js";
import { body, mechanism, updateMechanism, well } from "./art.js";
import { formatMillimetres } from "./descriptions.js";
import { BAR, createLayout, toScreen, WIDTH } from "./layout.js";

/** @import { Stage } from "../../../_web/kit/types.js" */
/** @import { Disk, View } from "./types.js" */

const LAYERS = /** @type {const} */ ([
  "background",
  "moving",
  "kept",
  "gauge",
  "loupe",
  "pull",
  "seen",
  "picked",
  "effects",
]);
/** How deep a new pack lies, at the least, for each disk of a size. */
const DEPTH_PER_DISK = 6.6;

export class Renderer {
  /** @type {Disk[]} In the order of their numbers, as keyframes are. */
  disks = [];
  bar = 0;
  /** One mark of the gauge, in millimetres. */
  mark = 1;
  layout = createLayout({ width: 0, height: 0 }, 0);
  /**
   * The deepest pack so far. The tray is sized for it, so that it does not shrink during a match.
   */
  #depth;
  #layoutKey = "";
  /** @type {Disk | undefined} It is drawn apart from the pack, so that it can be dragged. */
  #picked;

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.colours = range(stage.players).map((seat) => stage.colour(seat));
    this.#depth = DEPTH_PER_DISK * stage.options.disks_per_size;
    append(
      stage.layer,
      svg`<defs>${keptDiskGradients()}<clipPath id="tension-well"><path class="well"/></clipPath></defs>`,
    );
    const { tray } = createLayers(stage.layer, ["tray"]);
    const layers = createLayers(tray, LAYERS);
    this.layers = {
      tray,
      ...layers,
      ...createLayers(layers.moving, ["mechanism", "highlights", "pack"]),
    };
    setContent(this.layers.pack, pack([]));
    setContent(layers.gauge, readout());
    setContent(layers.loupe, glass(svg``));
    setContent(layers.pull, pullButton(stage.t("pull")));
  }

  /** @param {{width: number, height: number}} room @param {number} bar */
  resize(room, bar) {
    this.#depth = Math.max(this.#depth, bar);
    const layout = createLayout(room, this.#depth);
    if (JSON.stringify(layout) === this.#layoutKey) return;
    [this.layout, this.#layoutKey, this.bar] = [layout, JSON.stringify(layout), bar];
    for (const name of /** @type {const} */ (["tray", "loupe", "gauge", "pull"])) {
      setTransform(this.layers[name], layout[name], layout[name].scale);
    }
    const fittings = [placed(layout.loupe, bezel()), placed(layout.gauge, dial())];
    setStaticContent(this.layers.background, [body(layout), ...fittings, ...grooves(this.colours)]);
    setContent(this.layers.mechanism, mechanism(bar, layout));
    find(this.stage.layer, ".well").setAttribute("d", well(layout));
  }

  /** @param {Disk[]} disks @param {number} bar */
  renderPack(disks, bar) {
    if (bar !== this.bar) updateMechanism(this.layers.mechanism, bar, this.layout);
    [this.disks, this.bar] = [disks, bar];
    const lying = disks.filter(({ number }) => number !== this.#picked?.number);
    updatePack(this.layers.pack.children[0], lying);
  }

  /** @param {number} travel */
  renderGauge(travel) {
    find(this.layers.gauge, ".needle").setAttribute("d", needle(travel / this.mark));
    const reading = this.stage.t("gauge.reading", { travel: formatMillimetres(travel) });
    const text = find(this.layers.gauge, "text");
    // Even the same words would be laid out again, on every frame.
    if (text.textContent !== reading) text.textContent = reading;
  }

  /** @param {number[][]} kept */
  renderKept(kept) {
    setContent(this.layers.kept, keptDisks(kept));
  }

  /** Where the last disk lay, and the ground that the bar gained if it snapped. @param {View["last"]} last */
  renderLastMove(last) {
    if (!last) return setContent(this.layers.highlights, []);
    const [colour, at] = [this.colours[last.seat], toScreen(last.disk)];
    const gained =
      !last.safe &&
      svg`<rect class="gained" y="${-this.bar - BAR - last.travel}" width="${WIDTH}" height="${last.travel}"/>`;
    const isBeforeBar = last.disk.y < this.bar;
    const hollow = svg`<circle class="hollow" cx="${at.x}" cy="${at.y}" r="${last.disk.radius - 0.8}"/>
      <path d="${colour.shape}" fill="${colour.light}" transform="translate(${at.x} ${at.y}) scale(3)"/>`;
    const fits = this.bar + BAR + last.travel < this.layout.length;
    setContent(this.layers.highlights, svg`${fits && gained}${isBeforeBar && hollow}`);
  }

  /** A row of holes in the bar, which each pass fills with its seat's pin. @param {number} passes @param {number} left @param {number} mover */
  renderPasses(passes, left, mover) {
    const [{ players, t }, holes] = [this.stage, passes ? passes + left : 0];
    const pins = range(holes).map((n) => {
      const at = { x: (n - (holes - 1) / 2) * 8, y: 0 };
      const seat = (mover + (players - 1) * passes + n) % players;
      return n < passes
        ? seatPin(this.colours[seat], at, 3.5)
        : svg`<circle cx="${at.x}" r="2.2" fill="#5d2e0e" stroke="#ffe2ad" stroke-width="0.4"/>`;
    });
    const forced = svg`<rect class="forced" x="-50" y="-4" width="100" height="8" rx="4" fill="#b3261c"/>
      ${centredText({ x: 0, y: 0 }, 6.8, "#fff", t("bar.forced"))}`;
    setContent(find(this.layers.mechanism, ".passes"), passes && !left ? forced : pins);
  }

  /** With no disk to inspect, the loupe shows the middle of the pack. @param {Disk} [inspected] */
  renderLoupe(inspected) {
    const { t, players, isMine } = this.stage;
    const middle = { x: WIDTH / 2, y: this.bar / 2 };
    const [central] = [...this.disks].sort((a, b) => distance(a, middle) - distance(b, middle));
    const subject = inspected ?? { ...central, radius: 19, contacts: [] };
    const isInviting = !inspected && range(players).some(isMine);
    setContent(
      find(this.layers.loupe, ".glass"),
      svg`${magnified(subject, this.disks, this.bar)}${isInviting && loupeHint(t("loupe.hint"))}`,
    );
  }

  /** Rings lie inside their disks, clear of the gaps. @param {Disk} [inspected] @param {Disk} [picked] */
  renderRings(inspected, picked) {
    /** @param {Disk} disk */
    const ring = ({ x, y, radius }) =>
      range(2).map(() => svg`<circle cx="${x}" cy="${-y}" r="${radius - 1.5}"/>`);
    setContent(this.layers.seen, inspected ? ring(inspected) : []);
    if (picked === this.#picked) return;
    this.#picked = picked;
    setContent(this.layers.picked, picked ? svg`<g>${disks([picked])}${ring(picked)}</g>` : []);
    this.layers.pull.classList.toggle("armed", Boolean(picked));
    this.renderPack(this.disks, this.bar);
  }
}
