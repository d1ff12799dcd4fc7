/**
 * The pocket edition's outer window. The page goes from document to document, as it does with a
 * server, so it lives in a frame, and this window keeps Python running meanwhile.
 */

import { fileUrl } from "../../_web/kit/addresses.js";
import { append, find, html, onAction, setContent } from "../../_web/kit/dom.js";
import { setLanguage, t } from "../../_web/kit/i18n.js";
import { readStorage } from "../../_web/kit/storage.js";
import { Backend } from "./backend-client.js";
import { PageFrame } from "./frame.js";
import { keepThisVersion, prepareNewVersion } from "./offline.js";
import { answerFromFiles, fetchCatalogue } from "./static-routes.js";

/** @import { Shell } from "../../_web/client/types.js" */

const loading = find(document, ".loading");

/** @param {string} key @param {number} [share] */
async function showLoading(key, share = 1) {
  await words;
  loading.textContent = t(key, { percent: Math.floor(100 * share) });
  loading.style.setProperty("--done", `${100 * share}%`);
  loading.hidden = false;
}

/** In the page's place. @param {string} code */
async function showFault(code) {
  frame.remove();
  await words;
  const [isElsewhere, icon] = [code === "other_tab", fileUrl("/_static/_web/art/icon.svg")];
  setContent(document.body, []);
  const notice = append(
    document.body,
    html`<main class="notice"><section class="card">
      <img src="${icon}" alt="" width="88" height="88">
      <h1>${t(isElsewhere ? "gamechest" : "notice.trouble")}</h1>
      <p role="alert">${t(`error.${code}`)}</p>
      <button class="primary" data-action="retry">${t(isElsewhere ? "pocket.resume" : "notice.retry")}</button>
    </section></main>`,
  );
  onAction(notice, { retry: () => location.reload() });
}

const words = fetchCatalogue([readStorage("language", ""), ...navigator.languages].join())
  .then((response) => response.json())
  .then((catalogue) => setLanguage(catalogue.language, catalogue.words));

const backend = new Backend(showFault);
const frame = new PageFrame(() => backend.closeSockets());
const isKept = keepThisVersion(frame.drawn, (share, isPaused) =>
  showLoading(isPaused ? "pocket.paused" : "pocket.downloading", share),
);

/** @type {Shell} */
const shell = {
  fetch: (path, init) => answerFromFiles(path) ?? backend.fetch(path, init),
  openSocket: (path) => backend.openSocket(path),
  restoreState: () => frame.restoreState(),
  isKept,
};
Reflect.set(window, "gamechestShell", shell);

// The newest tab takes over. The storage itself refuses a write from any older one.
const otherTabs = new BroadcastChannel(`gamechest ${new URL(".", location.href).pathname}`);
otherTabs.postMessage("opened");
otherTabs.onmessage = () => backend.stop("other_tab");

await isKept;
await showLoading("pocket.starting");
await backend.start();
loading.hidden = true;
if (await isKept) prepareNewVersion().then((takeIt) => takeIt && frame.whenBackAtShelf(takeIt));
