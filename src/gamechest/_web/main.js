/** The entry point and router. */

import { installTapGuard } from "./board/tap-guard.js";
import { deviceKey, isOffline } from "./client/api.js";
import { loadCatalogue } from "./client/catalogue.js";
import { syncDeviceKey } from "./client/device.js";
import { syncKeys } from "./client/table-keys.js";
import { currentAddress } from "./kit/addresses.js";
import { installMaterials } from "./kit/materials.js";
import { offerReloadIfImportFailed, showErrorPage } from "./ui/error-page.js";

const RETRY_MS = 1000;
/** Long enough to read why the page did not load, before it tries again. */
const READING_MS = 5000;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const { pathname } = currentAddress();
const [, section, id, below] = pathname.match(/^\/([^/]+)(?:\/([^/]+))?(\/screen)?$/) ?? [];

/** The pages whose address has an id. @type {Record<string, () => Promise<(main: HTMLElement, id: string) => unknown>>} */
const PAGES = {
  learn: async () => (await import("./lesson/lesson.js")).showLesson,
  practice: async () => (await import("./practice/practice.js")).showPractice,
  players: async () => (await import("./players/player-page.js")).showPlayerPage,
  g: async () => (await import("./past/past-game.js")).showPastGame,
};

/** Imports this URL's module, and returns a function that shows its page. */
async function loadRoute() {
  if (section === "t" && id) {
    const { joinTable } = await import("./table/join.js");
    return () => joinTable(main, id, Boolean(below));
  }
  if (section === "club" && id) {
    const { show } = await (below ? import("./club/screen.js") : import("./club/page.js"));
    return () => show(main, id);
  }
  if (Object.hasOwn(PAGES, section) && id && !below) {
    const show = await PAGES[section]();
    return () => show(main, id);
  }
  if (pathname === "/past") {
    const { showPastGames } = await import("./past/past-games.js");
    return () => showPastGames(main);
  }
  if (pathname !== "/") return () => showErrorPage(main, "not_found");
  const { showShelf } = await import("./shelf/shelf.js");
  if (!history.state?.file) return () => showShelf(main);
  const { restoreFile } = await import("./files/restore.js");
  return () => restoreFile(() => showShelf(main));
}

/** The server went away while the page loaded. */
function reloadWhenServerIsBack() {
  setTimeout(() => loadCatalogue().then(() => location.reload(), reloadWhenServerIsBack), RETRY_MS);
}

installMaterials();
installTapGuard();
const loading = loadRoute();
const keying = (!deviceKey() || !section) && syncDeviceKey();
const [words] = await Promise.allSettled([loadCatalogue(), syncKeys(), keying, loading]);
addEventListener("unhandledrejection", offerReloadIfImportFailed);
try {
  // With no words there is nothing to say so with.
  if (words.status === "rejected") reloadWhenServerIsBack();
  else await (await loading)();
} catch (error) {
  showErrorPage(document.querySelector("main") ?? main, error);
  if (isOffline(error)) setTimeout(reloadWhenServerIsBack, READING_MS);
}

// A page restored from the back-forward cache would have stale tables and a dead socket.
addEventListener("pageshow", (event) => event.persisted && location.reload());
