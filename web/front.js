// A server's front page: a match in one tap, a new table, a code, or the table that this browser last sat at.

import { create } from "./applying.js";
import { button, part, write } from "./dom.js";
import { tr } from "./language.js";
import { recall } from "./memory.js";
import { openForm } from "./seating.js";
import { spacedCode } from "./site.js";
import { latestCode } from "./tokens.js";
import { problemInWords } from "./words.js";

/** @import { Guest } from "./guest.js" */

const QUICK_MATCH = { game: "dudo", computers: ["easy", "normal"], clock: 0 };

/** @param {Guest} guest */
export function setUpFront(guest) {
  button("quick-match").onclick = () => create(guest, { ...QUICK_MATCH, name: recall("name") || tr("Player {0}", 1), face: recall("face") || undefined }, true);
  button("new-table").onclick = () => openForm(guest, "create");
  button("enter-code").onclick = () => openForm(guest, "join");
  button("go-back").onclick = () => guest.turnTo(latestCode());
}

/** @param {Guest} guest */
export function drawFront({ status, problem }) {
  for (const door of part("front").querySelectorAll("button")) door.disabled = status === "joining";
  part("go-back").hidden = !latestCode();
  write(part("last-code"), tr("Code: {0}", spacedCode(latestCode())));
  write(part("front-problem"), problem && problemInWords(problem));
}
