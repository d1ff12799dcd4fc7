/**
 * Draws the disks. Any number of them are a few paths, one for each layer of paint, in which each
 * disk is a round dot of the stroke. A shape for each disk would halve a slow phone's frame rate.
 */

import { svg } from "../../../../_web/kit/dom.js";
import { range } from "../../../../_web/kit/geometry.js";

/** @import { Point } from "../../../../_web/kit/types.js" */

/** @typedef {Point & {worth: number, radius: number}} Shape A disk, where a view has it. */

export const RADII = [7, 9.5, 12];
/** The light, body and shade of each paint, for disks worth 1, 2 and 3. */
export const PAINTS = [
  ["#fff0a6", "#fbc62b", "#c4850a"],
  ["#ffab8f", "#ec5438", "#a82a1a"],
  ["#b0dcff", "#479be8", "#2360ad"],
];

/** @param {number} worth @param {string} paint @param {number} radius @param {number} shift Away from the light. */
const paintLayer = (worth, paint, radius, shift = 0) => ({
  worth,
  paint,
  radius,
  dots: [{ x: 0.6 * shift, y: 0.8 * shift }],
});

const SHADOWS = RADII.map((radius, index) => paintLayer(index + 1, "#04170d80", radius, 1.4));
/** Nothing reaches past a disk's true edge. */
const PAINT_LAYERS = PAINTS.flatMap(([light, body, shade], index) => {
  const [worth, r, knob] = [index + 1, RADII[index], 3.3 + 0.75 * index];
  const pips = range(worth).map((pip) => {
    const [angle, reach] = [(2 * Math.PI * pip) / worth + 0.52, index ? knob * 0.47 : 0];
    return { x: reach * Math.cos(angle), y: reach * Math.sin(angle) };
  });
  return [
    paintLayer(worth, shade, r),
    paintLayer(worth, light, r - 0.65, -0.35),
    paintLayer(worth, body, r - 0.95, 0.05),
    paintLayer(worth, `${shade}59`, 0.5 * (r + knob) - 0.2),
    paintLayer(worth, shade, knob + 0.1, 0.7),
    paintLayer(worth, "#fff4d6", knob),
    { worth, paint: "#4a2810", radius: 1.1, dots: pips },
  ];
});

/**
 * A dot for each disk, by worth. The steps are relative, so that every layer of paint can use them.
 * @param {Shape[]} shapes
 */
function trailsOf(shapes) {
  const trails = RADII.map(() => ({ x: 0, y: 0, path: "" }));
  for (const shape of shapes) {
    const [trail, x, y] = [trails[shape.worth - 1], hundredths(shape.x), hundredths(-shape.y)];
    trail.path += `m${hundredths(x - trail.x)} ${hundredths(y - trail.y)}h.001`;
    [trail.x, trail.y] = [x, y];
  }
  return trails.map(({ path }) => path);
}

/** @param {string[]} trails @param {(typeof PAINT_LAYERS)[number]} paintLayer */
const dotsPath = (trails, { worth, dots }) =>
  dots.map(({ x, y }) => `M${hundredths(x)} ${hundredths(y)}${trails[worth - 1]}`).join("");

/** @param {number} length */
const hundredths = (length) => Math.round(100 * length) / 100;

/** @param {Shape[]} shapes @param {typeof PAINT_LAYERS} paintLayers */
function painted(shapes, paintLayers) {
  const trails = trailsOf(shapes);
  return svg`<g fill="none" stroke-linecap="round">${paintLayers.map(
    (paintLayer) =>
      svg`<path d="${dotsPath(trails, paintLayer)}" stroke="${paintLayer.paint}" stroke-width="${2 * paintLayer.radius}"/>`,
  )}</g>`;
}

const SHADED = [...SHADOWS, ...PAINT_LAYERS];

/** With no shadows. @param {Shape[]} shapes */
export const disks = (shapes) =>
  painted(
    shapes,
    PAINT_LAYERS.filter((paintLayer) => shapes.some(({ worth }) => worth === paintLayer.worth)),
  );

/** Disks on the felt, which `updatePack` can change. @param {Shape[]} shapes */
export const pack = (shapes) => painted(shapes, SHADED);

/** @param {Element} group What `pack` drew. @param {Shape[]} shapes */
export function updatePack(group, shapes) {
  const trails = trailsOf(shapes);
  for (const [index, paintLayer] of SHADED.entries()) {
    group.children[index].setAttribute("d", dotsPath(trails, paintLayer));
  }
}
