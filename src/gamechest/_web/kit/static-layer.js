/**
 * Flattens art that never moves into one image. A browser repaints every shape of an SVG on each
 * frame in which any of it moves, and a few hundred shapes halve a slow phone's frame rate.
 */

import { append, dataUrl, setContent, svg } from "./dom.js";

/** @import { Markup } from "./dom.js" */
/** @import { Point } from "./types.js" */

/** An image cannot use the page's style sheets, so these properties are copied into it. */
const STYLE_PROPERTIES =
  `color display dominant-baseline fill fill-opacity font-family font-size font-weight
  letter-spacing opacity paint-order stroke stroke-dasharray stroke-linecap stroke-linejoin
  stroke-opacity stroke-width text-anchor`.split(/\s+/);
/**
 * Room for strokes, which a bounding box leaves out. It may overhang, so the image ignores taps.
 */
const MARGIN = 24;

/**
 * Like `setContent`, for shapes that nothing will query or change. They show at once, and are
 * replaced by their image when it has loaded.
 * @param {SVGGraphicsElement} group @param {Markup | Markup[]} art
 */
export function setStaticContent(group, art) {
  setContent(group, svg`<g>${art}</g>`);
  const shapes = /** @type {SVGGraphicsElement} */ (group.firstElementChild);
  // If the image cannot be made, the shapes stay.
  setTimeout(() => shapes.isConnected && replaceWithImage(shapes).catch(() => {}));
}

/** @param {SVGGraphicsElement} shapes */
async function replaceWithImage(shapes) {
  const { x, y, width, height } = shapes.getBBox();
  const box = [x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN].map(Math.round);
  const size = svg`width="${box[2]}" height="${box[3]}"`;
  const content = await selfContained(shapes);
  const root = svg`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box.join(" ")}" ${size}>`;
  const href = dataUrl(`${root.source}${content}</svg>`);
  if (!shapes.parentElement) return;
  const place = svg`x="${box[0]}" y="${box[1]}" ${size} pointer-events="none"`;
  const image = append(
    shapes.parentElement,
    svg`<image class="static-layer" ${place} visibility="hidden"/>`,
  );
  append(shapes.parentElement, layerBreak(place, { x: x + width / 2, y: y + height / 2 }));
  image.addEventListener("load", () => {
    image.removeAttribute("visibility");
    shapes.remove();
  });
  image.setAttribute("href", href);
}

/**
 * Unseen shapes that keep a moving piece from having the art beneath it drawn again. Chromium gives
 * the first a layer of its own, so what overlaps it needs another, and the second makes that one
 * wide enough for every piece. The text keeps it sharp: only layers with text are aligned to pixels.
 * @param {Markup} place The image's. @param {Point} middle
 */
const layerBreak = (place, middle) => svg`<g fill="transparent" stroke="none" pointer-events="none">
  <rect class="layer-break" ${place}/><rect ${place}/><text x="${middle.x}" y="${middle.y}">.</text></g>`;

/** The SVG source of some shapes, with their styles and definitions inlined. @param {Element} shapes */
async function selfContained(shapes) {
  const [copies, ids, writer] = [[styledCopy(shapes, true)], new Set(), new XMLSerializer()];
  for (const copy of copies) {
    for (const [, id] of copy.outerHTML.matchAll(/(?:url\((?:&quot;)?|href=")#([\w-]+)/g)) {
      const referenced = !ids.has(id) && document.getElementById(id);
      ids.add(id);
      if (referenced && !shapes.contains(referenced)) copies.push(styledCopy(referenced, false));
    }
  }
  for (const image of copies.flatMap((copy) => [...copy.querySelectorAll("image")])) {
    const response = await fetch(image.href.baseVal, { cache: "force-cache" });
    image.setAttribute("href", dataUrl(await response.text()));
  }
  const [drawn, ...referenced] = copies.map((copy) => writer.serializeToString(copy));
  return `<defs>${referenced.join("")}</defs>${drawn}`;
}

/** @param {Element} original @param {boolean} isDrawn Whether it is drawn where it stands, and so inherits. */
function styledCopy(original, isDrawn) {
  const copy = /** @type {Element} */ (original.cloneNode(true));
  const [originals, copies] = [original, copy].map((it) => [it, ...it.querySelectorAll("*")]);
  for (const [index, shape] of originals.entries()) {
    const isRoot = isDrawn && shape === original;
    if (!isRoot && !shape.matches("text, [class], [class] > *")) continue;
    const [own, above] = [shape, shape.parentElement ?? shape].map((it) => getComputedStyle(it));
    for (const name of STYLE_PROPERTIES) {
      const value = own.getPropertyValue(name);
      const isOwn = isRoot || shape.hasAttribute(name) || value !== above.getPropertyValue(name);
      if (isOwn) copies[index].setAttribute(name, value);
    }
  }
  return copy;
}
