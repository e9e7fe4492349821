// The rules, the settings and the question before resigning.

import { followLayers } from "./back.js";
import { button, find } from "./dom.js";
import { settle } from "./presses.js";

const OPENERS = { "open-rules": "rules", "read-rules": "rules", "open-settings": "settings", "ask-resign": "resigning" };

export const openDialog = () => [...document.querySelectorAll("dialog")].find((dialog) => dialog.open);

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
  for (const [opener, dialog] of Object.entries(OPENERS)) {
    button(opener).addEventListener("click", () => {
      find(dialog, HTMLDialogElement).showModal();
      settle();
      followLayers();
    });
  }
}
