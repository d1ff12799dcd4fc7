/** Translation from the word catalogues. An entry that depends on `count` has plural forms. */

/** @import { Translate } from "./types.js" */

/** @typedef {Record<string, string | Record<string, string>>} Words */

/** @type {Words} */
let pageWords = {};

/** @param {string} language @param {Words} words */
export function setLanguage(language, words) {
  document.documentElement.lang = language;
  pageWords = words;
}

/** For a part of the page that has a catalogue of its own. @param {Words} words */
export const addWords = (words) => Object.assign(pageWords, words);

/** Looks in a game's words first, then in the page's. @param {Words} own @returns {Translate} */
export function translator(own) {
  return (key, facts = {}) => {
    const entry = own[key] ?? pageWords[key];
    if (entry === undefined) {
      console.error(`No words for ${key}`);
      return key;
    }
    const form = () => new Intl.PluralRules(document.documentElement.lang).select(+facts.count);
    // Russian entries have no "other": only fractions select it, and they take the form of "few".
    const sentence =
      typeof entry === "string" ? entry : (entry[form()] ?? entry.other ?? entry.few);
    return sentence.replace(/\{(\w+)\}/g, (_, name) => String(facts[name]));
  };
}

export const t = translator({});

/** Whether a game's words or the page's have this key. @param {string} key @param {Words} own */
export const hasTranslation = (key, own) => key in own || key in pageWords;

/** "Ann, Bo and Cy". @param {string[]} items @param {Intl.ListFormatType} [type] */
export const formatList = (items, type) =>
  new Intl.ListFormat(document.documentElement.lang, { type }).format(items);

/** The first `most` items, and how many more there are. @param {string[]} items @param {number} most */
export function truncateList(items, most) {
  const [shown, count] = [items.slice(0, most).join("; "), items.length - most];
  return count > 0 ? t("and_more", { items: shown, count }) : shown;
}

/** "4:05". @param {number} seconds A whole number. */
export const formatMinutes = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
