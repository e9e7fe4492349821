// The program fills this in from assets/translations, with the texts that the page uses.

/** From an English text and a language's code to the singular, and the plural if there is one. @type {Record<string, Record<string, string[]>>} */
export const TRANSLATIONS = {};
