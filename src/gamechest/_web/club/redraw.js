/** Redrawing a part of a page that is polled, without disturbing whoever is using it. */

import { html, setContent } from "../kit/dom.js";

/** @import { Markup } from "../kit/dom.js" */

/** @type {WeakMap<Element, string>} */
const sources = new WeakMap();

/** @type {Element | null} It has the focus, or would get it back when the open dialog closes. */
let lastFocused = null;
addEventListener("focusin", ({ target }) => {
  if (target instanceof Element && !target.closest("dialog")) lastFocused = target;
});
addEventListener("close", () => setTimeout(restoreFocus), true);

function restoreFocus() {
  if (document.activeElement === document.body && lastFocused instanceof HTMLElement)
    lastFocused.focus({ preventScroll: true });
}

/**
 * Says whether anything changed. The focus stays on the control with its `data-key`, or else in
 * the part.
 * @param {HTMLElement} part @param {Markup | Markup[] | false} content
 */
export function redraw(part, content) {
  const markup = html`${content}`;
  if (sources.get(part) === markup.source) return false;
  sources.set(part, markup.source);
  const focused = part.contains(lastFocused) && lastFocused;
  setContent(part, markup);
  part.classList.toggle("empty", !markup.source);
  if (!focused) return true;
  lastFocused =
    part.querySelector(`[data-key="${focused.getAttribute("data-key")}"]:not(:disabled)`) ??
    part.querySelector("button:enabled, a");
  restoreFocus();
  return true;
}
