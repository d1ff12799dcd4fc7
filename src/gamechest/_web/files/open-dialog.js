/** The dialog that opens a game file, whether chosen, dropped or pasted. */

import { ApiError, errorMessage } from "../client/api.js";
import { catalogue } from "../client/catalogue.js";
import { find, html } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import {
  closeDialogs,
  isDialogOpen,
  onSubmit,
  openDialog,
  openMessage,
  tryAction,
} from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { isBackup, restoreBackup } from "./backup.js";
import { showChooser } from "./chooser.js";
import { storeFile } from "./file-store.js";
import { listGames } from "./listing.js";
import { openEntry } from "./viewer.js";

/** @import { ListPlace } from "./page-state.js" */

/** Opens the list of a stored file's games again. @param {File} file @param {ListPlace} place */
export async function showGames(file, place) {
  try {
    const listing = await listGames(file, place.encoding);
    // A double tap gets here twice.
    if (!isDialogOpen()) showChooser(listing, openEntry, place);
  } catch (error) {
    openMessage(t("notice.trouble"), errorMessage(error));
  }
}

/** @param {File | string} [input] */
export function showOpenDialog(input) {
  closeDialogs();
  const dialog = openDialog(
    "open",
    t("open.title"),
    html`<form>
      <div class="body">
        <p class="help">${t("open.how")}</p>
        <label class="drop">
          <input type="file" class="visually-hidden">
          <span class="button">${icon("open")}${t("open.choose")}</span>
          <span class="help">${t("open.drop")}</span>
        </label>
        <label>${t("open.paste")}<textarea rows="4" spellcheck="false" required></textarea></label>
      </div>
      <footer>
        <p class="problem" role="alert"></p>
        <button class="primary"><span aria-live="polite">${t("open.go")}</span></button>
      </footer>
    </form>`,
  );
  /** @type {HTMLInputElement} */
  const picker = find(dialog, "input");
  /** @type {HTMLTextAreaElement} */
  const pasted = find(dialog, "textarea");

  /** @param {File | string} source */
  async function read(source) {
    const [form, label] = [find(dialog, "form"), find(dialog, "[aria-live]")];
    [form.inert, label.textContent] = [true, t("open.reading")];
    await tryAction(dialog, async () => {
      const file = typeof source === "string" ? new File([source], t("open.pasted")) : source;
      if (await isBackup(file)) {
        await restoreBackup(file, (share) => {
          label.textContent = `${t("open.reading")} ${Math.floor(100 * share)}%`;
        });
        return dialog.close();
      }
      if (file.size > catalogue.largestFile) throw new ApiError({ code: "large_file" });
      const listing = await listGames(file);
      if (!dialog.open) return;
      // The list shows the names, which is how people can tell whether an encoding is right.
      if (listing.games.length > 1 || listing.encoding !== "utf-8") {
        const fileId = Date.now();
        storeFile(fileId, file);
        showChooser(listing, openEntry, { fileId, search: "", chosen: -1 });
      } else await openEntry(listing.games[0], null);
      dialog.close();
    });
    [form.inert, label.textContent, picker.value] = [false, t("open.go"), ""];
  }

  picker.addEventListener("change", () => picker.files?.[0] && read(picker.files[0]));
  onSubmit(dialog, () => read(pasted.value));
  if (typeof input === "string") pasted.value = input.slice(0, 100_000);
  if (input) read(input);
}
