/** A game's options as a form and as prose, both built from its schema. */

import { html } from "../kit/dom.js";
import { range } from "../kit/geometry.js";
import { radioGroup, settingRow, toggle } from "../ui/dialog.js";

/** @import { Game, OptionSchema } from "../client/types.js" */
/** @import { Facts } from "../kit/types.js" */

const MAX_SELECT_OPTIONS = 24;

/** Set if the option is text, or null. @param {OptionSchema} schema */
const exampleOf = (schema) => schema.anyOf?.[0].examples?.[0];

/** An option's allowed values: an enum, booleans, or a range of integers and perhaps null. @param {OptionSchema} schema */
function allowedValues(schema) {
  const { minimum, maximum = 0 } = schema.anyOf?.[0] ?? schema;
  if (minimum === undefined) return schema.enum ?? [true, false];
  const numbers = range(maximum - minimum + 1).map((step) => minimum + step);
  return schema.anyOf ? [null, ...numbers] : numbers;
}

/**
 * A value's translation may use `{seat0}` and so on.
 * @param {Game} game @param {string} name @param {unknown} value @param {Facts} [names]
 */
function valueLabel(game, name, value, names) {
  if (typeof value === "boolean") return game.t(value ? "on" : "off");
  const key = `option.${name}.${value}`;
  return game.words[key] ? game.t(key, names) : String(value);
}

/** @param {Game} game @param {string} name @param {unknown} value @param {Facts} names */
export function optionField(game, name, value, names) {
  const [title, schema] = [game.t(`option.${name}`), game.options.properties[name]];
  const help = game.featured.includes(name) ? undefined : game.t(`option.${name}.help`);
  if (!schema.enum) return settingRow(title, help, control(game, name, value));
  const isNumbers = schema.enum.every((each) => typeof each === "number");
  const values = isNumbers ? [...schema.enum].sort((a, b) => a - b) : schema.enum;
  /** @type {[unknown, string][]} */
  const choices = values.map((each) => [each, valueLabel(game, name, each, names)]);
  return radioGroup(`option.${name}`, title, choices, value, help);
}

/** A switch, a line of text, or for numbers a select or an input. @param {Game} game @param {string} name @param {unknown} value */
function control(game, name, value) {
  const [values, field] = [allowedValues(game.options.properties[name]), `option.${name}`];
  if (typeof value === "boolean") return toggle(field, value);
  const example = exampleOf(game.options.properties[name]);
  if (example) {
    return html`<input name="${field}" value="${value ?? ""}" placeholder="${example}" autocomplete="off">`;
  }
  if (values.length > MAX_SELECT_OPTIONS) {
    return html`<input type="number" name="${field}" value="${value}" min="${values[0]}"
      max="${values.at(-1)}" inputmode="numeric" required>`;
  }
  const items = values.map(
    (each) =>
      html`<option value="${JSON.stringify(each)}" ${each === value && "selected"}>${valueLabel(game, name, each)}</option>`,
  );
  return html`<select name="${field}">${items}</select>`;
}

/** What is in an `optionField`. @param {HTMLInputElement} field */
export function optionValue({ type, value, checked, valueAsNumber }) {
  if (type === "text") return value.trim() || null;
  return type === "number" ? valueAsNumber : type === "checkbox" ? checked : JSON.parse(value);
}

/** The defaults, overridden by the saved options that are still valid. @param {Game} game @param {Record<string, unknown>} saved */
export function restoreOptions(game, saved) {
  return Object.fromEntries(
    Object.entries(game.options.properties).map(([name, schema]) => {
      const isText = exampleOf(schema) && typeof saved[name] === "string";
      const isKnown = isText || (!exampleOf(schema) && allowedValues(schema).includes(saved[name]));
      return [name, isKnown ? saved[name] : schema.default];
    }),
  );
}

/** The names of the non-featured options that differ from their defaults. @param {Game} game @param {Record<string, unknown>} options */
export const changedOptions = (game, options) =>
  Object.keys(options).filter(
    (name) =>
      !game.featured.includes(name) && options[name] !== game.options.properties[name].default,
  );

/** A list item for each non-default option, except those that only say who starts. @param {Game} game @param {Record<string, unknown>} options */
export const describeHouseRules = (game, options) =>
  Object.entries(options).flatMap(([name, value]) => {
    const namesSeat = /\{seat\d\}/.test(String(game.words[`option.${name}.${value}`]));
    if (namesSeat || value === game.options.properties[name].default) return [];
    const facts = { rule: game.t(`option.${name}`), value: valueLabel(game, name, value) };
    return html`<li><b>${game.t("rules.house_rule", facts)}</b>
      <span class="help">${game.t(`option.${name}.help`)}</span></li>`;
  });
