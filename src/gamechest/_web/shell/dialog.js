/** A card laid over the page. It leaves the document when it closes. */

import { add, html, onAction } from "../kit/markup.js";
import { iconButton } from "./icons.js";
import { t } from "./words.js";

/** @import { Markup } from "../kit/markup.js" */

/** @param {string} kind A class. @param {string} title @param {Markup} content */
export function openDialog(kind, title, content) {
  /** @type {HTMLDialogElement} */
  const dialog = add(
    document.body,
    html`<dialog class="card ${kind}" aria-label="${title}">
      <header><h2>${title}</h2>${iconButton("close", "close", t("close"))}</header>
      ${content}
    </dialog>`,
  );
  onAction(dialog, { close: () => dialog.close() });
  dialog.addEventListener("close", () => dialog.remove());
  // The backdrop counts as the dialog itself, which its content otherwise covers.
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
  dialog.showModal();
  return dialog;
}

/**
 * Radio buttons that look like a row of keys.
 * @param {string} name @param {string} legend @param {[value: unknown, label: string][]} choices
 * @param {unknown} chosen @param {string} [help]
 */
export const choiceRow = (name, legend, choices, chosen, help) => html`
  <fieldset class="choices">
    <legend>${legend}</legend>
    ${help && html`<p class="help">${help}</p>`}
    <div>${choices.map(
      ([value, label]) => html`<label>
        <input type="radio" name="${name}" value="${JSON.stringify(value)}" ${value === chosen && "checked"}>
        <span>${label}</span>
      </label>`,
    )}</div>
  </fieldset>`;
