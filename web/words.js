// The texts of the chosen language.

import { de } from "./de.js";
import { en } from "./en.js";
import { es } from "./es.js";
import { recall } from "./memory.js";

const LANGUAGES = new Map([["en", en], ["de", de], ["es", es]]);

export let words = en;

/** Takes the chosen language, else the browser's, and words the fixed parts of the page. Returns its code. */
export function applyLanguage() {
  const wishes = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  const code = wishes.find((wish) => LANGUAGES.has(wish)) ?? "en";
  words = LANGUAGES.get(code) ?? en;
  document.documentElement.lang = code;
  const fixed = new Map(Object.entries(words.fixed));
  for (const element of document.querySelectorAll("[data-text], [data-label]")) {
    const [text, label] = ["data-text", "data-label"].map((name) => element.getAttribute(name));
    const wording = fixed.get(text ?? label ?? "");
    if (!wording) throw new Error(`No text is called ${text ?? label}`);
    if (text) element.textContent = wording;
    else element.setAttribute("aria-label", wording);
  }
  return code;
}

/** "three 4s". @param {{ quantity: number, face: number }} bid */
export const inWords = ({ quantity, face }) => words.diceInWords(quantity, face);

/** @param {string} why */
export const problemInWords = (why) => new Map(Object.entries(words.problems)).get(why) ?? words.problems.fault;
