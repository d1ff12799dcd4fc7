/** The page's one entry: the shelf at `/`, a table at `/t/{id}`. */

import { installMaterials } from "./kit/materials.js";
import { openChest } from "./shell/chest.js";
import { showNotice } from "./shell/notice.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const tableId = location.pathname.match(/^\/t\/([^/]+)$/)?.[1];

installMaterials();
await openChest();
try {
  if (tableId) await (await import("./table/door.js")).enter(main, tableId);
  else if (location.pathname === "/") (await import("./shell/shelf.js")).showShelf(main);
  else showNotice(main, "not_found");
} catch (error) {
  showNotice(main, error);
}

// A page brought back by the Back button would show old tables over a dead socket.
addEventListener("pageshow", (event) => event.persisted && location.reload());
