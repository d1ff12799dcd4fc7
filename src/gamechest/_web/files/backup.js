/** Saving the pocket edition's backup, and restoring one in either edition. */

import { request } from "../client/api.js";
import { attachKeys } from "../client/device.js";
import { saveKey } from "../client/table-keys.js";
import { saveFile } from "../history/download.js";
import { html } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { openDialog } from "../ui/dialog.js";

/** Small enough that progress shows, and that no other table waits long for its bot. */
const PART_LETTERS = 200_000;
const PROBLEMS_SHOWN = 3;

export async function saveBackup() {
  const { text } = await request("/_page/backup");
  saveFile([text], "gamechest-backup", "jsonl");
}

/** Unlike `blob.text()`, this heeds a byte order mark. @param {Blob} blob @returns {Promise<string>} */
const textOf = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(blob);
  });

/** @param {File} file */
export const isBackup = async (file) =>
  /^\s*\{.*"backup"\s*:/.test(await textOf(file.slice(0, PART_LETTERS)));

/** @param {File} file @param {(share: number) => void} onProgress */
export async function restoreBackup(file, onProgress) {
  const lines = (await textOf(file)).split(/\r\n?|\n/);
  const first = lines.findIndex((line) => line.trim());
  let [games, next] = [0, first + 1];
  /** @type {string[]} */
  const problems = [];
  await attachKeys();
  do {
    const [from, part] = [next, [lines[first]]];
    for (let size = 0; size < PART_LETTERS && next < lines.length; size += lines[next++].length)
      part.push(lines[next]);
    const body = new Blob([part.join("\n")]);
    const answer = await request(`/_page/files/restore?line=${from + 1}`, { body });
    for (const { table, key } of answer.keys) saveKey(table, key, null);
    games += answer.games;
    problems.push(...answer.problems);
    onProgress(next / lines.length);
  } while (next < lines.length);

  const { tables, players } = JSON.parse(lines[first].trim());
  const found = lines.filter((line) => line.trim()).length - 1;
  const lost = Math.max(0, tables - found) + problems.length;
  const sentences = [
    t("backup.counts", { players: players.length, games }),
    ...(lost ? [t("backup.lost", { lost, tables }), ...problems.slice(0, PROBLEMS_SHOWN)] : []),
  ];
  const content = html`<div class="body">${sentences.map((it) => html`<p>${it}</p>`)}</div>`;
  const dialog = openDialog("message", t(lost ? "backup.partly" : "backup.done"), content);
  dialog.addEventListener("close", () => location.reload());
}
