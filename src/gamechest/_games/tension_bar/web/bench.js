/** The tray and its instruments as they are on screen, which may be between two views. */

import { place, range } from "../../../_web/kit/geometry.js";
import { add, find, put, svg } from "../../../_web/kit/markup.js";
import { definitions, disk, diskShadow, ledge, lettering, pin, sprungBar, tray } from "./art.js";
import { emptyGlass, gauge, loupe, magnified, needleAt, pullButton } from "./instruments.js";
import { BAR, drawn, layOut, WIDTH } from "./layout.js";

/** @import { Stage } from "../../../_web/kit/types.js" */
/** @import { Disk, View } from "./types.js" */
/** @import { Layout } from "./layout.js" */

/** @param {number} travel */
export const millimetres = (travel) =>
  travel.toLocaleString(document.documentElement.lang || undefined, {
    maximumFractionDigits: travel < 1 ? 2 : 1,
  });

export class Bench {
  /** @type {Disk[]} In the order of their numbers, as keyframes are. */
  disks = [];
  bar = 0;
  /** One mark of the gauge, in millimetres. */
  mark = 1;
  room = { width: 0, height: 0 };
  layout = layOut(this.room, 0);
  #length = 0;
  #spring = "";
  /** @type {Map<number, {body: Element, shade: Element}>} By the disk's number. */
  #nodes = new Map();

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.colours = range(stage.players).map((seat) => stage.colour(seat));
    const inTray = ["wood", "last", "shadows", "spring", "passes", "ledge", "disks", "rings"];
    put(
      stage.layer,
      svg`${definitions()}
        <g class="tray"><g class="jolted">${inTray.map((name) => svg`<g class="${name}"></g>`)}</g></g>
        <g class="gauge">${gauge()}</g>
        <g class="loupe">${loupe(svg``)}</g>
        <g class="pull">${pullButton(stage.t("pull"))}</g>
        <g class="air"></g>`,
    );
  }

  /** @param {string} name @returns {SVGGElement} */
  part(name) {
    return find(this.stage.layer, `.${name}`);
  }

  /** @param {number} number @returns {SVGGElement} */
  nodeOf(number) {
    return find(this.part("disks"), `[data-disk="${number}"]`);
  }

  /** @param {Layout} layout */
  arrange(layout) {
    this.layout = layout;
    for (const name of /** @type {const} */ (["tray", "loupe", "gauge", "pull"])) {
      place(this.part(name), layout[name], layout[name].scale);
    }
    place(this.part("air"), layout.tray, layout.tray.scale);
    if (this.#length !== layout.length) put(this.part("wood"), tray(layout.length));
    this.#length = layout.length;
    this.#showBar();
  }

  /** @param {Disk[]} disks @param {number} bar */
  showPack(disks, bar) {
    const numbers = new Set(disks.map(({ number }) => number));
    for (const [number, { body, shade }] of this.#nodes) {
      if (numbers.has(number)) continue;
      body.remove();
      shade.remove();
      this.#nodes.delete(number);
    }
    for (const each of disks) {
      const nodes = this.#nodes.get(each.number) ?? this.#addDisk(each);
      const transform = `translate(${each.x.toFixed(2)} ${(-each.y).toFixed(2)})`;
      // Most of the pack lies still in any frame, and what is left alone is not painted again.
      if (nodes.body.getAttribute("transform") === transform) continue;
      for (const node of [nodes.body, nodes.shade]) node.setAttribute("transform", transform);
    }
    [this.disks, this.bar] = [disks, bar];
    this.#showBar();
  }

  /** @param {Disk} added */
  #addDisk(added) {
    const shape = { ...added, x: 0, y: 0 };
    const nodes = {
      body: add(this.part("disks"), svg`<g data-disk="${added.number}">${disk(shape)}</g>`),
      shade: add(this.part("shadows"), diskShadow(shape)),
    };
    this.#nodes.set(added.number, nodes);
    return nodes;
  }

  #showBar() {
    const spring = sprungBar(this.bar, this.layout.length);
    if (spring.source !== this.#spring) put(this.part("spring"), spring);
    this.#spring = spring.source;
    // Off centre, since the loupe may lie over the bar's left end.
    place(this.part("passes"), { x: WIDTH * 0.65, y: -this.bar - BAR / 2 });
  }

  /** @param {number} travel */
  showTravel(travel) {
    place(this.part("needle"), needleAt(travel / this.mark));
    const reading = this.stage.t("gauge.reading", { travel: millimetres(travel) });
    find(this.part("reading"), "text").textContent = reading;
  }

  /** @param {number[][]} kept */
  showKept(kept) {
    put(this.part("ledge"), ledge(this.colours, kept));
  }

  /** Where the last disk lay, and the ground that the bar gained if it snapped. @param {View["last"]} last */
  showLast(last) {
    if (!last) return put(this.part("last"), []);
    const [colour, at] = [this.colours[last.seat], drawn(last.disk)];
    const gained =
      !last.safe &&
      svg`<rect class="gained" y="${-this.bar - BAR - last.travel}" width="${WIDTH}" height="${last.travel}"/>`;
    const isBeforeBar = last.disk.y < this.bar;
    const hollow = svg`<circle class="hollow" cx="${at.x}" cy="${at.y}" r="${last.disk.radius - 0.8}"/>
      <path d="${colour.shape}" fill="${colour.light}" transform="translate(${at.x} ${at.y}) scale(3)"/>`;
    const fits = this.bar + BAR + last.travel < this.layout.length;
    put(this.part("last"), svg`${fits && gained}${isBeforeBar && hollow}`);
  }

  /** A row of holes in the bar, which each pass fills with its seat's pin. @param {number} passes @param {number} left @param {number} mover */
  showPasses(passes, left, mover) {
    const [{ players, t }, holes] = [this.stage, passes ? passes + left : 0];
    const pins = range(holes).map((n) => {
      const at = { x: (n - (holes - 1) / 2) * 8.4, y: 0 };
      const seat = (mover + (players - 1) * passes + n) % players;
      return n < passes
        ? pin(this.colours[seat], at, 3.7)
        : svg`<circle cx="${at.x}" r="2.2" fill="#5d2e0e" stroke="#ffe2ad" stroke-width="0.4"/>`;
    });
    const forced = svg`<rect class="forced" x="-50" y="-4.2" width="100" height="8.4" rx="4.2" fill="#b3261c"/>
      ${lettering({ x: 0, y: 0 }, 6.8, "#fff", t("bar.forced"))}`;
    put(this.part("passes"), passes && !left ? forced : pins);
  }

  /** Rings lie inside their disks, clear of the gaps. @param {Disk} [seen] @param {Disk} [picked] */
  showLoupe(seen, picked) {
    const { t, players, isMine } = this.stage;
    const hint = range(players).some(isMine) ? t("loupe.hint") : "";
    put(this.part("glass"), seen ? magnified(seen, this.disks, this.bar) : emptyGlass(hint));
    const rings = Object.entries({ seen, picked }).map(
      ([name, at]) =>
        svg`${at && svg`<g class="${name}">${range(2).map(() => svg`<circle cx="${at.x}" cy="${-at.y}" r="${at.radius - 1.5}"/>`)}</g>`}`,
    );
    put(this.part("rings"), rings);
    this.part("pull").classList.toggle("armed", Boolean(picked));
  }
}
