// The box above the game: the connection, a move that was not played, a stand-in and a change of phones.

import { action, button, isStale, isolated, make, part, refill } from "./dom.js";
import { tr } from "./language.js";
import { isPlaying, readBid } from "./messages.js";
import { nightLines } from "./night-notices.js";
import { settle } from "./presses.js";
import { say } from "./signal.js";
import { inWords, problemInWords } from "./words.js";

/** @import { Guest } from "./guest.js" */
/** @import { Handover } from "./messages.js" */

const HANDOVER_SHOWN_FOR = 15_000;

/** @type {Set<Handover>} */
const handovers = new Set();
/** @type {string[]} */
let shown = [];

/** @param {Handover} handover @param {() => void} redraw */
export function tellOfHandover(handover, redraw) {
  handovers.add(handover);
  setTimeout(() => handovers.delete(handover) && redraw(), HANDOVER_SHOWN_FOR);
  redraw();
}

/** @param {Guest} guest @param {() => void} redraw */
export function setUpNotice(guest, redraw) {
  button("take-over").onclick = () => guest.play("back");
  button("dismiss").onclick = () => {
    guest.outbox.failure = null;
    guest.night.problem = "";
    handovers.clear();
    redraw();
  };
}

/** @param {import("./outbox.js").Failure} failure */
function failureInWords({ move, why, first }) {
  if (why === "unknown") return tr("The match went on while you were cut off. Your last move may not have been played.");
  return `${notPlayedInWords(move)} ${first ? tr("{0} called first.", first) : problemInWords(why)}`;
}

/** @param {string} move */
function notPlayedInWords(move) {
  if (move === "challenge") return tr("Your challenge was not played.");
  if (move === "exact") return tr("Your call of exact was not played.");
  if (move === "resign") return tr("Your resignation was not played.");
  if (move === "back") return tr("“I’m back” was not played when you tapped it.");
  if (move === "leave") return tr("You have not left the table.");
  return tr("Your bid of {0} was not played.", inWords(readBid(move)));
}

/** @param {Handover} handover */
function handoverInWords({ name, was }) {
  if (name === was) return tr("{0} is now on another phone.", isolated(name));
  return tr("{0} has taken over from {1}.", isolated(name), isolated(was));
}

/** @param {Guest} guest @param {string} screen */
export function drawNotice(guest, screen) {
  const { view, status, token, absences, outbox, night, isScreen } = guest;
  const hasStandIn = status === "seated" && !night.room && view && isPlaying(view) && absences.stand_ins.includes(view.seat ?? -1);
  const link = status === "lost" ? tr("Connection lost. Finding the table again…") : status === "closed" && tr("The table has closed");
  const news = token || isScreen ? [outbox.failure && failureInWords(outbox.failure), ...[...handovers].map(handoverInWords)] : [];
  const states = [
    screen !== "pause" && link,
    link && token && outbox.sent && tr("Your move is not confirmed yet."),
    hasStandIn && tr("A computer is playing for you."),
  ];
  const plain = (/** @type {unknown[]} */ texts) => texts.filter(Boolean).map((text) => ({ text: String(text) }));
  /** @type {import("./night-notices.js").Line[]} */
  const lines = [...plain(states), ...nightLines(guest, screen), ...plain(news)];
  part("notice").hidden = lines.length === 0;
  part("notice").classList.toggle("halted", status !== "seated" || night.room?.is_paused === true);
  part("take-over").hidden = !hasStandIn;
  part("dismiss").hidden = Boolean(hasStandIn) || isScreen || !(news.some(Boolean) || night.problem);
  if (!isStale(part("notice"), lines)) return;
  const buttons = (/** @type {[string, string, object][]} */ deeds) => deeds.map(([name, text, wish]) => action(name, text, () => guest.wish(wish)));
  refill(part("notice-text"), ...lines.map(({ text, deeds = [] }) => make("div", "", make("p", "", text), make("div", "row", ...buttons(deeds)))));
  const texts = lines.map(({ text }) => text);
  say(texts.filter((text) => !shown.includes(text)).join(" "));
  shown = texts;
  // A yes must not land on a request that has just taken another's place.
  if (night.room?.requests.length) settle();
}
