// The guest's own cup. A tap lifts or lowers it for good, and a long press lifts it only meanwhile.

import { die, hearts, paintsOf } from "./dice.js";
import { button, fill, isStale, part } from "./dom.js";
import { eventTitle } from "./events.js";
import { tr } from "./language.js";
import { recall, remember } from "./memory.js";
import { hasLives } from "./messages.js";
import { say } from "./signal.js";

const LONG_PRESS = 350;

const [own, hand, cup, special] = [part("own"), part("hand"), button("cup"), part("special")];
/** @type {number[]} */
let faces = [];
/** @type {number | null} */
let pressedAt = null;
let wasPeek = false;

const isLeftUp = () => recall("cup") === "up";

function draw() {
  const isUp = isLeftUp() || pressedAt !== null;
  own.classList.toggle("lifted", isUp);
  cup.setAttribute("aria-pressed", String(isLeftUp()));
  hand.setAttribute("aria-label", isUp ? [tr("Your dice: {0}", faces.join(", ")), special.textContent].filter(Boolean).join(". ") : tr("Your dice are under the cup"));
}

export function toggleCup() {
  remember("cup", isLeftUp() ? "down" : "up");
  draw();
  say(hand.getAttribute("aria-label") ?? "");
}

/** @param {import("./messages.js").View} view */
export function drawCup(view) {
  const [seat, wild] = [view.seat, view.round?.wild ?? false];
  faces = view.turn === null ? [] : [...view.hand].sort();
  own.hidden = seat === null || view.dice[seat] === 0;
  if (seat === null) return;
  part("cup-art").className = `${paintsOf(view.players[seat])} ${view.turn === null ? "shaking" : ""}`;
  fill(part("lives"), hasLives(view) && hearts(view.score[seat], view.in_effect.lives ?? 0));
  fill(special, view.turn !== null && view.special && eventTitle(view.special));
  if (isStale(hand, [faces, wild, view.match, view.round?.number])) {
    const dice = faces.map((face) => die(face, wild));
    dice.forEach((one, index) => one.style.setProperty("--from-middle", String(index - (faces.length - 1) / 2)));
    fill(hand, ...dice);
  }
  draw();
}

export async function setUpCup() {
  cup.onpointerdown = (event) => {
    [pressedAt, wasPeek] = [event.timeStamp, false];
    cup.setPointerCapture(event.pointerId);
    draw();
  };
  cup.onpointerup = cup.onpointercancel = (event) => {
    wasPeek = !isLeftUp() && event.timeStamp - (pressedAt ?? event.timeStamp) > LONG_PRESS;
    pressedAt = null;
    // After the click that may follow, so that the cup does not dip.
    setTimeout(draw, 50);
  };
  cup.onclick = (event) => (wasPeek && event.detail > 0 ? undefined : toggleCup());
  cup.oncontextmenu = (event) => event.preventDefault();
  // It must be part of the page to take the seat's colours.
  const art = await (await fetch("cup.svg")).text();
  fill(part("cup-art"), new DOMParser().parseFromString(art, "image/svg+xml").documentElement);
}
