/** A game's options as a form and as prose, both built from its schema. */

import { html } from "../kit/markup.js";
import { choiceRow } from "./dialog.js";

/** @import { Facts } from "../kit/types.js" */
/** @import { Game } from "./chest.js" */

/**
 * A value needs words of its own unless it is a number. They may name `{seat0}` and so on.
 * @param {Game} game @param {string} name @param {unknown} value @param {Facts} [names]
 */
function valueLabel(game, name, value, names) {
  if (typeof value === "boolean") return game.t(value ? "on" : "off");
  const key = `option.${name}.${value}`;
  return typeof value === "number" && !game.words[key] ? String(value) : game.t(key, names);
}

/** @param {Game} game @param {string} name @param {unknown} value @param {Facts} names */
export function optionField(game, name, value, names) {
  const [title, schema] = [game.t(`option.${name}`), game.options.properties[name]];
  const help = game.featured.includes(name) ? undefined : game.t(`option.${name}.help`);
  if (!schema.enum) {
    return html`<label class="switch">
      <span><b>${title}</b><span class="help">${help}</span></span>
      <input type="checkbox" role="switch" name="option.${name}" ${value === true && "checked"}>
    </label>`;
  }
  const isNumbers = schema.enum.every((each) => typeof each === "number");
  const values = isNumbers ? [...schema.enum].sort((a, b) => a - b) : schema.enum;
  /** @type {[unknown, string][]} */
  const choices = values.map((each) => [each, valueLabel(game, name, each, names)]);
  return choiceRow(`option.${name}`, title, choices, value, help);
}

/** The usual rules, overlaid with whichever remembered ones still exist. @param {Game} game @param {Record<string, unknown>} remembered */
export function knownOptions(game, remembered) {
  return Object.fromEntries(
    Object.entries(game.options.properties).map(([name, schema]) => {
      const isKnown = (schema.enum ?? [true, false]).includes(remembered[name]);
      return [name, isKnown ? remembered[name] : schema.default];
    }),
  );
}

/** The folded options that differ from the usual. @param {Game} game @param {Record<string, unknown>} options */
export const changedOptions = (game, options) =>
  Object.keys(options).filter(
    (name) =>
      !game.featured.includes(name) && options[name] !== game.options.properties[name].default,
  );

/** @param {Game} game @param {Record<string, unknown>} options */
export const describeHouseRules = (game, options) =>
  changedOptions(game, options).map((name) => {
    const facts = { rule: game.t(`option.${name}`), value: valueLabel(game, name, options[name]) };
    return html`<li>${game.t("rules.house_rule", facts)}</li>`;
  });
