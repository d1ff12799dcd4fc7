/** The lid of the box, and the picture on the rules page. */

import { range, scatter } from "../../../_web/kit/geometry.js";
import { svg } from "../../../_web/kit/markup.js";
import { material } from "../../../_web/kit/materials.js";
import { definitions, disk, diskShadow, RADII, sprungBar, tray } from "./art.js";
import { loupe, magnified } from "./instruments.js";
import { WIDTH } from "./layout.js";

/** @import { Translate } from "../../../_web/kit/types.js" */
/** @import { Shape } from "./art.js" */

/** Disks dropped one by one, each into the lowest hollow, for as long as they fit. @param {number} bar */
function heap(bar) {
  const random = scatter(3);
  /** @type {Shape[]} */
  const disks = [];
  for (const worth of range(40).map(() => 1 + Math.floor(random() * 3))) {
    const radius = RADII[worth - 1];
    const rests = range(2 * (WIDTH - 2 * radius) + 1).map((step) => {
      const x = radius + step / 2;
      const heights = disks.map((d) => d.y + Math.sqrt((d.radius + radius) ** 2 - (d.x - x) ** 2));
      return { x, y: Math.max(radius, ...heights.filter(Boolean)), worth, radius };
    });
    const [lowest] = rests.sort((a, b) => a.y - b.y);
    if (lowest.y + radius <= bar) disks.push(lowest);
  }
  return disks;
}

/** A disk in the loupe, with a neighbour at each angle and gap. @param {number} worth @param {[degrees: number, gap: number][]} around */
function closeUp(worth, around) {
  const subject = { x: 80, y: 80, worth, radius: RADII[worth - 1] };
  const others = around.map(([degrees, gap], index) => {
    const [angle, size] = [(degrees * Math.PI) / 180, (worth + (index % 2)) % 3];
    const reach = subject.radius + RADII[size] + gap;
    const at = { x: 80 + reach * Math.cos(angle), y: 80 + reach * Math.sin(angle) };
    return { ...at, worth: size + 1, radius: RADII[size] };
  });
  const contacts = around.filter(([, gap]) => !gap).map(([degrees]) => degrees);
  return loupe(magnified({ ...subject, contacts }, [subject, ...others], 200));
}

const loose = () =>
  closeUp(1, [
    [225, 0],
    [310, 0],
    [40, 1.4],
    [130, 1],
  ]);

export function cover() {
  const disks = heap(72);
  const bar = Math.max(...disks.map(({ y, radius }) => y + radius));
  return svg`<svg viewBox="0 0 200 150">${definitions()}
    <rect width="200" height="150" fill="${material.oak}"/>
    <g transform="translate(26 141) rotate(-7)">
      ${tray(112)}${disks.map(diskShadow)}${sprungBar(bar, 112)}${disks.map(disk)}
    </g>
    <g transform="translate(160 42) scale(0.35)">${loose()}</g>
  </svg>`;
}

/** @param {Translate} t */
export function figure(t) {
  const tight = closeUp(
    3,
    [20, 88, 160, 235, 305].map((degrees) => [degrees, 0]),
  );
  return svg`<svg viewBox="-240 -108 480 224" role="img" aria-label="${t("figure.label")}">
    ${definitions()}
    <g transform="translate(-115 0)">${loose()}</g><g transform="translate(115 0)">${tight}</g>
  </svg>`;
}
