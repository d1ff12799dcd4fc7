/** The lid of the box, and the picture on the rules page. */

import { svg } from "../../../_web/kit/markup.js";
import { material } from "../../../_web/kit/materials.js";
import { COLOURS } from "../../../_web/kit/seats.js";
import { carriages, endOf, facing, locomotive, railway, signal, track, turntable } from "./art.js";
import { Layout } from "./layout.js";
import { posed, tile } from "./tiles.js";

/** @import { Translate } from "../../../_web/kit/types.js" */

export function cover() {
  /** @type {[degrees: number, tiles: string[]][]} */
  const spokes = [
    [-135, ["12-2", "2-8"]],
    [-90, ["12-10", "10-1"]],
    [-45, ["12-7", "7-4", "4-11"]],
    [0, ["12-5", "5-3"]],
    [45, ["12-9"]],
    [90, ["12-1", "1-6"]],
    [135, ["12-6", "6-3"]],
    [180, ["12-3", "3-9"]],
  ];
  const trains = spokes.map(
    ([degrees, tiles]) => svg`<g transform="translate(128 140) rotate(${degrees})">
      ${track("M0 0H340", 15)}
      ${tiles.map((name, n) => svg`<g transform="${posed({ x: 88 + 71 * n, y: 0 }, 70)}">${tile(name)}</g>`)}
    </g>`,
  );
  return svg`<svg viewBox="0 0 400 300">
    <rect width="400" height="300" fill="${material.felt}"/>${trains}
    ${turntable({ x: 128, y: 140, r: 52 })}
    <g transform="${posed({ x: 128, y: 139 }, 72)}">${tile("12-12")}</g>
    <g transform="${facing({ x: 358, y: 126, w: 64 }, 1)}">${locomotive(COLOURS.black)}</g>
    <g transform="${facing({ x: 306, y: 232, w: 128 }, 1)}">${locomotive(COLOURS.red)}</g>
  </svg>`;
}

/** @param {Translate} t */
export function figure(t) {
  const layout = new Layout({ width: 420, height: 340, near: 0 }, 2, 16);
  const trains = [["12-5", "5-5", "5-9", "9-2"], ["12-3"], ["12-8", "8-10", "10-6"]];
  const markers = [null, COLOURS.blue, COLOURS.black];
  const drawn = trains.map((tiles, train) => {
    const [marker, at] = [markers[train], layout.marker(train, tiles.length)];
    return svg`${carriages(layout, train, tiles, false)}
      ${signal(layout.pastEnd(train, tiles.length, layout.signal + 2), layout.signal, endOf(tiles, 12))}
      ${marker && svg`<g transform="${facing(at, 1)}">${locomotive(marker)}</g>`}`;
  });
  return svg`<svg viewBox="0 0 ${layout.w} ${layout.field.h + 4}" role="img" aria-label="${t("figure.label")}">
    ${railway(layout)}${drawn}${turntable(layout.hub)}
    <g transform="${posed(layout.hub, layout.hub.r * 1.42)}">${tile("12-12")}</g>
  </svg>`;
}
