// The sheets that lie over the game, and the questions before what cannot be undone.

import { followLayers } from "./back.js";
import { button, fill, find, part } from "./dom.js";
import { settle } from "./presses.js";

/** The buttons that open each sheet. */
const OPENERS = {
  rules: ["open-rules", "read-rules", "lobby-rules"],
  settings: ["open-settings"],
  resigning: ["ask-resign"],
  lead: ["open-lead", "lobby-lead"],
  presets: ["open-presets"],
  inviting: ["lobby-invite", "open-invitation"],
};

/** The topmost, since one that opens over another stands before it in the page. */
export const openDialog = () => [...document.querySelectorAll("dialog")].find((dialog) => dialog.open);

/** @param {string} id */
export function showDialog(id) {
  const dialog = find(id, HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
  settle();
  followLayers();
}

/** @param {string} question @param {string} consequence @param {string} answer @param {() => void} act */
export function confirmFirst(question, consequence, answer, act) {
  fill(part("confirming-title"), question);
  fill(part("confirming-text"), consequence);
  fill(part("confirmed"), answer);
  button("confirmed").onclick = act;
  showDialog("confirming");
}

/** A phone shows no scroll bar, so a button says that there is more. @param {Element} sheet @param {Element} cue */
function signalMore(sheet, cue) {
  const draw = () => {
    cue.toggleAttribute("hidden", sheet.scrollHeight <= sheet.clientHeight + 1);
    sheet.classList.toggle("has-more", sheet.scrollTop + sheet.clientHeight < sheet.scrollHeight - 2);
  };
  sheet.addEventListener("scroll", draw);
  // In the next frame, since the cue itself changes the sheet's size.
  const sizes = new ResizeObserver(() => requestAnimationFrame(draw));
  for (const element of [sheet, ...sheet.children]) sizes.observe(element);
  cue.addEventListener("click", () => sheet.scrollBy(0, sheet.clientHeight * 0.7));
}

export function setUpDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    const [sheet, cue] = dialog.querySelectorAll(".sheet, .cue");
    signalMore(sheet, cue);
    for (const closer of dialog.querySelectorAll(".closes")) closer.addEventListener("click", () => dialog.close());
    dialog.onclose = () => {
      settle();
      followLayers();
    };
  }
  for (const [dialog, openers] of Object.entries(OPENERS)) {
    for (const opener of openers) button(opener).addEventListener("click", () => showDialog(dialog));
  }
}
