// Stepping away from a night: for a while, or for good.

import { confirmFirst } from "./dialogs.js";
import { button, part } from "./dom.js";
import { tr } from "./language.js";
import { isPlaying } from "./messages.js";

/** @import { Guest } from "./guest.js" */

/** @param {Guest} guest */
const holdsDice = ({ view, night }) => view !== null && isPlaying(view) && night.room?.stage === "playing";

/** @param {Guest} guest */
export function setUpLeaving(guest) {
  const leave = () => {
    if (holdsDice(guest)) guest.play("resign");
    guest.wish({ leave: true });
  };
  const askFirst = () => {
    const text = holdsDice(guest) ? tr("You resign this match. Your points stay in the standings.") : tr("Your points stay in the standings.");
    // Whoever has not played has nothing to lose.
    if (guest.isScreen) guest.standUp("");
    else if (guest.night.room?.matches === 0) leave();
    else confirmFirst(tr("Leave the table?"), text, tr("Leave"), leave);
  };
  for (const id of ["lobby-leave", "podium-leave", "ask-leave"]) button(id).onclick = askFirst;
  button("take-break").onclick = () => guest.wish({ sit_out: true });
}

/** @param {Guest} guest */
export function drawLeaving({ night: { room, me } }) {
  part("night-settings").hidden = part("night-actions").hidden = !room;
  part("take-break").hidden = !me || me.sits_out || room?.stage !== "playing";
}
