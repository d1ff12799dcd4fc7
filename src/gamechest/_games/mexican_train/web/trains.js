/** Each train on its track, with its name, its open end and its marker. */

import { svg } from "../../../_web/kit/markup.js";
import { COLOURS, stamp } from "../../../_web/kit/seats.js";
import { carriages, facing, locomotive, outline, signal, tunnel } from "./art.js";

/** @import { Stage } from "../../../_web/kit/types.js" */
/** @import { Layout } from "./layout.js" */
/** @import { View } from "./types.js" */

/** @param {Stage} stage @param {number} train */
export const colourOf = (stage, train) =>
  train < stage.players ? stage.colour(train) : COLOURS.black;

/** @param {Stage} stage @param {Layout} layout @param {View} view @param {number} train */
function nameplate(stage, layout, view, train) {
  const [{ way, length }, colour] = [layout.lanes[train], colourOf(stage, train)];
  const { x, y } = layout.nameplate(train);
  const { marker, tiles } = view.trains[train];
  const room = length - (marker && layout.isMarkerAside(tiles.length) ? 50 : 24);
  const owner = train < stage.players ? stage.name(train) : stage.t("mexican.short");
  const name = view.doubles.includes(train) ? stage.t("banner.double", { name: owner }) : owner;
  return svg`<g transform="translate(${x} ${y})">
    <circle r="6" fill="${colour.enamel}" stroke="#fff3d6" stroke-width="0.8"/>${stamp(colour, 3.6)}
    <text class="name" x="${way * 9}" y="4" text-anchor="${way > 0 ? "start" : "end"}" data-room="${room}">${name}</text></g>`;
}

/** @param {Stage} stage @param {Layout} layout @param {View} view @param {boolean} asFigures */
export const trains = (stage, layout, view, asFigures) =>
  view.trains.map(({ tiles, end, marker, dead }, train) => {
    const [lane, overhang] = [layout.lanes[train], layout.overhang(tiles.length)];
    const isDouble = view.doubles.includes(train);
    const states = {
      open: marker,
      double: isDouble,
      latest: view.last === train,
    };
    const classes = Object.entries(states).flatMap(([name, holds]) => (holds ? [name] : []));
    const stand = facing(layout.marker(train, tiles.length), lane.way);
    return svg`<g class="train ${classes.join(" ")}" data-train="${train}">
      <clipPath id="straight-${train}"><rect ${outline(lane.box)}/></clipPath>
      <rect class="bed" ${outline(lane.box)} rx="8"/>
      <g clip-path="url(#straight-${train})"><g class="carriages">${carriages(layout, train, tiles, asFigures)}</g></g>
      ${overhang > 0 && tunnel(lane, layout.tile, Math.round(overhang / layout.tile))}
      ${nameplate(stage, layout, view, train)}
      ${signal(layout.pastEnd(train, tiles.length, layout.signal + 2), layout.signal, dead ? null : end)}
      ${marker && svg`<g class="marker" transform="${stand}">${locomotive(colourOf(stage, train))}</g>`}
    </g>`;
  });
