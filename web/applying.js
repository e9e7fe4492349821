// The ways to a place at a table: to join it, to open it, to be its screen, or to ask for somebody's.

import { recall, remember } from "./memory.js";
import { randomWord } from "./tokens.js";

/** @import { Guest } from "./guest.js" */

/** If an answer is lost, the same attempt gets the same seat. */
function attempt() {
  remember("attempt", recall("attempt") || randomWord());
  return recall("attempt");
}

/** @param {Guest} guest @param {string} code @param {{ name: string, face?: string }} terms */
export function join(guest, code, terms) {
  remember("code", (guest.code = code));
  guest.apply({ join: { code, ...terms, attempt: attempt() } }, "joining");
}

/** @param {Guest} guest @param {object} terms @param {boolean} startsAtOnce */
export function create(guest, terms, startsAtOnce) {
  guest.apply({ create: { ...terms, attempt: attempt() } }, "joining");
  guest.startsAtOnce = startsAtOnce;
}

/** @param {Guest} guest @param {string} code */
export function beScreen(guest, code) {
  guest.forgetTable();
  [guest.code, guest.isScreen] = [code, true];
  guest.apply({ screen: { code } }, "lost");
}

/** @param {Guest} guest @param {string} code @param {import("./bulletins.js").Person[]} people */
export function chooseAmong(guest, code, people) {
  [guest.code, guest.places] = [code, people.filter(({ kind }) => kind === "guest")];
  if (guest.places.length > 0) guest.standUp("", "choosing");
  else guest.standUp("nobody_yet");
}

/** @param {Guest} guest @param {object} wanted A seat or a person. @param {string} name */
export function ask(guest, wanted, name) {
  remember("name", name);
  guest.apply({ ask: { code: guest.code, ...wanted, name, attempt: attempt() } }, "asking");
}

/** A watcher goes on watching meanwhile. @param {Guest} guest @param {number} seat */
export function askFromSidelines(guest, seat) {
  guest.wish({ ask: { code: guest.code, seat, name: guest.night.me?.name, attempt: attempt() } });
}
