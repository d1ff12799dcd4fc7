/** The entry point and router: `/`, `/t/{id}`, `/t/{id}/screen` and `/learn/{game}`. */

import { installTapGuard } from "./board/tap-guard.js";
import { isOffline } from "./client/api.js";
import { loadCatalogue } from "./client/catalogue.js";
import { syncKeys } from "./client/table-keys.js";
import { installMaterials } from "./kit/materials.js";
import { offerReloadIfImportFailed, showErrorPage } from "./ui/error-page.js";

const RETRY_MS = 1000;
/** Long enough to read why the page did not load, before it tries again. */
const READING_MS = 5000;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const [, tableId, bigScreen] = location.pathname.match(/^\/t\/([^/]+)(\/screen)?$/) ?? [];
const [, lessonGame] = location.pathname.match(/^\/learn\/([^/]+)$/) ?? [];

/** Imports this URL's module, and returns a function that shows its page. */
async function loadRoute() {
  if (tableId) {
    const { joinTable } = await import("./table/join.js");
    return () => joinTable(main, tableId, Boolean(bigScreen));
  }
  if (lessonGame) {
    const { showLesson } = await import("./lesson/lesson.js");
    return () => showLesson(main, lessonGame);
  }
  if (location.pathname !== "/") return () => showErrorPage(main, "not_found");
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
const [words] = await Promise.allSettled([loadCatalogue(), syncKeys(), loading]);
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
