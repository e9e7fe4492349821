// What outlasts a reload. Where the browser keeps nothing, it lasts as long as the page.

/** @typedef {"token" | "tokens" | "sent" | "attempt" | "code" | "name" | "language" | "theme" | "faces" | "sound" | "cup" | "face" | "reactions" | "talk"} Key */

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

/** `null` if there is none, or it is damaged. @param {Key} key */
export function recallJson(key) {
  try {
    return JSON.parse(recall(key));
  } catch {
    return null;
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
