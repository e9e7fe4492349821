// Reactions: the bar that sends them, and each one as it rises from its sender's seat.

import { art, badge } from "./dice.js";
import { action, fill, isStale, isolated, make, part } from "./dom.js";
import { tr } from "./language.js";
import { recall } from "./memory.js";
import { isMyTurn } from "./messages.js";
import { say } from "./signal.js";

/** @import { Guest } from "./guest.js" */

const SHOWN_FOR = 2600;
const MOST_SHOWN = 12;
/** The host takes one a second. A tap that comes sooner is dropped, since a refusal would only be in the way. */
const SEND_EVERY = 1000;

let sentAt = -Infinity;

const reactionNames = () => ({ laugh: tr("Laughter"), gasp: tr("A gasp"), doubt: tr("Doubt"), think: tr("Thinking"), clap: tr("Applause"), heart: tr("A heart") });

/** @param {Guest} guest */
const areReactionsOn = ({ night }) => night.room?.shows_reactions === true && recall("reactions") !== "muted";

/** @param {Guest} guest @param {string} kind */
function send(guest, kind) {
  if (performance.now() - sentAt < SEND_EVERY) return;
  sentAt = performance.now();
  guest.link.send({ react: kind });
}

/** It moves to the foot of whichever screen shows. @param {Guest} guest @param {string} screen */
export function drawReactionBar(guest, screen) {
  const [bar, slot] = [part("reactions"), part(screen).querySelector(".reaction-slot")];
  const { view, night } = guest;
  // At the table it stands in for the button that plays a move, which cannot be pressed before a move is picked.
  const mayMove = screen === "table" && view !== null && (isMyTurn(view) || view.may_exact);
  const hasCompany = night.room?.people.some(({ id, kind }) => kind !== "computer" && id !== night.room?.you);
  bar.hidden = !slot || !view || !night.me || !hasCompany || !areReactionsOn(guest) || mayMove;
  part("picker").classList.toggle("reacting", !bar.hidden);
  if (bar.hidden) return;
  if (bar.parentElement !== slot) slot?.append(bar);
  if (!isStale(bar, null)) return;
  const sender = (/** @type {string[]} */ [kind, name]) => {
    const made = action(kind, art(`reaction-${kind}`), () => send(guest, kind));
    made.setAttribute("aria-label", name);
    return made;
  };
  fill(bar, ...Object.entries(reactionNames()).map(sender));
}

/** Each covers its sender's face, or stands at the edge with their name if that is not on the screen. */
export function placeReactions() {
  for (const bubble of part("floating").querySelectorAll("div")) {
    const faces = [...document.querySelectorAll(`main [data-person="${bubble.dataset.from}"]`)].filter((face) => !face.closest("#bids, #talk"));
    const place = faces.map((face) => face.getBoundingClientRect()).find((box) => box.width > 0 && box.top >= 0 && box.bottom <= innerHeight);
    bubble.classList.toggle("seated", place !== undefined);
    if (place) Object.assign(bubble.style, { left: `${place.left + place.width / 2}px`, top: `${place.top + place.height / 2}px` });
  }
}

/** Returns whether it shows. @param {Guest} guest @param {import("./bulletins.js").Reaction} reaction */
export function showReaction(guest, { id, kind }) {
  const [person, name, layer] = [guest.night.person(id), Reflect.get(reactionNames(), kind), part("floating")];
  if (!person || !name || !areReactionsOn(guest)) return false;
  const bubble = make("div", "reaction", make("span", "who", badge(person), isolated(person.name)), art(`reaction-${kind}`));
  bubble.dataset.from = String(id);
  layer.querySelector(`[data-from="${id}"]`)?.remove();
  layer.append(bubble);
  placeReactions();
  if (layer.children.length > MOST_SHOWN) layer.firstElementChild?.remove();
  setTimeout(() => bubble.remove(), SHOWN_FOR);
  // Not over what a player needs to hear for their move.
  if (!guest.view || !isMyTurn(guest.view)) say(`${isolated(person.name)}: ${name}`);
  return true;
}
