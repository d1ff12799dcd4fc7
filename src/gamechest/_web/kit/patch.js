/** Updates a layer by diffing, so that parts whose markup has not changed keep their elements. */

import { append, svg } from "./dom.js";

/** @import { Markup } from "./dom.js" */

/** @type {WeakMap<Element, string>} What each part on screen was made from. */
const sources = new WeakMap();
const ATTRIBUTE_VALUE = /="([^"]*)"/;
const MAX_MEMOIZED = 64;

/** @param {Element} layer @param {Markup[]} parts From back to front. */
export function patch(layer, parts) {
  const wanted = new Set(parts.map(({ source }) => source));
  for (const node of [...layer.children]) if (!wanted.has(sources.get(node) ?? "")) node.remove();
  for (const [index, part] of parts.entries()) {
    const next = layer.children[index];
    if (sources.get(next) === part.source) continue;
    const node = append(layer, svg`<g>${part}</g>`);
    sources.set(node, part.source);
    next?.before(node);
  }
  while (layer.children.length > parts.length) layer.lastElementChild?.remove();
}

/**
 * `patch` for a layer that is drawn on every frame. A part that differs only in its attributes'
 * values keeps its elements too, so nothing else may add attributes or elements to them.
 * @param {Element} layer @param {Markup[]} parts
 */
export function patchInPlace(layer, parts) {
  const nodes = [...layer.children];
  const shown = new Set(nodes.map((node) => sources.get(node)));
  const wanted = new Set(parts.map(({ source }) => source));
  for (const [index, { source }] of parts.slice(0, nodes.length).entries()) {
    const before = sources.get(nodes[index]) ?? "";
    if (!shown.has(source) && !wanted.has(before)) updateAttributes(nodes[index], before, source);
  }
  patch(layer, parts);
}

/** Does nothing if the two differ in more than values. @param {Element} node @param {string} before @param {string} after */
function updateAttributes(node, before, after) {
  // Values have the odd indices. One with an entity in it needs the parser.
  const [old, wanted] = [before, after].map((source) => source.split(ATTRIBUTE_VALUE));
  const fits = (/** @type {string} */ text, /** @type {number} */ n) =>
    text === old[n] || (n % 2 === 1 && !text.includes("&"));
  if (old.length !== wanted.length || !wanted.every(fits)) return;
  let n = 1;
  for (const element of node.querySelectorAll("*")) {
    for (const name of element.getAttributeNames()) {
      if (wanted[n] !== old[n]) element.setAttribute(name, wanted[n]);
      n += 2;
    }
  }
  sources.set(node, after);
}

/**
 * Keeps a drawing function's latest results, by its arguments as JSON.
 * @template {unknown[]} Arguments @template Art
 * @param {(...given: Arguments) => Art} draw @returns {(...given: Arguments) => Art}
 */
export function memoize(draw) {
  /** @type {Map<string, Art>} */
  const drawn = new Map();
  return (...given) => {
    const key = JSON.stringify(given);
    const art = drawn.get(key) ?? draw(...given);
    if (drawn.size >= MAX_MEMOIZED) drawn.clear();
    drawn.set(key, art);
    return art;
  };
}
