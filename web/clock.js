// The turn clock. It counts down here, from what the host last said.

import { fill, isStale, make, part } from "./dom.js";
import { trn } from "./language.js";
import { say, signalWarning } from "./signal.js";

let timer = 0;
let hasWarned = false;

/** @param {import("./guest.js").Guest} guest */
export function drawClock(guest) {
  const { night, view, status } = guest;
  const clock = status === "seated" && view?.turn === night.clock?.seat && night.room?.stage === "playing" ? night.clock : null;
  const left = clock ? Math.max(0, Math.min(clock.ends - night.time, clock.of)) : 0;
  const [seconds, isOwn] = [Math.ceil(left / 1000), clock !== null && clock.seat === view?.seat];
  const words = trn("{n} second left", "{n} seconds left", seconds);
  for (const dial of [part("clock"), part("large-clock")]) {
    dial.hidden = !clock;
    dial.classList.toggle("warns", clock?.warns === true);
    dial.style.setProperty("--left", String(clock ? left / clock.of : 0));
    dial.setAttribute("aria-label", words);
    if (isStale(dial, seconds)) fill(dial, make("span", seconds > 99 ? "long" : "", String(seconds)));
  }
  const isUrgent = isOwn && clock?.warns === true;
  part("picker").classList.toggle("urgent", isUrgent);
  if (isUrgent && !hasWarned) {
    signalWarning();
    say(words);
  }
  hasWarned = isUrgent;
  clearTimeout(timer);
  if (left > 0 && !night.room?.is_paused) timer = setTimeout(() => drawClock(guest), left % 1000 || 1000);
}
