/** The frame that holds the page. The outer window shows its title, and its address after a `#`. */

import { fileUrl } from "../../_web/kit/addresses.js";
import { append, html } from "../../_web/kit/dom.js";
import { readStorage, writeStorage } from "../../_web/kit/storage.js";
import { collectGarbage } from "./garbage.js";

const LONGEST_WAIT_MS = 10_000;
const LAST_PAGE = "pocket.page";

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
    addEventListener("pagehide", () => {
      const left = [location.hash, this.#page?.location.search, this.#page?.history.state];
      writeStorage(LAST_PAGE, left, "sessionStorage");
    });
    addEventListener("hashchange", () => this.#page?.location.replace(wantedUrl()));
  }

  get #page() {
    return this.#element.contentWindow;
  }

  /** A reload makes a new frame, so the state that the old one's history had is handed on, once. */
  restoreState() {
    const [hash, search, state] = readStorage(LAST_PAGE, ["", "", null], "sessionStorage");
    writeStorage(LAST_PAGE, null, "sessionStorage");
    if (state && hash === location.hash) this.#page?.history.replaceState(state, "", search);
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
    collectGarbage(); // of the page before
    if (!location.hash) this.#onShelf?.();
  }
}
