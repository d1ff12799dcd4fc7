/** The frame that holds the page. The outer window shows its title, and its address after a `#`. */

import { fileUrl } from "../../_web/kit/addresses.js";
import { append, html } from "../../_web/kit/dom.js";

const LONGEST_WAIT_MS = 10_000;

const wantedUrl = () => fileUrl(`/page.html?${location.hash.slice(1) || "/"}`);

export class PageFrame {
  /** @type {HTMLIFrameElement} */
  #element = append(document.body, html`<iframe title="Gamechest" src="${wantedUrl()}"></iframe>`);
  /** @type {(() => unknown) | null} */
  #onShelf = null;

  /** @param {() => void} onLeave Called as each page goes. */
  constructor(onLeave) {
    this.drawn = this.#untilDrawn();
    this.#element.addEventListener("load", () => this.#follow(onLeave));
    addEventListener("hashchange", () => this.#page?.location.replace(wantedUrl()));
  }

  get #page() {
    return this.#element.contentWindow;
  }

  /** @param {() => unknown} callback */
  whenBackAtShelf(callback) {
    this.#onShelf = callback;
  }

  remove() {
    this.#element.remove();
  }

  /** Until the shelf has its pictures. Any other page is drawn only once Python has come. */
  async #untilDrawn() {
    const isDrawn = () => this.#page?.document.querySelector(".boxes:not(:has(.cover:empty))");
    const latest = performance.now() + LONGEST_WAIT_MS;
    while (location.hash.length < 3 && !isDrawn() && performance.now() < latest)
      await new Promise((resolve) => setTimeout(resolve, 100));
  }

  /** @param {() => void} onLeave */
  #follow(onLeave) {
    const page = /** @type {Window} */ (this.#page);
    const mirror = () => {
      const address = page.location.search.slice(1);
      document.title = page.document.title;
      history.replaceState(null, "", address === "/" ? location.pathname : `#${address}`);
    };
    mirror();
    new MutationObserver(mirror).observe(page.document.head, { childList: true, subtree: true });
    page.addEventListener("pagehide", onLeave);
    if (document.activeElement !== this.#element) page.focus();
    if (!location.hash) this.#onShelf?.();
  }
}
