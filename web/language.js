// Texts in the chosen language. Placeholders are the window's: {0}, {1} and, in plurals, {n}.

import { recall } from "./memory.js";
import { TRANSLATIONS } from "./translations.js";

const LANGUAGES = ["en", "de", "es"];

let language = "en";

/** A text that needs an entry of its own starts with a context: "page => Back". @param {string} text @param {(string | number)[]} values */
export function tr(text, ...values) {
  return filled(TRANSLATIONS[text]?.[language]?.[0] ?? text.replace(/^.* => /, ""), values);
}

/** A text that depends on a count. @param {string} one @param {string} many @param {number} n @param {string[]} values */
export function trn(one, many, n, ...values) {
  const forms = TRANSLATIONS[one]?.[language] ?? [one, many];
  return filled(forms[new Intl.PluralRules(language).select(n) === "one" ? 0 : 1], { ...values, n });
}

/** In one pass, so that braces in a player's name stay text. @param {string} template @param {object} values */
const filled = (template, values) => template.replace(/\{(\w+)\}/g, (_, key) => Reflect.get(values, key));

/** Takes the chosen language, else the browser's, and words the fixed parts of the page. Returns its code. */
export function applyLanguage() {
  const wishes = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  language = document.documentElement.lang = wishes.find((wish) => LANGUAGES.includes(wish)) ?? "en";
  for (const element of document.querySelectorAll("[data-text], [data-label]")) {
    const [text, label] = ["data-text", "data-label"].map((name) => element.getAttribute(name));
    if (text) element.textContent = tr(text);
    if (label) element.setAttribute("aria-label", tr(label));
  }
  return language;
}
