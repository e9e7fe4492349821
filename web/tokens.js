// The tokens that this browser has been given. Several are kept, since one address can serve one table after another.

import { recall, recallJson, remember } from "./memory.js";
import { site } from "./site.js";

const MOST_KEPT = 8;

/** `tab` last sat down with it. @typedef {{ token: string, tab: string, code?: string }} Kept */

/** 32 characters. */
export function randomWord() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const THIS_TAB = randomWord();
/** Each token that this tab knows of, and the tab that had it then. @type {Map<string, string>} */
let known = new Map();

/** The latest first. @returns {Kept[]} */
function kept() {
  const list = recallJson("tokens");
  return Array.isArray(list) ? list.filter((entry) => typeof entry?.token === "string") : [];
}

/** @param {string} token @param {Kept[]} replacement */
function replace(token, ...replacement) {
  const others = kept().filter((entry) => entry.token !== token);
  remember("tokens", JSON.stringify([...replacement, ...others].slice(0, MOST_KEPT)));
}

/** @param {string} token @param {string} [code] Of its table. */
export function keepToken(token, code) {
  known.set(token, THIS_TAB);
  replace(token, { token, tab: THIS_TAB, code });
}

/** @param {string} token */
export const dropToken = (token) => replace(token);

export const latestCode = () => kept()[0]?.code ?? "";

/** Lets this tab use every token, whichever tab has it now. */
export function claimTokens() {
  // Earlier versions kept a single one.
  if (recall("token")) keepToken(recall("token"));
  remember("token", "");
  known = new Map(kept().map(({ token, tab }) => [token, tab]));
}

/** Those that this tab may offer, and those that another has sat down with since. @param {string} table On a server of many, only its own count. */
export function sortTokens(table) {
  const [own, taken] = /** @type {string[][]} */ ([[], []]);
  for (const { token, tab, code } of kept()) {
    if (known.has(token) && (!site.serves || code === table)) (known.get(token) === tab ? own : taken).push(token);
  }
  return { own, taken };
}
