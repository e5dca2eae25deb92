// The player's language. The page loads one file of `js/words/`, which hands its phrases over to this.
// Blanks are filled just as `game/language/blanks.py` fills them.

/** @typedef {Record<string, string>} Name By the names of its forms. */
/**
 * @typedef {object} Words
 * @property {Record<string, string>} phrases
 * @property {Record<string, string[]>} plurals
 * @property {Record<string, Name>} nouns
 * @property {string} thousands
 * @property {(n: number) => number | boolean} plural Which form a count takes.
 */

/** @type {Words} */
let words;

/** @param {Words} given */
export function speak(given) {
  words = given;
}

/** Not by `Intl`, whose first use takes longer than a frame. @param {number} value */
export const number = (value) => String(value).replace(/\B(?=(\d{3})+$)/g, words.thousands);

/** @param {any} value @param {string} form @returns {string} */
const inForm = (value, form) => (typeof value === "object" ? (value[form] ?? value.name) : value);

/** @param {string} text @param {Record<string, unknown>} blanks */
const fill = (text, blanks) =>
  text.replace(/{(\w+)(?::(\w+))?}/g, (_, blank, form = "name") => {
    const value = blanks[blank];
    const written = typeof value === "number" ? number(value) : inForm(value, form.toLowerCase());
    return form === form.toLowerCase() ? written : written.charAt(0).toUpperCase() + written.slice(1);
  });

/** A plural takes the form for its `count`. @param {string} name @param {Record<string, unknown>} blanks */
export const phrase = (name, blanks = {}) =>
  fill(words.phrases[name] ?? words.plurals[name][Number(words.plural(Number(blanks.count)))], blanks);

/** @param {string} name @param {Record<string, unknown>} blanks @returns {Name} */
export const noun = (name, blanks = {}) =>
  Object.fromEntries(Object.entries(words.nouns[name]).map(([form, text]) => [form, fill(text, blanks)]));

/** @param {string[]} items @param {string} between @param {string} last Both name phrases. */
const joined = (items, between, last) =>
  items.reduce(
    (first, second, at) => (at ? phrase(at < items.length - 1 ? between : last, { first, second }) : second),
    "",
  );

/** Whole sentences, one after another. Empty ones are left out. @param {string[]} parts */
export const sentences = (...parts) => joined(parts.filter(Boolean), "then", "then");

/** @param {(Name | string)[]} items @param {"next" | "and" | "or"} last @returns {Name} */
export function list(items, last) {
  const forms = typeof items[0] === "object" ? Object.keys(items[0]) : ["name"];
  const each = (/** @type {string} */ form) => items.map((item) => inForm(item, form));
  return Object.fromEntries(forms.map((form) => [form, joined(each(form), "next", last)]));
}
