/** Modal dialogs and their shared parts. A dialog is removed from the document when it closes. */

import { errorMessage } from "../client/api.js";
import { append, find, html, onAction } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { iconButton } from "./icons.js";

/** @import { Markup } from "../kit/dom.js" */
/** @import { Words } from "../kit/i18n.js" */

/** @param {string} className @param {string} title @param {Markup} content */
export function openDialog(className, title, content) {
  /** @type {HTMLDialogElement} */
  const dialog = append(
    document.body,
    html`<dialog class="card ${className}" aria-label="${title}">
      <header><h2>${title}</h2>${iconButton("close", "close", t("close"))}</header>
      ${content}
    </dialog>`,
  );
  onAction(dialog, { close: () => dialog.close() });
  dialog.addEventListener("close", () => dialog.remove());
  // Only a press on the backdrop targets the dialog itself, since its content fills it.
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
  dialog.showModal();
  return dialog;
}

/** @param {string} title @param {string} text */
export const openMessage = (title, text) =>
  openDialog("message", title, html`<p class="body">${text}</p>`);

/** @param {unknown} error */
export const openError = (error) => openMessage(t("notice.trouble"), errorMessage(error));

export const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

/** @param {string} [selector] */
export function closeDialogs(selector = "*") {
  for (const dialog of document.querySelectorAll("dialog")) {
    if (dialog.matches(selector)) dialog.close();
  }
}

/**
 * Confirms an action that cannot be undone. Cancel has the focus.
 * @param {string} title @param {string} question @param {string[]} labels @param {string} cancelLabel
 * @param {(choice: number) => unknown} onChoose
 */
export function openConfirmation(title, question, labels, cancelLabel, onChoose) {
  const choices = labels.map(
    (label, n) =>
      html`<button class="primary" data-action="yes" data-choice="${n}">${label}</button>`,
  );
  const dialog = openDialog(
    "confirm",
    title,
    html`<p class="body">${question}</p>
      <footer>${choices}<button data-action="close" autofocus>${cancelLabel}</button></footer>`,
  );
  onAction(dialog, {
    yes: ({ dataset }) => {
      dialog.close();
      onChoose(Number(dataset.choice));
    },
  });
  return dialog;
}

/** The same in red, for an action that loses a game. @param {Parameters<typeof openConfirmation>} confirmation */
export function openWarning(...confirmation) {
  openConfirmation(...confirmation).classList.add("destructive");
}

/**
 * Radio buttons styled as a segmented control. Their values are JSON.
 * @param {string} name @param {string} legend @param {[value: unknown, label: string][]} choices
 * @param {unknown} selected @param {string} [help]
 */
export const radioGroup = (name, legend, choices, selected, help) => html`
  <fieldset class="choices">
    <legend>${legend}</legend>
    ${help && html`<p class="help">${help}</p>`}
    <div>${choices.map(
      ([value, label]) => html`<label>
        <input type="radio" name="${name}" value="${JSON.stringify(value)}" ${value === selected && "checked"}>
        <span>${label}</span>
      </label>`,
    )}</div>
  </fieldset>`;

/** A labelled row of a form. @param {string} title @param {string | undefined} help @param {Markup} control */
export const settingRow = (title, help, control) =>
  html`<label class="setting"><span><b>${title}</b><span class="help">${help}</span></span>${control}</label>`;

/** @param {string} name @param {boolean | null} isOn */
export const toggle = (name, isOn) =>
  html`<input type="checkbox" role="switch" name="${name}" ${isOn && "checked"}>`;

/** Makes a dialog's `copy` button copy its one field. @param {HTMLDialogElement} dialog */
export function enableCopyButton(dialog) {
  /** @type {HTMLInputElement} */
  const field = find(dialog, "[readonly]");
  field.addEventListener("focus", () => field.select());
  onAction(dialog, {
    copy(button) {
      field.select();
      // The Clipboard API is missing on plain HTTP, which home networks use.
      const isCopied = document.execCommand("copy");
      find(button, "span").textContent = t(isCopied ? "copied" : "copy_yourself");
    },
  });
}

/**
 * Runs an action, shows any error in the `.problem` inside `parent`, and returns whether it worked.
 * @param {HTMLElement} parent @param {() => Promise<unknown>} action @param {Words} [gameWords]
 */
export async function tryAction(parent, action, gameWords) {
  find(parent, ".problem").textContent = "";
  try {
    await action();
    return true;
  } catch (error) {
    find(parent, ".problem").textContent = errorMessage(error, gameWords);
    return false;
  }
}

/** Handles a form's submission without loading a page. @param {HTMLElement} parent @param {() => unknown} handler */
export function onSubmit(parent, handler) {
  parent.addEventListener("submit", (event) => {
    event.preventDefault();
    handler();
  });
}
