// What outlasts a reload. Where the browser keeps nothing, it lasts as long as the page.

/** @typedef {"token" | "attempt" | "code" | "name" | "language" | "theme" | "faces" | "sound" | "cup"} Key */

/** @type {Map<Key, string>} */
const inPage = new Map();

/** @param {Key} key */
export function recall(key) {
  try {
    return inPage.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** @param {Key} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    inPage.set(key, value);
  }
}
