/** What the browser's history remembers of an opened file. */

import { pageUrl } from "../kit/addresses.js";
import { readStorage, writeStorage } from "../kit/storage.js";

/** @import { FileEntry } from "../client/types.js" */

/** @typedef {{fileId: number, search: string, chosen: number, encoding?: string}} ListPlace A game's place in a file of many. */
/** @typedef {{entry?: FileEntry, place?: ListPlace}} FileState With no entry, it is the shelf's. */

const PLY_KEY = "viewer.ply";

/** @returns {FileState} */
export const fileState = () => history.state?.file ?? {};

/** Gives the viewer a history entry after the shelf's. @param {FileEntry} entry @param {ListPlace} [place] */
export function enterViewer(entry, place) {
  if (!fileState().entry) {
    history.replaceState({ file: { place } }, "");
    // Browsers keep the state on a link to the same URL, so the shelf's must differ from this.
    history.pushState(null, "", pageUrl("/?file"));
  }
  history.replaceState({ file: { entry, place } }, "");
  savePly(0);
}

/** So that a reload of the shelf does not open the list of games again. */
export const forgetPlace = () => history.replaceState({ file: {} }, "");

export const reloadOnBackOrForward = () =>
  addEventListener("popstate", () => location.reload(), { once: true });

/** Not in the history entry, which browsers let a page rewrite only so often. @param {number} index */
export const savePly = (index) => writeStorage(PLY_KEY, index, "sessionStorage");

export const savedPly = () => readStorage(PLY_KEY, 0, "sessionStorage");
